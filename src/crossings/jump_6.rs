//! A queue holds the stones within reach that no later one has outscored, best first.

use std::collections::VecDeque;

use super::crossing::{Crossing, Input, LARGEST, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::message;

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-6.md");
    Crossing {
        numbers: |_| vec![1..=LARGEST],
        scoring: Scoring::Gain,
        says: |score| message!("The best score is {score}.", score),
        totals: message!("best total of a route that ends here"),
        ..Crossing::new("jump-6", file, Topic::HarderTable, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let (values, k) = (&input.values, input.number(0));
    let mut table = Table::new(values.len());
    table.set(0, 0, values[0]);
    let mut leaders = VecDeque::from([0]);
    for (stone, &value) in values.iter().enumerate().skip(1) {
        if leaders[0] + k < stone {
            leaders.pop_front();
        }
        let total = table.total(leaders[0]) + value;
        table.set(stone, leaders[0], total);
        while leaders.back().is_some_and(|&last| table.total(last) <= total) {
            leaders.pop_back();
        }
        leaders.push_back(stone);
    }
    table.answer_at_the_end()
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let across = Rules::across(|input, from, to| (from < to && to <= from + input.number(0)).then(|| input.values[to]));
    check(&crossing(), &Rules { start: |input, at| (at == 0).then(|| input.values[0]), ..across });
}
