//! A search from the start, which also finds the nearest zero.

use super::crossing::{Crossing, Input, LARGEST};
use super::table::{Answer, Table};
use crate::problem::{Args, Family, Topic, Value};
use crate::words::{message, units};

const FAMILIES: &[Family] = &[Family {
    title: message!("every value is 1, but for a last 0"),
    make: |size| Args(vec![(1..=size).map(|count| usize::from(count < size)).collect(), Value::Integer(0)]),
}];

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-3.md");
    Crossing {
        values: 0..=LARGEST,
        numbers: |length| vec![0..=length as i64 - 1],
        says: |hops| message!("It reaches a 0 in {jumps}.", jumps = units::jumps(hops as usize)),
        families: FAMILIES,
        ..Crossing::new("jump-3", file, Topic::BreadthFirst, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let values = &input.values;
    let landings = |from: usize| [from + values[from] as usize, from.wrapping_sub(values[from] as usize)].into_iter();
    let table = Table::of_hops(values.len(), input.number(0), landings);
    let zero = table.reached().filter(|&stone| values[stone] == 0).min_by_key(|&stone| table.total(stone));
    let farthest = table.best();
    match zero {
        Some(zero) => table.answer_at(zero),
        None => table.stuck_at(farthest),
    }
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let rules = Rules {
        start: |input, at| (at == input.number(0)).then_some(0),
        hop: |input, from, to| (from.abs_diff(to) as i64 == input.values[from]).then_some(1),
        is_end: |input, at| input.values[at] == 0,
    };
    check(&crossing(), &rules);
}
