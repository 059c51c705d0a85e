//! A lesson is a textbook algorithm, written to be read, that tells a [`Trace`] what it does.

use serde::{Deserialize, Serialize};

use super::Puzzle;
use super::findings::Outcome;
use crate::trace::{Frame, Stop, Trace};

pub struct About {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub cost: &'static str,
    /// What one of its operations is, in the singular.
    pub operation: &'static str,
    pub code: &'static str,
}

/// What an algorithm says when it ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Solvable(bool),
    /// The fewest moves, or `None` for stuck.
    Fewest(Option<usize>),
    /// The same figure as [`Outcome::value`].
    Value(i64),
    /// It knows that it cannot decide this input.
    Undecided,
}

impl Claim {
    pub fn contradicts(self, outcome: &Outcome) -> bool {
        match self {
            _ if outcome.verdict == "unknown" => false,
            Self::Solvable(solvable) => solvable != outcome.value.is_some(),
            Self::Fewest(fewest) => fewest.map(|moves| moves as i64) != outcome.value,
            Self::Value(value) => Some(value) != outcome.value,
            Self::Undecided => false,
        }
    }
}

/// The step at which a tempting strategy goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misstep {
    pub step: usize,
    pub reason: String,
}

pub struct Algorithm<P> {
    pub about: About,
    pub run: fn(&P, &mut Trace) -> Result<Claim, Stop>,
    /// Only a strategy that tempts and fails has one. It is asked only about inputs it fails on.
    pub misstep: Option<fn(&P) -> Option<Misstep>>,
}

/// An [`Algorithm`] for a puzzle of any kind.
pub trait Lesson: Sync {
    fn about(&self) -> &About;
    fn is_flawed(&self) -> bool;
    fn run(&self, puzzle: &dyn Puzzle, trace: &mut Trace) -> Result<Claim, Stop>;
    fn misstep(&self, puzzle: &dyn Puzzle) -> Option<Misstep>;
}

impl<P: Puzzle> Lesson for Algorithm<P> {
    fn about(&self) -> &About {
        &self.about
    }

    fn is_flawed(&self) -> bool {
        self.misstep.is_some()
    }

    fn run(&self, puzzle: &dyn Puzzle, trace: &mut Trace) -> Result<Claim, Stop> {
        (self.run)(puzzle.downcast().ok_or(Stop::Unfit("This lesson is for another puzzle."))?, trace)
    }

    fn misstep(&self, puzzle: &dyn Puzzle) -> Option<Misstep> {
        self.misstep?(puzzle.downcast()?)
    }
}

/// A lesson that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub last_step: usize,
    pub operations: usize,
    pub claim: Claim,
}

impl dyn Lesson + '_ {
    pub fn measure(&self, puzzle: &dyn Puzzle) -> Result<Run, Stop> {
        let mut trace = Trace::counting();
        let claim = self.run(puzzle, &mut trace)?;
        Ok(Run { last_step: trace.steps() - 1, operations: trace.operations(), claim })
    }

    /// Up to `count` frames from step `first`. See [`Trace::keeping`].
    pub fn frames(&self, puzzle: &dyn Puzzle, first: usize, count: usize) -> Vec<Frame> {
        let mut trace = Trace::keeping(first, count);
        // However the run ends, the frames so far are the result.
        self.run(puzzle, &mut trace).ok();
        trace.into_frames()
    }

    pub fn frame(&self, puzzle: &dyn Puzzle, step: usize) -> Frame {
        self.frames(puzzle, step, 1).pop().unwrap_or_default()
    }

    pub fn fails_on(&self, puzzle: &dyn Puzzle) -> bool {
        self.measure(puzzle).is_ok_and(|run| run.claim.contradicts(&puzzle.outcome()))
    }

    /// A first part of `puzzle` on which the lesson runs to its end.
    pub fn piece_that_fits(&self, puzzle: &dyn Puzzle) -> Option<Box<dyn Puzzle>> {
        [100_000, 2_000, 200, 20, 7]
            .into_iter()
            .filter_map(|size| puzzle.piece(size))
            .find(|piece| self.measure(&**piece).is_ok())
    }
}
