//! What an algorithm tells its events to.

use std::ops::Range;

use super::calls::CallLog;
use crate::model::Frame;
use crate::words::{Message, Value};

/// The most steps that an algorithm takes. Seeking reruns them, so this bounds the cost of a frame.
pub const MOST_STEPS: usize = 4_200_000;

/// The most calls that are recorded for a tree.
pub const MOST_CALLS: usize = 5_000;

/// Why an algorithm did not run to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// It reached the last step that was asked for.
    Seen,
    TooLong,
    /// It does not apply to this puzzle, for the reason given.
    Unfit(&'static Message),
}

/// An algorithm's event, in words and on the board. The name of its variant marks its line
/// in the listing.
pub trait Narrate: Copy + Into<&'static str> {
    type Puzzle;
    /// What the algorithm has built up so far.
    type Data: ?Sized;

    fn sentence(self, puzzle: &Self::Puzzle, data: &Self::Data) -> Message;

    /// Adds the marks, the motion, the variables and the sheet.
    fn show(self, puzzle: &Self::Puzzle, data: &Self::Data, frame: &mut Frame);
}

/// Counts a run's steps, and keeps the ones that are wanted.
#[derive(Default)]
pub struct Recorder {
    pub steps: usize,
    pub operations: usize,
    pub frame: Option<Frame>,
    pub sentences: Vec<Message>,
    /// `None` unless they are wanted.
    pub calls: Option<CallLog>,
    /// The first step that shows the answer, where that is not left to the last.
    pub answer_step: Option<usize>,
    /// Steps before this one are only counted.
    first_wanted: usize,
    sentences_wanted: usize,
    /// The step at which the run has used up its budget.
    limit: usize,
}

impl Recorder {
    pub fn counting() -> Self {
        Self::frame_at(usize::MAX)
    }

    pub fn frame_at(step: usize) -> Self {
        Self { first_wanted: step, limit: MOST_STEPS, ..Self::default() }
    }

    /// For the first [`MOST_CALLS`] of a recursion.
    pub fn calls() -> Self {
        Self { calls: Some(CallLog::default()), ..Self::counting() }
    }

    /// With a smaller budget.
    pub fn within(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// For the sentences of some `steps`, and nothing else of them.
    pub fn sentences(steps: Range<usize>) -> Self {
        Self { sentences_wanted: steps.len(), ..Self::frame_at(steps.start) }
    }

    fn keep(&mut self, event: &'static str, says: Message, show: &dyn Fn(&mut Frame)) -> Result<(), Stop> {
        if self.sentences_wanted > 0 {
            self.sentences.push(says);
            return if self.sentences.len() < self.sentences_wanted { Ok(()) } else { Err(Stop::Seen) };
        }
        show(self.frame.insert(Frame { says, event: event.into(), operations: self.operations, ..Frame::default() }));
        Err(Stop::Seen)
    }
}

/// A run of an algorithm on one puzzle.
pub struct Trace<'a, P> {
    puzzle: &'a P,
    recorder: &'a mut Recorder,
}

impl<'a, P> Trace<'a, P> {
    pub fn new(puzzle: &'a P, recorder: &'a mut Recorder) -> Self {
        Self { puzzle, recorder }
    }

    /// A step that is one operation of the algorithm.
    #[inline(always)]
    pub fn work<E: Narrate<Puzzle = P>>(&mut self, event: E, data: &E::Data) -> Result<(), Stop> {
        self.recorder.operations += 1;
        self.note(event, data)
    }

    /// A step that does no work: the start, a conclusion.
    #[inline(always)]
    pub fn note<E: Narrate<Puzzle = P>>(&mut self, event: E, data: &E::Data) -> Result<(), Stop> {
        self.recorder.steps += 1;
        if self.recorder.steps > self.recorder.first_wanted {
            return self.narrate(event, data);
        }
        if self.recorder.steps > self.recorder.limit { Err(Stop::TooLong) } else { Ok(()) }
    }

    /// Whether the answer can be read off the next step, as when the frog lands on the last cell.
    #[inline(always)]
    pub fn answer_shows_if(&mut self, does: bool) {
        if does {
            self.recorder.answer_step.get_or_insert(self.recorder.steps);
        }
    }

    /// A recursive call begins with the next step. Its `place` is that of its entry in a table.
    pub fn enter(&mut self, function: &str, arguments: &[usize], place: [usize; 2]) -> Result<(), Stop> {
        match &mut self.recorder.calls {
            Some(log) if log.calls.len() == MOST_CALLS => return Err(Stop::Seen),
            Some(log) => {
                let arguments: Vec<String> = arguments.iter().map(usize::to_string).collect();
                log.enter(
                    self.recorder.steps,
                    format!("{function}({})", arguments.join(", ")),
                    Some(Vec::new()),
                    place,
                );
            }
            None => {}
        }
        Ok(())
    }

    /// The innermost call has ended with the last step.
    pub fn leave(&mut self, result: impl Value) {
        if let Some(log) = &mut self.recorder.calls {
            log.leave(self.recorder.steps, Some(result.to_message().english()));
        }
    }

    /// Counts operations that are not shown as steps.
    pub fn count(&mut self, operations: usize) {
        self.recorder.operations += operations;
        self.charge(operations);
    }

    /// Takes work that costs as much as `steps` plain steps out of the budget.
    pub fn charge(&mut self, steps: usize) {
        self.recorder.limit = self.recorder.limit.saturating_sub(steps);
    }

    #[cold]
    #[inline(never)]
    fn narrate<E: Narrate<Puzzle = P>>(&mut self, event: E, data: &E::Data) -> Result<(), Stop> {
        let puzzle = self.puzzle;
        self.recorder.keep(event.into(), event.sentence(puzzle, data), &|frame| event.show(puzzle, data, frame))
    }
}
