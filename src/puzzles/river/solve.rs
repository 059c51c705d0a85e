//! A fewest-jump route across the river, or as far as the frog can get.

use super::rules::{River, longest_jump};
use super::survey::Survey;
use super::{dense, search};

/// How many counts of the table are filled in the time that the search makes one word.
const COUNTS_PER_WORD: u64 = 160;
/// A search that makes no more words than this for each stone is quick on any river.
const FEW_WORDS: usize = 3;
/// With stones in so many hundredths of its cells, the search of a long river nearly always gives way, so it is not begun.
const PATCHY: std::ops::Range<usize> = 38..64;
const FEW_STONES: usize = 5_000;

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
        // The search gives way only if the table, water and all, would cost less for each stone.
        let words_per_stone = (dense::cost(last) / COUNTS_PER_WORD / stones.len() as u64) as usize;
        let is_patchy = stones.len() > FEW_STONES && PATCHY.contains(&(100 * stones.len() / (last + 1)));
        (!is_patchy)
            .then(|| search::survey(stones, 0, words_per_stone.max(FEW_WORDS)))
            .flatten()
            .or_else(|| dense::survey(stones))
            .or_else(|| search::survey(stones, 0, usize::MAX))
            .unwrap_or_default()
    }

    /// The stones before the first gap that no jump could clear.
    pub(super) fn stones_in_range(&self) -> &[usize] {
        let stones = self.stones.as_slice();
        let mut count = usize::from(stones.first() == Some(&0));
        // A root is taken only for a gap that passes the last root.
        let mut longest = 0;
        while count > 0 && count < stones.len() {
            let gap = stones[count] - stones[count - 1];
            if gap > longest {
                longest = longest_jump(stones[count]);
                if gap > longest {
                    break;
                }
            }
            count += 1;
        }
        &stones[..count]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::plain::assert_matches_plain;
    use super::*;

    #[test]
    fn whichever_solver_is_chosen_agrees_with_the_plain_one() {
        let mut rng = Rng::with_seed(1);
        for (run_up, density) in [(9, 1.0), (9, 0.8), (9, 0.5), (150, 0.5), (2_100, 0.9)] {
            let field = (run_up * (run_up + 1) / 2..).enumerate();
            let field = field.filter(|&(index, _)| index < 5 * run_up || rng.f64() < density).map(|(_, cell)| cell);
            let stones: Vec<_> = (0..run_up).map(|jumps| jumps * (jumps + 1) / 2).chain(field).take(20_000).collect();
            let river = River::new(stones, i32::MAX as usize).unwrap();
            assert_matches_plain(&river.stones, &river.survey());
        }
    }
}
