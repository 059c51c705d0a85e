//! An answer that is taken from a cell which no line has filled in.

use super::faulty_calls::{Cause, FaultyStep};
use super::run::Run;
use super::touches::Touches;
use crate::words::{code, message};

/// Its step is the last, and its cause the line that makes the table.
pub fn unwritten_answer(run: &Run) -> Option<FaultyStep> {
    let last = run.steps.len() - 1;
    let answer = run.steps[last].returned.filter(|_| !run.is_cut)?;
    let touch =
        Touches::of(run, last).all.into_iter().find(|touch| run.at(last, touch.name, &touch.keys) == Some(answer))?;
    let is_a_table = run.sites.accesses.iter().any(|access| access.writes && access.table == touch.name);
    let is_as_made = |step: usize| {
        let has_the_table = run.steps[step].held(touch.name).is_some();
        !has_the_table
            || run.at(step, touch.name, &touch.keys) == Some(answer)
                && !Touches::of(run, step).has(touch.name, &touch.keys, true)
    };
    let has_indices = run.values[run.steps[last].held(touch.name)?].has_indices();
    let made = run.steps.iter().position(|step| step.held(touch.name).is_some())?;
    // A list such as `[items[0], items[1]]` is filled in as it is made.
    let is_blank = touch.keys.len() > 1 || Touches::of(run, made).all.is_empty();
    (is_a_table && has_indices && is_blank && (0..last).all(is_as_made)).then(|| {
        let said = message!(
            "The answer is taken from {cell}, which no line has filled in: it still holds the {value} that the table was \
             made with.",
            cell = code(&touch.cell()),
            value = code(&run.values.text(answer))
        );
        FaultyStep { step: last, said, cause: Some(Cause::TableMadeOn(run.steps[made].line)) }
    })
}
