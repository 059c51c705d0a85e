//! A fewest-jump route across the river, or as far as the frog can get.

use std::ops::ControlFlow;

use super::sweep::{Tally, sweep};
use super::{River, dense, longest_jump};

/// Whether the frog crosses, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The fewest jumps that cross the river, or `None` if the frog is stuck.
    pub fewest: Option<usize>,
    /// The positions on a fewest-jump route to the end, or else to [`Self::farthest`].
    pub route: Vec<usize>,
    /// The last stone that can be reached, or `None` if there is no stone at 0 to start on.
    pub farthest: Option<usize>,
}

pub(super) const UNREACHED: u32 = u32::MAX;

/// What either solver finds.
#[derive(Debug, Default)]
pub(super) struct Survey {
    /// The fewest jumps to each stone, or [`UNREACHED`]. Stones past its length are unreached.
    pub fewest: Vec<u32>,
    /// A fewest-jump route to the last stone that is reached.
    pub route: Vec<usize>,
}

impl River {
    /// Solves the river, in time that grows with the states that can be reached: at most about
    /// n^1.5 for n stones close together.
    pub fn solve(&self) -> Answer {
        let route = self.survey().route;
        let farthest = route.last().copied();
        Answer { fewest: (farthest == Some(self.end)).then(|| route.len() - 1), route, farthest }
    }

    pub(super) fn survey(&self) -> Survey {
        let stones = self.stones_in_range();
        let Some(&last) = stones.last() else { return Survey::default() };
        // The tuned solver's work grows with the width. Where that is mostly water, the plain one
        // goes first, and gives up if the states turn out to be many.
        let most_states = match stones.len() {
            ..200 => usize::MAX,
            count if last < 3 * count => 0,
            count => 2 * count,
        };
        survey_within(most_states, stones, 0)
            .or_else(|| dense::survey(stones))
            .unwrap_or_else(|| plain_survey(stones, 0))
    }

    /// The stones before the first gap that no jump could clear.
    pub(super) fn stones_in_range(&self) -> &[usize] {
        if self.stones.first() != Some(&0) {
            return &[];
        }
        let is_too_wide = |pair: &[usize]| pair[1] - pair[0] > 2 && pair[1] - pair[0] > longest_jump(pair[1]);
        let gap = self.stones.windows(2).position(is_too_wide);
        &self.stones[..gap.map_or(self.stones.len(), |index| index + 1)]
    }
}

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
pub(super) fn plain_survey(stones: &[usize], last_jump: usize) -> Survey {
    survey_within(usize::MAX, stones, last_jump).unwrap_or_default()
}

/// `None` if more than `most_states` can be reached.
fn survey_within(most_states: usize, stones: &[usize], last_jump: usize) -> Option<Survey> {
    let mut states_left = Some(most_states).filter(|&most| most > 0)?;
    let mut fewest = vec![UNREACHED; stones.len()];
    // For each state, its jump and the one before. Jumps fit 16 bits: see `longest_jump`.
    let mut trail: Vec<Box<[(u16, u16)]>> = vec![Box::default(); stones.len()];
    let (mut index, mut jump) = (0, 0);
    let swept = sweep(stones, last_jump, Shortest { jumps: 0, before: 0 }, |stone, arrivals| {
        for &(arriving, Shortest { jumps, .. }) in arrivals {
            if jumps < fewest[stone] {
                (fewest[stone], index, jump) = (jumps, stone, arriving);
            }
        }
        trail[stone] = arrivals.iter().map(|&(arriving, shortest)| (arriving as u16, shortest.before)).collect();
        states_left = states_left.saturating_sub(arrivals.len());
        if states_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    swept.continue_value()?;

    let mut route = vec![stones[index]];
    while index > 0 {
        let state = trail[index].partition_point(|&(arriving, _)| usize::from(arriving) > jump);
        let previous = stones[index] - jump;
        jump = trail[index][state].1.into();
        index = stones.partition_point(|&stone| stone < previous);
        route.push(previous);
    }
    route.reverse();
    Some(Survey { fewest, route })
}
