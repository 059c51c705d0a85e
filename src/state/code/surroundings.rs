//! What the code's reducer is told by its host, which owns all of it.

use std::fmt;
use std::rc::Rc;

use super::assignment::Assignment;
use super::draft::Draft;
use crate::model::Cells;
use crate::problem::Args;
use crate::puzzles::Puzzle;
use crate::state::shared::kept_code::Code;
use crate::words::Message;

/// The largest input that any puzzle's problem allows.
const LARGEST_INPUT: usize = 100_000;

#[derive(Clone)]
pub struct Surroundings {
    /// Those that the code may be a solution of, the usual one first, or else why there is none.
    pub problems: Result<Rc<[Assignment]>, Message>,
    /// `None` until there is any.
    pub code: Option<Code>,
    pub input: BoardInput,
}

impl Surroundings {
    pub(super) fn draft(&self) -> Draft {
        Draft::of(self.problems.clone().unwrap_or_default(), self.code.as_ref())
    }
}

impl fmt::Debug for Surroundings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Surroundings").field("code", &self.code).finish_non_exhaustive()
    }
}

/// The input on the board.
#[derive(Clone, PartialEq)]
pub enum BoardInput {
    /// With what the person has typed for it, which may have a mistake.
    Puzzle(Puzzle, Option<Rc<str>>),
    /// Of the only problem that there is.
    Args(Option<Rc<Args>>),
}

impl BoardInput {
    /// `None` if a solution of `problem` cannot be given it.
    pub fn args(&self, problem: &Assignment) -> Option<Args> {
        match self {
            Self::Puzzle(puzzle, _) if puzzle.size() > LARGEST_INPUT => None,
            Self::Puzzle(puzzle, _) => puzzle.args(problem.built_in()?),
            Self::Args(args) => args.as_deref().cloned(),
        }
    }

    pub(super) fn puzzle(self) -> Option<Puzzle> {
        if let Self::Puzzle(puzzle, _) = self { Some(puzzle) } else { None }
    }

    /// Whatever has been typed for either.
    pub(super) fn has_values_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Puzzle(own, _), Self::Puzzle(other, _)) => own == other,
            _ => self == other,
        }
    }
}
