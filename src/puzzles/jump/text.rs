//! A Jump Game as text: one list.

use std::fmt;

use super::rules::JumpGame;
use crate::input::{Wanted, write_list};
use crate::puzzles::common::lists::{Allowed, MAX_VALUES};
use crate::puzzles::common::reading::{Readings, Source};

pub fn read(source: Source) -> Readings<JumpGame> {
    source.read_lists(Wanted { lists: 1, number: None, most_values: MAX_VALUES }, |fields| {
        let list = fields.one_list()?;
        Allowed::Jumps.check_list(&list)?;
        Ok(JumpGame { nums: list.values })
    })
}

impl fmt::Display for JumpGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_list(out, self.nums.iter().copied())
    }
}
