//! Making a failing case smaller for as long as it still fails.
//!
//! Each round cuts out halves, then quarters and so on, from the right. It then tries each cell
//! gone, each value nearer to zero, and the setting. Rounds go on until one changes nothing.

use std::ops::Range;

use super::hunt::{Hunt, Trial};
use crate::model::{Edit, Editable, Place, edited, progress};

/// How many cells shrinking may look at, over all its cases.
const BUDGET: usize = 60_000_000;

pub trait Shrinkable: Editable {
    /// The puzzle with `cells` cut out, if that leaves a puzzle.
    fn without(&self, cells: Range<usize>) -> Option<Self>;

    /// The setting with `lower` applied to its number, if it has one and that changes it.
    fn lowered_setting(&self, _lower: fn(i64) -> Option<i64>) -> Option<Self::Setting> {
        None
    }
}

/// Values nearer to zero, the boldest first.
const LOWERINGS: [fn(i64) -> Option<i64>; 6] = [
    |value| (value != 0).then_some(0),
    |value| (value.abs() > 1).then_some(value.signum()),
    |value| (value.abs() > 3).then_some(value / 2),
    |value| (value.abs() > 16).then_some(value - value / 8),
    |value| (value.abs() > 128).then_some(value - value / 64),
    |value| (value.abs() > 2).then_some(value - value.signum()),
];

/// One way to make the case smaller.
#[derive(Clone, Copy)]
enum Attempt {
    /// Cuts the `length` things before the one at `end`.
    Cut {
        length: usize,
        end: usize,
    },
    Remove {
        cell: usize,
    },
    LowerValue {
        place: Place,
        lowering: usize,
    },
    LowerSetting {
        lowering: usize,
    },
}

pub struct Shrinker<P> {
    /// The smallest case that is known to fail.
    pub smallest: P,
    /// `None` once a whole round has changed nothing.
    attempt: Option<Attempt>,
    round_has_shrunk: bool,
    spent: usize,
}

impl<P: Shrinkable> Shrinker<P> {
    pub fn new(failing: P) -> Self {
        let mut shrinker = Self { smallest: failing, attempt: None, round_has_shrunk: false, spent: 0 };
        shrinker.attempt = Some(shrinker.first_attempt());
        shrinker
    }

    /// Whether nothing more can go, as opposed to the budget having run out.
    pub fn is_minimal(&self) -> bool {
        self.attempt.is_none()
    }

    fn candidate(&self, attempt: Attempt) -> Option<P> {
        let puzzle = &self.smallest;
        let edit = match attempt {
            Attempt::Cut { length, end } => {
                let first_cell = end.checked_sub(length + 1).map_or(0, |kept| puzzle.cell_of(kept) + 1);
                return puzzle.without(first_cell..puzzle.cell_of(end - 1) + 1);
            }
            Attempt::Remove { cell } => return puzzle.without(cell..cell + 1),
            Attempt::LowerValue { place, lowering } => Edit::Set(place, LOWERINGS[lowering](puzzle.value(place))?),
            Attempt::LowerSetting { lowering } => Edit::Setting(puzzle.lowered_setting(LOWERINGS[lowering])?),
        };
        edited(puzzle, &[edit]).ok().map(|(lowered, _)| lowered)
    }

    fn move_on(&mut self, has_shrunk: bool) {
        self.round_has_shrunk |= has_shrunk;
        self.attempt = self.attempt.and_then(|attempt| self.attempt_after(attempt, has_shrunk));
        if self.attempt.is_none() && self.round_has_shrunk {
            self.round_has_shrunk = false;
            self.attempt = Some(self.first_attempt());
        }
    }

    /// `None` at the end of a round.
    fn attempt_after(&self, attempt: Attempt, has_shrunk: bool) -> Option<Attempt> {
        let may_lower_less = |lowering| !has_shrunk && lowering + 1 < LOWERINGS.len();
        Some(match attempt {
            Attempt::Cut { length, end } if end > length => self.cut(length, end - length),
            Attempt::Cut { length, .. } => self.cut(length / 2, self.smallest.size()),
            Attempt::Remove { cell } if has_shrunk => self.cell_before(cell),
            Attempt::Remove { cell } => Attempt::LowerValue { place: Place { row: 0, cell }, lowering: 0 },
            Attempt::LowerValue { place, lowering } if may_lower_less(lowering) => {
                Attempt::LowerValue { place, lowering: lowering + 1 }
            }
            Attempt::LowerValue { place, .. } if place.row + 1 < self.smallest.rows() => {
                Attempt::LowerValue { place: Place { row: place.row + 1, ..place }, lowering: 0 }
            }
            Attempt::LowerValue { place, .. } => self.cell_before(place.cell),
            Attempt::LowerSetting { lowering } if may_lower_less(lowering) => {
                Attempt::LowerSetting { lowering: lowering + 1 }
            }
            Attempt::LowerSetting { .. } => return None,
        })
    }

    fn first_attempt(&self) -> Attempt {
        self.cut(self.smallest.size().next_power_of_two() / 2, self.smallest.size())
    }

    fn cut(&self, length: usize, end: usize) -> Attempt {
        let end = end.min(self.smallest.size());
        if length > 0 && end > 0 { Attempt::Cut { length, end } } else { self.cell_before(self.smallest.cells()) }
    }

    fn cell_before(&self, cell: usize) -> Attempt {
        match cell.min(self.smallest.cells()).checked_sub(1) {
            Some(cell) => Attempt::Remove { cell },
            None => Attempt::LowerSetting { lowering: 0 },
        }
    }
}

impl<P: Shrinkable> Hunt for Shrinker<P> {
    type Case = P;

    fn next_case(&mut self) -> Option<P> {
        while self.spent < BUDGET {
            if let Some(candidate) = self.candidate(self.attempt?) {
                // A round cost keeps `spent` on the multiples that get reported.
                self.spent += (self.smallest.size() + 100).next_power_of_two();
                progress::report(self.spent, BUDGET);
                return Some(candidate);
            }
            self.move_on(false);
        }
        None
    }

    fn tell(&mut self, case: P, trial: Trial) {
        if trial == Trial::Failed {
            self.smallest = case;
        }
        self.move_on(trial == Trial::Failed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jump::JumpGame;

    /// The results come from outside, one at a time, as a sandbox's would.
    #[test]
    fn it_shrinks_for_code_that_it_knows_nothing_of() {
        let crashes = |game: &JumpGame| game.nums().windows(2).any(|pair| pair[0] > 40 && pair[1] > 0);
        let mut shrinker = Shrinker::new(JumpGame::new((0..300).collect()).unwrap());
        while let Some(case) = shrinker.next_case() {
            assert!(!shrinker.is_minimal());
            let trial = if crashes(&case) { Trial::Failed } else { Trial::Passed };
            shrinker.tell(case, trial);
        }
        assert_eq!(shrinker.smallest.nums(), [41, 1]);
        assert!(shrinker.is_minimal());
    }
}
