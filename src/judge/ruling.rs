//! What the judge found.

use super::growth::{Growth, Order};
use super::limits;
use super::runner::{Limit, Loaded, RunResult};
use crate::problem::{Args, Problem, Value};
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct Ruling {
    pub finding: Finding,
    pub loaded: Loaded,
    /// How many were run.
    pub cases: usize,
    /// How many of those the oracle gave up on.
    pub unchecked: usize,
    pub growth: Option<Growth>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Passed {
        /// The greatest size at which every hard case was run.
        largest: usize,
        /// The greatest at which every one of them also had a right answer to compare with.
        compared: usize,
        /// The least size at which it ran out of something that a judge may have more of.
        outgrown: Option<(usize, Limit)>,
        /// The line of an operation whose work could not be counted, so that its growth may be worse than it seems.
        uncounted: Option<usize>,
        /// A failure outside the constraints, and how it is outside them.
        beyond: Option<(Message, Failure)>,
    },
    Wrong(Failure),
    Threw(Failure),
    Endless(Failure),
    /// Its work explodes. The case is one that no judge would wait for, and was not run.
    Explodes(Failure),
    Unreadable {
        line: Option<usize>,
        message: Message,
    },
}

/// A run beside the right answers. The judge only reports one that the solution is to blame for.
#[derive(Clone, Debug)]
pub struct Failure {
    pub args: Args,
    pub earlier: Earlier,
    pub result: RunResult,
    /// The right answers.
    pub expected: Vec<Value>,
}

/// What must have run before a case for it to fail.
#[derive(Clone, Debug, PartialEq)]
pub enum Earlier {
    Nothing,
    Case(Args),
    /// It is right alone, and no one earlier case was found to be enough.
    Many,
}

impl Earlier {
    pub fn case(&self) -> Option<&Args> {
        if let Self::Case(args) = self { Some(args) } else { None }
    }
}

impl Ruling {
    pub fn unreadable(message: Message, line: Option<usize>) -> Self {
        let finding = Finding::Unreadable { line, message };
        Self { finding, loaded: Loaded::default(), cases: 0, unchecked: 0, growth: None }
    }

    /// Its name in scripts. A failing case may break a constraint that was not understood, and then blames nobody.
    pub fn id(&self, problem: &Problem) -> &'static str {
        match self.finding {
            Finding::Passed { .. } => "passed",
            Finding::Unreadable { .. } => "unreadable",
            _ if self.finding.failure().is_some_and(|it| is_in_doubt(problem, &it.args, &it.expected)) => "differs",
            Finding::Wrong(..) if problem.has_other_answers() && !problem.has_accepts => "differs",
            Finding::Wrong(..) => "wrong",
            Finding::Threw(_) => "threw",
            Finding::Endless(_) | Finding::Explodes(_) => "slow",
        }
    }

    /// A hard case that is short enough to record whole, and shows what a slow solution repeats.
    pub fn case_to_record(&self, problem: &Problem) -> Option<Args> {
        const MOST_STEPS: u64 = 900;
        let Growth { family, steps, .. } = self.growth.as_ref().filter(|growth| growth.order > Order::Linear)?;
        let (size, _) = steps.iter().rfind(|&&(size, steps)| steps <= MOST_STEPS && size <= 16).or(steps.first())?;
        problem.hard_case(*family, *size)
    }
}

/// Whether a failure on `args` shows only that two solutions differ. The statement's own examples keep all its
/// constraints.
pub(super) fn is_in_doubt(problem: &Problem, args: &Args, expected: &[Value]) -> bool {
    problem.is_unsure() && !expected.is_empty() && problem.examples.iter().all(|example| example.args != *args)
}

impl Failure {
    /// On a larger case, an unfinished run may only be very slow.
    pub fn is_tiny(&self) -> bool {
        limits::is_tiny(&self.args)
    }
}

impl Finding {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Wrong(failure) | Self::Threw(failure) | Self::Endless(failure) | Self::Explodes(failure) => {
                Some(failure)
            }
            Self::Passed { .. } | Self::Unreadable { .. } => None,
        }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Unreadable { line, .. } => *line,
            _ => self.failure()?.result.fault.as_ref()?.line,
        }
    }
}
