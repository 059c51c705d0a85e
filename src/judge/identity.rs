//! Making sure, before any blame, that a solution is one of this problem at all.

use super::limits;
use super::runner::{Batch, Halt, Limit, Runner};
use crate::problem::{Example, Problem};
use crate::words::{Message, message, verbatim};

/// What a solution seems to be, if it is not one of the problem that it was given for.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    /// The index of the other problem whose examples it answers, if there is one.
    pub solves: Option<usize>,
    /// What the person is told, in place of a ruling.
    pub message: Message,
}

/// `others` are the problems that it could be mistaken for, and take the same types. Without any, there is only doubt
/// where the function that is called has another name.
pub async fn mismatch(
    problem: &Problem,
    others: &[&Problem],
    runner: &mut impl Runner,
) -> Result<Option<Mismatch>, Halt> {
    let entry = runner.load().await?.entry;
    let is_guess = !problem.is_entry(&entry);
    if !is_guess && others.is_empty() || answers_the_examples(problem, false, runner).await? {
        return Ok(None);
    }
    for (index, other) in others.iter().enumerate() {
        if answers_the_examples(other, !other.is_entry(&entry), runner).await? {
            return Ok(Some(Mismatch { solves: Some(index), message: solves_another(other) }));
        }
    }
    Ok(is_guess.then(|| Mismatch { solves: None, message: fails_the_examples(problem, verbatim(entry)) }))
}

/// If it `is_strict`, a count of 1 or 0 is not taken for a yes or no.
async fn answers_the_examples(problem: &Problem, is_strict: bool, runner: &mut impl Runner) -> Result<bool, Halt> {
    for Example { args, answers } in &problem.examples {
        // The wait for a run that has stalled grows with its fuel, so it first gets little.
        let first_try = limits::first_try(runner.language());
        let mut result = runner.run(Batch::of_one(args, first_try)).await?;
        if result[0].limit() == Some(Limit::Fuel) {
            result = runner.run(Batch::fully(args, runner.language(), first_try)).await?;
        }
        let is_right = match is_strict {
            true => answers.iter().any(|right| right.to_string() == result[0].answer),
            false => problem.accepts(answers, &result[0].answer),
        };
        if result[0].fault.is_some() || !is_right {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn solves_another(other: &Problem) -> Message {
    message!(
        "It seems to solve another problem, “{title}”: it answers that one's examples, and not this one's.",
        title = other.title.clone()
    )
}

pub(super) fn fails_the_examples(problem: &Problem, function: Message) -> Message {
    message!(
        "There is no function called {entry}, and {function} fails this problem's examples. Is it a solution of \
         another problem? If it is meant for this one, rename it to {entry}.",
        entry = verbatim(&problem.entry),
        function
    )
}
