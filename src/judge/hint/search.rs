//! Trying changes in rounds: on the failing cases, then on many short ones, and last by the whole examination.

use super::change::{Change, Extent, Mend};
use super::changes::changes;
use super::checks::{Check, short_checks};
use super::indents::line_that_never_runs;
use super::rounds::rounds;
use super::scope::is_changed;
use super::trial::Trial;
use crate::judge::examine::examine;
use crate::judge::oracle::Oracle;
use crate::judge::ruling::{Failure, Finding};
use crate::judge::runner::{Batch, Grouping, Halt, Limit, RunResult, Runner};
use crate::judge::syntax::{Kind, Node, Syntax};
use crate::problem::{Args, Problem, Value};

const AT_A_TIME: usize = 30;
const SMALL_VALUE: u64 = 100;
/// Fewer checks say nothing of inputs in general.
const FEWEST_TO_TELL: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Mend(Mend),
    /// No change passes, but a line does not do what it seems to, and this change puts the failing case right.
    Trap(Mend),
    /// With this change, a recursion that keeps no memo is only too slow.
    RightButSlow(Mend),
    /// No change passes, but it is a recursion with no memo that is right on small inputs, such as this one.
    OnlySlow(Args),
    /// No change passes, and this line follows a `return` in its block.
    NeverRuns(usize),
    /// No change passes, and of many short inputs only the very smallest fail.
    OnlyTheSmallest,
    NoChange,
    /// There were changes left to try.
    OutOfTime,
}

/// Where other versions of a solution can be run. What it gives is dropped before more of the same is asked for.
pub trait Workshop {
    type Runner: Runner;
    type Oracle: Oracle;

    fn runner(&self, source: &str) -> Result<Self::Runner, Halt>;

    fn oracle(&self) -> Result<Self::Oracle, Halt>;

    /// Hears how many changes have been tried, and says whether there is time for more.
    fn may_go_on(&self, tried: usize) -> bool;

    /// Hears when the whole examination of a change begins and ends.
    fn set_examining(&self, is_examining: bool);
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passes { steps: u64 },
    Fails,
    OutOfFuel,
}

impl Outcome {
    /// `None` unless it passes.
    fn steps(self) -> Option<u64> {
        if let Self::Passes { steps } = self { Some(steps) } else { None }
    }
}

struct Search<'a, W> {
    workshop: &'a W,
    problem: &'a Problem,
    syntax: &'a Syntax,
    /// Those on which the source or some change has failed.
    failed: Vec<Check>,
    short: Vec<Check>,
    tried: usize,
    trap: Option<Mend>,
}

/// The `failure` must need no earlier case. `own` are the person's inputs, which a mend must pass too.
pub async fn hint(
    workshop: &impl Workshop,
    problem: &Problem,
    syntax: &Syntax,
    failure: &Failure,
    own: &[Args],
    extent: Extent,
) -> Result<Hint, Halt> {
    let first = Check::of(failure, syntax.language);
    let short = short_checks(&mut workshop.oracle()?, problem, first.fuel.max(syntax.language.steps_in(30))).await?;
    let mut search = Search { workshop, problem, syntax, failed: vec![first], short, tried: 0, trap: None };
    let only_slow = search.small_case_if_only_slow(&syntax.source, failure).await?.map(Hint::OnlySlow);
    match search.try_in_turn(rounds(changes(syntax, problem, failure, extent), syntax), own).await {
        Ok(Some(found)) => return Ok(found),
        Ok(None) => {}
        // What has been learnt holds, though the time ran out in the middle of a run.
        Err(Halt::Stopped) if !workshop.may_go_on(search.tried) => {}
        Err(halt) => return Err(halt),
    }
    let never_runs = line_that_never_runs(syntax).map(Hint::NeverRuns);
    Ok(match search.trap.take().map(Hint::Trap).or(never_runs).or(only_slow) {
        Some(found) => found,
        None if !workshop.may_go_on(search.tried) => Hint::OutOfTime,
        None if search.fails_only_the_smallest().await? => Hint::OnlyTheSmallest,
        None => Hint::NoChange,
    })
}

/// It keeps no table, so no change has made it slow by breaking one.
fn is_a_plain_recursion(syntax: &Syntax) -> bool {
    let mut nodes = syntax.nodes_in_functions();
    let recurses =
        |call: Node| call.ancestors().any(|around| around.kind() == Kind::Function && call.is_a_call_of(around));
    nodes.clone().any(recurses)
        && !nodes.any(|node| is_changed(node) && !node.is_target())
        && !["cache", "memoize"].iter().any(|word| syntax.source.contains(word))
}

impl<W: Workshop> Search<'_, W> {
    async fn try_in_turn(&mut self, rounds: Vec<Vec<Change<'_>>>, own: &[Args]) -> Result<Option<Hint>, Halt> {
        for mut round in rounds {
            if !self.workshop.may_go_on(self.tried) {
                break;
            }
            self.tried += round.len();
            let mut left = Vec::from_iter(0..round.len());
            while let Some(finalist) = self.sift(&mut round, &mut left).await? {
                self.workshop.set_examining(true);
                let found = self.examine(round[finalist].mend(self.syntax), own).await;
                self.workshop.set_examining(false);
                match found {
                    Ok(None) | Err(Halt::Unreadable { .. }) => {}
                    found => return found,
                }
            }
        }
        Ok(None)
    }

    /// If the `mend` fails, its failing case becomes a check.
    async fn examine(&mut self, mend: Mend, own: &[Args]) -> Result<Option<Hint>, Halt> {
        let workshop = self.workshop;
        let ruling = examine(self.problem, &mut workshop.runner(&mend.source)?, &mut workshop.oracle()?, own).await?;
        Ok(match ruling.finding {
            Finding::Passed { .. } => Some(Hint::Mend(mend)),
            Finding::Explodes(_) if is_a_plain_recursion(self.syntax) => Some(Hint::RightButSlow(mend)),
            Finding::Endless(failure) if self.small_case_if_only_slow(&mend.source, &failure).await?.is_some() => {
                Some(Hint::RightButSlow(mend))
            }
            Finding::Wrong(failure) | Finding::Threw(failure) | Finding::Endless(failure) => {
                self.failed.insert(1, Check::of(&failure, self.syntax.language));
                None
            }
            _ => None,
        })
    }

    /// Takes changes off `left` up to the first that passes every check, and gives that one.
    async fn sift(&mut self, round: &mut Vec<Change<'_>>, left: &mut Vec<usize>) -> Result<Option<usize>, Halt> {
        let Some(mut runner) = self.load(round, left).await? else { return Ok(None) };
        let oracle = &mut self.workshop.oracle()?;
        while !left.is_empty() && self.workshop.may_go_on(self.tried) {
            // A few at a time, so that the likeliest do not wait for all that never end.
            let mut few = Vec::from_iter(left.drain(..left.len().min(AT_A_TIME)));
            let mut checked = 0;
            while !few.is_empty() {
                for index in checked..self.failed.len() {
                    few = self.passing(&mut runner, oracle, &self.failed[index], &few).await?;
                    let trap = few.iter().map(|&each| &round[each]).find(|change| index == 0 && change.is_of_a_trap);
                    self.trap = self.trap.take().or(trap.map(|change| change.mend(self.syntax)));
                }
                checked = self.failed.len();
                let Some(&candidate) = few.first() else { break };
                few.remove(0);
                match self.first_not_passed(&mut runner, oracle, candidate).await? {
                    Some((failed, Outcome::Fails)) => self.failed.push(failed),
                    // A right solution may need more fuel than these checks have, so the examination decides.
                    _ => {
                        left.splice(..0, few);
                        return Ok(Some(candidate));
                    }
                }
            }
        }
        Ok(None)
    }

    async fn fails_only_the_smallest(&mut self) -> Result<bool, Halt> {
        let is_small = |check: &Check| check.args.scale() <= 2;
        self.short.retain(|check| !is_small(check));
        if !is_small(&self.failed[0]) || self.short.len() < FEWEST_TO_TELL {
            return Ok(false);
        }
        let (runner, oracle) = (&mut self.workshop.runner(&self.syntax.source)?, &mut self.workshop.oracle()?);
        runner.load().await?;
        Ok(self.first_not_passed(runner, oracle, 0).await?.is_none())
    }

    /// For a version of a plain recursion that ran out of steps on a large `failure`, and ends rightly on small cases:
    /// one of those, with enough work to show its repeats.
    async fn small_case_if_only_slow(&self, source: &str, failure: &Failure) -> Result<Option<Args>, Halt> {
        const SMALL_SCALE: u64 = 10;
        // Compiled code counts its branches too.
        let steps_to_follow = if self.syntax.language.is_compiled() { 500 } else { 100 };
        let is_small = |args: &Args| args.scale() <= SMALL_SCALE;
        let runs = Vec::from_iter(self.short.iter().filter(|check| is_small(&check.args)).map(|check| (0, check)));
        let is_slow = failure.result.limit() == Some(Limit::Fuel) && !is_small(&failure.args);
        if !is_slow || runs.len() < FEWEST_TO_TELL || !is_a_plain_recursion(self.syntax) {
            return Ok(None);
        }
        let (runner, oracle) = (&mut self.workshop.runner(source)?, &mut self.workshop.oracle()?);
        runner.load().await?;
        let mut outcomes = Vec::new();
        while outcomes.len() < runs.len() {
            outcomes.extend(self.run(runner, oracle, &runs[outcomes.len()..]).await?);
            if outcomes.contains(&Outcome::Fails) {
                return Ok(None);
            }
        }
        let passed = Vec::from_iter(
            runs.iter().zip(outcomes).filter_map(|((_, check), outcome)| Some((outcome.steps()?, &check.args))),
        );
        let fittest = passed.iter().min_by_key(|(steps, args)| {
            let distance = 2 * steps.abs_diff(steps_to_follow) / steps_to_follow;
            (args.greatest() > SMALL_VALUE, distance, args.size())
        });
        // A few small cases, with many equal choices, may be too much for it too.
        Ok(fittest.filter(|_| 10 * passed.len() >= 9 * runs.len()).map(|&(_, args)| args.clone()))
    }

    /// A change that makes the program unreadable is taken out of the round.
    async fn load(&self, round: &mut Vec<Change<'_>>, left: &mut Vec<usize>) -> Result<Option<W::Runner>, Halt> {
        for _ in 0..if self.syntax.language.is_compiled() { 3 } else { 30 } {
            if left.is_empty() || !self.workshop.may_go_on(self.tried) {
                break;
            }
            let trial = Trial::of(round, self.syntax);
            let mut runner = self.workshop.runner(&trial.source)?;
            let mut suspects = match runner.load().await {
                Ok(_) => return Ok(Some(runner)),
                Err(Halt::Unreadable { line, .. }) => trial.suspects(line.unwrap_or(0)).into_iter(),
                Err(halt) => return Err(halt),
            };
            round.retain(|_| suspects.next() != Some(true));
            if round.len() == left.len() {
                break;
            }
            *left = Vec::from_iter(0..round.len());
        }
        Ok(None)
    }

    /// Those of the `candidates` that pass one check.
    async fn passing(
        &self,
        runner: &mut W::Runner,
        oracle: &mut W::Oracle,
        check: &Check,
        mut candidates: &[usize],
    ) -> Result<Vec<usize>, Halt> {
        let mut passing = Vec::new();
        while !candidates.is_empty() && self.workshop.may_go_on(self.tried) {
            let count = candidates.len().min(1 + 400 / (8 + check.args.size()));
            let runs = Vec::from_iter(candidates[..count].iter().map(|&candidate| (candidate, check)));
            let outcomes = self.run(runner, oracle, &runs).await?;
            let passed = candidates.iter().zip(&outcomes).filter(|&(_, &outcome)| {
                outcome.steps().is_some() || outcome == Outcome::OutOfFuel && check.is_fuel_short
            });
            passing.extend(passed.map(|(candidate, _)| candidate));
            candidates = &candidates[outcomes.len()..];
        }
        Ok(passing)
    }

    async fn first_not_passed(
        &self,
        runner: &mut W::Runner,
        oracle: &mut W::Oracle,
        candidate: usize,
    ) -> Result<Option<(Check, Outcome)>, Halt> {
        let mut rest = &self.short[..];
        while !rest.is_empty() {
            let outcomes =
                self.run(runner, oracle, &Vec::from_iter(rest.iter().take(60).map(|check| (candidate, check)))).await?;
            if let Some(index) = outcomes.iter().position(|outcome| outcome.steps().is_none()) {
                return Ok(Some((rest[index].clone(), outcomes[index])));
            }
            rest = &rest[outcomes.len()..];
        }
        Ok(None)
    }

    /// How each change does on its check, for as many as the runner gets through at once.
    async fn run(
        &self,
        runner: &mut W::Runner,
        oracle: &mut W::Oracle,
        runs: &[(usize, &Check)],
    ) -> Result<Vec<Outcome>, Halt> {
        let (changes, cases): (Vec<usize>, Vec<Args>) =
            runs.iter().map(|(index, check)| (index + 1, check.args.clone())).unzip();
        let enough = self.syntax.language.steps_in(100);
        let batch = Batch {
            cases: &cases,
            changes: &changes,
            grouping: Grouping::Alone,
            enough,
            ..Batch::of_one(&cases[0], runs[0].1.fuel)
        };
        let results = match runner.run(batch).await {
            Err(Halt::Unreadable { .. }) => return Ok(vec![Outcome::Fails]),
            results => results?,
        };
        let mut answers = Vec::from_iter(runs.iter().take(results.len()).map(|(_, check)| check.right.clone()));
        oracle.add_others(&cases[..results.len()], &results, &mut answers).await?;
        let outcome = |((result, right), args): ((&RunResult, &Vec<Value>), &Args)| match &result.fault {
            None if right.is_empty() || self.problem.accepts(right, &result.answer) => {
                Outcome::Passes { steps: result.steps }
            }
            _ if result.limit() == Some(Limit::Fuel) => Outcome::OutOfFuel,
            // A program that holds many changes has larger frames, and so less depth.
            _ if result.limit().is_some() && args.greatest() > SMALL_VALUE => Outcome::OutOfFuel,
            _ => Outcome::Fails,
        };
        Ok(results.iter().zip(&answers).zip(&cases).map(outcome).collect())
    }
}
