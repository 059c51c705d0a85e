//! The list of puzzles, and what is known of each before there is one on the board.

use super::generate::Maker;
use super::lesson::Lesson;
use super::{Puzzle, jump, river, sensor, subarray, toads};
use crate::input::{Fields, Grammar, InputError, Name, Reading, scan};

pub static KINDS: [&Kind; 5] = [&river::KIND, &jump::KIND, &subarray::KIND, &sensor::KIND, &toads::KIND];

pub type Read = Result<Reading<Box<dyn Puzzle>>, InputError>;

pub struct Example {
    /// The one idea that it shows.
    pub title: &'static str,
    pub text: &'static str,
}

pub struct Kind {
    /// Its name in links and scripts.
    pub slug: &'static str,
    pub title: &'static str,
    pub short_title: &'static str,
    pub rule: &'static str,
    /// What its size counts, in the singular.
    pub unit: &'static str,
    pub rows: usize,
    /// Names in a text that belong to this puzzle and to no other.
    pub own_names: &'static [Name],
    /// Whether text that another puzzle refused looks like this one's.
    pub resembles: fn(&str) -> bool,
    pub reader: fn(&str) -> Read,
    /// The first is the one that a newcomer sees.
    pub examples: &'static [Example],
    pub lessons: &'static [&'static dyn Lesson],
    pub maker: Maker,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

pub fn kind(slug: &str) -> Option<&'static Kind> {
    KINDS.into_iter().find(|kind| kind.slug == slug)
}

/// The reading of a puzzle of any kind.
pub(super) fn erased<P: Puzzle>(reading: Reading<P>) -> Reading<Box<dyn Puzzle>> {
    Reading { puzzle: Box::new(reading.puzzle), notes: reading.notes }
}

impl Kind {
    /// Reads `text`. If it is refused and seems meant for another puzzle, the refusal says so.
    pub fn read(&self, text: &str) -> Read {
        const LONGEST_RETRIED: usize = 1 << 20;
        (self.reader)(text).map_err(|fault| {
            let is_open = fault.belongs_to.is_none() && text.len() <= LONGEST_RETRIED;
            let fits = |other: &&Kind| *other != self && (other.resembles)(text) && (other.reader)(text).is_ok();
            match KINDS.into_iter().filter(|_| is_open).find(fits) {
                Some(other) => fault.meant_for(other.slug, &format!("It looks like input for “{}”.", other.title)),
                None => fault,
            }
        })
    }

    pub fn first_example(&self) -> Box<dyn Puzzle> {
        self.read(self.examples[0].text).expect("the contract test reads every example").puzzle
    }

    /// The lists in `text`, unless one of them bears another puzzle's name.
    pub(super) fn fields<'a>(&self, text: &'a str, most_values: usize) -> Result<Fields<'a>, InputError> {
        let names = KINDS.iter().flat_map(|kind| kind.own_names).copied().chain([Name::List("nums")]).collect();
        let mut fields = scan(text, Grammar { names, most_values })?;
        fields.split_columns();
        for other in KINDS.into_iter().filter(|other| *other != self) {
            if let Some(list) = fields.find(|name| other.own_names.iter().any(|own| own.word() == name)) {
                let fault = list.fault(0, format!("“{}” is not part of this puzzle.", list.name));
                return Err(fault.meant_for(other.slug, &format!("This is input for “{}”.", other.title)));
            }
        }
        Ok(fields)
    }
}
