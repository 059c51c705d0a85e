//! What is found by running an algorithm to its end, in a form that a worker can send back.

use serde::{Deserialize, Serialize};

use crate::puzzles::{Puzzle, Run};
use crate::trace::{MOST_STEPS, Recorder, Stop};
use crate::words::{Message, grouped, message};

/// How long a run is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct RunSize {
    pub last_step: usize,
    pub answer_step: usize,
    pub operations: usize,
}

impl RunSize {
    /// The error says why the lesson cannot be run.
    pub fn of(run: &Result<Run, Stop>) -> Result<Self, Message> {
        match *run {
            Ok(Run { last_step, answer_step, operations, .. }) => Ok(Self { last_step, answer_step, operations }),
            Err(Stop::Unfit(reason)) => Err(reason.clone()),
            Err(_) => Err(message!(
                "This lesson is too long to run on this puzzle: it outgrows its budget of {budget} steps.",
                budget = grouped(MOST_STEPS)
            )),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Measurement {
    pub size: Result<RunSize, Message>,
    pub is_wrong: bool,
    /// A first part of the puzzle on which it runs to its end, where the whole is too long.
    pub piece: Option<Puzzle>,
}

impl Measurement {
    pub fn of(puzzle: &Puzzle, algorithm: usize) -> Self {
        let run = puzzle.measure(algorithm);
        Self {
            size: RunSize::of(&run),
            is_wrong: run.as_ref().is_ok_and(|run| is_wrong(puzzle, algorithm, run)),
            piece: if matches!(run, Err(Stop::TooLong)) { piece_that_fits(puzzle, algorithm) } else { None },
        }
    }
}

/// An algorithm's work on a puzzle, and whether it gets that wrong.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Count {
    pub operations: usize,
    pub is_wrong: bool,
}

impl Count {
    /// `None` if it does not end within `budget` steps.
    pub fn of(puzzle: &Puzzle, algorithm: usize, budget: usize) -> Option<Self> {
        let run = puzzle.run(algorithm, &mut Recorder::counting().within(budget)).ok()?;
        Some(Self { operations: run.operations, is_wrong: is_wrong(puzzle, algorithm, &run) })
    }
}

fn is_wrong(puzzle: &Puzzle, algorithm: usize, run: &Run) -> bool {
    puzzle.kind().algorithms()[algorithm].is_tempting() && puzzle.is_refuted(run, &puzzle.outcome())
}

fn piece_that_fits(puzzle: &Puzzle, algorithm: usize) -> Option<Puzzle> {
    let mut pieces = [100_000, 2_000, 200, 20, 7].into_iter().filter_map(|size| puzzle.piece(size));
    pieces.find(|piece| piece.measure(algorithm).is_ok())
}
