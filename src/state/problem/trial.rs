//! Running both solutions on the board's input. One run is under way at a time, and is never stopped, since stopping
//! it would cost its runtime. An edit that comes meanwhile is run after it.

use std::rc::Rc;

use crate::judge::Halt;
use crate::problem::Args;
use crate::state::code::{Draft, JudgeEvent, JudgeRequest, Outcome, Submission};

/// What was run: the code with its problem, and the input.
type Subject = (Draft, Rc<Args>);

#[derive(Default)]
pub struct Trial {
    pub is_wanted: bool,
    under_way: Option<(Subject, Submission)>,
    latest: Option<(Subject, Outcome)>,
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
        Some(JudgeRequest::Answer(0, submission, vec![Args::clone(args)]))
    }

    pub fn hear(&mut self, event: JudgeEvent) {
        let Some((subject, submission)) = self.under_way.take_if(|_| !matches!(event, JudgeEvent::Progress(_))) else {
            return;
        };
        let outcome = match event {
            JudgeEvent::Answered(answered) => answered.first().map(|(_, answers)| Outcome::of(answers, &submission)),
            JudgeEvent::Halted(Halt::Unreadable { message, .. }) => {
                Some(Outcome { own: message, ..Outcome::default() })
            }
            JudgeEvent::Halted(Halt::Trouble(cause)) => Some(Outcome { right: cause, ..Outcome::default() }),
            _ => None,
        };
        self.latest = outcome.map(|outcome| (subject, outcome));
    }
}
