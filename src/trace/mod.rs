//! A lesson's steps: count them, seek to one, or write them all down.
//!
//! Lessons are deterministic, so nothing is recorded. To show step *n* the lesson runs again and
//! stops there. It describes each step with a closure that is called only for a step that is
//! wanted, and that reads the algorithm's own variables. A step that is passed over costs a few
//! nanoseconds, and the picture cannot drift from the algorithm, as a second copy of its state
//! could.

mod frame;
mod marks;
mod sheet;

pub use frame::Frame;
pub use marks::{Marks, Move, Role, Span};
pub use sheet::{Entry, Origin, Sheet};

/// The most steps that a lesson takes. Seeking reruns them, so this bounds the cost of a frame.
pub const MOST_STEPS: usize = 4_200_000;

/// Why a lesson did not run to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// It reached the last step that was asked for.
    Seen,
    TooLong,
    /// It does not apply to this puzzle, for the reason given.
    Unfit(&'static str),
}

pub struct Trace {
    steps: usize,
    operations: usize,
    /// Steps before this one are only counted.
    first_wanted: usize,
    frames_wanted: usize,
    /// The step at which the lesson has used up its budget.
    limit: usize,
    frames: Vec<Frame>,
}

impl Trace {
    /// A trace that only counts.
    pub fn counting() -> Self {
        Self::keeping(usize::MAX, 0)
    }

    /// A trace that keeps `count` frames from step `first`. A single frame has its pictures;
    /// several have their words only.
    pub fn keeping(first: usize, count: usize) -> Self {
        Self {
            steps: 0,
            operations: 0,
            first_wanted: first,
            frames_wanted: count,
            limit: MOST_STEPS,
            frames: Vec::new(),
        }
    }

    /// One operation of the algorithm, at `line` of its code.
    #[inline(always)]
    pub fn step(&mut self, line: usize, describe: impl Fn(&mut Frame) -> &mut Frame) -> Result<(), Stop> {
        self.operations += 1;
        self.remark(line, describe)
    }

    /// A step that does no work: the start, a conclusion.
    #[inline(always)]
    pub fn remark(&mut self, line: usize, describe: impl Fn(&mut Frame) -> &mut Frame) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps > self.first_wanted {
            return self.keep(line, &describe);
        }
        if self.steps > self.limit { Err(Stop::TooLong) } else { Ok(()) }
    }

    /// A [`Self::step`] if `is_work`, and otherwise a [`Self::remark`].
    #[inline(always)]
    pub fn step_if(
        &mut self,
        is_work: bool,
        line: usize,
        describe: impl Fn(&mut Frame) -> &mut Frame,
    ) -> Result<(), Stop> {
        self.operations += usize::from(is_work);
        self.remark(line, describe)
    }

    /// Counts operations that are not shown as steps.
    pub fn count(&mut self, operations: usize) {
        self.operations += operations;
        self.charge(operations);
    }

    /// Takes work that costs as much as `steps` plain steps out of the budget.
    pub fn charge(&mut self, steps: usize) {
        self.limit = self.limit.saturating_sub(steps);
    }

    #[cold]
    fn keep(&mut self, line: usize, describe: &dyn Fn(&mut Frame) -> &mut Frame) -> Result<(), Stop> {
        let mut frame =
            Frame { line, operations: self.operations, words_only: self.frames_wanted > 1, ..Frame::default() };
        describe(&mut frame);
        if frame.words_only {
            frame.marks = Marks::default();
        }
        self.frames.push(frame);
        if self.frames.len() < self.frames_wanted { Ok(()) } else { Err(Stop::Seen) }
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn operations(&self) -> usize {
        self.operations
    }

    pub fn into_frames(self) -> Vec<Frame> {
        self.frames
    }
}
