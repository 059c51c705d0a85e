//! A solution's answer to one input, beside the right one.

use super::submission::{Answers, Submission};
use crate::judge::{Limit, RunResult};
use crate::problem::Value;
use crate::words::{Message, clipped, message, verbatim};

const LONGEST_ANSWER: usize = 300;

#[derive(Clone, Default)]
pub struct Outcome {
    pub own: Message,
    /// Whether that is the text of an error.
    pub has_thrown: bool,
    pub right: Message,
    pub printed: String,
    /// `None` unless there is something to compare.
    pub agreement: Option<Agreement>,
    pub is_invalid: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Same,
    /// There are several right answers, or the trusted solution's own test accepts the other.
    BothRight,
    Different,
}

impl Outcome {
    pub fn of_run(own: &RunResult, right: &[Value], submission: &Submission) -> Self {
        Self::of(&Answers { own: Some(own.clone()), right: right.to_vec(), is_valid: true }, submission)
    }

    pub fn of(Answers { own, right, is_valid }: &Answers, Submission { problem, solution }: &Submission) -> Self {
        let spelled = |answer: &str| verbatim(clipped(solution.language.spelled(answer), LONGEST_ANSWER));
        let said = |RunResult { answer, fault, .. }: &RunResult| match fault.as_ref().map(|fault| (fault.limit, fault))
        {
            None => spelled(answer),
            Some((None, fault)) => spelled(&fault.message),
            Some((Some(Limit::Fuel | Limit::Time), _)) => message!("It does not end in the time that one input gets."),
            Some((Some(Limit::Depth), _)) => message!("Its recursion goes too deep."),
            Some((Some(Limit::Memory), _)) => message!("It runs out of memory."),
        };
        let agreement = |own: &RunResult| match own.fault {
            None if problem.accepts(&right[..1], &own.answer) => Agreement::Same,
            None if problem.accepts(right, &own.answer) => Agreement::BothRight,
            _ => Agreement::Different,
        };
        // One input gets less time and room than the judge would give it.
        let is_comparable = |own: &&RunResult| !right.is_empty() && own.limit().is_none();
        Self {
            own: own.as_ref().map_or(message!("Java runs only in its kit."), said),
            has_thrown: own.as_ref().is_some_and(|own| own.fault.is_some() && own.limit().is_none()),
            right: match right.first() {
                Some(right) => spelled(&right.to_string()),
                None if problem.has_right_answers() => message!("It gives no answer to this input."),
                None => message!("There is no trusted solution."),
            },
            printed: own.as_ref().map(|own| own.printed.clone()).unwrap_or_default(),
            agreement: own.as_ref().filter(is_comparable).map(agreement),
            is_invalid: !is_valid,
        }
    }
}
