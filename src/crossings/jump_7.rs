//! A search in which each stone looks only beyond what the earlier ones have looked at.

use super::crossing::{Crossing, Input, LARGEST, Look};
use super::table::{Answer, Table};
use crate::problem::{Args, Family, Topic, Value};
use crate::words::message;

const FAMILIES: &[Family] = &[
    Family {
        title: message!("stones, and then a gap that is just too wide"),
        make: |size| gap_after(size - size / 2 - 1, size),
    },
    Family { title: message!("a gap that is just too wide, and then stones"), make: |size| gap_after(1, size) },
];

fn gap_after(stones: usize, size: usize) -> Args {
    let cells = "0".repeat(stones) + &"1".repeat(size / 2) + &"0".repeat(size - size / 2 - stones);
    Args(vec![Value::Text(cells), Value::Integer(1), (size / 2).into()])
}

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-7.md");
    Crossing {
        values: 0..=1,
        numbers: |_| vec![1..=LARGEST; 2],
        look: Look::StonesAndWater,
        families: FAMILIES,
        ..Crossing::new("jump-7", file, Topic::BreadthFirst, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let (cells, [shortest, longest]) = (&input.values, [0, 1].map(|index| input.number(index)));
    let mut unseen = 1;
    let landings = |from: usize| {
        let end = cells.len().min(from + longest + 1);
        (std::mem::replace(&mut unseen, end).max(from + shortest)..end).filter(|&to| cells[to] == 0)
    };
    Table::of_hops(cells.len(), 0, landings).answer_at_the_end()
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let hop = |input: &Input, from: usize, to: usize| {
        ((from + input.number(0)..=from + input.number(1)).contains(&to) && input.values[to] == 0).then_some(1)
    };
    check(&crossing(), &Rules::across(hop));
}
