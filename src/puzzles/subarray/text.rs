//! A list and its k as text.

use std::fmt;

use super::rules::{Runs, check_k};
use crate::input::{Fields, InputError, Wanted, write_list};
use crate::puzzles::common::lists::{Allowed, MAX_VALUES};
use crate::puzzles::common::reading::{Readings, Source};
use crate::words::message;

pub fn read(source: Source) -> Readings<Runs> {
    source.read_lists(Wanted { lists: 1, number: Some("k"), most_values: MAX_VALUES }, take)
}

fn take(fields: &mut Fields) -> Result<Runs, InputError> {
    let k = fields.number("k")?.or_else(|| fields.unnamed_number("k"));
    let list = fields.one_list()?;
    Allowed::Any.check_list(&list)?;
    let Some(k) = k else {
        let cause = message!("The length k is missing. Add it after the list, as in “k = 2”.");
        return Err(list.fault(list.values.len() - 1, cause));
    };
    check_k(k.values[0], list.values.len()).map_err(|cause| k.fault(0, cause))?;
    Ok(Runs { nums: list.values, k: k.values[0] as usize })
}

impl fmt::Display for Runs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("nums = ")?;
        write_list(out, self.nums.iter().copied())?;
        write!(out, ", k = {}", self.k)
    }
}
