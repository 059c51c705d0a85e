//! A refusal of input, with its place.

use std::fmt;

use serde::Serialize;

use crate::words::{Message, message, sentences};

/// Why some text or some values are not a puzzle, and where the fault is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct InputError {
    #[serde(skip)]
    cause: Message,
    /// The cause in English, kept so that [`Self::message`] can lend it.
    message: String,
    #[serde(flatten)]
    place: Option<Place>,
    /// The puzzle that the text seems to be written for.
    #[serde(skip)]
    pub(crate) belongs_to: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    fn after(text: &str) -> Self {
        let mut place = Self::START;
        let mut previous = ' ';
        for character in text.trim_start_matches('\u{feff}').chars() {
            place = place.past(previous, character);
            previous = character;
        }
        place
    }

    #[inline(always)]
    fn past(self, previous: char, character: char) -> Self {
        match character {
            '\n' if previous == '\r' => self,
            '\n' | '\r' => Self { line: self.line + 1, column: 1 },
            _ => Self { column: self.column + 1, ..self },
        }
    }
}

impl InputError {
    pub(crate) fn new(cause: Message) -> Self {
        Self { message: cause.english(), cause, place: None, belongs_to: None }
    }

    /// A fault at a byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, cause: Message) -> Self {
        Self { place: Some(Place::after(&text[..offset])), ..Self::new(cause) }
    }

    pub(crate) fn followed_by(self, remark: Message) -> Self {
        Self { place: self.place, belongs_to: self.belongs_to, ..Self::new(sentences(&[self.cause, remark])) }
    }

    /// The fault of a text that stood after `before`, as a fault of the two together.
    pub(crate) fn after(mut self, before: &str) -> Self {
        if let Some(place) = &mut self.place {
            let start = Place::after(before);
            place.column += if place.line == 1 { start.column - 1 } else { 0 };
            place.line += start.line - 1;
        }
        self
    }

    /// Adds that the text seems to be written for the puzzle `slug`.
    pub(crate) fn meant_for(self, slug: &'static str, remark: Message) -> Self {
        Self { belongs_to: Some(slug), ..self.followed_by(remark) }
    }

    pub(crate) fn placed(line: usize, column: usize, cause: Message) -> Self {
        Self { place: Some(Place { line, column }), ..Self::new(cause) }
    }

    pub(crate) fn cause(&self) -> &Message {
        &self.cause
    }

    /// The byte of `text` at which the fault is, if it has a place there.
    pub(crate) fn offset_in(&self, text: &str) -> Option<usize> {
        let wanted = self.place?;
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut place = Place::START;
        let mut previous = ' ';
        for (offset, character) in text[start..].char_indices() {
            if place == wanted && (previous, character) != ('\r', '\n') {
                return Some(start + offset);
            }
            place = place.past(previous, character);
            previous = character;
        }
        Some(text.len())
    }

    /// The place and the cause, for the page to word.
    pub(crate) fn to_message(&self) -> Message {
        match self.place {
            Some(Place { line, column }) => {
                message!("Line {line}, column {column}: {cause}", line, column, cause = self.cause)
            }
            None => self.cause.clone(),
        }
    }

    /// The cause, as a sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the fault, counted from 1, if it has a place.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault in characters, counted from 1, if it has a place.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.to_message().english())
    }
}

impl std::error::Error for InputError {}
