//! A lesson: one algorithm, run on one puzzle.

use std::rc::Rc;

use crate::model::{Frame, Sheet};
use crate::puzzles::{Outcome, Puzzle, Run};
use crate::state::board::Shot;
use crate::state::transcript::{MOST_STEPS as MOST_EXPORTED, Transcript};
use crate::trace::{Described, MOST_STEPS, Stop};
use crate::words::{Message, grouped, message};

pub struct Lesson {
    /// The algorithm's index in its puzzle's list.
    pub index: usize,
    pub algorithm: &'static dyn Described,
    pub puzzle: Puzzle,
    run: Result<Run, Stop>,
    /// A first part of the puzzle on which it runs to its end, where the whole is too long.
    pub piece: Option<Puzzle>,
    /// `None` while there is no answer to hold it against.
    pub is_wrong: Option<bool>,
    pub shot: Shot,
    pub sheet: Option<Rc<dyn Sheet>>,
}

impl Lesson {
    pub fn new(puzzle: &Puzzle, index: usize) -> Self {
        let run = puzzle.measure(index);
        let piece = if matches!(run, Err(Stop::TooLong)) { piece_that_fits(puzzle, index) } else { None };
        let algorithm = puzzle.kind().algorithms()[index];
        Self {
            index,
            algorithm,
            puzzle: puzzle.clone(),
            run,
            piece,
            is_wrong: None,
            shot: Shot::default(),
            sheet: None,
        }
    }

    pub fn last_step(&self) -> usize {
        self.run.as_ref().map_or(0, |run| run.last_step)
    }

    pub fn hold_against(&mut self, outcome: Option<&Outcome>) {
        self.is_wrong = self.run.as_ref().ok().zip(outcome).map(|(run, outcome)| self.puzzle.is_refuted(run, outcome));
    }

    /// Past its end, it stays on its last step.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.last_step());
        if self.shot.step == Some(step) {
            return;
        }
        let frame = match self.run {
            Ok(_) => self.puzzle.frame_at(self.index, step),
            Err(Stop::Unfit(reason)) => Frame { says: reason.clone(), ..Frame::default() },
            Err(_) => {
                let budget = grouped(MOST_STEPS);
                let says = message!(
                    "This lesson is too long to run on this puzzle: it outgrows its budget of {budget} steps.",
                    budget
                );
                Frame { says, ..Frame::default() }
            }
        };
        self.sheet = self.algorithm.description().sheet.and_then(|open| open(&frame.sheet));
        self.shot = Shot { frame: frame.into(), step: Some(step) };
    }

    /// The operations so far, of all that it takes.
    pub fn work(&self) -> Message {
        let Ok(run) = &self.run else { return message!("not run") };
        let all = (self.algorithm.description().operations)(run.operations);
        message!("{count} of {all}", count = grouped(self.shot.frame.operations), all)
    }

    pub fn has_run(&self) -> bool {
        self.run.is_ok()
    }

    pub fn transcript(&self) -> Transcript {
        let count = self.last_step() + 1;
        Transcript::Steps { sentences: self.puzzle.sentences(self.index, count.min(MOST_EXPORTED)), count }
    }
}

fn piece_that_fits(puzzle: &Puzzle, algorithm: usize) -> Option<Puzzle> {
    let mut pieces = [100_000, 2_000, 200, 20, 7].into_iter().filter_map(|size| puzzle.piece(size));
    pieces.find(|piece| piece.measure(algorithm).is_ok())
}
