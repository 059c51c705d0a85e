//! Jump Game I and II (LeetCode 55 and 45).
//!
//! From index i the frog may jump forward by at most `nums[i]`; the last index that it can land
//! on from there is the index's *reach*. Can it get to the last index, and in how few jumps?
//!
//! ```
//! use pondhop::jump::JumpGame;
//!
//! let game = JumpGame::new(vec![1, 3, 0, 1, 2, 0, 0])?;
//! assert_eq!(game.solve().fewest, Some(3));
//! assert_eq!(game.explain().critical?, [1, 4]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod game;
mod kind;
mod lessons;
mod solve;
mod why;

use std::fmt;
use std::str::FromStr;

pub use explain::Explanation;
pub(crate) use kind::KIND;
pub use solve::Answer;

use super::values::{Allowed, MAX_VALUES};
use crate::input::{InputError, Reading};
use crate::words::write_list;

/// The longest jump allowed from each index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpGame {
    nums: Vec<i64>,
}

impl JumpGame {
    /// A game on `nums`.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000,000 values, each from 0 to 2⁵³ − 1.
    pub fn new(nums: Vec<i64>) -> Result<Self, InputError> {
        Allowed::Jumps.check(&nums)?;
        Ok(Self { nums })
    }

    /// The longest jump allowed from each index.
    pub fn nums(&self) -> &[i64] {
        &self.nums
    }

    #[inline(always)]
    fn end(&self) -> usize {
        self.nums.len() - 1
    }

    /// The last index that one jump from `index` can land on.
    #[inline(always)]
    pub(crate) fn reach(&self, index: usize) -> usize {
        let reach = index as i64 + self.nums[index];
        if reach < self.end() as i64 { reach as usize } else { self.end() }
    }
}

fn read(text: &str) -> Result<Reading<JumpGame>, InputError> {
    let mut fields = KIND.fields(text, MAX_VALUES)?;
    let list = fields.one_list()?;
    Allowed::Jumps.check_list(&list)?;
    Ok(Reading { puzzle: JumpGame { nums: list.values }, notes: fields.notes })
}

impl FromStr for JumpGame {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map(|reading| reading.puzzle)
    }
}

impl fmt::Display for JumpGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_list(out, self.nums.iter().copied())
    }
}
