//! The order in which a solution is tried: short cases by size, the ladder of hard ones, the input
//! on the board, long random ones, and last what lies beyond the constraints.

use super::growth::Growth;
use super::ladder::{self, Summit};
use super::language::Language;
use super::ruling::{Failure, Finding, Ruling};
use super::runner::{Batch, Halt, Limit, Runner};
use super::shrinking::{plain_quota, shortest};
use super::trials::Trials;
use crate::judge::args::Args;
use crate::judge::exam::Exam;
use crate::model::Cells;
use crate::words::Message;

/// Only a solution that is slow on every case comes near these.
const SHORT_CASES_MILLIS: f64 = 6_000.0;
const LONG_CASES_MILLIS: f64 = 800.0;
const RANDOM_PER_SHORT_SIZE: usize = 300;
/// Sizes, and how many random cases each gets.
pub(super) const LONG_CASES: [(usize, usize); 7] =
    [(15, 300), (20, 300), (30, 150), (50, 60), (100, 20), (300, 6), (1_000, 2)];

/// `on_board` is passed over if it is outside the constraints.
pub async fn examine(
    runner: &mut impl Runner,
    exam: &'static Exam,
    language: Language,
    on_board: Option<Args>,
) -> Result<Ruling, Halt> {
    let mut trials = Trials::new(runner, exam, language.pace());
    let (finding, growth) = match rule(&mut trials, on_board.filter(exam.problem.allows)).await {
        Err(Halt::Unreadable { line, message }) => (Finding::Unreadable { line, message }, None),
        other => other?,
    };
    Ok(Ruling { finding, cases: trials.cases, growth })
}

/// The plainest come first. Random ones follow soon, in case there is no time for all.
pub(super) fn short_cases(exam: &'static Exam, size: usize) -> impl Iterator<Item = Args> {
    const PLAINEST: usize = 300;
    let random = exam.random_cases(size, 0).take(RANDOM_PER_SHORT_SIZE.min(30 * size));
    let other_plain = exam.plain_cases(size).take(plain_quota(size)).skip(PLAINEST);
    exam.plain_cases(size).take(PLAINEST).chain(random).chain(other_plain)
}

async fn rule(trials: &mut Trials<'_, impl Runner>, on_board: Option<Args>) -> Result<(Finding, Option<Growth>), Halt> {
    let short_failure = try_short_cases(trials).await?;
    // With large values, or many animals, a case may be unfinished only because the work explodes.
    let may_explode = |failure: &Failure| failure.ran.is_unfinished() && !failure.is_tiny();
    if let Some(failure) = short_failure.clone().filter(|failure| !may_explode(failure)) {
        return blame(trials, failure).await;
    }
    let (growth, largest, outgrown) = match (ladder::climb(trials).await?, short_failure) {
        (Summit::Exploded(args, growth), _) => return Ok((Finding::Explodes(args), Some(growth))),
        (_, Some(failure)) | (Summit::Failed(failure), _) => return blame(trials, failure).await,
        (Summit::Reached { growth, largest, outgrown }, None) => (growth, largest, outgrown),
    };
    if let Some(failure) = try_long_cases(trials, on_board, largest).await? {
        return blame(trials, failure).await;
    }
    Ok((Finding::Passed { largest, outgrown, beyond: try_beyond(trials).await? }, growth))
}

async fn try_short_cases(trials: &mut Trials<'_, impl Runner>) -> Result<Option<Failure>, Halt> {
    let exam = trials.exam;
    for size in exam.short_sizes() {
        let deadline = trials.deadline(SHORT_CASES_MILLIS / exam.short_sizes().count() as f64);
        if let Some(failure) = trials.first_failure(&mut short_cases(exam, size), deadline).await? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

async fn try_long_cases(
    trials: &mut Trials<'_, impl Runner>,
    on_board: Option<Args>,
    largest: usize,
) -> Result<Option<Failure>, Halt> {
    if let Some(args) = on_board {
        let ran = trials.run_patiently(&args).await?;
        let is_only_slow = ran.is_unfinished() && args.cells() > largest;
        if !is_only_slow && trials.fails(&args, &ran) {
            return Ok(Some(Failure { args, ran }));
        }
    }
    let exam = trials.exam;
    let sizes = LONG_CASES.into_iter().filter(|&(size, _)| size <= largest);
    let mut cases = sizes.flat_map(|(size, count)| exam.random_cases(size, 0).take(count));
    let deadline = trials.deadline(LONG_CASES_MILLIS);
    trials.first_failure(&mut cases, deadline).await
}

async fn try_beyond(trials: &mut Trials<'_, impl Runner>) -> Result<Option<(Message, Failure)>, Halt> {
    let allows = trials.exam.problem.allows;
    for (liberty, cases) in trials.exam.beyond {
        let deadline = trials.deadline(LONG_CASES_MILLIS);
        if let Some(failure) = trials.first_failure(&mut cases().filter(|args| !allows(args)), deadline).await? {
            return Ok(Some((liberty.clone(), failure)));
        }
    }
    Ok(None)
}

async fn blame(trials: &mut Trials<'_, impl Runner>, failure: Failure) -> Result<(Finding, Option<Growth>), Halt> {
    let failure = shortest(trials, failure).await?;
    let finding = match failure.ran.fault.as_ref().map(|fault| fault.limit) {
        None => Finding::Wrong(failure, sample_answers(trials).await?),
        Some(Some(Limit::Fuel | Limit::Time)) => Finding::Endless(failure),
        Some(_) => Finding::Threw(failure),
    };
    Ok((finding, None))
}

/// Empty unless it answers them all.
async fn sample_answers(trials: &mut Trials<'_, impl Runner>) -> Result<Vec<(Args, String)>, Halt> {
    const PER_SIZE: usize = 40;
    let exam = trials.exam;
    let of_size = |size| exam.plain_cases(size).take(PER_SIZE).chain(exam.random_cases(size, 2).take(PER_SIZE));
    let cases: Vec<Args> = exam.short_sizes().take(9).flat_map(of_size).collect();
    let deadline = trials.deadline(LONG_CASES_MILLIS);
    let mut answers = Vec::new();
    while answers.len() < cases.len() {
        let batch = Batch { cases: &cases[answers.len()..], fuel: trials.fuel, open_fuel: trials.fuel, locates: false };
        let runs = trials.run(batch).await?;
        if runs.iter().any(|ran| ran.fault.is_some()) || trials.is_past(deadline) {
            return Ok(Vec::new());
        }
        answers.extend(runs.into_iter().map(|ran| ran.answer));
    }
    Ok(cases.into_iter().zip(answers).collect())
}
