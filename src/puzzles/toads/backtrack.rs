//! Backtracking, one event at a time: find all legal moves, try them from the leftmost animal on,
//! and cancel a move that does not lead to the goal.
//!
//! The solver, the two algorithms and the search tree all run this one search. Its stack is explicit,
//! because a solution can be far deeper than wasm's own.

use indexmap::IndexMap;

use strum::IntoStaticStr;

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
    /// Stops at `u64::MAX`.
    pub solutions: u64,
}

struct Call {
    /// Rightmost first, so that the next to try comes off the end.
    untried: Vec<Move>,
    solutions: u64,
}

pub struct Search {
    pub board: Board,
    /// The moves that led to `board`.
    pub path: Vec<Move>,
    pub counts: Counts,
    options: Options,
    calls: Vec<Call>,
    /// The solutions from each position that has been searched to its end.
    seen: IndexMap<Box<[u8]>, u64>,
}

impl Search {
    pub fn new(board: Board, options: Options) -> Self {
        let mut search = Self {
            board,
            path: Vec::new(),
            counts: Counts::default(),
            options,
            calls: Vec::new(),
            seen: IndexMap::new(),
        };
        search.enter();
        search
    }

    /// The moves still to be tried from the current position, leftmost first.
    pub fn untried(&self) -> impl Iterator<Item = Move> {
        self.calls.last().into_iter().flat_map(|call| call.untried.iter().rev().copied())
    }

    fn enter(&mut self) -> Finding {
        let known = if self.options.remembers { self.seen.get(&self.board.key()).copied() } else { None };
        let is_hopeless = known.is_some() || self.options.foresees && self.board.deadlock().is_some();
        let mut untried = if is_hopeless { Vec::new() } else { self.board.legal_moves() };
        untried.reverse();
        let (finding, solutions) = match known {
            _ if !untried.is_empty() => (Finding::Moves(untried.len()), 0),
            _ if self.board.is_goal() => (Finding::Goal, 1),
            Some(solutions) => (Finding::Seen, solutions),
            None => (Finding::DeadEnd, 0),
        };
        self.counts.nodes += 1;
        self.counts.dead_ends += usize::from(finding == Finding::DeadEnd);
        self.counts.solutions = self.counts.solutions.saturating_add(solutions);
        self.calls.push(Call { untried, solutions });
        finding
    }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.counts.solutions > 0 && !self.options.finds_all {
            return None;
        }
        if let Some(next) = self.calls.last_mut()?.untried.pop() {
            self.board.toggle(next);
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
            self.seen.insert(self.board.key(), solutions);
        }
        self.board.toggle(last);
        let caller = self.calls.last_mut()?;
        caller.solutions = caller.solutions.saturating_add(solutions);
        Some(if solutions > 0 { Event::Returns(last) } else { Event::Cancels(last) })
    }
}
