//! A runner for tests, whose solutions are written in Rust and count their own steps.

use std::cell::Cell;

use super::runner::Grouping;
use super::search::at_once;
use super::{Batch, Fault, Halt, Language, Limit, Loaded, Oracle, Ruling, RunResult, Runner, examine};
use crate::problem::{Args, Problem};

/// What a solution has to work with.
pub struct Fuel<'a> {
    left: u64,
    /// It outlasts a case, and is 0 in a new instance.
    pub global: &'a Cell<i64>,
}

impl Fuel<'_> {
    pub fn burn(&mut self, steps: u64) -> Result<(), Fault> {
        let left = self.left.checked_sub(steps);
        self.left = left.unwrap_or(0);
        left.map(drop).ok_or(Fault { limit: Some(Limit::Fuel), ..Fault::default() })
    }
}

pub struct Native<Solve> {
    pub entry: String,
    solve: Solve,
    global: Cell<i64>,
}

impl<Solve: Fn(&Args, &mut Fuel) -> Result<String, Fault>> Native<Solve> {
    pub fn new(solve: Solve) -> Self {
        Self { entry: "f".to_owned(), solve, global: Cell::new(0) }
    }
}

impl<Solve: Fn(&Args, &mut Fuel) -> Result<String, Fault>> Runner for Native<Solve> {
    async fn load(&mut self) -> Result<Loaded, Halt> {
        Ok(Loaded { entry: self.entry.clone(), versions: 1 })
    }

    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<RunResult>, Halt> {
        let (mut results, mut total) = (Vec::new(), 0);
        for args in batch.cases {
            let starts_a_group = results.len() % batch.grouping.size() == 0;
            if starts_a_group && total >= batch.enough {
                break;
            }
            if starts_a_group && batch.grouping != Grouping::Together {
                self.global.set(0);
            }
            let mut fuel = Fuel { left: batch.fuel, global: &self.global };
            let outcome = (self.solve)(args, &mut fuel);
            let (steps, fault) = (batch.fuel - fuel.left, outcome.clone().err());
            total += steps;
            results.push(RunResult {
                fault,
                answer: outcome.clone().unwrap_or_default(),
                steps,
                ..RunResult::default()
            });
            if outcome.is_err() {
                self.global.set(0);
                break;
            }
        }
        Ok(results)
    }

    fn language(&self) -> Language {
        Language::Python
    }
}

pub fn rule(
    problem: &Problem,
    mut oracle: impl Oracle,
    own: Option<Args>,
    solve: impl Fn(&Args, &mut Fuel) -> Result<String, Fault>,
) -> Ruling {
    at_once(examine(problem, &mut Native::new(solve), &mut oracle, own.as_slice())).unwrap()
}
