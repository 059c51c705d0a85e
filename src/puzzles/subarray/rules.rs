//! A list with its k, and how they are edited.

use std::ops::Range;

use crate::input::{InputError, MAX_VALUE};
use crate::model::{Cells, Edit, Editable, Place, Tool};
use crate::puzzles::common::lists::Allowed;
use crate::words::{Message, grouped, message, units, verbatim};

/// A list, and the length k of the runs to compare in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs {
    pub(super) nums: Vec<i64>,
    pub(super) k: usize,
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

    pub(super) fn last_start(&self) -> usize {
        self.nums.len() - self.k
    }

    pub(super) fn cells_from(&self, start: usize) -> Range<usize> {
        start..start + self.k
    }

    pub(super) fn run_at(&self, start: usize) -> Message {
        const MOST_SHOWN: usize = 12;
        // It is written as input is, in any language, so its numbers are not grouped.
        let values = &self.nums[self.cells_from(start)];
        let shown: Vec<String> = values.iter().take(MOST_SHOWN).map(i64::to_string).collect();
        verbatim(format!("[{}{}]", shown.join(", "), if values.len() > MOST_SHOWN { ", …" } else { "" }))
    }
}

pub fn check_k(k: i64, length: usize) -> Result<(), Message> {
    if (1..=length as i64).contains(&k) {
        return Ok(());
    }
    let (values, most) = (units::values(length), grouped(length));
    if k.unsigned_abs() > MAX_VALUE as u64 {
        return Err(message!("k is huge, but with {values} it must be from 1 to {most}.", values, most));
    }
    Err(message!("k is {k}, but with {values} it must be from 1 to {most}.", k, values, most))
}

impl Cells for Runs {
    fn cells(&self) -> usize {
        self.nums.len()
    }

    fn value(&self, place: Place) -> i64 {
        self.nums[place.cell]
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RunLength(pub i64);

impl Editable for Runs {
    type Setting = RunLength;

    fn apply(&mut self, edit: Edit<RunLength>) -> Result<Vec<Edit<RunLength>>, Message> {
        let restore_k = Edit::Setting(RunLength(self.k as i64));
        if let Edit::Setting(RunLength(k)) = edit {
            check_k(k, self.nums.len())?;
            self.k = k as usize;
            return Ok(vec![restore_k]);
        }
        let mut inverse = vec![Allowed::Any.apply(std::slice::from_mut(&mut self.nums), edit)?];
        if self.k > self.nums.len() {
            self.k = self.nums.len();
            inverse.push(restore_k);
        }
        Ok(inverse)
    }

    fn tools(&self, _: usize) -> Vec<Tool<'_, Self>> {
        let set = Box::new(|k| vec![Edit::Setting(RunLength(k))]);
        vec![Tool::Number { label: verbatim("k"), value: self.k as i64, set }]
    }
}
