//! Playing a puzzle by hand, and the hints that go with it.

use serde::{Deserialize, Serialize};

use super::budget::Figure;
use super::marks::Marks;
use super::moves::Move;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Playing,
    Won,
    NoMoveLeft,
}

/// In every method, `played` is a legal sequence of moves from the start.
pub trait Game {
    /// The move that choosing `cell` makes, or the rule that it breaks.
    fn attempt(&self, played: &[Move], cell: usize) -> Result<Move, Message>;

    /// Whether `moves`, which may be any, are a legal sequence from the start.
    fn allows(&self, moves: &[Move]) -> bool {
        (0..moves.len()).all(|made| self.attempt(&moves[..made], moves[made].to) == Ok(moves[made]))
    }

    fn standing(&self, played: &[Move]) -> Standing;

    /// The position, with its legal moves marked.
    fn marks(&self, played: &[Move]) -> Marks;

    /// The position that wins.
    fn goal(&self) -> Marks;

    /// What may be done now, in a sentence.
    fn prompt(&self, played: &[Move]) -> Message;

    /// The fewest moves that win from here, if any do.
    fn finish(&self, played: &[Move]) -> Figure<Option<Vec<Move>>>;

    /// Why `next`, the first move of [`Self::finish`], is a good one.
    fn reason(&self, played: &[Move], next: Move) -> Message;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    Winnable {
        #[serde(with = "super::block::of_moves")]
        rest: Vec<Move>,
        reason: Message,
    },
    /// The move at `index` lost the game, and `better` would not have.
    Lost {
        index: usize,
        better: Move,
        reason: Message,
    },
    LostFromTheStart,
    Unknown(Message),
}

pub fn advise(game: &dyn Game, played: &[Move]) -> Advice {
    advise_within_budget(game, played).unwrap_or_else(|reason| Advice::Unknown(reason.0))
}

fn advise_within_budget(game: &dyn Game, played: &[Move]) -> Figure<Advice> {
    if let Some(rest) = game.finish(played)? {
        let reason = rest.first().map(|&next| game.reason(played, next)).unwrap_or_default();
        return Ok(Advice::Winnable { rest, reason });
    }
    if let Some(index) = first_slip(game, played, None)?
        && let Some(&[better, ..]) = game.finish(&played[..index])?.as_deref()
    {
        return Ok(Advice::Lost { index, better, reason: game.reason(&played[..index], better) });
    }
    Ok(Advice::LostFromTheStart)
}

/// The index of the first move after which the game can no longer be won, or no longer in `par`
/// moves in all. `None` if there is no such move, or if it never could be.
pub fn first_slip(game: &dyn Game, played: &[Move], par: Option<usize>) -> Figure<Option<usize>> {
    let is_on_course = |made: usize| -> Figure<bool> {
        Ok(game.finish(&played[..made])?.is_some_and(|rest| par.is_none_or(|par| made + rest.len() <= par)))
    };
    if is_on_course(played.len())? || !is_on_course(0)? {
        return Ok(None);
    }
    // Once off course, always off course, so bisection finds the slip.
    let mut on = 0;
    let mut off = played.len();
    while on + 1 < off {
        let middle = on.midpoint(off);
        if is_on_course(middle)? { on = middle } else { off = middle }
    }
    Ok(Some(on))
}
