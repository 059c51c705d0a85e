//! What the judge found.

use super::growth::{Growth, Order};
use super::runner::{Limit, Ran};
use crate::judge::args::Args;
use crate::judge::exam::Exam;
use crate::model::Cells;
use crate::words::Message;

#[derive(Clone, Debug)]
pub struct Ruling {
    pub finding: Finding,
    /// How many were run.
    pub cases: usize,
    pub growth: Option<Growth>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Passed {
        /// The greatest size at which every hard case was run.
        largest: usize,
        /// The least size at which the sandbox ran out of something that a judge may have more of.
        outgrown: Option<(usize, Limit)>,
        /// A failure outside the constraints, and how it is outside them.
        beyond: Option<(Message, Failure)>,
    },
    /// With its answers to many short cases, for telling which idea it follows.
    Wrong(Failure, Vec<(Args, String)>),
    Threw(Failure),
    Endless(Failure),
    /// Its work explodes. The case is one that no judge would wait for.
    Explodes(Args),
    Unreadable {
        line: Option<usize>,
        message: Message,
    },
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub args: Args,
    pub ran: Ran,
}

impl Ruling {
    pub fn unreadable(message: Message) -> Self {
        Self { finding: Finding::Unreadable { line: None, message }, cases: 0, growth: None }
    }

    /// A case that is short enough to record whole, and shows what a slow solution repeats.
    pub fn specimen(&self, exam: &Exam) -> Option<Args> {
        const MOST_STEPS: u64 = 900;
        let worst = &self.growth.as_ref().filter(|growth| growth.order > Order::Linear && !growth.is_hidden)?.worst;
        let rung =
            worst.rungs.iter().rfind(|rung| rung.steps <= MOST_STEPS && rung.size <= 16).or(worst.rungs.first())?;
        Some((exam.families[worst.family].make)(rung.size))
    }
}

impl Failure {
    /// On a larger case, an unfinished run may only be very slow.
    pub fn is_tiny(&self) -> bool {
        self.args.cells() <= 7 && self.args.greatest() <= 100
    }
}

impl Finding {
    /// Its name in scripts.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Passed { .. } => "passed",
            Self::Wrong(..) => "wrong",
            Self::Threw(_) => "threw",
            Self::Endless(_) | Self::Explodes(_) => "slow",
            Self::Unreadable { .. } => "unreadable",
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Wrong(failure, _) | Self::Threw(failure) | Self::Endless(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn failing_args(&self) -> Option<&Args> {
        match self {
            Self::Explodes(args) => Some(args),
            _ => self.failure().map(|failure| &failure.args),
        }
    }

    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Unreadable { line, .. } => *line,
            _ => self.failure()?.ran.fault.as_ref()?.line,
        }
    }
}
