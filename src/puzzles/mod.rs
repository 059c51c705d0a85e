//! The five puzzles, and the one registry of them and of the crossings.
//!
//! Each puzzle's folder implements the small traits that [`definition::Definition`] lists, with
//! types of its own. [`erased`] hides those types, so that all below it is compiled once.

pub mod jump;
pub mod river;
pub mod sensor;
pub mod subarray;
pub mod toads;

mod about;
mod built_in;
mod common;
#[cfg(test)]
mod contract;
mod crossing;
mod definition;
mod dispute;
mod erased;
mod generate;
mod random;
mod strategies;
mod test_cases;

use std::str::FromStr;

pub(crate) use self::about::{Paper, TabId};
pub(crate) use self::built_in::BuiltIn;
use self::common::reading::Source;
pub(crate) use self::common::reading::{Reading, Readings};
use self::definition::Definition;
pub(crate) use self::erased::{AnyEdit, Json, Kind, Outcome, Puzzle, Run, Still};
pub(crate) use self::random::{Recipe, Wish};
use crate::input::InputError;
use crate::words::message;

/// `FromStr` is implemented here because reading one puzzle takes the names of all.
macro_rules! register {
    ($($puzzle:ty),* $(,)?) => {
        /// In the order of the page's menu.
        pub(crate) const KINDS: &[Kind] = &[$(Kind::of::<$puzzle>()),*];

        $(impl FromStr for $puzzle {
            type Err = InputError;

            fn from_str(text: &str) -> Result<Self, InputError> {
                let readings = Source { text, own: Self::ABOUT, all: ABOUTS }.read_examples(&Self::read);
                readings.taken().map(|reading| reading.puzzle)
            }
        })*

        const ABOUTS: &[&about::About] = &[$(<$puzzle>::ABOUT),*];
    };
}

register! {
    river::River,
    jump::JumpGame,
    subarray::Runs,
    sensor::Sensors,
    toads::Board,
}

impl Kind {
    pub(crate) fn named(slug: &str) -> Option<Self> {
        Self::all().find(|kind| kind.about().slug == slug)
    }

    /// The puzzles, and then the crossings.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        KINDS.iter().copied().chain(Self::crossings())
    }

    /// Its page, after the `#/`.
    pub(crate) fn path(self) -> String {
        let slug = self.about().slug;
        if KINDS.contains(&self) { slug.to_owned() } else { format!("problem/{slug}") }
    }

    /// Every built-in problem, with the puzzle that it is about.
    pub(crate) fn all_problems() -> impl Iterator<Item = (Self, &'static BuiltIn)> + Clone {
        Self::all().flat_map(|kind| kind.problems().iter().map(move |problem| (kind, problem)))
    }

    pub(crate) fn problem_named(id: &str) -> Option<(Self, &'static BuiltIn)> {
        // This reads no other crossing's statement.
        let mut kinds = Self::named(id).into_iter().chain(KINDS.iter().copied());
        kinds.find_map(|kind| Some((kind, kind.problem(id)?)))
    }

    /// Every built-in problem, in an order of learning: by topic, and then as they are listed.
    pub(crate) fn learning_path() -> Vec<(Self, &'static BuiltIn)> {
        let mut path = Vec::from_iter(Self::all_problems());
        path.sort_by_key(|(_, problem)| problem.topic);
        path
    }

    /// What a solution of `problem` could be mistaken for: its other problems, and any with the same signature.
    /// They all take the same types.
    pub(crate) fn other_problems(self, problem: &BuiltIn) -> Vec<&'static BuiltIn> {
        let is_alike =
            |other: &BuiltIn| other.entry == problem.entry && other.parameters.len() == problem.parameters.len();
        let others =
            Self::all_problems().filter(|&(kind, other)| other != problem && (kind == self || is_alike(other)));
        others.map(|(_, other)| other).collect()
    }

    pub(crate) fn read(self, text: &str) -> Result<Reading<Puzzle>, InputError> {
        self.read_all(text).taken()
    }

    /// Every case and reading of `text`. If it is refused and seems meant for another puzzle, the
    /// refusal says so.
    pub(crate) fn read_all(self, text: &str) -> Readings<Puzzle> {
        const LONGEST_RETRIED: usize = 1 << 20;
        let mut readings = self.read_among(ABOUTS, text);
        let fits = |other: &&Kind| (other.about().resembles)(text) && other.read_among(ABOUTS, text).taken().is_ok();
        if let Err(fault) = &mut readings.cases[0]
            && fault.belongs_to.is_none()
            && text.len() <= LONGEST_RETRIED
            && let Some(other) = KINDS.iter().filter(|other| **other != self).find(fits).map(|other| other.about())
        {
            let remark = message!("It looks like input for “{title}”.", title = other.title);
            *fault = fault.clone().meant_for(other.slug, remark);
        }
        readings
    }
}
