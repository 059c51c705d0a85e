//! From any failing case to a shortest one.

use super::ruling::Failure;
use super::runner::{Halt, Limit, Runner};
use super::trials::Trials;
use crate::judge::args::Args;
use crate::judge::exam::{Exam, gaps, positions};
use crate::judge::hunt::{Hunt, Trial};
use crate::judge::shrink::Shrinker;
use crate::model::Cells;

const SHRINKING_MILLIS: f64 = 1_500.0;
/// The shorter sizes share it, and one whose cases run out leaves more to the next.
const SECOND_LOOK_MILLIS: f64 = 550.0;
/// A loop or a table as long as this may be what ran into a limit.
const LARGE_VALUE: i64 = 50_000;

pub(super) async fn shortest(trials: &mut Trials<'_, impl Runner>, found: Failure) -> Result<Failure, Halt> {
    // Each trial of a case that stalls would cost a whole sandbox.
    if found.args.lists.is_empty() || found.ran.limit() == Some(Limit::Time) {
        return Ok(found);
    }
    let mut smallest = shrunk(trials, found.clone()).await?;
    if let Some(shorter) = second_look(trials, smallest.args.cells()).await? {
        smallest = shrunk(trials, shorter).await?;
    }
    if smallest.ran.limit().is_some() {
        smallest.args = at_the_edge(trials.exam, smallest.args);
    }
    if smallest.args == found.args && found.ran.is_unfinished() {
        return Ok(found);
    }
    // Shrinking had little fuel, and did not ask for lines.
    let ran = trials.run_patiently(&smallest.args).await?;
    Ok(if trials.fails(&smallest.args, &ran) { Failure { ran, ..smallest } } else { found })
}

/// A large value that only just passes one of our limits might not pass a judge's, so it is raised
/// as far as the constraints allow.
fn at_the_edge(exam: &Exam, args: Args) -> Args {
    let greatest = args.greatest();
    let raised = |edge: i64| {
        let raise = |list: &Vec<i64>| list.iter().map(|&value| if value == greatest { edge } else { value }).collect();
        Args { lists: args.lists.iter().map(raise).collect(), numbers: args.numbers.clone() }
    };
    let edges = [i32::MAX.into(), 1_000_000_000, 100_000].into_iter().filter(|_| greatest > LARGE_VALUE);
    edges.map(raised).find(exam.problem.allows).unwrap_or(args)
}

/// Cutting a stone out of a river leaves the others in place, and cutting a gap out moves them.
async fn shrunk(trials: &mut Trials<'_, impl Runner>, mut failure: Failure) -> Result<Failure, Halt> {
    if trials.exam.lists_positions {
        let as_gaps = Args::list(gaps(&failure.args.lists[0]));
        shrink(trials, &mut failure, as_gaps, |gaps| Args::list(positions(gaps.lists[0].iter().copied()))).await?;
    }
    let as_given = failure.args.clone();
    shrink(trials, &mut failure, as_given, Args::clone).await?;
    Ok(failure)
}

async fn shrink(
    trials: &mut Trials<'_, impl Runner>,
    failure: &mut Failure,
    written: Args,
    read: fn(&Args) -> Args,
) -> Result<(), Halt> {
    let deadline = trials.deadline(SHRINKING_MILLIS);
    let is_endless = failure.ran.is_unfinished();
    let is_exhausted = failure.ran.limit().is_some();
    let greatest = failure.args.greatest();
    let fuel = if is_endless { trials.fuel / 4 } else { trials.fuel.max(2 * failure.ran.steps) };
    let mut shrinker = Shrinker::new(written);
    while !trials.is_past(deadline)
        && let Some(candidate) = shrinker.next_case()
    {
        let args = read(&candidate);
        let mut trial = Trial::Passed;
        // Each trial near a limit would use all of it.
        let nears_the_limit = is_exhausted && greatest > LARGE_VALUE && args.greatest() < greatest / 2;
        if !nears_the_limit && (trials.exam.problem.allows)(&args) {
            let ran = trials.run_one(&args, fuel).await?;
            if trials.fails(&args, &ran) && (is_endless || !ran.is_unfinished()) {
                trial = Trial::Failed;
                *failure = Failure { args, ran };
            }
        }
        shrinker.tell(candidate, trial);
    }
    Ok(())
}

/// The shorter sizes have passed their first cases. Now that a fault is known, they get many more.
async fn second_look(trials: &mut Trials<'_, impl Runner>, failing_size: usize) -> Result<Option<Failure>, Halt> {
    let exam = trials.exam;
    let end = trials.deadline(SECOND_LOOK_MILLIS);
    let longest = exam.last_short_size.min(failing_size - 1);
    for size in *exam.sizes.start()..=longest {
        let plain = exam.plain_cases(size).skip(plain_quota(size));
        let random = exam.random_cases(size, 1).take(100 * size);
        for cases in [&mut { random } as &mut dyn Iterator<Item = Args>, &mut { plain }] {
            let deadline = trials.deadline((end - trials.runner.now()) / (longest + 1 - size).min(3) as f64);
            if let Some(failure) = trials.first_failure(cases, deadline).await? {
                return Ok(Some(failure));
            }
        }
    }
    Ok(None)
}

/// How many plain cases of `size` every solution is tried on.
pub(super) fn plain_quota(size: usize) -> usize {
    match size {
        // All that Jump Game has.
        ..=6 => 5_040,
        7..=8 => 2_500,
        _ => 500,
    }
}
