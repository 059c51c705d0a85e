//! The river's textbook algorithms, and two that tempt and fail.

mod depth_first;
mod longest;
mod memo;
mod sets;
mod table;
mod visited;

use super::River;
use crate::puzzles::lesson::{Claim, Lesson};
use crate::trace::{Role, Stop, Trace};

pub const ALL: &[&dyn Lesson] = &[&table::LESSON, &sets::LESSON, &memo::LESSON, &longest::LESSON, &visited::LESSON];

/// The one step of any lesson on a river with no stone to start on.
fn without_start(trace: &mut Trace) -> Result<Claim, Stop> {
    trace.remark(0, |frame| frame.say("There is no stone at 0, so the frog cannot even start.").cell(0, Role::Bad))?;
    Ok(Claim::Solvable(false))
}

/// A search for a stone costs about as much as this many plain steps.
const LOOKUP_COST: usize = 3;
