//! Backtracking, one event at a time: find all legal moves, try them from the leftmost animal on,
//! and cancel a move that does not lead to the goal.
//!
//! The solver, the lessons and the search tree all run this one search. Its stack is explicit,
//! because a solution can be far deeper than wasm's own.

use indexmap::IndexMap;

use super::{Board, move_text};
use crate::trace::Move;
use crate::words::counted;

pub const CODE: &str = "search(board):
    if board is the goal: return true
    if board is remembered: return as before
    for each legal move, leftmost first:
        make the move
        if search(board): keep it, return true
        cancel the move
    return false";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub finds_all: bool,
    pub remembers: bool,
    /// Gives up on a position as soon as it holds a deadlock. The textbook search does not.
    pub foresees: bool,
}

/// What the search finds after a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Moves(usize),
    DeadEnd,
    Goal,
    Seen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tries(Move, Finding),
    Cancels(Move),
    /// Takes back a move that did lead to the goal, to look for more solutions.
    Returns(Move),
}

impl Event {
    /// The line of [`CODE`] that it happens on.
    pub fn line(self) -> usize {
        match self {
            Self::Tries(_, Finding::Goal) => 1,
            Self::Tries(_, Finding::Seen) => 2,
            Self::Tries(..) => 4,
            Self::Returns(_) => 5,
            Self::Cancels(_) => 6,
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Self::Tries(tried, finding) => {
                let result = match finding {
                    Finding::Moves(count) => format!("{} can follow", counted(count, "move")),
                    Finding::DeadEnd => "no animal can move, so this is a dead end".to_owned(),
                    Finding::Goal => "that is the goal".to_owned(),
                    Finding::Seen => "this position was searched before".to_owned(),
                };
                format!("Try {}: {result}.", move_text(tried))
            }
            Self::Cancels(tried) => {
                format!("Cancel {}: it does not lead to the goal.", move_text(tried))
            }
            Self::Returns(tried) => {
                format!("Step back over {}, which led to the goal, to look for more.", move_text(tried))
            }
        }
    }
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
        let known = self.options.remembers.then(|| self.seen.get(&self.board.key()).copied()).flatten();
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
            return Some(Event::Tries(next, self.enter()));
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
