//! The frog river (LeetCode 403).
//!
//! The frog starts on the stone at 0 and must land on the last cell. Its first jump is 1, and
//! after a jump of k the next is k − 1, k or k + 1, and at least 1. A *state* is a stone together
//! with the jump that arrived there: that pair is all that matters for what can follow.
//!
//! ```
//! use pondhop::river::River;
//!
//! let river: River = "1 1 0 1 0 1 1".parse()?;
//! assert_eq!(river.solve().route, [0, 1, 3, 6]);
//! assert_eq!(river.explain().routes?, "2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dense;
mod edit;
mod explain;
mod game;
mod kind;
mod lessons;
mod solve;
mod sweep;
mod text;
mod why;

pub use explain::Explanation;
pub(crate) use kind::KIND;
pub use solve::Answer;

use crate::input::InputError;
use crate::words::grouped;

const MAX_STONES: usize = 100_000;
const MAX_POSITION: usize = i32::MAX as usize;

/// Stones at rising positions, and a last cell to reach.
#[derive(Clone, Debug)]
pub struct River {
    stones: Vec<usize>,
    end: usize,
    /// Whether it was written as cells, so that its text can stay in the user's notation.
    as_cells: bool,
}

impl River {
    /// A river with stones at the positions `stones`, whose last cell is `end`.
    ///
    /// # Errors
    ///
    /// If the positions do not rise or pass `end`, if `end` is not from 1 to 2,147,483,647, or
    /// if there are more than 100,000 stones.
    pub fn new(stones: Vec<usize>, end: usize) -> Result<Self, InputError> {
        check_end(end as u64).and(check_stone_count(stones.len())).map_err(InputError::new)?;
        if !stones.is_sorted_by(|left, right| left < right) || stones.last().is_some_and(|&last| last > end) {
            return Err(InputError::new(format!("The stones must rise, and none may lie past the last cell, {end}.")));
        }
        Ok(Self { stones, end, as_cells: false })
    }

    /// The positions of the stones, rising.
    pub fn stones(&self) -> &[usize] {
        &self.stones
    }

    /// The position of the last cell.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The index of the stone at `position`.
    fn index_of(&self, position: usize) -> Option<usize> {
        self.stones.binary_search(&position).ok()
    }

    fn has_stone(&self, position: usize) -> bool {
        self.index_of(position).is_some()
    }
}

/// Rivers are equal when their cells are, however they were written.
impl PartialEq for River {
    fn eq(&self, other: &Self) -> bool {
        self.end == other.end && self.stones == other.stones
    }
}

impl Eq for River {}

/// The jumps that may follow a jump of `last`. The start counts as a jump of 0.
fn next_jumps(last: usize) -> std::ops::RangeInclusive<usize> {
    last.max(2) - 1..=last + 1
}

/// No jump that lands at `position` is longer: a jump of k has 1 + 2 + … + k behind it.
fn longest_jump(position: usize) -> usize {
    (2 * position as u64).isqrt() as usize
}

fn check_end(end: u64) -> Result<(), String> {
    match end {
        0 => Err("A river has at least two cells.".to_owned()),
        _ if end > MAX_POSITION as u64 => Err(format!("A river ends at {} at the latest.", grouped(MAX_POSITION))),
        _ => Ok(()),
    }
}

fn check_stone_count(count: usize) -> Result<(), String> {
    if count > MAX_STONES { Err(format!("A river holds at most {} stones.", grouped(MAX_STONES))) } else { Ok(()) }
}
