//! A lesson: one algorithm, run on one puzzle.
//!
//! Only running it tells how long it takes, so the page runs it as far as its share of the budget, and
//! leaves what lies beyond to a worker.

use std::rc::Rc;

use crate::judge::Language;
use crate::model::{Frame, Sheet};
use crate::puzzles::{Outcome, Puzzle, Run};
use crate::state::puzzle::board::ShownFrame;
use crate::state::puzzle::measurement::RunSize;
use crate::state::puzzle::queries::{FrameAt, Measure};
use crate::state::shared::jobs::Job;
use crate::state::shared::transcript::Transcript;
use crate::trace::{Described, Recorder, Stop};
use crate::words::{Message, grouped, message};

pub struct Lesson {
    /// The algorithm's index in its puzzle's list.
    pub index: usize,
    pub algorithm: &'static dyn Described,
    pub puzzle: Puzzle,
    /// The steps that the page may run itself.
    share: usize,
    /// The result of running it for at most that many steps.
    first_run: Result<Run, Stop>,
    /// Its count of steps, or why it has none. `None` until a worker has measured it.
    size: Option<Result<RunSize, Message>>,
    /// A first part of the puzzle on which it runs to its end, where the whole is too long.
    pub piece: Option<Puzzle>,
    /// `None` while there is no answer to hold it against.
    pub is_wrong: Option<bool>,
    pub shown: ShownFrame,
    pub sheet: Option<Rc<dyn Sheet>>,
    /// The frame that a worker is to make, while an earlier one is shown.
    pub awaited: Option<FrameAt>,
}

impl Lesson {
    pub fn new(puzzle: &Puzzle, index: usize, share: usize) -> Self {
        let first_run = puzzle.run(index, &mut Recorder::counting().within(share));
        Self {
            index,
            algorithm: puzzle.kind().algorithms()[index],
            puzzle: puzzle.clone(),
            share,
            size: (!matches!(first_run, Err(Stop::TooLong))).then(|| RunSize::of(&first_run)),
            first_run,
            piece: None,
            is_wrong: None,
            shown: ShownFrame {
                frame: Frame { says: message!("The steps are shown once the algorithm has run."), ..Frame::default() }
                    .into(),
                step: None,
            },
            sheet: None,
            awaited: None,
        }
    }

    /// Its listing in `language`, or else in Python, with the id of the language that it is in. `None`
    /// stands for pseudocode.
    pub fn source(&self, language: &str) -> Option<(Language, &'static str)> {
        let sources = self.algorithm.description().method.sources;
        let wanted = Language::named(language)?;
        let &(id, source) = sources.iter().find(|(id, _)| *id == wanted.id()).or(sources.first())?;
        Some((Language::named(id)?, source))
    }

    /// `None` until it is measured.
    pub fn last_step(&self) -> Option<usize> {
        Some(self.size.as_ref()?.as_ref().map_or(0, |size| size.last_step))
    }

    /// How many of its steps come before the answer shows. `None` unless it has run.
    pub fn steps_before_answer(&self) -> Option<usize> {
        Some(self.size.as_ref()?.as_ref().ok()?.answer_step)
    }

    pub fn hold_against(&mut self, outcome: Option<&Outcome>) {
        if let Ok(run) = &self.first_run {
            self.is_wrong = outcome.map(|outcome| self.puzzle.is_refuted(run, outcome));
        }
    }

    /// Has `job` measure it, unless that is done.
    pub fn measure(&mut self, job: &mut Job<Measure>) {
        job.want(&self.puzzle, self.size.is_none().then_some(Measure(self.index)));
        if let Some(measurement) = job.fresh() {
            self.size = Some(measurement.size.clone());
            self.is_wrong = measurement.size.is_ok().then_some(measurement.is_wrong);
            self.piece.clone_from(&measurement.piece);
        }
    }

    /// Past its end, it stays on its last step. `job` is the one that is asked for the awaited frame.
    pub fn seek(&mut self, step: usize, job: &Job<FrameAt>) {
        let Some(step) = self.last_step().map(|last| step.min(last)) else { return };
        let wanted = FrameAt { algorithm: self.index, step };
        let was_awaited = self.awaited.take().as_ref() == Some(&wanted);
        if self.shown.step == Some(step) {
            return;
        }
        let frame = match &self.size {
            Some(Err(reason)) => Some(Frame { says: reason.clone(), ..Frame::default() }.into()),
            _ if was_awaited => job.reply_to(&wanted),
            _ => job.reply_to(&wanted).or_else(|| self.frame_within_share(step)),
        };
        match frame {
            Some(frame) => {
                self.sheet = self.algorithm.description().sheet.and_then(|open| open(&frame.sheet));
                self.shown = ShownFrame { frame, step: Some(step) };
            }
            None => self.awaited = Some(wanted),
        }
    }

    fn frame_within_share(&self, step: usize) -> Option<Rc<Frame>> {
        let mut recorder = Recorder::frame_at(step).within(self.share);
        if step <= self.share {
            self.puzzle.run(self.index, &mut recorder).ok();
        }
        recorder.frame.map(Rc::new)
    }

    /// The operations so far, of all that it takes.
    pub fn work(&self) -> Message {
        let Some(Ok(size)) = &self.size else { return message!("not run") };
        let all = (self.algorithm.description().operations)(size.operations);
        message!("{count} of {all}", count = grouped(self.shown.frame.operations), all)
    }

    pub fn has_run(&self) -> bool {
        matches!(self.size, Some(Ok(_)))
    }

    pub fn transcript(&self) -> Transcript {
        let (puzzle, index) = (self.puzzle.clone(), self.index);
        Transcript::Steps {
            count: self.last_step().unwrap_or(0) + 1,
            sentences: Box::new(move |steps| puzzle.sentences(index, steps)),
        }
    }
}
