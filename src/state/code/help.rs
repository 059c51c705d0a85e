//! "Where is the mistake?": help that comes a little at a time.

use std::ops::Range;

use crate::judge::{Hint, Mend};
use crate::problem::Args;
use crate::words::{Message, code, message, sentences};

const NO_MEMO: Message = message!(
    "The recursion keeps no memo. If the same calls come up again and again, store each answer, and look it up first."
);

#[derive(Clone)]
pub struct Help {
    pub hint: Hint,
    /// Where no change was found: a step that was seen to go wrong.
    pub faulty_step: Option<Message>,
    /// And why the tempting idea that it follows goes wrong.
    pub flaw: Option<Message>,
    /// Where no change was found: what the right way does on the failing input.
    pub right_way: Message,
    /// How one of our own problems can be solved.
    pub method: Option<Message>,
    pub shown: Shown,
}

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Shown {
    Line,
    Step,
    /// Or else the method.
    Change,
}

impl Help {
    pub fn mend(&self) -> Option<&Mend> {
        if let Hint::Mend(mend) = &self.hint { Some(mend) } else { None }
    }

    /// One that gets the failing case right, for its run to be compared with.
    pub fn better_version(&self) -> Option<&Mend> {
        if let Hint::Mend(mend) | Hint::Trap(mend) | Hint::RightButSlow(mend) = &self.hint { Some(mend) } else { None }
    }

    /// The input that shows what is wrong, where the failing one is too large to.
    pub fn small_case(&self) -> Option<&Args> {
        if let Hint::OnlySlow(args) = &self.hint { Some(args) } else { None }
    }

    /// Those that are wrong. If there are none, a line is missing before their start.
    pub fn lines(&self) -> Option<Range<usize>> {
        match &self.hint {
            Hint::Mend(Mend { lines, .. }) => Some(lines.clone()),
            Hint::Trap(mend) | Hint::RightButSlow(mend) => Some(mend.lines.start..mend.lines.start + 1),
            Hint::NeverRuns(line) => Some(*line..line + 1),
            Hint::OnlySlow(_) | Hint::OnlyTheSmallest | Hint::NoChange | Hint::OutOfTime => None,
        }
    }

    pub fn says(&self) -> Message {
        let nothing_found = match self.hint {
            Hint::OutOfTime => {
                message!("The search ran out of time, and found no small change that makes it pass.")
            }
            _ => message!("No small change was found to make it pass."),
        };
        let (flaw, right_way) = (self.flaw.clone().unwrap_or_default(), self.right_way.clone());
        let said = match (&self.hint, &self.faulty_step, self.shown) {
            (Hint::Mend(mend), _, Shown::Line) => vec![place_of(mend)],
            (Hint::Mend(mend), _, Shown::Step) => vec![place_of(mend), mend.reason.clone()],
            (Hint::Mend(mend), ..) => {
                vec![mend.reason.clone(), flaw, message!("With this change, it passes every case.")]
            }
            (_, step, Shown::Change) => Vec::from_iter(step.iter().chain(&self.method).cloned()),
            (Hint::Trap(mend), ..) => vec![
                place_and_reason(mend),
                message!("Mending that puts this input right, but is not enough to pass. Run it again then."),
            ],
            (Hint::RightButSlow(mend), ..) => vec![
                place_and_reason(mend),
                message!("With that mended, no wrong answer is found. It is then only too slow."),
                NO_MEMO,
            ],
            (Hint::OnlySlow(_), ..) => {
                vec![message!("No wrong answer is found on small inputs, but it is too slow for large ones."), NO_MEMO]
            }
            (Hint::NeverRuns(line), ..) => vec![
                message!(
                    "Line {line} can never run: it is in the same block as the {word} above it.",
                    line = *line,
                    word = code("return")
                ),
                message!("It may be indented too far, and so may the lines after it."),
                flaw,
            ],
            (_, Some(step), _) => {
                vec![message!("The search found no small change, but it saw a step go wrong."), step.clone()]
            }
            _ if self.flaw.is_some() => vec![nothing_found, message!("The idea itself may be wrong."), flaw, right_way],
            (Hint::OnlyTheSmallest, ..) => vec![
                message!(
                    "Of the short inputs that were tried, only the very smallest break it. They may need a case of their own."
                ),
                nothing_found,
            ],
            (.., Shown::Step) => {
                vec![message!("Work back from the last step: choose a value to see the step that wrote it.")]
            }
            _ => vec![
                nothing_found,
                message!("Several lines may have to change, or the idea itself may be wrong."),
                right_way,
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
            (None, Shown::Line) if self.small_case().is_some() => Some(message!("Follow a small input")),
            (None, Shown::Line) if self.faulty_step.is_some() => Some(message!("Show that step")),
            (None, Shown::Line) => Some(message!("Follow the failing run")),
            (None, Shown::Step) => self.method.as_ref().map(|_| message!("Show a right method")),
            (None, Shown::Change) => None,
        }
    }
}

fn place_of(Mend { lines, .. }: &Mend) -> Message {
    let (line, last) = (lines.start, lines.end - 1);
    match lines.len() {
        0 => message!("A line is missing after line {last}.", last),
        1 => message!("Look at line {line}. One small change there makes it pass.", line),
        _ => message!("Look at lines {line} to {last}. A small change there makes it pass.", line, last),
    }
}

/// For a change that is not offered.
fn place_and_reason(mend: &Mend) -> Message {
    let reason = match &mend.reason {
        Message::Nothing if mend.lines.len() == 1 => {
            message!(
                "One way to mend it is {line}.",
                line = code(mend.line_in(&mend.source).trim().trim_end_matches(';'))
            )
        }
        reason => reason.clone(),
    };
    sentences(&[message!("Look at line {line}.", line = mend.lines.start), reason])
}
