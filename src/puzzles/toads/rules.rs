//! A board, its limits, and the moves that it allows.

use std::ops::Range;

use crate::input::InputError;
use crate::model::{Cells, Move, OverBudget, Place};
use crate::words::{Message, grouped, message};

pub const MAX_TEAM: usize = 1_000;
pub const MAX_GAPS: usize = 10_000;

/// What is on a lily pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pad {
    /// Nothing.
    Gap,
    /// An animal of the left team, which moves right.
    Frog,
    /// An animal of the right team, which moves left.
    Toad,
}

impl Pad {
    /// The pad that a cell's value stands for: the inverse of `pad as i64`.
    pub(super) fn of_value(value: i64) -> Self {
        [Self::Gap, Self::Frog, Self::Toad][value.rem_euclid(3) as usize]
    }

    /// The team that makes `played`.
    pub(super) fn moving(played: Move) -> Self {
        if played.from < played.to { Self::Frog } else { Self::Toad }
    }

    pub(super) fn opponent(self) -> Self {
        [Self::Gap, Self::Toad, Self::Frog][self as usize]
    }
}

/// A row of lily pads, and the rule for jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) pads: Vec<Pad>,
    pub(super) jumps_own_kind: bool,
}

impl Board {
    /// A board under the standard rule.
    ///
    /// # Errors
    ///
    /// If it has no pads, more than 1,000 animals a side or more than 10,000 gaps.
    pub fn new(pads: Vec<Pad>) -> Result<Self, InputError> {
        Self::checked(pads).map_err(InputError::new)
    }

    /// The same pads, with jumps over an animal's own kind allowed or not.
    #[must_use]
    pub fn with_own_kind_jumps(self, jumps_own_kind: bool) -> Self {
        Self { jumps_own_kind, ..self }
    }

    /// The pads, from left to right.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    /// Whether an animal may also jump one of its own kind.
    pub fn jumps_own_kind(&self) -> bool {
        self.jumps_own_kind
    }

    pub(super) fn checked(pads: Vec<Pad>) -> Result<Self, Message> {
        let board = Self { pads, jumps_own_kind: false };
        board.check()?;
        Ok(board)
    }

    pub(super) fn standard(frogs: usize, toads: usize) -> Result<Self, Message> {
        // One too many is enough to be refused, whatever number was asked for.
        let team = |pad, count: usize| vec![pad; count.min(MAX_TEAM + 1)];
        Self::checked([team(Pad::Frog, frogs), vec![Pad::Gap], team(Pad::Toad, toads)].concat())
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        if self.pads.is_empty() {
            Err(message!("A board needs at least one pad."))
        } else if self.count(Pad::Frog) > MAX_TEAM {
            Err(message!("That is too many frogs: the limit is {most}.", most = grouped(MAX_TEAM)))
        } else if self.count(Pad::Toad) > MAX_TEAM {
            Err(message!("That is too many toads: the limit is {most}.", most = grouped(MAX_TEAM)))
        } else if self.count(Pad::Gap) > MAX_GAPS {
            Err(message!("That is too many gaps: the limit is {most}.", most = grouped(MAX_GAPS)))
        } else {
            Ok(())
        }
    }

    pub(super) fn count(&self, wanted: Pad) -> usize {
        self.pads.iter().filter(|&&pad| pad == wanted).count()
    }

    /// The numbers of frogs and toads, if this is a standard board under the standard rule.
    pub(super) fn standard_teams(&self) -> Option<(usize, usize)> {
        let teams = (self.count(Pad::Frog), self.count(Pad::Toad));
        (Self::standard(teams.0, teams.1).as_ref() == Ok(self)).then_some(teams)
    }

    /// The move of the animal on `from`. It has at most one: it jumps only when it cannot slide.
    #[inline]
    pub(super) fn move_from(&self, from: usize) -> Option<Move> {
        let (next, beyond) = match self.pads[from] {
            Pad::Gap => return None,
            Pad::Frog => (from + 1, from + 2),
            Pad::Toad => (from.wrapping_sub(1), from.wrapping_sub(2)),
        };
        match *self.pads.get(next)? {
            Pad::Gap => Some(Move { from, to: next }),
            over if over == self.pads[from] && !self.jumps_own_kind => None,
            _ => matches!(self.pads.get(beyond)?, Pad::Gap).then_some(Move { from, to: beyond }),
        }
    }

    /// Every legal move, from the leftmost animal on.
    pub(super) fn legal_moves(&self) -> Vec<Move> {
        self.moves_from(0).collect()
    }

    /// The legal moves of the animals on pad `first` and to its right.
    pub(super) fn moves_from(&self, first: usize) -> impl Iterator<Item = Move> {
        (first..self.pads.len()).filter_map(|from| self.move_from(from))
    }

    /// Makes a move, or takes it back: either way two pads change places.
    pub(super) fn toggle(&mut self, played: Move) {
        self.pads.swap(played.from, played.to);
    }

    pub(super) fn after(&self, moves: &[Move]) -> Self {
        let mut board = self.clone();
        for &played in moves {
            board.toggle(played);
        }
        board
    }

    pub(super) fn is_goal(&self) -> bool {
        self.pads.is_sorted_by_key(|&pad| (pad as u8 + 1) % 3)
    }

    /// Animals that face each other and can never move again: two against two, or two against one
    /// that has no gap left behind it. Such a position is lost, however many moves remain.
    pub(super) fn deadlock(&self) -> Option<Range<usize>> {
        use Pad::{Frog, Gap, Toad};
        let pads = &self.pads[..];
        if self.jumps_own_kind {
            return None;
        }
        let first_gap = pads.iter().position(|&pad| pad == Gap);
        let last_gap = pads.iter().rposition(|&pad| pad == Gap);
        (0..pads.len()).find_map(|start| match pads[start..] {
            [Frog, Frog, Toad, Toad, ..] => Some(start..start + 4),
            [Frog, Toad, Toad, ..] if first_gap.is_none_or(|gap| gap > start) => Some(start..start + 3),
            [Frog, Frog, Toad, ..] if last_gap.is_none_or(|gap| gap < start) => Some(start..start + 3),
            _ => None,
        })
    }

    /// How many positions a search may visit. Each takes time in proportion to the pads, and for
    /// memory a byte to four pads and a few dozen besides, so this bounds both.
    pub(super) fn position_budget(&self) -> usize {
        100_000_000 / (self.pads.len() + 80) / 1_000 * 1_000
    }
}

impl Cells for Board {
    fn cells(&self) -> usize {
        self.pads.len()
    }

    fn value(&self, place: Place) -> i64 {
        self.pads[place.cell] as i64
    }
}

pub fn over_budget(budget: usize) -> OverBudget {
    OverBudget(message!(
        "The search outgrew its budget of {budget} positions for a board this long.",
        budget = grouped(budget)
    ))
}
