//! A stone is best reached from the best of all those that are not beside it.

use super::crossing::{Crossing, Input, LARGEST, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::{grouped, message, plural};

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/robber.md");
    Crossing {
        values: 0..=LARGEST,
        scoring: Scoring::Gain,
        says: |flies| plural!("It can catch {count} fly.", "It can catch {count} flies.", count = grouped(flies)),
        totals: message!("best total of a route that ends here"),
        ..Crossing::new("robber", file, Topic::Table, solve)
    }
}

fn solve(Input { values: flies, .. }: &Input) -> Answer {
    let mut table = Table::new(flies.len());
    let mut leader = 0;
    for (stone, &own) in flies.iter().enumerate() {
        if stone < 2 {
            table.set(stone, stone, own);
            continue;
        }
        if table.total(stone - 2) >= table.total(leader) {
            leader = stone - 2;
        }
        table.set(stone, leader, table.total(leader) + own);
    }
    let best = table.best();
    table.answer_at(best)
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let rules = Rules {
        start: |input, at| Some(input.values[at]),
        hop: |input, from, to| (to > from + 1).then(|| input.values[to]),
        is_end: |_, _| true,
    };
    check(&crossing(), &rules);
}
