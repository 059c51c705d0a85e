//! Running both solutions on the board's input. One run is under way at a time, and is never stopped, since stopping
//! it would cost its runtime. An edit that comes meanwhile is run after it.

use std::rc::Rc;

use crate::judge::{Halt, Limit, RunResult};
use crate::problem::Args;
use crate::state::code::{Answers, Draft, JudgeEvent, JudgeRequest, Submission};
use crate::words::{Message, clipped, message, verbatim};

const LONGEST_ANSWER: usize = 300;

/// What was run: the code with its problem, and the input.
type Subject = (Draft, Rc<Args>);

#[derive(Default)]
pub struct Trial {
    pub is_wanted: bool,
    under_way: Option<(Subject, Submission)>,
    latest: Option<(Subject, Outcome)>,
}

/// Two answers, to stand side by side.
#[derive(Default)]
pub struct Outcome {
    pub own: Message,
    pub right: Message,
    /// `None` unless there is something to compare.
    pub agreement: Option<Agreement>,
    pub is_invalid: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    Same,
    /// The trusted solution's own test accepts the other answer.
    BothRight,
    Different,
}

impl Trial {
    pub fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }

    /// With whether it is about this code and this input.
    pub fn outcome(&self, draft: &Draft, args: Option<&Rc<Args>>) -> Option<(&Outcome, bool)> {
        let ((ran, on), outcome) = self.latest.as_ref()?;
        Some((outcome, ran == draft && Some(on) == args))
    }

    pub fn forget(&mut self) {
        (self.is_wanted, self.latest) = (false, None);
    }

    /// `None` while an earlier run is under way, or if there is nothing new to run.
    pub fn begin(&mut self, draft: &Draft, args: &Rc<Args>, submission: Submission) -> Option<JudgeRequest> {
        if self.is_busy() {
            return None;
        }
        self.is_wanted = false;
        if self.outcome(draft, Some(args)).is_some_and(|(_, is_current)| is_current) {
            return None;
        }
        self.under_way = Some(((draft.clone(), args.clone()), submission.clone()));
        Some(JudgeRequest::Answer(0, submission, args.clone()))
    }

    pub fn hear(&mut self, event: JudgeEvent) {
        let Some((subject, submission)) = self.under_way.take_if(|_| !matches!(event, JudgeEvent::Progress(_))) else {
            return;
        };
        let outcome = match event {
            JudgeEvent::Answered(answers) => Some(Outcome::of(&answers, &submission)),
            JudgeEvent::Halted(Halt::Unreadable { message, .. }) => {
                Some(Outcome { own: message, ..Outcome::default() })
            }
            JudgeEvent::Halted(Halt::Trouble(cause)) => Some(Outcome { right: cause, ..Outcome::default() }),
            _ => None,
        };
        self.latest = outcome.map(|outcome| (subject, outcome));
    }
}

impl Outcome {
    fn of(Answers { own, right, is_valid }: &Answers, Submission { problem, solution }: &Submission) -> Self {
        let spelled = |answer: &str| verbatim(clipped(solution.language.spelled(answer), LONGEST_ANSWER));
        let said = |RunResult { answer, fault, .. }: &RunResult| match fault.as_ref().map(|fault| (fault.limit, fault))
        {
            None => spelled(answer),
            Some((None, fault)) => spelled(&fault.message),
            Some((Some(Limit::Fuel | Limit::Time), _)) => message!("It was still running when it was stopped."),
            Some((Some(Limit::Depth), _)) => message!("Its recursion goes too deep."),
            Some((Some(Limit::Memory), _)) => message!("It runs out of memory."),
        };
        let agreement = |own: &RunResult| match own.fault {
            None if problem.accepts(&right[..1], &own.answer) => Agreement::Same,
            None if problem.accepts(right, &own.answer) => Agreement::BothRight,
            _ => Agreement::Different,
        };
        Self {
            own: own.as_ref().map_or(message!("Java runs only in its kit."), said),
            right: match right.first() {
                Some(right) => spelled(&right.to_string()),
                None if problem.has_right_answers() => message!("It gives no answer to this input."),
                None => message!("There is no trusted solution."),
            },
            agreement: own.as_ref().filter(|_| !right.is_empty()).map(agreement),
            is_invalid: !is_valid,
        }
    }
}
