//! The one step of any algorithm on a river with no stone to start on.

use strum::IntoStaticStr;

use crate::model::{Claim, Frame, Role};
use crate::puzzles::river::rules::River;
use crate::trace::{Narrate, Stop, Trace};
use crate::words::{Message, message};

pub fn without_start(trace: &mut Trace<River>) -> Result<Claim, Stop> {
    trace.note(Event::CannotStart, &())?;
    Ok(Claim::Solvable(false))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    CannotStart,
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = ();

    fn sentence(self, _: &River, (): &()) -> Message {
        message!("There is no stone at 0, so the frog cannot even start.")
    }

    fn show(self, _: &River, (): &(), frame: &mut Frame) {
        frame.marks.cell(0, Role::Bad);
    }
}
