//! The cases that a change must pass before it is worth the whole examination.

use crate::judge::language::Language;
use crate::judge::oracle::Oracle;
use crate::judge::plan::Draw;
use crate::judge::ruling::Failure;
use crate::judge::runner::Halt;
use crate::problem::{Args, Problem, Value};

/// A case, its right answers, and the steps that it may take.
#[derive(Clone)]
pub(super) struct Check {
    pub args: Args,
    pub right: Vec<Value>,
    pub fuel: u64,
    /// Whether a right solution may need more than that.
    pub is_fuel_short: bool,
}

impl Check {
    /// Many changes never end, so each gets little more than the source itself needed.
    pub fn of(Failure { args, expected, result, .. }: &Failure, language: Language) -> Self {
        // A run that was cut short says little of what the whole needs.
        let least = if result.fault.is_some() || language.is_compiled() { 20_000 } else { 5_000 };
        // Compiled code counts its branches, and so each choice among the changes.
        let margin = if language.is_compiled() { 10 } else { 1 };
        let needed = if result.limit().is_some() { 0 } else { 10 * result.steps };
        let fuel = (margin * (least + needed + 200 * args.size() as u64)).min(language.steps_in(500));
        Self { args: args.clone(), right: expected.clone(), fuel, is_fuel_short: false }
    }
}

pub(super) async fn short_checks(oracle: &mut impl Oracle, problem: &Problem, fuel: u64) -> Result<Vec<Check>, Halt> {
    const PER_SIZE: usize = 20;
    let examples = problem.examples.iter().map(|example| example.args.clone()).filter(|args| problem.allows(args));
    let of_size =
        |size| problem.tiny_cases(size, PER_SIZE).chain(problem.random_cases(size, Draw::Sample as u64, PER_SIZE));
    let cases = oracle.allowed(examples.chain((0..=8).flat_map(of_size)).collect()).await?;
    let answers = oracle.answers(&cases).await?;
    let checks = cases.into_iter().zip(answers).map(|(args, right)| Check { args, right, fuel, is_fuel_short: true });
    Ok(checks.filter(|check| !check.right.is_empty() || !oracle.has_answers()).collect())
}
