//! The plain walk over a river's states, from left to right.
//!
//! Its work grows with the states that can be reached and never with the river's width. What is
//! carried along each route is up to the caller: the fewest jumps, a count of routes, or nothing.

use std::ops::ControlFlow;

use super::rules::next_jumps;
use crate::model::progress;

/// What is known of the routes that end in one state.
pub trait Tally {
    /// The tally one jump later, for routes whose jump before that was `last`.
    fn after(&self, last: usize) -> Self;

    /// Takes in other routes that end in the same state.
    fn merge(&mut self, other: Self);
}

impl Tally for () {
    fn after(&self, _: usize) {}

    fn merge(&mut self, (): ()) {}
}

/// Visits each stone that can be reached from `stones[0]`, where the frog stands after a jump of
/// `last_jump`. The visitor gets the stone's index and its arriving jumps, longest first.
pub fn sweep<T: Tally, Reason>(
    stones: &[usize],
    last_jump: usize,
    start: T,
    mut visit: impl FnMut(usize, &[(usize, T)]) -> ControlFlow<Reason>,
) -> ControlFlow<Reason> {
    let mut arrivals: Vec<Vec<(usize, T)>> = stones.iter().map(|_| Vec::new()).collect();
    arrivals[0].push((last_jump, start));
    for (index, &stone) in stones.iter().enumerate() {
        progress::report(index, stones.len());
        // Stones further left were swept first, and their jumps to here are longer.
        let here = std::mem::take(&mut arrivals[index]);
        let Some(&(longest, _)) = here.first() else { continue };
        visit(index, &here)?;
        let mut target = stones.partition_point(|&other| other <= stone + longest + 1) - 1;
        for (last, tally) in &here {
            target = last_at_or_before(stones, target, stone + last + 1);
            let shortest = *next_jumps(*last).start();
            let mut landing = target;
            while stones[landing] >= stone + shortest {
                let jump = stones[landing] - stone;
                match arrivals[landing].last_mut() {
                    Some((known, routes)) if *known == jump => routes.merge(tally.after(*last)),
                    _ => arrivals[landing].push((jump, tally.after(*last))),
                }
                landing -= 1;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The last stone at or before `position`, which is nearly always `upper` or the one before it.
#[inline(always)]
fn last_at_or_before(stones: &[usize], upper: usize, position: usize) -> usize {
    if stones[upper] <= position {
        upper
    } else if stones[upper - 1] <= position {
        upper - 1
    } else {
        stones[..upper].partition_point(|&stone| stone <= position) - 1
    }
}
