//! Where a loop that runs the wrong way first does harm. The two runs differ at its first turn, which shows nothing yet.

use super::run::Run;
use super::touches::{Touch, Touches};
use crate::words::{Message, code, message};

/// The first step in the loop on `line` that changes a cell by one which the same pass has changed.
pub fn first_double_count(run: &Run, line: usize) -> Option<(usize, Message)> {
    let each = run.sites.loops.iter().find(|each| each.lines.start == line)?;
    let mut changed: Vec<Touch> = Vec::new();
    for step in 0..run.steps.len() {
        if !each.lines.contains(&run.steps[step].line) {
            changed.clear();
            continue;
        }
        let touches = Touches::of(run, step).all;
        let Some(written) = touches.iter().find(|touch| touch.writes && run.changes(step, touch.name, &touch.keys))
        else {
            continue;
        };
        // A test on the line before may be what reads it.
        let tested = run
            .step_before(step)
            .filter(|&before| run.outcome(before).is_some())
            .map(|before| Touches::of(run, before).all);
        let is_read = |cell: &&Touch| {
            touches
                .iter()
                .chain(tested.iter().flatten())
                .any(|read| !read.writes && (read.name, &read.keys) == (cell.name, &cell.keys))
        };
        if let Some(read) = changed.iter().filter(|cell| cell.keys != written.keys).find(is_read) {
            let said = message!(
                "Here it goes astray: {cell} is built on {earlier}, which this same pass has just changed. So the same item counts twice.",
                cell = code(&written.cell()),
                earlier = code(&read.cell())
            );
            return Some((step, said));
        }
        changed.push(written.clone());
    }
    None
}
