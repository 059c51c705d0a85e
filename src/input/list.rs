//! A list of values that remembers where each came from.

use std::ops::{Range, RangeInclusive};

use super::error::InputError;
use super::token::{Lexer, Token};
use crate::words::{Message, excerpt};

#[derive(Clone, Debug)]
pub struct List<'a> {
    pub values: Vec<i64>,
    /// The name that the text gave it, in lower case. Empty if it gave none.
    pub name: String,
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) end: usize,
    pub(super) places: Places,
    /// How many values each line held. Empty for a list in brackets.
    pub(super) rows: Vec<usize>,
    /// The bracket that closes it.
    pub(super) bracket: Option<char>,
    /// Whether it stands inside other brackets.
    pub(super) is_nested: bool,
}

/// Where the values are. Most are found by reading again, so that a million do not each carry a place.
#[derive(Clone, Debug)]
pub(super) enum Places {
    /// They are the first numbers after the list's offset.
    InOrder,
    /// They are these among those numbers.
    Picked(Vec<usize>),
    Offsets(Vec<usize>),
}

impl<'a> List<'a> {
    pub(super) fn new(text: &'a str, offset: usize, name: String) -> Self {
        let places = Places::InOrder;
        Self {
            values: Vec::new(),
            name,
            text,
            offset,
            end: offset,
            places,
            rows: Vec::new(),
            bracket: None,
            is_nested: false,
        }
    }

    /// A list that is put together with [`Self::push`].
    pub(super) fn gathered(text: &'a str, offset: usize, name: String) -> Self {
        Self { places: Places::Offsets(Vec::new()), ..Self::new(text, offset, name) }
    }

    pub(super) fn push(&mut self, value: i64, span: Range<usize>) {
        if let Places::Offsets(offsets) = &mut self.places {
            offsets.push(span.start);
        }
        self.values.push(value);
        self.end = span.end;
    }

    /// A new list of the values at `indices`, as one row.
    pub(super) fn pick(&self, name: &str, indices: &mut dyn Iterator<Item = usize>) -> Self {
        let mut values = Vec::new();
        let mut places = Vec::new();
        for index in indices {
            values.push(self.values[index]);
            places.push(match &self.places {
                Places::InOrder => index,
                Places::Picked(places) | Places::Offsets(places) => places[index],
            });
        }
        let places =
            if matches!(self.places, Places::Offsets(_)) { Places::Offsets(places) } else { Places::Picked(places) };
        Self {
            rows: vec![values.len()],
            values,
            places,
            end: self.end,
            ..Self::new(self.text, self.offset, name.to_owned())
        }
    }

    /// The list that was read from a sieved copy of `original`, as a list of `original` itself.
    pub(super) fn moved_to(self, original: &str) -> List<'_> {
        let Self { values, name, offset, end, rows, bracket, is_nested, .. } = self;
        let places = match self.places {
            Places::InOrder => {
                Places::Offsets(numbers(self.text, offset).take(values.len()).map(|token| token.offset).collect())
            }
            known => known,
        };
        List { values, name, text: original, offset, end, places, rows, bracket, is_nested }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.offset..self.end
    }

    /// Whether it is 0, 1, 2… or 1, 2, 3…
    pub(super) fn counts_up(&self) -> bool {
        counts_up(&self.values)
    }

    pub(super) fn token(&self, index: usize) -> Token<'a> {
        let nth = |nth| numbers(self.text, self.offset).nth(nth).map_or(self.offset, |token| token.offset);
        let offset = match &self.places {
            Places::InOrder => nth(index),
            Places::Picked(picks) => nth(picks[index]),
            Places::Offsets(offsets) => offsets[index],
        };
        Lexer { text: self.text, offset }.peek()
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
        let Some(index) = self.first_outside(range) else { return Ok(()) };
        Err(self.fault(index, refusal(excerpt(self.spelling(index)), self.values[index])))
    }

    /// The index of the first value that is not in `range`.
    pub fn first_outside(&self, range: RangeInclusive<i64>) -> Option<usize> {
        let (low, high) = range.into_inner();
        // Indexed, since a build made for size does not inline `position`.
        let values = self.values.as_slice();
        let mut index = 0;
        while index < values.len() && values[index].wrapping_sub(low) as u64 <= high.abs_diff(low) {
            index += 1;
        }
        (index < values.len()).then_some(index)
    }
}

pub(super) fn counts_up(values: &[i64]) -> bool {
    matches!(values, [0 | 1, _, ..]) && values.is_sorted_by(|before, after| after.checked_sub(*before) == Some(1))
}

fn numbers(text: &str, offset: usize) -> impl Iterator<Item = Token<'_>> {
    Lexer { text, offset }.tokens().filter(Token::is_numeric)
}
