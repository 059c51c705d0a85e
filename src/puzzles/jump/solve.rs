//! The fewest jumps, in one pass: the indices that need the same number of jumps lie side by
//! side in a *band*, and the best reach within one band ends the next.

use super::rules::JumpGame;

/// Whether the end can be reached, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The fewest jumps to the last index, or `None` if it cannot be reached.
    pub fewest: Option<usize>,
    /// The indices on a fewest-jump route from 0 to [`Self::farthest`].
    pub route: Vec<usize>,
    /// The last index that can be reached.
    pub farthest: usize,
}

impl JumpGame {
    /// Solves the game in linear time.
    pub fn solve(&self) -> Answer {
        self.solve_from(0)
    }

    pub(super) fn solve_from(&self, start: usize) -> Answer {
        let mut route = Vec::new();
        let mut index = start;
        let mut band_end = start;
        while band_end < self.end() {
            let mut takeoff = index;
            let mut best_reach = band_end;
            while index <= band_end {
                if self.reach(index) > best_reach {
                    takeoff = index;
                    best_reach = self.reach(index);
                }
                index += 1;
            }
            if best_reach == band_end {
                break;
            }
            route.push(takeoff);
            band_end = best_reach;
        }
        let fewest = (band_end == self.end()).then_some(route.len());
        route.push(band_end);
        Answer { fewest, route, farthest: band_end }
    }

    /// The last index of each band, from the solver's `route`.
    pub(super) fn bands(&self, route: &[usize]) -> Vec<usize> {
        [0].into_iter().chain(route[..route.len() - 1].iter().map(|&takeoff| self.reach(takeoff))).collect()
    }
}
