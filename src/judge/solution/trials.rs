//! Running cases, and deciding which runs are the solution's fault.

use super::ruling::Failure;
use super::runner::{Batch, Halt, Limit, Ran, Runner};
use crate::judge::args::Args;
use crate::judge::exam::Exam;
use crate::model::Cells;

/// Fuel, in milliseconds at the language's pace. A case gets the first, and is only called endless once
/// it has used up one of the others.
const USUAL_FUEL: u64 = 60;
const SHORT_CASE_PATIENCE: u64 = 2_000;
const PATIENCE: u64 = 5_000;
/// Up to this size, the sandbox has all the stack and memory that a right solution needs.
const LARGEST_WITH_ROOM: usize = 130;
/// The cases of one batch hold about this many values, so that making it never holds up the page.
const BATCH_VALUES: usize = 8_000;

pub(super) struct Trials<'a, R> {
    pub runner: &'a mut R,
    pub exam: &'static Exam,
    pub pace: u64,
    pub cases: usize,
    /// Rises when a case that ran out of it turns out to end after all.
    pub fuel: u64,
}

impl<'a, R: Runner> Trials<'a, R> {
    pub fn new(runner: &'a mut R, exam: &'static Exam, pace: u64) -> Self {
        Self { runner, exam, pace, cases: 0, fuel: USUAL_FUEL * pace }
    }

    pub async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Ran>, Halt> {
        let runs = self.runner.run(batch).await?;
        self.cases += runs.len();
        self.runner.report(self.cases);
        Ok(runs)
    }

    pub async fn run_one(&mut self, args: &Args, fuel: u64) -> Result<Ran, Halt> {
        let cases = std::slice::from_ref(args);
        Ok(self.run(Batch { cases, fuel, open_fuel: fuel, locates: false }).await?.swap_remove(0))
    }

    /// With all the fuel that it could fairly need, and the line of any fault.
    pub async fn run_patiently(&mut self, args: &Args) -> Result<Ran, Halt> {
        let is_short = args.cells() <= self.exam.last_short_size && args.greatest() <= 100 && !args.lists.is_empty();
        let fuel = (self.pace * if is_short { SHORT_CASE_PATIENCE } else { PATIENCE }).max(2 * self.fuel);
        // Counted loops may fill a table for the largest case, but a short one needs few other turns.
        let open_fuel = if is_short { self.fuel } else { fuel };
        let batch = Batch { cases: std::slice::from_ref(args), fuel, open_fuel, locates: true };
        Ok(self.run(batch).await?.swap_remove(0))
    }

    pub fn fails(&self, args: &Args, ran: &Ran) -> bool {
        match ran.limit() {
            Some(Limit::Depth | Limit::Memory) => args.cells() <= LARGEST_WITH_ROOM,
            _ => ran.fault.is_some() || !self.exam.problem.accepts(args, &ran.answer),
        }
    }

    pub fn deadline(&self, millis: f64) -> f64 {
        self.runner.now() + millis
    }

    pub fn is_past(&self, deadline: f64) -> bool {
        self.runner.now() > deadline
    }

    /// The first of `cases` that fails, of those that there is time for. There is always time for one.
    pub async fn first_failure(
        &mut self,
        cases: &mut dyn Iterator<Item = Args>,
        deadline: f64,
    ) -> Result<Option<Failure>, Halt> {
        let mut waiting: Vec<Args> = Vec::new();
        // Most failures come early, and a small first batch finds them without running the rest.
        let mut room = 200;
        loop {
            while waiting.first().is_none_or(|first| waiting.len() * first.cells() < room)
                && let Some(case) = cases.next()
            {
                waiting.push(case);
            }
            if waiting.is_empty() {
                return Ok(None);
            }
            let runs =
                self.run(Batch { cases: &waiting, fuel: self.fuel, open_fuel: self.fuel, locates: false }).await?;
            let done: Vec<Args> = waiting.drain(..runs.len()).collect();
            for (args, mut ran) in done.into_iter().zip(runs) {
                if ran.limit() == Some(Limit::Fuel) {
                    ran = self.run_patiently(&args).await?;
                    self.fuel = if ran.fault.is_none() { self.fuel.max(2 * ran.steps) } else { self.fuel };
                }
                if self.fails(&args, &ran) {
                    return Ok(Some(Failure { args, ran }));
                }
            }
            if self.is_past(deadline) {
                return Ok(None);
            }
            room = (4 * room).min(BATCH_VALUES);
        }
    }
}
