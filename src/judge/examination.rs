//! Running cases, and deciding which runs are the solution's fault.

use futures_util::future::join;

use super::language::Language;
use super::limits;
use super::oracle::Oracle;
use super::ruling::{Earlier, Failure};
use super::runner::{Batch, Grouping, Halt, Limit, RunResult, Runner};
use crate::problem::{Args, Cases, Problem, Value};

/// A batch ends after about this long, so that Stop and the count of cases are never far behind.
const BATCH_MILLIS: u64 = 150;
const UNCHECKED_FAULT_MILLIS: u64 = 5;
/// Its cases hold at most about this many values, so that making it never holds up the page.
const BATCH_VALUES: usize = 8_000;

/// One solution of one problem, and all that has been run of it so far.
pub(super) struct Examination<'a, R, O> {
    pub problem: &'a Problem,
    runner: &'a mut R,
    pub oracle: &'a mut O,
    pub cases: usize,
    pub unchecked: usize,
    /// Those of the solution, or as many as take the oracle's time where that is the slower of the two.
    pub steps: u64,
    oracle_micros: u64,
    /// For a case's first try. It rises when one that ran out of it turns out to end after all.
    pub fuel: u64,
    /// The cases that the present instance of the program has run.
    pub history: Vec<Args>,
    /// Whether many cases together have run into a limit that no two do, as by a small leak in each.
    pub has_piled_up: bool,
}

/// Cases that are yet to be run.
pub(super) struct Queue<'a> {
    cases: Cases<'a>,
    waiting: Vec<Args>,
    /// Those of the first that are waiting.
    answers: Vec<Vec<Value>>,
    grouping: Grouping,
    /// None is begun once the examination has taken this many steps.
    last_step: u64,
}

impl<'a, R: Runner, O: Oracle> Examination<'a, R, O> {
    pub fn new(problem: &'a Problem, runner: &'a mut R, oracle: &'a mut O) -> Self {
        let (fuel, history) = (limits::first_try(runner.language()), Vec::new());
        Self {
            problem,
            runner,
            oracle,
            cases: 0,
            unchecked: 0,
            steps: 0,
            oracle_micros: 0,
            fuel,
            history,
            has_piled_up: false,
        }
    }

    pub fn language(&self) -> Language {
        self.runner.language()
    }

    /// The oracle answers `asked` meanwhile, since a trusted solution has a thread of its own.
    async fn run_beside_oracle(
        &mut self,
        batch: Batch<'_>,
        asked: &[Args],
    ) -> Result<(Vec<RunResult>, Vec<Vec<Value>>), Halt> {
        let (results, answers) = join(self.runner.run(batch), self.oracle.answers(asked)).await;
        let results = results?;
        self.cases += results.len();
        let oracles =
            self.oracle.micros_spent() - std::mem::replace(&mut self.oracle_micros, self.oracle.micros_spent());
        self.steps +=
            results.iter().map(|result| result.steps).sum::<u64>().max(self.language().steps_in(oracles) / 1_000);
        self.runner.report(self.cases);
        Ok((results, answers?))
    }

    /// Runs a case in a new instance, after any `earlier` one, with all the fuel that it could fairly need. The
    /// run is put beside the right answers, whether or not it is a failure.
    pub async fn run_fully(&mut self, earlier: Option<Args>, args: Args) -> Result<Failure, Halt> {
        let cases = Vec::from_iter(earlier.iter().chain([&args]).cloned());
        let mut batch = Batch { cases: &cases, ..Batch::fully(&args, self.language(), self.fuel) };
        batch.grouping = if earlier.is_some() { Grouping::InPairs } else { Grouping::Alone };
        let (results, mut answers) = self.run_beside_oracle(batch, std::slice::from_ref(&args)).await?;
        let result = results.into_iter().nth(cases.len() - 1);
        self.history = cases;
        match &result {
            Some(result) => {
                self.oracle.add_others(std::slice::from_ref(&args), std::slice::from_ref(result), &mut answers).await?
            }
            // If the earlier case was at fault itself, this one has shown nothing.
            None => answers[0].clear(),
        }
        let expected = answers.swap_remove(0);
        self.unchecked += usize::from(expected.is_empty());
        let earlier = earlier.map_or(Earlier::Nothing, Earlier::Case);
        Ok(Failure { args, earlier, result: result.unwrap_or_default(), expected })
    }

    /// Nothing is a fault on a case that the oracle gave up on, since the case itself may be at fault.
    pub fn is_sound(&self, expected: &[Value]) -> bool {
        !expected.is_empty() || !self.oracle.has_answers()
    }

    pub fn is_to_blame(&self, Failure { args, result, expected, .. }: &Failure) -> bool {
        self.is_sound(expected)
            && match result.limit() {
                Some(Limit::Depth | Limit::Memory | Limit::Time) => limits::has_room(args),
                _ => result.fault.is_some() || !expected.is_empty() && !self.problem.accepts(expected, &result.answer),
            }
    }

    /// For [`Grouping::InPairs`], each earlier case is followed by the one that is checked.
    pub fn queue<'c>(&self, cases: Cases<'c>, grouping: Grouping, millis: u64) -> Queue<'c> {
        Queue {
            cases,
            waiting: Vec::new(),
            answers: Vec::new(),
            grouping,
            last_step: self.steps + self.language().steps_in(millis),
        }
    }

    /// The next case that fails, or runs out of a first try's fuel.
    pub async fn next_failure(&mut self, queue: &mut Queue<'_>) -> Result<Option<Failure>, Halt> {
        let Queue { cases, waiting, answers, grouping, last_step } = queue;
        // Most failures come early, and a small first batch finds them without running the rest.
        let mut room = if self.oracle_micros > 100 * self.cases as u64 { 40 } else { 200 };
        while self.steps < *last_step {
            let mut values: usize = waiting.iter().map(|args| 1 + args.size()).sum();
            let mut drawn = Vec::new();
            while (values < room || drawn.len() % grouping.size() != 0)
                && let Some(args) = cases.next()
            {
                values += 1 + args.size();
                drawn.push(args);
            }
            let is_exhausted = drawn.is_empty();
            waiting.extend(self.allowed(drawn, *grouping).await?);
            room = (4 * room).min(BATCH_VALUES);
            if waiting.is_empty() && !is_exhausted {
                continue;
            }
            let Some(first) = waiting.first() else { break };
            let enough = (*last_step - self.steps).min(self.language().steps_in(BATCH_MILLIS));
            let batch = Batch { cases: waiting, grouping: *grouping, enough, ..Batch::of_one(first, self.fuel) };
            let micros = self.oracle_micros;
            let (results, more) = self.run_beside_oracle(batch, &waiting[answers.len()..]).await?;
            answers.extend(more);
            // The oracle answers a whole batch, however long that takes.
            let affordable = (1_000 * BATCH_MILLIS * values as u64).checked_div(self.oracle_micros - micros);
            room = affordable.map_or(room, |affordable| affordable.clamp(1, room as u64) as usize);
            let has_fault = results.last().is_some_and(|result| result.fault.is_some());
            if let Some(failure) = self.first_fault(waiting, answers, results, *grouping).await? {
                return Ok(Some(failure));
            }
            // One that nobody is blamed for has still cost a batch and an instance.
            self.steps += if has_fault { self.language().steps_in(UNCHECKED_FAULT_MILLIS) } else { 0 };
        }
        Ok(None)
    }

    /// A pair is kept or dropped whole.
    async fn allowed(&mut self, cases: Vec<Args>, grouping: Grouping) -> Result<Vec<Args>, Halt> {
        if grouping != Grouping::InPairs || !self.problem.has_valid {
            return self.oracle.allowed(cases).await;
        }
        let allowed = self.oracle.allowed(cases.clone()).await?;
        Ok(cases.chunks(2).filter(|pair| pair.iter().all(|args| allowed.contains(args))).flatten().cloned().collect())
    }

    /// Takes the cases that it has looked at off `waiting`.
    async fn first_fault(
        &mut self,
        waiting: &mut Vec<Args>,
        answers: &mut Vec<Vec<Value>>,
        results: Vec<RunResult>,
        grouping: Grouping,
    ) -> Result<Option<Failure>, Halt> {
        let (size, ran) = (grouping.size(), results.len());
        self.oracle.add_others(&waiting[..ran], &results, &mut answers[..ran]).await?;
        for (index, result) in results.into_iter().enumerate().skip(size - 1).step_by(size) {
            let expected = std::mem::take(&mut answers[index]);
            self.unchecked += usize::from(expected.is_empty());
            let args = std::mem::replace(&mut waiting[index], Args(Vec::new()));
            let earlier = if size > 1 { Earlier::Case(waiting[index - 1].clone()) } else { Earlier::Nothing };
            let run = Failure { args, earlier, result, expected };
            if self.is_to_blame(&run) {
                waiting.drain(..=index);
                answers.drain(..=index);
                return Ok(Some(run));
            }
            if grouping == Grouping::Together {
                self.history.push(run.args);
            }
        }
        waiting.drain(..ran.next_multiple_of(size));
        answers.drain(..ran.next_multiple_of(size));
        Ok(None)
    }
}
