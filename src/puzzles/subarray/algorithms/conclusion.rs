//! How each of the subarray's algorithms ends.

use strum::IntoStaticStr;

use crate::model::{Frame, Role};
use crate::puzzles::subarray::rules::Runs;
use crate::trace::{Narrate, Stop, Trace};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
pub enum Claim {
    Start(usize),
    /// It knows that it cannot decide this input.
    Undecided,
}

pub fn conclude(best: usize, trace: &mut Trace<Runs>) -> Result<Claim, Stop> {
    trace.note(Event::Answers, &best)?;
    Ok(Claim::Start(best))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Answers,
}

impl Narrate for Event {
    type Puzzle = Runs;
    type Data = usize;

    fn sentence(self, runs: &Runs, &best: &usize) -> Message {
        message!("The answer is the run at {best}: {run}.", best, run = runs.run_at(best))
    }

    fn show(self, runs: &Runs, &best: &usize, frame: &mut Frame) {
        frame.variable("best", best).marks.focus(best).cells(runs.cells_from(best), Role::Best);
    }
}
