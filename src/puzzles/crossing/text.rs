//! A crossing's input as text: named arguments, or one value to a line.

use std::fmt;

use super::listing::Listing;
use super::rules::CrossingPuzzle;
use crate::crossings::{Input, MOST_VALUES, Meaningless};
use crate::input::{Fields, InputError, Name, Wanted, output_start};
use crate::puzzles::common::reading::{Reading, Readings, Source};
use crate::words::{message, verbatim};

impl Listing {
    /// One list with at most one number is read as the puzzles' lists are, from tables and judges' input too.
    pub fn read(&'static self, source: Source) -> Readings<CrossingPuzzle> {
        match self.names() {
            (Some(list), numbers) if numbers.len() < 2 && !self.takes_a_string() => {
                let wanted = Wanted { lists: 1, number: numbers.first().copied(), most_values: MOST_VALUES };
                let names = Vec::from_iter([Name::List(list)].into_iter().chain(wanted.number.map(Name::Number)));
                source.read_named_lists(&names, wanted, &|fields| self.take(fields, wanted.number))
            }
            _ => {
                let input = &source.text[..output_start(source.text).unwrap_or(source.text.len())];
                let puzzle = self.read_arguments(input.trim_start_matches('\u{feff}'));
                Readings::of_cases(vec![puzzle.map(|puzzle| Reading { puzzle, notes: Vec::new() })])
            }
        }
    }

    fn take(&'static self, fields: &mut Fields, name: Option<&str>) -> Result<CrossingPuzzle, InputError> {
        let number = match name {
            Some(name) => fields.number(name)?.or_else(|| fields.unnamed_number(name)),
            None => None,
        };
        let list = fields.one_list()?;
        if let (Some(name), None) = (name.map(verbatim), &number) {
            let cause = message!("{name} is missing. Add it after the list, as in “{name} = 2”.", name);
            return Err(list.fault(list.values.len().saturating_sub(1), cause));
        }
        let numbers = Vec::from_iter(number.iter().map(|number| number.values[0]));
        let puzzle = CrossingPuzzle { listing: self, input: Input { values: list.values.clone(), numbers } };
        match (self.crossing.check(&puzzle.input), number) {
            (Ok(()), _) => Ok(puzzle),
            (Err(fault @ Meaningless::Value(index)), _) => Err(list.fault(index, puzzle.refusal(fault))),
            (Err(fault @ (Meaningless::Number(_) | Meaningless::Work)), Some(number)) => {
                Err(number.fault(0, puzzle.refusal(fault)))
            }
            (Err(fault), _) => Err(list.fault(0, puzzle.refusal(fault))),
        }
    }

    fn read_arguments(&'static self, text: &str) -> Result<CrossingPuzzle, InputError> {
        let args = self.problem().read_input(text).map_err(InputError::new)?;
        let puzzle = CrossingPuzzle { listing: self, input: Input::of(&args) };
        let Err(fault) = self.crossing.check(&puzzle.input) else { return Ok(puzzle) };
        let offset = match fault {
            // All the letters before the first bad one are digits, of a byte each.
            Meaningless::Value(index) => text.find(['"', '\'']).map(|quote| quote + 1 + index),
            Meaningless::Number(index) => text.rfind(&puzzle.input.numbers[index].to_string()),
            Meaningless::Length | Meaningless::Work => None,
        };
        Err(InputError::at(text, offset.filter(|&at| text.is_char_boundary(at)).unwrap_or(0), puzzle.refusal(fault)))
    }
}

impl fmt::Display for CrossingPuzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.listing.problem().written(&self.args(), |value| value))
    }
}
