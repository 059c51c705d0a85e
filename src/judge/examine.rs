//! Taking a solution through the plan, to a ruling.

use super::carry_over::confirmed;
use super::examination::Examination;
use super::growth::{Growth, Order};
use super::hard_cases::{HardCase, HardCases};
use super::oracle::Oracle;
use super::plan::{Purpose, Stage, plan};
use super::ruling::{Earlier, Failure, Finding, Ruling};
use super::runner::{Grouping, Halt, Limit, RunResult, Runner};
use super::shortening::shortened;
use crate::problem::{Args, Problem};
use crate::words::message;

/// `own` are inputs of the person's. One that is outside the constraints is passed over.
pub async fn examine(
    problem: &Problem,
    runner: &mut impl Runner,
    oracle: &mut impl Oracle,
    own: &[Args],
) -> Result<Ruling, Halt> {
    let loaded = runner.load().await?;
    oracle.prove_itself().await?;
    let loosened = oracle.also_answers(problem);
    let hard = HardCases::new(problem, runner.language());
    let mut progress = Progress {
        measured: vec![None; hard.count()],
        hard: &hard,
        outgrown: None,
        uncounted: None,
        unchecked_from: usize::MAX,
    };
    let mut examination = Examination::new(problem, runner, oracle);
    let (finding, growth) = progress.rule(&mut examination, plan(problem, &hard, own, &loosened)).await?;
    if examination.unchecked == examination.cases && !examination.is_sound(&[]) {
        return Err(Halt::Trouble(message!(
            "No case could be compared: the trusted solution answered none, or valid allowed none. Check the types \
             and the constraints that were understood."
        )));
    }
    Ok(Ruling { finding, loaded, cases: examination.cases, unchecked: examination.unchecked, growth })
}

/// How far the solution has got with the hard cases.
struct Progress<'a> {
    hard: &'a HardCases<'a>,
    measured: Vec<Option<u64>>,
    outgrown: Option<(usize, Limit)>,
    uncounted: Option<usize>,
    /// The least size of a hard case that had no right answer.
    unchecked_from: usize,
}

enum Outcome {
    Fine,
    Failed(Failure),
    Exploded(HardCase),
}

impl Progress<'_> {
    async fn rule(
        &mut self,
        examination: &mut Examination<'_, impl Runner, impl Oracle>,
        plan: impl Iterator<Item = Stage<'_>>,
    ) -> Result<(Finding, Option<Growth>), Halt> {
        // A case that is unfinished may be so only because the work explodes, which the hard cases will show.
        let mut unfinished = None;
        let mut beyond = None;
        for stage in plan {
            let is_wanted = matches!(stage.purpose, Purpose::Hard(_)) || unfinished.is_none() && beyond.is_none();
            if !is_wanted || !stage.run_if.holds(&self.measured) {
                continue;
            }
            let outside = if let Purpose::Outside(what) = &stage.purpose { Some(what.clone()) } else { None };
            match (self.run(examination, stage).await?, outside) {
                (Outcome::Fine, _) => {}
                (Outcome::Exploded(case), _) => return self.explosion(examination, case).await,
                (Outcome::Failed(failure), Some(what)) => beyond = Some((what, failure)),
                (Outcome::Failed(failure), None) if failure.result.is_unfinished() && !failure.is_tiny() => {
                    unfinished = unfinished.or(Some(failure))
                }
                (Outcome::Failed(failure), None) => return blame(examination, unfinished.unwrap_or(failure)).await,
            }
        }
        if let Some(failure) = unfinished {
            return blame(examination, failure).await;
        }
        let mut sizes = self.hard.sizes.iter().copied();
        let largest = sizes.rfind(|&size| self.hard.have_reached(size as u64).holds(&self.measured)).unwrap_or(0);
        let compared =
            self.hard.sizes.iter().copied().rfind(|&size| size <= largest && size < self.unchecked_from).unwrap_or(0);
        let Self { outgrown, uncounted, .. } = *self;
        let growth =
            self.hard.growth(&self.measured).filter(|growth| growth.order > Order::Linear || uncounted.is_none());
        Ok((Finding::Passed { largest, compared, outgrown, uncounted, beyond }, growth))
    }

    async fn run(
        &mut self,
        examination: &mut Examination<'_, impl Runner, impl Oracle>,
        mut stage: Stage<'_>,
    ) -> Result<Outcome, Halt> {
        if let Purpose::Usual | Purpose::Outside(_) = stage.purpose {
            let mut queue = examination.queue(stage.cases, Grouping::Together, stage.millis);
            while let Some(suspect) = examination.next_failure(&mut queue).await? {
                if let Some(failure) = confirmed(examination, suspect).await? {
                    let is_only_slow = failure.result.is_unfinished() && !stage.endless_if.holds(&self.measured);
                    return Ok(if is_only_slow { Outcome::Fine } else { Outcome::Failed(failure) });
                }
            }
            return Ok(Outcome::Fine);
        }
        // A case that is measured runs alone, so that no earlier one has done its work.
        let Some(args) = examination.oracle.allowed(stage.cases.next().into_iter().collect()).await?.pop() else {
            return Ok(Outcome::Fine);
        };
        let run = examination.run_fully(None, args).await?;
        self.uncounted = self.uncounted.or(run.result.uncounted);
        Ok(match stage.purpose {
            Purpose::Hard(case) => {
                self.note(case, &stage, [examination.is_sound(&run.expected), examination.is_to_blame(&run)], run)
            }
            _ if examination.is_to_blame(&run) && !run.result.is_unfinished() => Outcome::Failed(run),
            Purpose::Probe(number) if run.result.fault.is_none() => {
                self.measured[number] = Some(run.result.steps);
                Outcome::Fine
            }
            _ => Outcome::Fine,
        })
    }

    fn note(&mut self, case: HardCase, stage: &Stage, [is_sound, is_to_blame]: [bool; 2], run: Failure) -> Outcome {
        let (number, limit) = (self.hard.number(case), run.result.limit());
        // What was cut short would have taken at least all its fuel.
        let is_cut_short = matches!(limit, Some(Limit::Fuel | Limit::Time | Limit::Memory));
        self.measured[number] =
            Some(if is_cut_short { self.hard.language.steps_in(stage.millis) } else { run.result.steps });
        let explodes = self.hard.explodes_if(case).holds(&self.measured) && is_sound;
        if run.expected.is_empty() {
            self.unchecked_from = self.unchecked_from.min(self.hard.sizes[case.level]);
        }
        let is_only_slow = run.result.is_unfinished() && !stage.endless_if.holds(&self.measured);
        self.measured[number].take_if(|_| run.result.fault.is_some());
        if explodes && (is_cut_short || !is_to_blame) {
            return Outcome::Exploded(case);
        }
        if is_to_blame && !is_only_slow {
            return Outcome::Failed(run);
        }
        self.outgrown = self.outgrown.or(limit.map(|limit| (self.hard.sizes[case.level], limit)));
        Outcome::Fine
    }

    async fn explosion(
        &self,
        examination: &mut Examination<'_, impl Runner, impl Oracle>,
        case: HardCase,
    ) -> Result<(Finding, Option<Growth>), Halt> {
        let cases = self.hard.args(self.hard.hopeless(case)).chain(self.hard.args(case)).collect();
        let (mut args, mut expected) = (Args(Vec::new()), Vec::new());
        // A trusted solution may not get as far as the larger.
        for allowed in examination.oracle.allowed(cases).await? {
            (expected, args) = (examination.oracle.answers(std::slice::from_ref(&allowed)).await?.remove(0), allowed);
            if examination.is_sound(&expected) {
                break;
            }
        }
        let failure = Failure { args, earlier: Earlier::Nothing, result: RunResult::default(), expected };
        Ok((Finding::Explodes(failure), Some(self.hard.explosion(case.family, &self.measured))))
    }
}

async fn blame(
    examination: &mut Examination<'_, impl Runner, impl Oracle>,
    failure: Failure,
) -> Result<(Finding, Option<Growth>), Halt> {
    let failure = shortened(examination, failure).await?;
    let finding = match failure.result.fault.as_ref().map(|fault| fault.limit) {
        None => Finding::Wrong(failure),
        Some(Some(Limit::Fuel | Limit::Time)) => Finding::Endless(failure),
        Some(_) => Finding::Threw(failure),
    };
    Ok((finding, None))
}
