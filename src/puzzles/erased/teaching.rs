//! [`Taught`], for a puzzle of any kind. An algorithm is named by its index in its puzzle's list.

use std::any::Any;
use std::ops::Range;
use std::rc::Rc;

use super::solving::Outcome;
use crate::model::Frame;
use crate::trace::{Misstep, Race, Recorder, Stop, Taught, Trace};
use crate::words::Message;

/// An algorithm that ran to its end.
#[derive(Clone, Debug)]
pub struct Run {
    pub last_step: usize,
    /// The first step that shows the answer.
    pub answer_step: usize,
    pub operations: usize,
    claim: Rc<dyn Any>,
}

pub trait AnyTaught {
    fn run(&self, algorithm: usize, recorder: &mut Recorder) -> Result<Run, Stop>;

    fn is_refuted(&self, run: &Run, outcome: &Outcome) -> bool;

    /// Whether the algorithm runs to its end, and is wrong.
    fn defeats(&self, algorithm: usize) -> bool;

    fn misstep(&self, algorithm: usize) -> Option<Misstep>;

    fn race(&self, algorithm: usize, seed: u64) -> Option<Race>;

    fn measure(&self, algorithm: usize) -> Result<Run, Stop> {
        self.run(algorithm, &mut Recorder::counting())
    }

    /// An empty frame, if the run ends before `step`.
    fn frame_at(&self, algorithm: usize, step: usize) -> Frame {
        let mut recorder = Recorder::frame_at(step);
        // However the run ends, what was recorded is the result.
        self.run(algorithm, &mut recorder).ok();
        recorder.frame.unwrap_or_default()
    }

    /// What is said at each of `steps`.
    fn sentences(&self, algorithm: usize, steps: Range<usize>) -> Vec<Message> {
        let mut recorder = Recorder::sentences(steps);
        self.run(algorithm, &mut recorder).ok();
        recorder.sentences
    }
}

impl<P: Taught> AnyTaught for P {
    fn run(&self, algorithm: usize, recorder: &mut Recorder) -> Result<Run, Stop> {
        let claim = (P::algorithm(algorithm).run)(self, &mut Trace::new(self, recorder))?;
        let last_step = recorder.steps - 1;
        let answer_step = recorder.answer_step.unwrap_or(last_step);
        Ok(Run { last_step, answer_step, operations: recorder.operations, claim: Rc::new(claim) })
    }

    fn is_refuted(&self, run: &Run, outcome: &Outcome) -> bool {
        run.claim.downcast_ref().is_some_and(|&claim| P::refutes(&outcome.solved::<P>(), claim))
    }

    fn defeats(&self, algorithm: usize) -> bool {
        let claim = (P::algorithm(algorithm).run)(self, &mut Trace::new(self, &mut Recorder::counting()));
        claim.is_ok_and(|claim| P::refutes(&self.solved(), claim))
    }

    fn misstep(&self, algorithm: usize) -> Option<Misstep> {
        P::algorithm(algorithm).misstep?(self)
    }

    fn race(&self, algorithm: usize, seed: u64) -> Option<Race> {
        Taught::race(self, P::algorithm(algorithm).description.id, seed)
    }
}
