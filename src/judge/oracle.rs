//! Where right answers come from.

use std::fmt;

use super::runner::{Batch, Fault, Grouping, Halt, Limit, RunResult, Runner};
use crate::problem::{Args, Example, Problem, Value};
use crate::words::{Message, clipped, message, verbatim};

pub trait Oracle {
    /// The right answers to each case. A case that it gives up on has none, and is then unchecked.
    async fn answers(&mut self, cases: &[Args]) -> Result<Vec<Vec<Value>>, Halt>;

    /// Adds the answer of each of the `runs` to the `answers` of its case, where that is another right one.
    async fn add_others(
        &mut self,
        _cases: &[Args],
        _runs: &[RunResult],
        _answers: &mut [Vec<Value>],
    ) -> Result<(), Halt> {
        Ok(())
    }

    /// Those of `cases` that it takes to be within the constraints.
    async fn allowed(&mut self, cases: Vec<Args>) -> Result<Vec<Args>, Halt> {
        Ok(cases)
    }

    /// Halts unless it answers the problem's examples.
    async fn prove_itself(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    /// The steps that its programs have taken, as so many microseconds of a usual machine.
    fn micros_spent(&self) -> u64 {
        0
    }

    /// Without any, a solution is blamed only for a throw or for not ending.
    fn has_answers(&self) -> bool {
        true
    }

    /// The looser variants of `problem` that it is right on too, each with what is true of its further cases.
    fn also_answers(&self, _problem: &Problem) -> Vec<(Message, Problem)> {
        Vec::new()
    }
}

/// A solver in Rust. It gives every right answer, or none for a case that has no meaning.
#[derive(Clone, Copy)]
pub struct Solver(pub &'static (dyn Fn(&Args) -> Vec<Value> + Sync));

impl fmt::Debug for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Solver")
    }
}

impl Oracle for Solver {
    async fn answers(&mut self, cases: &[Args]) -> Result<Vec<Vec<Value>>, Halt> {
        Ok(cases.iter().map(self.0).collect())
    }

    fn also_answers(&self, problem: &Problem) -> Vec<(Message, Problem)> {
        problem.loosened()
    }
}

/// Stands in where there is no trusted solution.
pub struct Nobody;

impl Oracle for Nobody {
    async fn answers(&mut self, cases: &[Args]) -> Result<Vec<Vec<Value>>, Halt> {
        Ok(vec![Vec::new(); cases.len()])
    }

    fn has_answers(&self) -> bool {
        false
    }
}

/// A second program, which is taken to be right wherever it returns an answer.
pub struct Trusted<'a, R> {
    problem: &'a Problem,
    solution: Function<R>,
    valid: Option<Function<R>>,
    accepts: Option<Function<R>>,
}

/// One function of the trusted source, in a runner of its own.
struct Function<R> {
    runner: R,
    /// Over all cases.
    steps: u64,
    /// The least scale at which it has run out of fuel.
    too_slow_from: u64,
}

const TOTAL_MILLIS: u64 = 15_000;
const CASE_MILLIS: u64 = 1_000;
/// For a case as large as one that it could not finish.
const LONG_SHOT_MILLIS: u64 = 2;
/// After so many faults in one batch, the rest of it is given up on, since each costs a new instance.
const MOST_FAULTS: usize = 40;
/// The examples' decimals are rounded.
const EXAMPLES_TOLERANCE: f64 = 1e-4;

impl<R: Runner> Function<R> {
    fn new(runner: R) -> Self {
        Self { steps: 0, runner, too_slow_from: u64::MAX }
    }

    fn micros_spent(&self) -> u64 {
        1_000 * self.steps / self.runner.language().steps_in(1)
    }

    async fn run(&mut self, cases: &[Args]) -> Result<Vec<RunResult>, Halt> {
        // A case is asked about by itself before anything is blamed on it, so state of its own cannot mislead.
        let grouping = if cases.len() > 1 { Grouping::Together } else { Grouping::Alone };
        let (mut results, mut faults, mut span) = (Vec::new(), 0, cases.len());
        while let [first, ..] = &cases[results.len()..] {
            if faults == MOST_FAULTS {
                let fault = Some(Fault { limit: Some(Limit::Fuel), ..Fault::default() });
                results.resize(cases.len(), RunResult { fault, ..RunResult::default() });
                break;
            }
            let is_long_shot = self.micros_spent() >= 1_000 * TOTAL_MILLIS || first.scale() >= self.too_slow_from;
            let fuel = self.runner.language().steps_in(if is_long_shot { LONG_SHOT_MILLIS } else { CASE_MILLIS });
            let next = &cases[results.len()..cases.len().min(results.len() + span)];
            let batch = Batch { cases: next, grouping, enough: 100 * fuel, ..Batch::of_one(first, fuel) };
            let ran = self.runner.run(batch).await.map_err(Halt::of_the_oracle)?;
            // A fault ends a batch, and what follows it has been sent in vain.
            span = 4 * ran.len();
            for result in ran {
                faults += usize::from(result.fault.is_some());
                if result.is_unfinished() && !is_long_shot {
                    self.too_slow_from = self.too_slow_from.min(cases[results.len()].scale());
                }
                self.steps += result.steps;
                results.push(result);
            }
        }
        Ok(results)
    }
}

impl<'a, R: Runner> Trusted<'a, R> {
    /// `valid` and `accepts` run the source's functions of those names.
    pub fn new(problem: &'a Problem, solution: R, valid: Option<R>, accepts: Option<R>) -> Self {
        Self {
            problem,
            solution: Function::new(solution),
            valid: valid.map(Function::new),
            accepts: accepts.map(Function::new),
        }
    }

    fn answer(&self, result: &RunResult) -> Option<Value> {
        let fits = |answer: &Value| self.problem.largest_answer.is_none_or(|largest| answer.greatest() <= largest);
        Value::parse(&result.answer).filter(|answer| result.fault.is_none() && fits(answer))
    }
}

impl<R: Runner> Oracle for Trusted<'_, R> {
    async fn answers(&mut self, cases: &[Args]) -> Result<Vec<Vec<Value>>, Halt> {
        let results = self.solution.run(cases).await?;
        Ok(results.iter().map(|result| Vec::from_iter(self.answer(result))).collect())
    }

    async fn add_others(&mut self, cases: &[Args], runs: &[RunResult], answers: &mut [Vec<Value>]) -> Result<(), Halt> {
        let (problem, Some(accepts)) = (self.problem, &mut self.accepts) else { return Ok(()) };
        let is_in_doubt =
            |&index: &usize| !answers[index].is_empty() && !problem.accepts(&answers[index], &runs[index].answer);
        let others = (0..cases.len())
            .filter(is_in_doubt)
            .filter_map(|index| Some((index, problem.as_answer(&runs[index].answer)?)));
        let others = Vec::from_iter(others);
        let asked = Vec::from_iter(
            others.iter().map(|(index, other)| Args([&cases[*index].0[..], std::slice::from_ref(other)].concat())),
        );
        let results = accepts.run(&asked).await?;
        for ((index, other), result) in others.into_iter().zip(results) {
            match verdict(&result) {
                Some(true) => answers[index].push(other),
                // An answer that makes the test throw, as by an index past an end, is no right one.
                None if result.limit().is_some() => answers[index].clear(),
                _ => {}
            }
        }
        Ok(())
    }

    async fn allowed(&mut self, cases: Vec<Args>) -> Result<Vec<Args>, Halt> {
        let Some(valid) = &mut self.valid else { return Ok(cases) };
        let results = valid.run(&cases).await?;
        Ok(cases
            .into_iter()
            .zip(results)
            .filter(|(_, result)| verdict(result) == Some(true))
            .map(|(args, _)| args)
            .collect())
    }

    fn micros_spent(&self) -> u64 {
        self.solution.micros_spent() + self.valid.iter().chain(&self.accepts).map(Function::micros_spent).sum::<u64>()
    }

    async fn prove_itself(&mut self) -> Result<(), Halt> {
        let problem = self.problem;
        let lenient = Problem { tolerance: problem.tolerance.max(EXAMPLES_TOLERANCE), ..problem.clone() };
        for Example { args, answers } in &problem.examples {
            let input = || verbatim(problem.written(args, |value| clipped(&value, 80)));
            if self.allowed(vec![args.clone()]).await?.is_empty() {
                return Err(Halt::Trouble(message!(
                    "The trusted valid refuses the statement's own example, {input}.",
                    input = input()
                )));
            }
            let result = self.solution.run(std::slice::from_ref(args)).await?.remove(0);
            let got = match &result.fault {
                None if problem.has_other_answers() || lenient.accepts(answers, &result.answer) => continue,
                None => &result.answer,
                Some(fault) if fault.limit.is_none() => &fault.message,
                Some(_) => continue,
            };
            return Err(Halt::Trouble(message!(
                "The trusted solution fails an example, so it is not trusted. On {input} it gives {got}, and the statement says {right}.",
                input = input(),
                got = verbatim(clipped(got, 120)),
                right = verbatim(clipped(&answers[0].to_string(), 120))
            )));
        }
        Ok(())
    }
}

/// What a test has said. `None` if it did not end well.
fn verdict(result: &RunResult) -> Option<bool> {
    let is_no = ["false", "0", "None", "undefined", "null", "[]", "\"\""].contains(&result.answer.as_str());
    result.fault.is_none().then_some(!is_no)
}
