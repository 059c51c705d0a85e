//! The crossings as kinds of puzzle. They share one type, so each costs the page only its solver.

use std::convert::Infallible;

use fastrand::Rng;

use super::judging::AnyJudged;
use super::puzzle::{AnyKind, AnyPuzzle, Kind, Puzzle, Typed};
use crate::crossings::Input;
use crate::problem::{Args, Value};
use crate::puzzles::about::About;
use crate::puzzles::built_in::BuiltIn;
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::crossing::{CrossingPuzzle, LISTINGS, Listing};
use crate::puzzles::random::{Generator, Wish};
use crate::trace::{Algorithm, Described, LessonPlan, Taught};

impl Kind {
    pub fn crossings() -> impl Iterator<Item = Self> + Clone {
        LISTINGS.iter().map(|listing| Self(listing))
    }
}

impl AnyKind for &'static Listing {
    fn about(&self) -> &'static About {
        &self.about
    }

    fn algorithms(&self) -> Vec<&'static dyn Described> {
        Vec::new()
    }

    fn lesson_plan(&self) -> &'static LessonPlan {
        CrossingPuzzle::LESSON_PLAN
    }

    /// Its names are often other puzzles' too, so they say nothing of whom a text is for.
    fn read_among(&self, _: &[&About], text: &str) -> Readings<Puzzle> {
        Source { text, own: &self.about, all: &[] }.read_examples(&|source| self.read(source).map(Puzzle::new))
    }

    fn unpack(&self, numbers: Vec<i64>) -> Option<Puzzle> {
        CrossingPuzzle::unpack(self, numbers).map(Puzzle::new)
    }

    fn generator(&self) -> &'static Generator {
        Listing::generator(self)
    }

    fn random(&self, size: usize, _: Wish, rng: &mut Rng) -> Option<Puzzle> {
        const MOST_VALUES_DRAWN: usize = 200;
        let draws = MOST_VALUES_DRAWN.div_ceil(size).min(20);
        let args = match self.problem().has_collections() {
            true => self.problem().varied_case(size, rng.u64(..), draws),
            false => self.problem().hard_case(0, size),
        };
        self.puzzle_of(self.problem(), &args?)
    }

    fn hard_case(&self, _: usize) -> Option<Puzzle> {
        None
    }

    fn problems(&self) -> &'static [BuiltIn] {
        std::slice::from_ref(self.problem())
    }

    fn puzzle_of(&self, _: &BuiltIn, args: &Args) -> Option<Puzzle> {
        CrossingPuzzle::new(self, Input::of(args)).ok().map(Puzzle::new)
    }
}

impl AnyPuzzle for CrossingPuzzle {
    fn kind(&self) -> Kind {
        Kind::crossings().find(|kind| std::ptr::eq(kind.about(), &self.listing.about)).expect("it is listed")
    }

    fn pack(&self) -> Vec<i64> {
        Self::pack(self)
    }
}

impl Typed for CrossingPuzzle {
    fn erased(self) -> Puzzle {
        Puzzle::new(self)
    }

    fn first_cells(&self, count: usize) -> Option<Self> {
        Self::first_cells(self, count)
    }
}

impl AnyJudged for CrossingPuzzle {
    fn args(&self, _: &BuiltIn) -> Option<Args> {
        Some(Self::args(self))
    }

    fn answer_by(&self, _: usize, _: &BuiltIn) -> Option<Value> {
        None
    }
}

/// It has no lessons.
impl Taught for CrossingPuzzle {
    type Claim = Infallible;

    const RIGHT: &'static [&'static Algorithm<Self, Infallible>] = &[];
    const TEMPTING: &'static [&'static Algorithm<Self, Infallible>] = &[];
    const LESSON_PLAN: &'static LessonPlan = &LessonPlan { usual: [""; 2], ladder: None };

    fn refutes(_: &Self::Solved, claim: Infallible) -> bool {
        match claim {}
    }
}
