//! Backtracking, one event at a time: find all legal moves, try them from the leftmost animal on,
//! and cancel a move that does not lead to the goal.
//!
//! The solver, the two algorithms and the search tree all run this one search. Its stack is explicit,
//! because a solution can be far deeper than wasm's own.

use strum::IntoStaticStr;

use super::positions::{Key, Positions};
use super::rules::Board;
use crate::model::Move;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub finds_all: bool,
    pub remembers: bool,
    /// Gives up on a position as soon as it holds a deadlock. The textbook search does not.
    pub foresees: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
pub enum Event {
    /// With how many moves can follow.
    Tries(Move, usize),
    MeetsDeadEnd(Move),
    ReachesGoal(Move),
    /// The move leads to a position that was searched before.
    Recalls(Move),
    Cancels(Move),
    /// Takes back a move that did lead to the goal, to look for more solutions.
    Returns(Move),
}

impl Event {
    /// The way that the animal goes.
    pub fn motion(self) -> Move {
        match self {
            Self::Tries(made, _) | Self::MeetsDeadEnd(made) | Self::ReachesGoal(made) | Self::Recalls(made) => made,
            Self::Cancels(undone) | Self::Returns(undone) => undone.reversed(),
        }
    }

    pub fn goes_back(self) -> bool {
        matches!(self, Self::Cancels(_) | Self::Returns(_))
    }
}

/// What the search finds in a position.
#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Moves(usize),
    DeadEnd,
    Goal,
    Seen,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    /// The root included.
    pub nodes: usize,
    pub dead_ends: usize,
    /// Stops at `u128::MAX`.
    pub solutions: u128,
}

struct Call {
    /// The animals from this pad on have yet to be tried. A list of their moves in every call would
    /// take the depth times the animals.
    next_pad: usize,
    solutions: u128,
}

pub struct Search {
    pub board: Board,
    /// The moves that led to `board`.
    pub path: Vec<Move>,
    pub counts: Counts,
    options: Options,
    calls: Vec<Call>,
    /// The solutions from each position that has been searched to its end.
    seen: Positions<u128>,
    remembered: usize,
    /// That of `board`.
    key: Key,
}

impl Search {
    pub fn new(board: Board, options: Options) -> Self {
        let mut search = Self {
            key: Key::of(&board),
            board,
            path: Vec::new(),
            counts: Counts::default(),
            options,
            calls: Vec::new(),
            seen: Positions::default(),
            remembered: 0,
        };
        search.enter();
        search
    }

    /// The moves still to be tried from the current position, leftmost first.
    pub fn untried(&self) -> impl Iterator<Item = Move> {
        self.board.moves_from(self.calls.last().map_or(usize::MAX, |call| call.next_pad))
    }

    /// How many positions its memo holds, if it has one.
    pub fn remembered(&self) -> Option<usize> {
        self.options.remembers.then_some(self.remembered)
    }

    fn toggle(&mut self, played: Move) {
        self.board.toggle(played);
        self.key.toggle(played);
    }

    fn enter(&mut self) -> Finding {
        let known = if self.options.remembers { self.seen.get(&self.key).copied() } else { None };
        let is_hopeless = known.is_some() || self.options.foresees && self.board.deadlock().is_some();
        let first = if is_hopeless { None } else { self.board.moves_from(0).next() };
        let next_pad = first.map_or(self.board.pads.len(), |first| first.from);
        let (finding, solutions) = match known {
            _ if first.is_some() => (Finding::Moves(self.board.moves_from(next_pad).count()), 0),
            _ if self.board.is_goal() => (Finding::Goal, 1),
            Some(solutions) => (Finding::Seen, solutions),
            None => (Finding::DeadEnd, 0),
        };
        self.counts.nodes += 1;
        self.counts.dead_ends += usize::from(finding == Finding::DeadEnd);
        self.counts.solutions = self.counts.solutions.saturating_add(solutions);
        self.calls.push(Call { next_pad, solutions });
        finding
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.counts.solutions > 0 && !self.options.finds_all {
            return None;
        }
        let call = self.calls.last_mut()?;
        let untried = self.board.moves_from(call.next_pad).next();
        if let Some(next) = untried {
            call.next_pad = next.from + 1;
            self.toggle(next);
            self.path.push(next);
            return Some(match self.enter() {
                Finding::Moves(count) => Event::Tries(next, count),
                Finding::DeadEnd => Event::MeetsDeadEnd(next),
                Finding::Goal => Event::ReachesGoal(next),
                Finding::Seen => Event::Recalls(next),
            });
        }
        let last = self.path.pop()?;
        let solutions = self.calls.pop()?.solutions;
        if self.options.remembers {
            self.remembered += usize::from(self.seen.get(&self.key).is_none());
            *self.seen.entry(&self.key) = solutions;
        }
        self.toggle(last);
        let caller = self.calls.last_mut()?;
        caller.solutions = caller.solutions.saturating_add(solutions);
        Some(if solutions > 0 { Event::Returns(last) } else { Event::Cancels(last) })
    }
}
