//! A list and its k as text.

use std::fmt;

use super::rules::{Runs, check_k};
use crate::input::{InputError, write_list};
use crate::puzzles::common::lists::{Allowed, MAX_VALUES};
use crate::puzzles::common::reading::{Reading, Source};
use crate::words::message;

pub fn read(source: &Source) -> Result<Reading<Runs>, InputError> {
    let mut fields = source.fields(MAX_VALUES)?;
    let k = fields.number("k")?.or_else(|| fields.unnamed_number("k"));
    let list = fields.one_list()?;
    Allowed::Any.check_list(&list)?;
    let Some(k) = k else {
        let cause = message!("The length k is missing. Add it after the list, as in “k = 2”.");
        return Err(list.fault(list.values.len() - 1, cause));
    };
    check_k(k.values[0], list.values.len()).map_err(|cause| k.fault(0, cause))?;
    Ok(Reading { puzzle: Runs { nums: list.values, k: k.values[0] as usize }, notes: fields.notes })
}

impl fmt::Display for Runs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("nums = ")?;
        write_list(out, self.nums.iter().copied())?;
        write!(out, ", k = {}", self.k)
    }
}
