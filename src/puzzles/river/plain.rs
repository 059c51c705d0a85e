//! A solver that takes one state at a time, which the tests hold the quick ones to.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::survey::{Survey, UNREACHED};
use super::sweep::{Tally, sweep};

/// The fewest jumps to a state, and the jump before the last on such a route.
#[derive(Clone, Copy)]
struct Shortest {
    jumps: u32,
    before: u16,
}

impl Tally for Shortest {
    fn after(&self, last: usize) -> Self {
        Self { jumps: self.jumps + 1, before: last as u16 }
    }

    fn merge(&mut self, other: Self) {
        if other.jumps < self.jumps {
            *self = other;
        }
    }
}

/// Surveys any river from `stones[0]`, where the frog stands after a jump of `last_jump`.
pub fn plain_survey(stones: &[usize], last_jump: usize) -> Survey {
    let mut fewest = vec![UNREACHED; stones.len()];
    // For each state, its jump and the one before. Jumps fit 16 bits: see `longest_jump`.
    let mut trail: Vec<Box<[(u16, u16)]>> = vec![Box::default(); stones.len()];
    // The best state on the last stone reached.
    let mut index = 0;
    let mut jump = 0;
    let ControlFlow::<Infallible>::Continue(()) =
        sweep(stones, last_jump, Shortest { jumps: 0, before: 0 }, |stone, arrivals| {
            for &(arriving, Shortest { jumps, .. }) in arrivals {
                if jumps < fewest[stone] {
                    fewest[stone] = jumps;
                    index = stone;
                    jump = arriving;
                }
            }
            trail[stone] = arrivals.iter().map(|&(arriving, shortest)| (arriving as u16, shortest.before)).collect();
            ControlFlow::Continue(())
        });

    let mut route = vec![stones[index]];
    while index > 0 {
        let state = trail[index].partition_point(|&(arriving, _)| usize::from(arriving) > jump);
        let previous = stones[index] - jump;
        jump = trail[index][state].1.into();
        index = stones.partition_point(|&stone| stone < previous);
        route.push(previous);
    }
    route.reverse();
    Survey { fewest, route }
}

/// Of several routes that are equally short, `tuned` may have any.
pub fn assert_matches_plain(stones: &[usize], tuned: &Survey) {
    let plain = plain_survey(stones, 0);
    assert_eq!(tuned.fewest, plain.fewest);
    assert_eq!((tuned.route.len(), tuned.route.last()), (plain.route.len(), plain.route.last()));
    let mut last = 0;
    for pair in tuned.route.windows(2) {
        assert!(stones.binary_search(&pair[1]).is_ok() && (pair[1] - pair[0]).abs_diff(last) <= 1);
        last = pair[1] - pair[0];
    }
}
