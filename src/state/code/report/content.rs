//! What a report holds.

use crate::draw::Picture;
use crate::judge::{Earlier, Failure, Order};
use crate::puzzles::Kind;
use crate::trace::Misstep;
use crate::words::{Message, message};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    Good,
    Wary,
    #[default]
    Bad,
}

#[derive(Clone, Default)]
pub struct Report {
    /// The ruling's name in scripts.
    pub id: &'static str,
    pub tone: Tone,
    pub headline: Message,
    /// Names, each with a value in code.
    pub facts: Vec<(Message, String)>,
    /// The language's own words.
    pub quotation: Option<Message>,
    pub line: Option<usize>,
    pub paragraphs: Vec<Message>,
    /// What is said only on request.
    pub details: Vec<Message>,
    /// How to settle a doubt, which is said last.
    pub advice: Vec<Message>,
    /// The text of the input that shows the fault.
    pub failing: Option<String>,
    /// Unless it was never run, as a case that would explode is not.
    pub failure: Option<Failure>,
    /// Inputs that are worth a look, each with its button's name.
    pub inputs: Vec<(Message, String)>,
    pub idea: Option<Idea>,
    /// Why the tempting idea that it follows is wrong.
    pub flaw: Option<Message>,
    /// Another page that the code is, or may be, meant for.
    pub elsewhere: Option<Kind>,
    pub order: Option<Order>,
    pub plot: Option<Picture>,
}

/// The tempting strategy that a solution follows.
#[derive(Clone)]
pub struct Idea {
    pub id: &'static str,
    pub title: Message,
    /// Where it goes wrong on the failing input.
    pub misstep: Option<Misstep>,
}

impl Report {
    /// The failure, if a change to one line could be what it needs.
    pub fn failure_to_mend(&self) -> Option<&Failure> {
        self.failure.as_ref().filter(|failure| failure.earlier == Earlier::Nothing)
    }

    pub fn unreadable(cause: Message, line: Option<usize>) -> Self {
        // Only the language's own words are about a mistake. Ours say that it is other code than was expected.
        let (quotation, paragraphs) = match cause {
            Message::Verbatim(_) => (Some(cause), Vec::new()),
            _ => (None, vec![cause]),
        };
        let headline = match line.filter(|_| quotation.is_some()) {
            Some(line) => message!("It cannot be run: there is a mistake on line {line}.", line),
            None => message!("It cannot be judged."),
        };
        Self { id: "unreadable", headline, quotation, paragraphs, line, ..Self::default() }
    }
}
