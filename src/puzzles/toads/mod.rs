//! Toads and Frogs.
//!
//! Frogs move right and toads move left. An animal *slides* into the gap next to it, or *jumps*
//! over one animal of the other kind into a gap. The goal has every toad at the left end and
//! every frog at the right. The *standard* board is frogs, one gap, toads.
//!
//! ```
//! use pondhop::toads::{Answer, Board};
//!
//! let board: Board = "3+3".parse()?;
//! assert!(matches!(board.solve(), Answer::Solvable(moves) if moves.len() == 15));
//! assert_eq!(board.explain().positions?, "72");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod backtrack;
mod explore;
mod game;
mod kind;
pub(crate) mod lessons;
pub(crate) mod method;
pub(crate) mod patterns;
mod solve;
mod text;
pub(crate) mod tree;
mod why;

use std::ops::Range;

pub use explore::Explanation;
pub(crate) use kind::KIND;
pub use solve::Answer;

use crate::input::InputError;
use crate::trace::Move;
use crate::words::grouped;

pub(crate) const MAX_TEAM: usize = 1_000;
const MAX_GAPS: usize = 10_000;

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
    pub(crate) fn of_value(value: i64) -> Self {
        [Self::Gap, Self::Frog, Self::Toad][value.rem_euclid(3) as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["gap", "frog", "toad"][self as usize]
    }

    pub(crate) fn opponent(self) -> Self {
        [Self::Gap, Self::Toad, Self::Frog][self as usize]
    }
}

/// A row of lily pads, and the rule for jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pads: Vec<Pad>,
    jumps_own_kind: bool,
}

impl Board {
    /// A board under the standard rule.
    ///
    /// # Errors
    ///
    /// If it has no pads, more than 1,000 animals a side or more than 10,000 gaps.
    pub fn new(pads: Vec<Pad>) -> Result<Self, InputError> {
        let board = Self { pads, jumps_own_kind: false };
        board.check().map_err(InputError::new)?;
        Ok(board)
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

    pub(crate) fn standard(frogs: usize, toads: usize) -> Result<Self, InputError> {
        // One too many is enough to be refused, whatever number was asked for.
        let team = |pad, count: usize| vec![pad; count.min(MAX_TEAM + 1)];
        Self::new([team(Pad::Frog, frogs), vec![Pad::Gap], team(Pad::Toad, toads)].concat())
    }

    fn check(&self) -> Result<(), String> {
        if self.pads.is_empty() {
            return Err("A board needs at least one pad.".to_owned());
        }
        let limits = [(Pad::Frog, MAX_TEAM), (Pad::Toad, MAX_TEAM), (Pad::Gap, MAX_GAPS)];
        let broken = limits.into_iter().find(|&(pad, most)| self.count(pad) > most);
        broken.map_or(Ok(()), |(pad, most)| {
            Err(format!("That is too many {}s: the limit is {}.", pad.name(), grouped(most)))
        })
    }

    pub(crate) fn count(&self, wanted: Pad) -> usize {
        self.pads.iter().filter(|&&pad| pad == wanted).count()
    }

    /// The numbers of frogs and toads, if this is a standard board under the standard rule.
    pub(crate) fn standard_teams(&self) -> Option<(usize, usize)> {
        let teams = (self.count(Pad::Frog), self.count(Pad::Toad));
        (Self::standard(teams.0, teams.1).as_ref() == Ok(self)).then_some(teams)
    }

    /// The move of the animal on `from`. It has at most one: it jumps only when it cannot slide.
    #[inline]
    fn move_from(&self, from: usize) -> Option<Move> {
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
    fn legal_moves(&self) -> Vec<Move> {
        (0..self.pads.len()).filter_map(|from| self.move_from(from)).collect()
    }

    /// Makes a move, or takes it back: either way two pads change places.
    fn toggle(&mut self, played: Move) {
        self.pads.swap(played.from, played.to);
    }

    pub(crate) fn after(&self, moves: &[Move]) -> Self {
        let mut board = self.clone();
        moves.iter().for_each(|&played| board.toggle(played));
        board
    }

    fn is_goal(&self) -> bool {
        self.pads.is_sorted_by_key(|&pad| (pad as u8 + 1) % 3)
    }

    /// Animals that face each other and can never move again: two against two, or two against one
    /// that has no gap left behind it. Such a position is lost, however many moves remain.
    fn deadlock(&self) -> Option<Range<usize>> {
        use Pad::{Frog, Gap, Toad};
        let pads = &self.pads[..];
        let (first_gap, last_gap) = (pads.iter().position(|&pad| pad == Gap), pads.iter().rposition(|&pad| pad == Gap));
        (0..pads.len()).filter(|_| !self.jumps_own_kind).find_map(|start| match pads[start..] {
            [Frog, Frog, Toad, Toad, ..] => Some(start..start + 4),
            [Frog, Toad, Toad, ..] if first_gap.is_none_or(|gap| gap > start) => Some(start..start + 3),
            [Frog, Frog, Toad, ..] if last_gap.is_none_or(|gap| gap < start) => Some(start..start + 3),
            _ => None,
        })
    }

    /// The pads at two bits each, for remembering positions.
    fn key(&self) -> Box<[u8]> {
        self.pads.chunks(4).map(|four| four.iter().fold(0, |bits, &pad| bits << 2 | pad as u8)).collect()
    }

    /// How many positions a search may visit. Each takes time in proportion to the pads.
    fn position_budget(&self) -> usize {
        100_000_000 / (self.pads.len() + 80) / 1_000 * 1_000
    }
}

/// `L from 2 to 3`, where L is a frog and R a toad.
pub(crate) fn move_text(played: Move) -> String {
    format!("{} from {} to {}", if played.from < played.to { 'L' } else { 'R' }, played.from, played.to)
}

fn mover(played: Move) -> Pad {
    if played.from < played.to { Pad::Frog } else { Pad::Toad }
}
