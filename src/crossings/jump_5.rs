//! Only the hops from a stone's nearest higher one on each side count, since any other can be made by way of those.

use super::crossing::{Crossing, Input, LARGEST, Look, Scoring};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::{grouped, message, plural};

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/jump-5.md");
    Crossing {
        numbers: |_| vec![0..=LARGEST],
        look: Look::Heights,
        scoring: Scoring::Gain,
        says: |stones| plural!("It can visit {count} stone.", "It can visit {count} stones.", count = grouped(stones)),
        totals: message!("best total of a route that ends here"),
        ..Crossing::new("jump-5", file, Topic::HarderTable, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let (heights, d) = (&input.values, input.number(0));
    let mut table = Table::new(heights.len());
    // The stones that have not yet met a higher one, highest first, and the hops in order from low to high.
    let (mut open, mut hops) = (Vec::<usize>::new(), Vec::new());
    for right in (0..heights.len()).map(Some).chain([None]) {
        while let Some(&last) = open.last().filter(|&&last| right.is_none_or(|right| heights[last] < heights[right])) {
            let left = open.iter().rposition(|&stone| heights[stone] > heights[last]);
            let (first, left) = (left.map_or(0, |index| index + 1), left.map(|index| open[index]));
            for to in open.drain(first..) {
                table.set(to, to, 1);
                hops.extend(left.into_iter().chain(right).filter(|from| from.abs_diff(to) <= d).map(|from| (from, to)));
            }
        }
        open.extend(right);
    }
    for (from, to) in hops.into_iter().rev() {
        if table.total(from) >= table.total(to) {
            table.set(to, from, table.total(from) + 1);
        }
    }
    let best = table.best();
    table.answer_at(best)
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let hop = |input: &Input, from: usize, to: usize| {
        let mut others = (from.min(to)..=from.max(to)).filter(|&stone| stone != from);
        (from.abs_diff(to) <= input.number(0) && others.all(|stone| input.values[stone] < input.values[from]))
            .then_some(1)
    };
    check(&crossing(), &Rules { start: |_, _| Some(1), hop, is_end: |_, _| true });
}
