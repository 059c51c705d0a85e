//! Three ways to find the largest run, and one that tempts and fails.

mod first_value;
mod linear;
mod whole_runs;

use super::Runs;
use crate::puzzles::lesson::{Claim, Lesson};
use crate::trace::{Role, Stop, Trace};

pub const ALL: &[&dyn Lesson] = &[&whole_runs::LESSON, &first_value::LESSON, &linear::LESSON, &first_value::FROM_ZERO];

/// A lesson's last step, at `line` of its code.
fn conclude(runs: &Runs, best: usize, line: usize, trace: &mut Trace) -> Result<Claim, Stop> {
    trace.remark(line, |frame| {
        frame
            .say(format!("The answer is the run at {best}: {}.", runs.run_text(best)))
            .variable("best", best)
            .focus(best)
            .cells(runs.cells_from(best), Role::Best)
    })?;
    Ok(Claim::Value(best as i64))
}
