//! The limits and the edits that the three puzzles on lists of numbers share.

use crate::input::{InputError, List, MAX_VALUE};
use crate::model::Edit;
use crate::words::{Message, Value, grouped, message};

pub const MAX_VALUES: usize = 1_000_000;

pub const HOW_TO_EDIT: Message = message!("Choose a number, and type.");

/// The setting of a puzzle that has none.
#[derive(Clone, Copy, Debug)]
pub enum NoSetting {}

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

    fn refusal(self, spelling: Message, value: i64) -> Message {
        if self == Self::Jumps && value < 0 {
            return message!("{value} is negative, and a jump must be 0 or more.", value = spelling);
        }
        message!("{value} is too large: the limit is ±{limit}.", value = spelling, limit = grouped(MAX_VALUE))
    }

    fn check_value(self, value: i64) -> Result<(), Message> {
        if (self.lowest()..=MAX_VALUE).contains(&value) { Ok(()) } else { Err(self.refusal(value.to_message(), value)) }
    }

    /// Checks values that a program gave.
    pub fn check(self, values: &[i64]) -> Result<(), InputError> {
        check_length(values.len()).map_err(InputError::new)?;
        values.iter().try_for_each(|&value| self.check_value(value)).map_err(InputError::new)
    }

    /// Checks values that were read from text, so that a fault has its place.
    pub fn check_list(self, list: &List) -> Result<(), InputError> {
        check_length(list.values.len()).map_err(|cause| list.fault(MAX_VALUES, cause))?;
        list.check_range(self.lowest()..=MAX_VALUE, &|spelling, value| self.refusal(spelling, value))
    }

    /// Applies an edit of cells to rows of equal length, and returns its inverse. A setting is the
    /// caller's to apply, and is returned as it came.
    pub fn apply<Setting>(self, rows: &mut [Vec<i64>], edit: Edit<Setting>) -> Result<Edit<Setting>, Message> {
        Ok(match edit {
            Edit::Set(place, value) => {
                self.check_value(value)?;
                Edit::Set(place, std::mem::replace(&mut rows[place.row][place.cell], value))
            }
            Edit::Insert { cell, values } => {
                check_length(rows[0].len() + 1)?;
                for (row, value) in rows.iter_mut().zip(values) {
                    self.check_value(value)?;
                    row.reserve_exact(1);
                    row.insert(cell, value);
                }
                Edit::Remove { cell }
            }
            Edit::Remove { cell } => {
                check_length(rows[0].len() - 1)?;
                let mut values = [0; 2];
                for (row, value) in rows.iter_mut().zip(&mut values) {
                    *value = row.remove(cell);
                }
                Edit::Insert { cell, values }
            }
            setting @ Edit::Setting(_) => setting,
        })
    }
}

fn check_length(length: usize) -> Result<(), Message> {
    match length {
        0 => Err(message!("A list cannot be empty: it needs at least one value.")),
        1..=MAX_VALUES => Ok(()),
        _ => Err(message!(
            "A list holds at most {most} values, and this would be {length}.",
            most = grouped(MAX_VALUES),
            length = grouped(length)
        )),
    }
}
