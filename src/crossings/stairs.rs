//! The ways up a stair are those up the two below it.

use super::crossing::{Crossing, Input, Look, MOST_STAIRS, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::{grouped, message, plural};

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/stairs.md");
    Crossing {
        numbers: |_| vec![0..=MOST_STAIRS],
        look: Look::BareStairs,
        scoring: Scoring::Ways,
        says: |ways| {
            plural!("There is {count} way to the top.", "There are {count} ways to the top.", count = grouped(ways))
        },
        totals: message!("ways to get there"),
        ..Crossing::new("stairs", file, Topic::Table, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let top = input.number(0);
    let mut table = Table::new(top + 1);
    table.set(0, 0, 1);
    for stair in 1..=top {
        let by_two = if stair > 1 { table.total(stair - 2) } else { 0 };
        // Any way will do to show, and this one has hops of both lengths.
        let from = if stair % 3 == 0 { stair - 2 } else { stair - 1 };
        table.set(stair, from, table.total(stair - 1) + by_two);
    }
    table.answer_at(top)
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let across = Rules::across(|_, from, to| (from < to && to <= from + 2).then_some(1));
    check(&crossing(), &Rules { is_end: |input, at| at == input.number(0), ..across });
}
