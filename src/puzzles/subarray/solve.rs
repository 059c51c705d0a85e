//! The largest run in linear time, however the values repeat.
//!
//! This is Duval's scan. It cuts the list into blocks such that the list read from each block's
//! start is at least as large as from the one before, and larger than from anywhere inside that
//! block. So the winner starts a block: the last one that has room for a run, or the earliest
//! with an equal run. The scan knows for how long each start agrees with the one before, so
//! telling a better run from an equal one takes no second search.

use super::rules::Runs;

/// The largest run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The index of its first value.
    pub start: usize,
    /// Its k values.
    pub subarray: Vec<i64>,
}

impl Runs {
    /// Finds the largest run, the leftmost of equal ones, in linear time.
    pub fn solve(&self) -> Answer {
        let start = self.best_start();
        Answer { start, subarray: self.nums[self.cells_from(start)].to_vec() }
    }

    pub(super) fn best_start(&self) -> usize {
        let (nums, last_start) = (&self.nums[..], self.last_start());
        let mut best = 0;
        let mut block = 0;
        while block <= last_start {
            let mut behind = block;
            let mut ahead = block + 1;
            while ahead < nums.len() && nums[ahead] <= nums[behind] {
                behind = if nums[ahead] == nums[behind] { behind + 1 } else { block };
                ahead += 1;
            }
            let period = ahead - behind;
            while block <= behind {
                block += period;
                if block <= last_start && ahead - block < self.k {
                    best = block;
                }
            }
        }
        best
    }
}
