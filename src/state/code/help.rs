//! "Where is the mistake?": help that comes a little at a time.

use crate::judge::{Hint, Mend};
use crate::words::{Message, message, sentences};

pub struct Help {
    pub hint: Hint,
    /// Where no change was found: a call that took the answer of another.
    pub reuse: Option<Message>,
    /// And why the tempting idea that it follows goes wrong.
    pub misstep: Option<Message>,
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
            Hint::NoChange | Hint::OutOfTime => None,
        }
    }

    pub fn says(&self) -> Message {
        let reuse = self
            .reuse
            .clone()
            .map(|reuse| sentences(&[reuse, message!("Does the memo's key hold every argument that matters?")]));
        let said = match (&self.hint, self.shown) {
            (Hint::Mend(Mend { line, reason, .. }), Shown::Change) => sentences(&[
                reason.clone(),
                message!("With this change to line {line}, it passes every case.", line = *line),
            ]),
            (Hint::Mend(Mend { line, .. }), _) => {
                message!("Look at line {line}. One small change there makes it pass.", line = *line)
            }
            (Hint::Trap { line, reason }, _) => {
                let rest =
                    message!("Mending that puts this input right, but is not enough to pass. Run it again then.");
                return sentences(&[message!("Look at line {line}.", line = *line), reason.clone(), rest]);
            }
            (Hint::NoChange, _) => message!(
                "No small change to one line was found to make it pass. There may be two mistakes, or the idea itself \
                 may be wrong."
            ),
            (Hint::OutOfTime, _) => {
                message!("Time ran out before a small change was found to make it pass. The idea itself may be wrong.")
            }
        };
        let backwards = message!("Work back from the wrong answer: choose a value to see the step that wrote it.");
        let advice = (self.mend().is_none() && self.shown > Shown::Line).then_some(backwards);
        sentences(&[said, reuse.or(self.misstep.clone()).or(advice).unwrap_or_default()])
    }

    /// What the button offers next.
    pub fn offer(&self) -> Option<Message> {
        match (self.mend(), self.shown) {
            (Some(_), Shown::Line) => Some(message!("Show where it goes astray")),
            (Some(_), Shown::Step) => Some(message!("Show the change")),
            (Some(_), Shown::Change) => Some(message!("Apply the change")),
            (None, Shown::Line) if self.reuse.is_some() => Some(message!("Show that call")),
            (None, Shown::Line) => Some(message!("Follow the failing run")),
            (None, _) => None,
        }
    }
}
