//! Telling whether a solution answers as another program does.

use super::runner::{Batch, Halt, Runner};
use crate::problem::{Args, Problem};

/// `answered` are cases, each with what the solution returned.
pub async fn answers_alike(
    problem: &Problem,
    answered: &[(Args, String)],
    other: &mut impl Runner,
) -> Result<bool, Halt> {
    const MILLIS: u64 = 1_000;
    let cases = Vec::from_iter(answered.iter().map(|(args, _)| args.clone()));
    let Some(first) = cases.first() else { return Ok(false) };
    let results = other.run(Batch { cases: &cases, ..Batch::of_one(first, other.language().steps_in(MILLIS)) }).await?;
    let mut pairs = results.iter().zip(answered);
    Ok(results.len() == cases.len()
        && pairs.all(|(result, (_, answer))| {
            result.fault.is_none() && problem.accepts(problem.as_answer(&result.answer).as_slice(), answer)
        }))
}
