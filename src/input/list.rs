//! A list of values that remembers where each came from.

use std::ops::RangeInclusive;

use super::error::InputError;
use super::token::{Lexer, Token};
use crate::words::{Message, excerpt};

#[derive(Debug)]
pub struct List<'a> {
    pub values: Vec<i64>,
    /// The name that the text gave it, in lower case. Empty if it gave none.
    pub name: String,
    pub(super) text: &'a str,
    pub(super) offset: usize,
    /// Which of the numbers after `offset` these are. Empty when they are simply the first ones.
    pub(super) picks: Vec<usize>,
    /// How many values each line held. Empty for a list in brackets.
    pub(super) rows: Vec<usize>,
}

impl<'a> List<'a> {
    pub(super) fn new(text: &'a str, offset: usize, name: String) -> Self {
        Self { values: Vec::new(), name, text, offset, picks: Vec::new(), rows: Vec::new() }
    }

    /// A new list of the values at `indices`, as one row.
    pub(super) fn pick(&self, name: &str, indices: &mut dyn Iterator<Item = usize>) -> Self {
        let mut list = Self::new(self.text, self.offset, name.to_owned());
        for index in indices {
            list.values.push(self.values[index]);
            list.picks.push(self.source(index));
        }
        list.rows.push(list.values.len());
        list
    }

    fn source(&self, index: usize) -> usize {
        self.picks.get(index).copied().unwrap_or(index)
    }

    /// Places are found by reading again, so that a million values do not each carry one.
    fn token(&self, index: usize) -> Token<'a> {
        let mut lexer = Lexer { text: self.text, offset: self.offset };
        let mut to_skip = self.source(index);
        loop {
            let token = lexer.take();
            if token.is_numeric() && to_skip == 0 || token.text.is_empty() {
                return token;
            }
            to_skip -= usize::from(token.is_numeric());
        }
    }

    /// The value at `index` as it was typed.
    pub fn spelling(&self, index: usize) -> &'a str {
        self.token(index).text
    }

    /// A fault at the value at `index`, or at the list if it is empty.
    pub fn fault(&self, index: usize, message: Message) -> InputError {
        let offset = if self.values.is_empty() { self.offset } else { self.token(index).offset };
        InputError::at(self.text, offset, message)
    }

    /// Refuses the first value outside `range`. `refusal` is given its spelling and its value.
    pub fn check_range(
        &self,
        range: RangeInclusive<i64>,
        refusal: &dyn Fn(Message, i64) -> Message,
    ) -> Result<(), InputError> {
        let (low, high) = range.into_inner();
        // Indexed, since a build made for size does not inline `position`.
        let values = self.values.as_slice();
        let mut index = 0;
        while index < values.len() && values[index].wrapping_sub(low) as u64 <= high.abs_diff(low) {
            index += 1;
        }
        match values.get(index) {
            Some(&value) => Err(self.fault(index, refusal(excerpt(self.spelling(index)), value))),
            None => Ok(()),
        }
    }
}
