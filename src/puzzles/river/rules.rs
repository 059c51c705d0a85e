//! A river, its limits, and the jumps that it allows.

use std::ops::RangeInclusive;

use crate::input::InputError;
use crate::model::{Cells, Move, Place};
use crate::words::{Message, grouped, message, plural};

pub const MAX_STONES: usize = 100_000;
pub const MAX_POSITION: usize = i32::MAX as usize;

/// Stones at rising positions, and a last cell to reach.
#[derive(Clone, Debug)]
pub struct River {
    pub(super) stones: Vec<usize>,
    pub(super) end: usize,
    /// Whether it was written as cells, so that its text can stay in the user's notation.
    pub(super) as_cells: bool,
}

impl River {
    /// A river with stones at the positions `stones`, whose last cell is `end`.
    ///
    /// # Errors
    ///
    /// If the positions do not rise or pass `end`, if `end` is not from 1 to 2,147,483,647, or
    /// if there are more than 100,000 stones.
    pub fn new(stones: Vec<usize>, end: usize) -> Result<Self, InputError> {
        check_end(end as u64).and(check_stone_count(stones.len())).map_err(InputError::new)?;
        if !stones.is_sorted_by(|left, right| left < right) || stones.last().is_some_and(|&last| last > end) {
            return Err(InputError::new(message!(
                "The stones must rise, and none may lie past the last cell, {end}.",
                end
            )));
        }
        Ok(Self { stones, end, as_cells: false })
    }

    /// The positions of the stones, rising.
    pub fn stones(&self) -> &[usize] {
        &self.stones
    }

    /// The position of the last cell.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The index of the stone at `position`.
    pub(super) fn index_of(&self, position: usize) -> Option<usize> {
        self.stones.binary_search(&position).ok()
    }

    pub(super) fn has_stone(&self, position: usize) -> bool {
        self.index_of(position).is_some()
    }

    /// The jumps that can follow those `played`, shortest first.
    pub(super) fn legal_jumps(&self, played: &[Move]) -> impl Iterator<Item = Move> {
        let from = Move::end_of(played);
        next_jumps(last_jump(played))
            .map(move |jump| Move { from, to: from + jump })
            .filter(|jump| self.has_stone(jump.from) && self.has_stone(jump.to))
    }
}

/// Rivers are equal when their cells are, however they were written.
impl PartialEq for River {
    fn eq(&self, other: &Self) -> bool {
        self.end == other.end && self.stones == other.stones
    }
}

impl Eq for River {}

impl Cells for River {
    fn cells(&self) -> usize {
        self.end + 1
    }

    fn value(&self, place: Place) -> i64 {
        self.has_stone(place.cell).into()
    }

    fn size(&self) -> usize {
        self.stones.len()
    }

    fn cell_of(&self, index: usize) -> usize {
        self.stones[index]
    }
}

/// The jumps that may follow a jump of `last`.
pub fn next_jumps(last: usize) -> RangeInclusive<usize> {
    last.max(2) - 1..=last + 1
}

/// The start counts as a jump of 0.
pub fn last_jump(played: &[Move]) -> usize {
    played.last().map_or(0, |last| last.length())
}

/// No jump that lands at `position` is longer: a jump of k has 1 + 2 + … + k behind it.
pub fn longest_jump(position: usize) -> usize {
    (2 * position as u64).isqrt() as usize
}

pub fn stones(count: usize) -> Message {
    plural!("{count} stone", "{count} stones", count = grouped(count))
}

pub fn check_end(end: u64) -> Result<(), Message> {
    match end {
        0 => Err(message!("A river has at least two cells.")),
        _ if end > MAX_POSITION as u64 => {
            Err(message!("A river ends at {most} at the latest.", most = grouped(MAX_POSITION)))
        }
        _ => Ok(()),
    }
}

pub fn check_stone_count(count: usize) -> Result<(), Message> {
    if count > MAX_STONES {
        return Err(message!("A river holds at most {stones}.", stones = stones(MAX_STONES)));
    }
    Ok(())
}
