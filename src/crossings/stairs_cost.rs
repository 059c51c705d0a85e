//! A stair is best reached from the cheaper of the two below it.

use super::crossing::{Crossing, Input, Look, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::message;

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/stairs-cost.md");
    Crossing {
        look: Look::Stairs,
        scoring: Scoring::Cost,
        says: |cost| message!("The least total cost is {cost}.", cost),
        totals: message!("least cost to get there"),
        ..Crossing::new("stairs-cost", file, Topic::Table, solve)
    }
}

fn solve(Input { values: costs, .. }: &Input) -> Answer {
    let top = costs.len();
    let mut table = Table::new(top + 1);
    for (stair, &cost) in costs.iter().chain(&[0]).enumerate() {
        let from = match stair {
            0 => 0,
            1 => usize::from(costs[0] >= 0),
            _ => stair - 1 - usize::from(table.total(stair - 2) <= table.total(stair - 1)),
        };
        table.set(stair, from, cost + if from < stair { table.total(from) } else { 0 });
    }
    table.answer_at(top)
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    fn cost(input: &Input, at: usize) -> i64 {
        input.values.get(at).copied().unwrap_or(0)
    }
    let rules = Rules {
        start: |input, at| (at < 2).then(|| cost(input, at)),
        hop: |input, from, to| (from < to && to <= from + 2).then(|| cost(input, to)),
        is_end: |input, at| at == input.values.len(),
    };
    check(&crossing(), &rules);
}
