//! A search that goes through the stones of each value only once.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;
use std::iter::successors;

use fnv::FnvHasher;

use super::crossing::{Crossing, Input};
use super::table::{Answer, Table};
use crate::problem::{Args, Family, Topic};
use crate::words::message;

const FAMILIES: &[Family] = &[Family {
    title: message!("all the values are equal, but for the last two"),
    make: |size| Args::list((0..size).map(|index| (index + 3).saturating_sub(size))),
}];

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-4.md");
    Crossing { families: FAMILIES, ..Crossing::new("jump-4", file, Topic::BreadthFirst, solve) }
}

fn solve(Input { values, .. }: &Input) -> Answer {
    // The stones of one value form a chain, from the last to the first.
    let mut last_of = HashMap::with_capacity_and_hasher(values.len(), BuildHasherDefault::<FnvHasher>::new());
    let earlier = Vec::from_iter(values.iter().enumerate().map(|(stone, &value)| last_of.insert(value, stone)));
    let landings = |from: usize| {
        successors(last_of.remove(&values[from]), |&stone| earlier[stone]).chain([from + 1, from.wrapping_sub(1)])
    };
    Table::of_hops(values.len(), 0, landings).answer_at_the_end()
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let hop = |input: &Input, from: usize, to: usize| {
        (from.abs_diff(to) == 1 || input.values[from] == input.values[to]).then_some(1)
    };
    check(&crossing(), &Rules::across(hop));
}
