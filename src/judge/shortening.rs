//! Setting the search for a shortest case on a solution that has failed.

use super::carry_over::{first_failing_pair, tiny_pairs};
use super::examination::Examination;
use super::oracle::Oracle;
use super::ruling::{Earlier, Failure};
use super::runner::{Grouping, Halt, Limit, Runner};
use super::search::{Tester, shortest};
use crate::problem::{Args, Cases};

/// Shrinking ends when it has run the solution for this long, or has made cases of so many values in all.
const MILLIS: u64 = 1_500;
const VALUES: usize = 6_000_000;
/// A loop or a table as long as this may be what ran into a limit.
const LARGE_VALUE: u64 = 50_000;

pub(super) async fn shortened(
    examination: &mut Examination<'_, impl Runner, impl Oracle>,
    mut found: Failure,
) -> Result<Failure, Halt> {
    // Each try of a case that hangs would mean a long wait, and a failure that needs many cases cannot be repeated.
    if found.result.limit() == Some(Limit::Time) || found.earlier == Earlier::Many {
        return Ok(found);
    }
    if let Some(earlier) = found.earlier.case() {
        let shorter = tiny_pairs(examination.problem, earlier.size() + found.args.size());
        found = first_failing_pair(examination, shorter).await?.unwrap_or(found);
    }
    let (args, earlier) = match found.earlier.case() {
        None => (simplest(examination, &found, &found.args, Place::Alone).await?, None),
        Some(earlier) => {
            let earlier = simplest(examination, &found, earlier, Place::Before(&found.args)).await?;
            let args = simplest(examination, &found, &found.args, Place::After(&earlier)).await?;
            let alone = examination.run_fully(None, args.clone()).await?;
            let earlier = simplest(examination, &found, &earlier, Place::Before(&args)).await?;
            (args, (!examination.is_to_blame(&alone)).then_some(earlier))
        }
    };
    if args == found.args && earlier.as_ref() == found.earlier.case() && found.result.is_unfinished() {
        return Ok(found);
    }
    // The search had little fuel, and did not ask for lines.
    let run = examination.run_fully(earlier, args).await?;
    Ok(if examination.is_to_blame(&run) { run } else { found })
}

/// Where the case that is being shrunk stands.
#[derive(Clone, Copy)]
enum Place<'a> {
    Alone,
    After(&'a Args),
    Before(&'a Args),
}

/// The simplest case that does for `args` in the failure that was `found`.
async fn simplest(
    examination: &mut Examination<'_, impl Runner, impl Oracle>,
    found: &Failure,
    args: &Args,
    place: Place<'_>,
) -> Result<Args, Halt> {
    let (problem, fuel) = (examination.problem, examination.fuel);
    let is_endless = found.result.is_unfinished();
    let large_value = Some(args.greatest()).filter(|&value| value > LARGE_VALUE && found.result.limit().is_some());
    examination.fuel = if is_endless { fuel / 4 } else { fuel.max(2 * found.result.steps) };
    let last_step = examination.steps + examination.language().steps_in(MILLIS);
    let mut tester = Shortening { examination, place, is_endless, large_value, last_step, values_left: VALUES };
    let args = shortest(&mut tester, problem, args.clone()).await?;
    examination.fuel = fuel;
    // A value that only just passes one of our limits might not pass a judge's.
    let is_still_large = large_value.is_some() && args.greatest() > LARGE_VALUE;
    let raised = Vec::from_iter(is_still_large.then(|| problem.with_greatest_at_its_bound(args.clone())));
    Ok(examination.oracle.allowed(raised).await?.pop().unwrap_or(args))
}

struct Shortening<'a, 'b, R, O> {
    examination: &'a mut Examination<'b, R, O>,
    place: Place<'a>,
    /// Whether a run that is unfinished counts as the failure.
    is_endless: bool,
    /// The greatest value of the case, if that may be why it ran into a limit.
    large_value: Option<u64>,
    last_step: u64,
    values_left: usize,
}

impl<R: Runner, O: Oracle> Tester for Shortening<'_, '_, R, O> {
    async fn first_failing(&mut self, cases: Cases<'_>, millis: u64) -> Result<Option<Args>, Halt> {
        let (problem, large_value) = (self.examination.problem, self.large_value);
        // Each try of a value near the limit would use all that the limit allows.
        let nears_the_limit =
            move |args: &Args| large_value.is_some_and(|large| (100..large / 2).contains(&args.greatest()));
        let cases = cases.filter(move |args| problem.allows(args) && !nears_the_limit(args));
        let (cases, grouping): (Cases, _) = match self.place {
            Place::Alone => (Box::new(cases), Grouping::Alone),
            Place::After(earlier) => (Box::new(cases.flat_map(|args| [earlier.clone(), args])), Grouping::InPairs),
            Place::Before(later) => (Box::new(cases.flat_map(|args| [args, later.clone()])), Grouping::InPairs),
        };
        let mut queue = self.examination.queue(cases, grouping, millis);
        while let Some(Failure { args, earlier, result, .. }) = self.examination.next_failure(&mut queue).await? {
            if self.is_endless || !result.is_unfinished() {
                return Ok(if let Place::Before(_) = self.place { earlier.case().cloned() } else { Some(args) });
            }
        }
        Ok(None)
    }

    fn afford(&mut self, size: usize) -> bool {
        self.values_left = self.values_left.saturating_sub(size + 200);
        self.values_left > 0 && self.examination.steps < self.last_step
    }
}
