//! A river as text: cells, or the positions of its stones.

use std::fmt;

use super::rules::{MAX_POSITION, MAX_STONES, River, check_end, stones};
use crate::input::{Fields, InputError, List, Wanted, write_list};
use crate::puzzles::common::reading::{Readings, Source};
use crate::words::{grouped, message, plural};

const MAX_CELLS: usize = 100_000;

pub fn read(source: Source) -> Readings<River> {
    let mut readings = source.read_lists(Wanted { lists: 1, number: None, most_values: MAX_STONES }, take);
    // The one list that is both positions and cells.
    let two_stones = River { stones: vec![0, 1], end: 1, as_cells: false };
    if matches!(&readings.cases[..], [Ok(only)] if !only.puzzle.as_cells && only.puzzle == two_stones)
        && !source.text.contains("stones")
    {
        readings.taken_as = message!("Positions of stones");
        readings
            .others
            .push((message!("Cells, where 1 is a stone"), River { stones: vec![1], end: 1, as_cells: true }));
    }
    readings
}

fn take(fields: &mut Fields) -> Result<River, InputError> {
    let end = fields.number("end")?;
    let list = fields.one_list()?;
    let is_binary = list.first_outside(0..=1).is_none();
    let river = if let Some(digits) = string_of_cells(&list).filter(|_| end.is_none()) {
        check_cell_count(&list, digits.len())?;
        of_cells(&list, &digits.bytes().map(|digit| (digit - b'0').into()).collect::<Vec<_>>())?
    } else if list.name == "cells" || end.is_none() && is_binary && list.values != [0, 1] {
        list.check_range(0..=1, &|value, _| {
            message!("{value} is not a cell: write 1 for a stone and 0 for water.", value)
        })?;
        check_cell_count(&list, list.values.len())?;
        of_cells(&list, &list.values)?
    } else {
        of_positions(&list, end.as_ref())?
    };
    if let Some(end) = end.filter(|end| end.values[0] != river.end as i64) {
        let cause = message!(
            "These cells end at {last}, not at {end}. “end” goes with stone positions.",
            last = river.end,
            end = end.values[0]
        );
        return Err(end.fault(0, cause));
    }
    let reading = if river.as_cells {
        plural!(
            "Read as {count} cell, where 1 is a stone.",
            "Read as {count} cells, where 1 is a stone.",
            count = grouped(river.end + 1)
        )
    } else {
        message!("Read as the positions of {stones}.", stones = stones(river.stones.len()))
    };
    fields.notes.insert(0, reading);
    Ok(river)
}

/// The digits of a river written as one word, such as `1101011`.
fn string_of_cells<'a>(list: &List<'a>) -> Option<&'a str> {
    let digits = (list.values.len() == 1).then(|| list.spelling(0));
    digits.filter(|digits| digits.bytes().all(|digit| matches!(digit, b'0' | b'1')))
}

fn check_cell_count(list: &List, count: usize) -> Result<(), InputError> {
    if count > MAX_CELLS {
        let cause = message!(
            "This river has {count} cells. Written as cells the limit is {most}.",
            count = grouped(count),
            most = grouped(MAX_CELLS)
        );
        return Err(list.fault(MAX_CELLS.min(list.values.len() - 1), cause));
    }
    Ok(())
}

/// Each of `cells` is 0 or 1.
fn of_cells(list: &List, cells: &[i64]) -> Result<River, InputError> {
    let end = cells.len().saturating_sub(1);
    check_end(end as u64).map_err(|cause| list.fault(0, cause))?;
    // Indexed, since a build made for size inlines neither `filter` nor `push`.
    let mut stones = vec![0; cells.len()];
    let (slots, mut count, mut cell) = (stones.as_mut_slice(), 0, 0);
    while cell < cells.len() {
        slots[count] = cell;
        count += cells[cell] as usize;
        cell += 1;
    }
    stones.truncate(count);
    Ok(River { stones, end, as_cells: true })
}

fn of_positions(list: &List, end: Option<&List>) -> Result<River, InputError> {
    if list.values.len() > MAX_STONES {
        let cause = message!(
            "This list has {stones}; the limit is {most}.",
            stones = stones(list.values.len()),
            most = grouped(MAX_STONES)
        );
        return Err(list.fault(MAX_STONES, cause));
    }
    let refusal = |position, value: i64| match value {
        ..0 => message!("{position} is negative, and positions count from 0.", position),
        _ => message!("{position} is past the limit of {most} for a position.", position, most = grouped(MAX_POSITION)),
    };
    for positions in end.into_iter().chain([list]) {
        positions.check_range(0..=MAX_POSITION as i64, &refusal)?;
    }
    let stones: Vec<usize> = list.values.iter().map(|&position| position as usize).collect();
    if end.is_none() && stones.first() != Some(&0) {
        let cause =
            message!("Stone positions start at 0, not at {first}, and cells are only 0s and 1s.", first = stones[0]);
        return Err(list.fault(0, cause));
    }
    if let Some(index) = (1..stones.len()).find(|&index| stones[index - 1] >= stones[index]) {
        let (before, position) = (stones[index - 1], stones[index]);
        let cause = if before == position {
            message!("The position {position} is repeated. Positions must rise.", position)
        } else {
            message!("{position} comes after {before}, out of order. Positions must rise.", position, before)
        };
        return Err(list.fault(index, cause));
    }
    let last = stones.last().copied().unwrap_or(0);
    let (end, source) = end.map_or((last, list), |end| (end.values[0] as usize, end));
    check_end(end as u64).map_err(|cause| source.fault(0, cause))?;
    if last > end {
        return Err(source.fault(0, message!("The river ends at {end}, before its stone at {last}.", end, last)));
    }
    Ok(River { stones, end, as_cells: false })
}

impl River {
    pub(super) fn is_written_as_cells(&self) -> bool {
        self.as_cells && self.end < MAX_CELLS
    }
}

/// Writes a bare list wherever that reads back as the same river.
impl fmt::Display for River {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_written_as_cells() {
            let mut bytes = b"0,".repeat(self.end + 1);
            let cells = bytes.as_mut_slice();
            for &stone in &self.stones {
                cells[2 * stone] = b'1';
            }
            let cells = str::from_utf8(&cells[..=2 * self.end]).map_err(|_| fmt::Error)?;
            write!(out, "{}[{cells}]", if cells == "0,1" { "cells = " } else { "" })
        } else if self.stones.first() == Some(&0) && self.stones.last() == Some(&self.end) {
            write_list(out, self.stones.iter().copied())
        } else {
            out.write_str("stones = ")?;
            write_list(out, self.stones.iter().copied())?;
            write!(out, ", end = {}", self.end)
        }
    }
}
