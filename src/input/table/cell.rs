//! One cell, and the number in it.

use std::ops::Range;

use crate::input::heading::normalised;
use crate::input::number::{Flaw, digit, is_minus, parse};
use crate::input::token::{Lexer, Token};
use crate::words::{Message, excerpt, message};

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Without the spaces and quotes around it.
    pub text: &'a str,
    pub offset: usize,
    /// If so, it has taken in the rest of the table.
    pub has_open_quote: bool,
}

pub enum Content {
    Whole(i64),
    /// A whole number by a guess, which the note states.
    Guessed(i64, Message),
    /// It stands for a number, but is not a whole one, or not clearly.
    Flawed(Message),
    Text,
    Empty,
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str, span: Range<usize>) -> Self {
        let raw = &text[span.clone()];
        if raw.bytes().all(|byte| byte.is_ascii_digit()) {
            return Self { text: raw, offset: span.start, has_open_quote: false };
        }
        let is_padding = |edge: char| edge.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(edge);
        let is_wrapping = |edge: char| is_padding(edge) || "\"'`*“”".contains(edge);
        let has_open_quote = raw.trim_start_matches(['\r', '\n']).starts_with('"') && raw.matches('"').count() % 2 == 1;
        let rest = raw.trim_start_matches(is_wrapping);
        Self { text: rest.trim_end_matches(is_wrapping), offset: span.end - rest.len(), has_open_quote }
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn name(&self) -> String {
        normalised(self.text)
    }

    /// Whether it is empty, or a piece of a Markdown table's rule.
    pub fn is_filler(&self) -> bool {
        self.text.is_empty() || self.text.len() > 2 && self.text.bytes().all(|byte| b"-:+".contains(&byte))
    }

    pub fn is_numeric(&self) -> bool {
        !matches!(self.content(b','), Content::Text | Content::Empty)
    }

    /// Whether it holds a list, or a piece of code.
    pub fn is_code(&self) -> bool {
        let opens_list = self
            .text
            .split(['[', '{', '('])
            .skip(1)
            .any(|inside| inside.trim_start().starts_with(|first| digit(first).is_some()));
        opens_list && !self.text.ends_with(')') || self.text.contains('=') || self.text.starts_with(['{', '['])
    }

    pub fn content(&self, delimiter: u8) -> Content {
        let text = self.text;
        if let Ok(plain) = text.parse() {
            return Content::Whole(plain);
        }
        let unsigned = text.strip_prefix(|sign| is_minus(sign) || sign == '+').unwrap_or(text);
        if !unsigned.trim_start_matches('.').starts_with(|first| digit(first).is_some()) {
            let token: Token = Lexer { text, offset: 0 }.peek();
            return match text {
                "" => Content::Empty,
                _ if token.is_placeholder() && token.text == text => Content::Flawed(self.not_a_number()),
                _ => Content::Text,
            };
        }

        // A comma groups thousands only where it also parts the cells. Elsewhere it may be a decimal point.
        let (spelled, guess) = match group_separator(unsigned) {
            Some(',') if delimiter != b',' => return Content::Flawed(self.ambiguous()),
            Some('.') if delimiter == b';' => return Content::Flawed(self.ambiguous()),
            Some('.') => (text.to_owned(), Some(message!("Read “.000” as decimals, not as thousands."))),
            Some(separator) => {
                (text.replace(separator, ""), Some(message!("Read the groups of three digits in a cell as thousands.")))
            }
            None => (text.replace(',', "."), None),
        };
        match (parse(&spelled), guess) {
            (Ok(value), None) => Content::Whole(value),
            (Ok(value), Some(note)) => Content::Guessed(value, note),
            (Err(Flaw::Fraction), _) if !text.contains('/') => {
                Content::Flawed(message!("{text} is not a whole number.", text = excerpt(text)))
            }
            (Err(_), _) => Content::Text,
        }
    }

    pub fn not_a_number(&self) -> Message {
        message!("“{text}” is not a number.", text = excerpt(self.text))
    }

    fn ambiguous(&self) -> Message {
        message!(
            "“{text}” may have a thousands separator or a decimal one. Write a whole number with neither.",
            text = excerpt(self.text)
        )
    }
}

/// What stands between the groups of three digits in `12 345 678`.
fn group_separator(unsigned: &str) -> Option<char> {
    let separator = unsigned
        .chars()
        .find(|other| !other.is_ascii_digit())
        .filter(|mark| ",. '’\u{a0}\u{202f}\u{2009}".contains(*mark))?;
    let (lead, groups) = unsigned.split_once(separator)?;
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit());
    ((1..=3).contains(&lead.len()) && !lead.starts_with('0') && groups.split(separator).all(is_group))
        .then_some(separator)
}
