//! Telling whether a solution answers as another program does, which may show what idea it follows.

use super::limits;
use super::plan::Draw;
use super::runner::{Batch, Halt, Runner};
use crate::problem::{Args, Problem};

/// Its answers to many short cases. Empty unless it soon answers them all.
pub async fn sample_answers(problem: &Problem, runner: &mut impl Runner) -> Result<Vec<(Args, String)>, Halt> {
    const PER_SIZE: usize = 40;
    let of_size =
        |size| problem.tiny_cases(size, PER_SIZE).chain(problem.random_cases(size, Draw::Sample as u64, PER_SIZE));
    let cases: Vec<Args> = (1..=9).flat_map(of_size).collect();
    let answers = answers(&cases, runner).await?;
    Ok(cases.into_iter().zip(answers).collect())
}

/// `answered` are cases, each with what the solution returned.
pub async fn answers_alike(
    problem: &Problem,
    answered: &[(Args, String)],
    other: &mut impl Runner,
) -> Result<bool, Halt> {
    let others = answers(&Vec::from_iter(answered.iter().map(|(args, _)| args.clone())), other).await?;
    let is_alike =
        |(other, (_, own)): (&String, &(Args, String))| problem.accepts(problem.as_answer(other).as_slice(), own);
    Ok(!others.is_empty() && others.iter().zip(answered).all(is_alike))
}

/// One for each case, or else none.
async fn answers(cases: &[Args], runner: &mut impl Runner) -> Result<Vec<String>, Halt> {
    const MILLIS: u64 = 800;
    let Some(first) = cases.first() else { return Ok(Vec::new()) };
    let (enough, fuel) = (runner.language().steps_in(MILLIS), 4 * limits::first_try(runner.language()));
    let results = runner.run(Batch { cases, enough, ..Batch::of_one(first, fuel) }).await?;
    let is_whole = results.len() == cases.len() && results.iter().all(|result| result.fault.is_none());
    Ok(results.into_iter().filter(|_| is_whole).map(|result| result.answer).collect())
}
