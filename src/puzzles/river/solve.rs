//! A fewest-jump route across the river, or as far as the frog can get.

use super::dense;
use super::rules::{River, longest_jump};
use super::survey::{Survey, plain_survey, survey_within};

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
