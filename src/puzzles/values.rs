//! The limits and the edits that the three puzzles on lists of numbers share.

use std::ops::Range;

use super::edit::Edit;
use crate::input::{InputError, List, MAX_VALUE};
use crate::words::grouped;

pub const MAX_VALUES: usize = 1_000_000;

/// The values that a puzzle allows.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowed {
    Any,
    Jumps,
}

impl Allowed {
    fn lowest(self) -> i64 {
        if self == Self::Jumps { 0 } else { -MAX_VALUE }
    }

    fn broken_rule(self, value: i64) -> String {
        if self == Self::Jumps && value < 0 {
            return "is negative, and a jump must be 0 or more.".to_owned();
        }
        format!("is too large: the limit is ±{}.", grouped(MAX_VALUE))
    }

    fn check_value(self, value: i64) -> Result<(), String> {
        if (self.lowest()..=MAX_VALUE).contains(&value) {
            Ok(())
        } else {
            Err(format!("{value} {}", self.broken_rule(value)))
        }
    }

    /// Checks values that a program gave.
    pub fn check(self, values: &[i64]) -> Result<(), InputError> {
        check_length(values.len())
            .and_then(|()| values.iter().try_for_each(|&value| self.check_value(value)))
            .map_err(InputError::new)
    }

    /// Checks values that were read from text, so that a fault has its place.
    pub fn check_list(self, list: &List) -> Result<(), InputError> {
        check_length(list.values.len()).map_err(|message| list.fault(MAX_VALUES, message))?;
        list.check_range(self.lowest()..=MAX_VALUE, &|value| self.broken_rule(value))
    }

    /// Applies an edit of cells to rows of equal length, and returns its inverse.
    pub fn apply(self, rows: &mut [Vec<i64>], edit: Edit) -> Result<Vec<Edit>, String> {
        let inverse = match edit {
            Edit::Set { row, cell, value } => {
                self.check_value(value)?;
                Edit::Set { row, cell, value: std::mem::replace(&mut rows[row][cell], value) }
            }
            Edit::Insert { cell, values } => {
                check_length(rows[0].len() + 1)?;
                values.iter().try_for_each(|&value| self.check_value(value))?;
                for (row, value) in rows.iter_mut().zip(values) {
                    row.reserve_exact(1);
                    row.insert(cell, value);
                }
                Edit::Remove { cell }
            }
            Edit::Remove { cell } => {
                check_length(rows[0].len() - 1)?;
                let mut values = [0; 2];
                rows.iter_mut().zip(&mut values).for_each(|(row, value)| *value = row.remove(cell));
                Edit::Insert { cell, values }
            }
            Edit::Setting(_) => return Err("This puzzle has no setting.".to_owned()),
        };
        Ok(vec![inverse])
    }
}

fn check_length(length: usize) -> Result<(), String> {
    match length {
        0 => Err("A list cannot be empty: it needs at least one value.".to_owned()),
        1..=MAX_VALUES => Ok(()),
        _ => {
            Err(format!("A list holds at most {} values, and this would be {}.", grouped(MAX_VALUES), grouped(length)))
        }
    }
}

/// `items` with `cut` left out.
pub fn without<T: Copy>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// Every list of `length` values from `choices`, in counting order.
pub fn all_lists(length: usize, choices: Range<i64>) -> impl Iterator<Item = Vec<i64>> {
    let base = choices.end - choices.start;
    (0..base.pow(length as u32)).map(move |number| {
        (0..length as u32).rev().map(|place| choices.start + number / base.pow(place) % base).collect()
    })
}
