//! A river as text: cells, or the positions of its stones.

use std::fmt;
use std::str::FromStr;

use super::{KIND, MAX_POSITION, MAX_STONES, River, check_end};
use crate::input::{InputError, List, Reading};
use crate::words::{counted, grouped, write_list};

const MAX_CELLS: usize = 100_000;

pub(super) fn read(text: &str) -> Result<Reading<River>, InputError> {
    let mut fields = KIND.fields(text, MAX_STONES)?;
    let end = fields.number("end")?;
    let list = fields.one_list()?;
    let is_binary = list.values.iter().all(|value| matches!(value, 0 | 1));
    let river = if let Some(digits) = string_of_cells(&list).filter(|_| end.is_none()) {
        of_cells(&list, digits.bytes().map(|digit| digit == b'1').collect())?
    } else if list.name == "cells" || end.is_none() && is_binary && list.values != [0, 1] {
        list.check_range(0..=1, &|_| "is not a cell: write 1 for a stone and 0 for water.".to_owned())?;
        of_cells(&list, list.values.iter().map(|&value| value == 1).collect())?
    } else {
        of_positions(&list, end.as_ref())?
    };
    if let Some(end) = end.filter(|end| end.values[0] != river.end as i64) {
        return Err(end.fault(
            0,
            format!("These cells end at {}, not at {}. “end” goes with stone positions.", river.end, end.values[0]),
        ));
    }
    let reading = if river.as_cells {
        format!("Read as {}, where 1 is a stone.", counted(river.end + 1, "cell"))
    } else {
        format!("Read as the positions of {}.", counted(river.stones.len(), "stone"))
    };
    fields.notes.insert(0, reading);
    Ok(Reading { puzzle: river, notes: fields.notes })
}

/// The digits of a river written as one word, such as `1101011`.
fn string_of_cells<'a>(list: &List<'a>) -> Option<&'a str> {
    let digits = (list.values.len() == 1).then(|| list.spelling(0))?;
    digits.bytes().all(|digit| matches!(digit, b'0' | b'1')).then_some(digits)
}

fn of_cells(list: &List, cells: Vec<bool>) -> Result<River, InputError> {
    if cells.len() > MAX_CELLS {
        let message = format!(
            "This river has {} cells. Written as cells the limit is {}.",
            grouped(cells.len()),
            grouped(MAX_CELLS)
        );
        return Err(list.fault(MAX_CELLS.min(list.values.len() - 1), message));
    }
    let end = cells.len().saturating_sub(1);
    check_end(end as u64).map_err(|message| list.fault(0, message))?;
    Ok(River { stones: (0..=end).filter(|&cell| cells[cell]).collect(), end, as_cells: true })
}

fn of_positions(list: &List, end: Option<&List>) -> Result<River, InputError> {
    let broken_rule = |position: i64| match position {
        ..0 => "is negative, and positions count from 0.".to_owned(),
        _ => format!("is past the limit of {} for a position.", grouped(MAX_POSITION)),
    };
    list.check_length(MAX_STONES, "stone")?;
    for positions in end.into_iter().chain([list]) {
        positions.check_range(0..=MAX_POSITION as i64, &broken_rule)?;
    }
    let stones: Vec<usize> = list.values.iter().map(|&position| position as usize).collect();
    if end.is_none() && stones.first() != Some(&0) {
        let message = format!("Stone positions start at 0, not at {}, and cells are only 0s and 1s.", stones[0]);
        return Err(list.fault(0, message));
    }
    if let Some(index) = (1..stones.len()).find(|&index| stones[index - 1] >= stones[index]) {
        let message = match (stones[index - 1], stones[index]) {
            (before, position) if before == position => {
                format!("The position {position} is repeated. Positions must rise.")
            }
            (before, position) => {
                format!("{position} comes after {before}, out of order. Positions must rise.")
            }
        };
        return Err(list.fault(index, message));
    }
    let last = stones.last().copied().unwrap_or(0);
    let (end_position, source) = end.map_or((last, list), |end| (end.values[0] as usize, end));
    check_end(end_position as u64).map_err(|message| source.fault(0, message))?;
    if last > end_position {
        return Err(source.fault(0, format!("The river ends at {end_position}, before its stone at {last}.")));
    }
    Ok(River { stones, end: end_position, as_cells: false })
}

impl FromStr for River {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map(|reading| reading.puzzle)
    }
}

/// Writes a bare list wherever that reads back as the same river.
impl fmt::Display for River {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.as_cells && self.end < MAX_CELLS {
            let mut cells = vec![0_u8; self.end + 1];
            self.stones.iter().for_each(|&stone| cells[stone] = 1);
            out.write_str(if cells == [0, 1] { "cells = " } else { "" })?;
            write_list(out, cells)
        } else if self.stones.first() == Some(&0) && self.stones.last() == Some(&self.end) {
            write_list(out, self.stones.iter().copied())
        } else {
            out.write_str("stones = ")?;
            write_list(out, self.stones.iter().copied())?;
            write!(out, ", end = {}", self.end)
        }
    }
}
