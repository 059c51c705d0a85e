//! The largest subarray of length k (LeetCode 1708).
//!
//! A *run* is k neighbouring values. Runs compare as words do in a dictionary: by the first place
//! where they differ. Of equal runs, the leftmost wins.
//!
//! ```
//! use pondhop::subarray::Runs;
//!
//! let runs: Runs = "nums = [-4,7,1,7,2], k = 2".parse()?;
//! assert_eq!(runs.solve().start, 3);
//! # Ok::<(), pondhop::InputError>(())
//! ```

mod kind;
mod lessons;
mod solve;
mod why;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

pub(crate) use kind::KIND;
pub use solve::Answer;

use super::values::{Allowed, MAX_VALUES};
use crate::input::{InputError, Reading};
use crate::words::{counted, grouped, write_list};

/// A list, and the length k of the runs to compare in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs {
    nums: Vec<i64>,
    k: usize,
}

impl Runs {
    /// The runs of `k` neighbours in `nums`.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000,000 values, each within ±(2⁵³ − 1), and `k` is from 1 to
    /// their number.
    pub fn new(nums: Vec<i64>, k: usize) -> Result<Self, InputError> {
        Allowed::Any.check(&nums)?;
        check_k(k.try_into().unwrap_or(i64::MAX), nums.len()).map_err(InputError::new)?;
        Ok(Self { nums, k })
    }

    /// The whole list.
    pub fn nums(&self) -> &[i64] {
        &self.nums
    }

    /// The length of a run.
    pub fn k(&self) -> usize {
        self.k
    }

    fn last_start(&self) -> usize {
        self.nums.len() - self.k
    }

    fn cells_from(&self, start: usize) -> Range<usize> {
        start..start + self.k
    }

    /// How far into the runs at `one` and `other` they first differ.
    fn first_difference(&self, one: usize, other: usize) -> Option<usize> {
        self.nums[self.cells_from(one)].iter().zip(&self.nums[other..]).position(|(left, right)| left != right)
    }
}

fn check_k(k: i64, length: usize) -> Result<(), String> {
    if (1..=length as i64).contains(&k) {
        return Ok(());
    }
    let k = if k.unsigned_abs() > crate::input::MAX_VALUE as u64 { "huge".to_owned() } else { k.to_string() };
    Err(format!("k is {k}, but with {} it must be from 1 to {}.", counted(length, "value"), grouped(length)))
}

fn read(text: &str) -> Result<Reading<Runs>, InputError> {
    let mut fields = KIND.fields(text, MAX_VALUES)?;
    let k = fields.number("k")?.or_else(|| fields.unnamed_number("k"));
    let list = fields.one_list()?;
    Allowed::Any.check_list(&list)?;
    let k = k.ok_or_else(|| {
        list.fault(list.values.len() - 1, "The length k is missing. Add it after the list, as in “k = 2”.")
    })?;
    check_k(k.values[0], list.values.len()).map_err(|message| k.fault(0, message))?;
    Ok(Reading { puzzle: Runs { nums: list.values, k: k.values[0] as usize }, notes: fields.notes })
}

impl FromStr for Runs {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map(|reading| reading.puzzle)
    }
}

impl fmt::Display for Runs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("nums = ")?;
        write_list(out, self.nums.iter().copied())?;
        write!(out, ", k = {}", self.k)
    }
}
