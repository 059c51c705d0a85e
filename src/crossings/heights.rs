//! Each stone tries the k before it.

use super::crossing::{Crossing, Input, LARGEST, Look, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::message;

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/heights.md");
    Crossing {
        numbers: |_| vec![1..=LARGEST],
        work: |input| input.values.len() as u64 * input.number(0).min(input.values.len()) as u64,
        look: Look::Heights,
        scoring: Scoring::Cost,
        says: |cost| message!("The least total cost is {cost}.", cost),
        totals: message!("least cost to get there"),
        ..Crossing::new("heights", file, Topic::Table, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let (heights, k) = (&input.values, input.number(0));
    let mut table = Table::new(heights.len());
    table.set(0, 0, 0);
    // Each stone's height and total, side by side for the inner loop.
    let mut behind = vec![(heights[0], 0)];
    for (stone, &height) in heights.iter().enumerate().skip(1) {
        let first = stone.saturating_sub(k);
        let (offset, total) = cheapest(&behind[first..], height);
        table.set(stone, first + offset, total);
        behind.push((height, total));
    }
    table.answer_at_the_end()
}

/// Indexed, since a build made for size does not inline an iterator.
fn cheapest(stones: &[(i64, i64)], height: i64) -> (usize, i64) {
    let (mut best, mut index) = ((0, i64::MAX), 0);
    while index < stones.len() {
        let (own, total) = stones[index];
        let total = total + (own - height).abs();
        if total < best.1 {
            best = (index, total);
        }
        index += 1;
    }
    best
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let cost = |input: &Input, from: usize, to: usize| {
        (from < to && to <= from + input.number(0)).then(|| (input.values[from] - input.values[to]).abs())
    };
    check(&crossing(), &Rules::across(cost));
}
