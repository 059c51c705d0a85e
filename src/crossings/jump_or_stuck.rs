//! Each stone looks only beyond what the earlier ones have reached.

use super::crossing::{Crossing, Input, LARGEST};
use super::table::{Answer, Table};
use crate::problem::{Args, Family, Topic};
use crate::words::message;

const FAMILIES: &[Family] = &[
    Family { title: message!("every value is 2"), make: |size| Args::list(vec![2_i64; size]) },
    Family {
        title: message!("every pad leads to the same zero"),
        make: |size| Args::list((0..size).rev().map(|to_end| to_end.saturating_sub(1))),
    },
];

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-or-stuck.md");
    Crossing { values: 0..=LARGEST, families: FAMILIES, ..Crossing::new("jump-or-stuck", file, Topic::Greedy, solve) }
}

fn solve(Input { values, .. }: &Input) -> Answer {
    let mut unseen = 1;
    let landings = |from: usize| {
        let end = values.len().min(from + values[from] as usize + 1).max(unseen);
        std::mem::replace(&mut unseen, end)..end
    };
    Table::of_hops(values.len(), 0, landings).answer_at_the_end()
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    check(
        &crossing(),
        &Rules::across(|input, from, to| (from < to && (to - from) as i64 <= input.values[from]).then_some(1)),
    );
}
