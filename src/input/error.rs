use std::fmt;

use serde::Serialize;

/// Why some text or some values are not a puzzle, and where the fault is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct InputError {
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The puzzle that the text seems to be written for.
    #[serde(skip)]
    pub(crate) belongs_to: Option<&'static str>,
}

impl InputError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, column: None, belongs_to: None }
    }

    /// A fault at a byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, message: impl Into<String>) -> Self {
        Self::new(message).placed(text, offset)
    }

    pub(crate) fn placed(self, text: &str, offset: usize) -> Self {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for character in text[..offset].trim_start_matches('\u{feff}').chars() {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = character;
        }
        Self { line: Some(line), column: Some(column), ..self }
    }

    pub(crate) fn followed_by(self, remark: &str) -> Self {
        Self { message: format!("{} {remark}", self.message), ..self }
    }

    /// Adds that the text seems to be written for the puzzle `slug`.
    pub(crate) fn meant_for(self, slug: &'static str, remark: &str) -> Self {
        Self { belongs_to: Some(slug), ..self.followed_by(remark) }
    }

    /// The cause, as a sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line of the fault, counted from 1, if it has a place.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column of the fault in characters, counted from 1, if it has a place.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(out, "Line {line}, column {column}: ")?;
        }
        out.write_str(&self.message)
    }
}

impl std::error::Error for InputError {}
