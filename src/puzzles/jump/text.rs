//! A Jump Game as text: one list.

use std::fmt;

use super::rules::JumpGame;
use crate::input::{InputError, write_list};
use crate::puzzles::common::lists::{Allowed, MAX_VALUES};
use crate::puzzles::common::reading::{Reading, Source};

pub fn read(source: &Source) -> Result<Reading<JumpGame>, InputError> {
    let mut fields = source.fields(MAX_VALUES)?;
    let list = fields.one_list()?;
    Allowed::Jumps.check_list(&list)?;
    Ok(Reading { puzzle: JumpGame { nums: list.values }, notes: fields.notes })
}

impl fmt::Display for JumpGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write_list(out, self.nums.iter().copied())
    }
}
