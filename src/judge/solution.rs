//! A solution as it was pasted, made ready to run with every line where it was.

use super::language::Language;
use super::outline::Outline;
use super::pasted::cleaned;
use crate::input::MAX_SOURCE_BYTES;
use crate::problem::Problem;
use crate::words::{Message, message, verbatim};

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub language: Language,
    pub source: String,
    /// The problem's entry, as the source spells it if it has it.
    pub entry: String,
}

impl Solution {
    pub const TOO_LONG: Message = message!("A solution holds at most 64 KiB of text.");

    pub fn new(pasted: &str, language: Language, problem: &Problem) -> Self {
        let entry = Outline::of(pasted).entry(problem).map_or(problem.entry.clone(), |entry| entry.name.to_owned());
        Self { language, source: cleaned(pasted), entry }
    }

    /// Why it cannot be run, where that shows without a runtime.
    pub fn refusal(&self, problem: &Problem) -> Option<Message> {
        if self.source.len() > MAX_SOURCE_BYTES {
            return Some(Self::TOO_LONG);
        }
        let outline = Outline::of(&self.source);
        outline.other_language().map(not_supported).or_else(|| outline.is_empty().then(|| no_entry(problem)))
    }
}

pub fn no_entry(problem: &Problem) -> Message {
    let parameters: Vec<&str> = problem.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    message!(
        "There is no function {call}, which is what the judge calls. Put your solution in one, and return its answer.",
        call = verbatim(format!("{}({})", problem.entry, parameters.join(", ")))
    )
}

pub fn not_supported(language: &str) -> Message {
    message!(
        "This is {language}, which is not supported. Rewrite it in Python 3, JavaScript, TypeScript, C++ or Java, \
         or run it on your own machine: a puzzle's page has test cases under More, then Random.",
        language = verbatim(language)
    )
}
