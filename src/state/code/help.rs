//! "Where is the mistake?": help that comes a little at a time.

use crate::judge::{Hint, Mend};
use crate::words::{Message, message, sentences};

pub struct Help {
    pub hint: Hint,
    /// Where no change was found: a call that was seen to go wrong.
    pub faulty_call: Option<Message>,
    /// And why the tempting idea that it follows goes wrong.
    pub flaw: Option<Message>,
    pub shown: Shown,
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Shown {
    Line,
    Step,
    Change,
}

impl Help {
    pub fn mend(&self) -> Option<&Mend> {
        if let Hint::Mend(mend) = &self.hint { Some(mend) } else { None }
    }

    pub fn line(&self) -> Option<usize> {
        match self.hint {
            Hint::Mend(Mend { line, .. }) | Hint::Trap { line, .. } => Some(line),
            Hint::OnlyTheSmallest | Hint::NoChange | Hint::OutOfTime => None,
        }
    }

    pub fn says(&self) -> Message {
        let nothing_found = match self.hint {
            Hint::OutOfTime => message!("Time ran out before a small change was found to make it pass."),
            _ => message!("No small change to one line was found to make it pass."),
        };
        let said = match (&self.hint, &self.faulty_call, &self.flaw) {
            (Hint::Mend(Mend { reason, .. }), ..) if self.shown == Shown::Change => {
                vec![reason.clone(), message!("With this change, it passes every case.")]
            }
            (Hint::Mend(Mend { line, .. }), ..) => {
                vec![message!("Look at line {line}. One small change there makes it pass.", line = *line)]
            }
            (Hint::Trap { line, reason }, ..) => vec![
                message!("Look at line {line}.", line = *line),
                reason.clone(),
                message!("Mending that puts this input right, but is not enough to pass. Run it again then."),
            ],
            (_, Some(call), _) => vec![call.clone(), nothing_found],
            (_, _, Some(flaw)) => vec![nothing_found, message!("The idea itself may be wrong."), flaw.clone()],
            (Hint::OnlyTheSmallest, ..) => vec![
                message!(
                    "Of the short inputs that were tried, only the very smallest break it. They may need a case of their own."
                ),
                nothing_found,
            ],
            _ if self.shown > Shown::Line => {
                vec![message!("Work back from the last step: choose a value to see the step that wrote it.")]
            }
            _ => vec![
                nothing_found,
                message!("A line may be missing, there may be two mistakes, or the idea itself may be wrong."),
            ],
        };
        sentences(&said)
    }

    /// What the button offers next.
    pub fn offer(&self) -> Option<Message> {
        match (self.mend(), self.shown) {
            (Some(_), Shown::Line) => Some(message!("Show where it goes astray")),
            (Some(_), Shown::Step) => Some(message!("Show the change")),
            (Some(_), Shown::Change) => Some(message!("Apply the change")),
            (None, Shown::Line) if self.faulty_call.is_some() => Some(message!("Show that call")),
            (None, Shown::Line) => Some(message!("Follow the failing run")),
            (None, _) => None,
        }
    }
}
