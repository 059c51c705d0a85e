//! A Jump Game, and how it is edited.

use crate::input::InputError;
use crate::model::{Cells, Edit, Editable, Place};
use crate::puzzles::common::lists::{Allowed, NoSetting};
use crate::words::Message;

/// The longest jump allowed from each index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpGame {
    pub(super) nums: Vec<i64>,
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
    pub(super) fn end(&self) -> usize {
        self.nums.len() - 1
    }

    /// How far one jump from `index` goes, even past the end.
    #[inline(always)]
    pub(super) fn full_reach(&self, index: usize) -> i64 {
        index as i64 + self.nums[index]
    }

    /// The index nearest to `reach`.
    pub(super) fn within(&self, reach: i64) -> usize {
        reach.min(self.end() as i64) as usize
    }

    /// The last index that one jump from `index` can land on.
    #[inline(always)]
    pub(super) fn reach(&self, index: usize) -> usize {
        let reach = index as i64 + self.nums[index];
        if reach < self.end() as i64 { reach as usize } else { self.end() }
    }

    /// Every index that one jump from `index` can land on.
    #[inline(always)]
    pub(super) fn landings(&self, index: usize) -> std::ops::Range<usize> {
        index + 1..self.reach(index) + 1
    }
}

impl Cells for JumpGame {
    fn cells(&self) -> usize {
        self.nums.len()
    }

    fn value(&self, place: Place) -> i64 {
        self.nums[place.cell]
    }
}

impl Editable for JumpGame {
    type Setting = NoSetting;

    fn apply(&mut self, edit: Edit<NoSetting>) -> Result<Vec<Edit<NoSetting>>, Message> {
        Ok(vec![Allowed::Jumps.apply(std::slice::from_mut(&mut self.nums), edit)?])
    }
}
