//! The puzzles, and what the workbench needs from each.
//!
//! Every puzzle is one or two rows of cells and at most one setting. That is enough in common for
//! one object-safe trait, so the workbench and the interface are compiled once, not once a puzzle.

pub mod jump;
pub mod river;
pub mod sensor;
pub mod subarray;
pub mod toads;

pub(crate) mod budget;
#[cfg(test)]
mod contract;
pub(crate) mod counterexample;
pub(crate) mod edit;
pub(crate) mod findings;
pub(crate) mod game;
pub(crate) mod generate;
pub(crate) mod lesson;
pub(crate) mod progress;
pub(crate) mod registry;
pub(crate) mod reply;
mod values;

use std::any::Any;
use std::fmt::Display;
use std::ops::Range;

use self::edit::Edit;
use self::findings::{Insight, Outcome, Why};
use self::game::Game;
use self::registry::Kind;
use crate::trace::Frame;

/// Its `Display` is its text, which its kind's reader reads back as the same puzzle.
pub(crate) trait Puzzle: Any + Display {
    fn kind(&self) -> &'static Kind;

    fn boxed(&self) -> Box<dyn Puzzle>;

    /// The length of a row.
    fn cells(&self) -> usize;

    /// How many of the kind's units it holds: stones, values or pads.
    fn size(&self) -> usize {
        self.cells()
    }

    /// The cell of the unit at `index`.
    fn cell_of(&self, index: usize) -> usize {
        index
    }

    fn value(&self, row: usize, cell: usize) -> i64;

    /// What [`Edit::Setting`] changes.
    fn setting(&self) -> i64 {
        0
    }

    /// Changes the puzzle and returns the edits that change it back, or says why it cannot.
    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String>;

    /// The puzzle with `cells` cut out, if that leaves a puzzle.
    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>>;

    /// Whether [`Self::outcome`] takes so little time that a worker would only add to it.
    fn solves_at_once(&self) -> bool {
        true
    }

    /// Whether the same holds for explanations and hints.
    fn explains_at_once(&self) -> bool {
        self.size() <= 2_000
    }

    fn outcome(&self) -> Outcome;

    /// The last step of the animation of the answer.
    fn last_step(&self, outcome: &Outcome) -> usize {
        outcome.moves.len()
    }

    fn frame(&self, outcome: &Outcome, step: usize) -> Frame;

    fn why(&self) -> Why;

    /// What there is to say about a cell that the user chose.
    fn inspect(&self, row: usize, cell: usize) -> Insight;

    /// The route at `index` among all that solve the puzzle.
    fn nth_route(&self, _index: u64) -> Option<Insight> {
        None
    }

    fn game(&self) -> Option<&dyn Game> {
        None
    }

    /// The puzzle as a JSON object, for test cases.
    fn data_json(&self) -> String;

    /// The reply of `window.pondhop.solve`, as JSON.
    fn solve_json(&self) -> String;

    /// The reply of `window.pondhop.explain`, as JSON.
    fn explain_json(&self) -> String {
        reply::explained_in_words(&self.why())
    }
}

impl dyn Puzzle {
    pub(crate) fn downcast<P: Puzzle>(&self) -> Option<&P> {
        (self as &dyn Any).downcast_ref()
    }

    /// The first `size` units, if that is a smaller puzzle.
    pub(crate) fn piece(&self, size: usize) -> Option<Box<dyn Puzzle>> {
        (1..self.size()).contains(&size).then(|| self.without(self.cell_of(size - 1) + 1..self.cells()))?
    }
}

/// Puzzles are shared and never changed in place, so identity is the equality that matters.
impl PartialEq for dyn Puzzle {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}
