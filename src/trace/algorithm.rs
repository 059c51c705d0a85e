//! A textbook algorithm, or a strategy that tempts and fails.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::method::{MethodNotes, Race};
use super::recorder::{Stop, Trace};
use crate::model::{Move, Opaque, OpaqueValue, Sheet, Solvable};
use crate::words::Message;

/// A puzzle with algorithms to step through.
pub trait Taught: Solvable + Sized + 'static {
    /// What one of its algorithms says when it ends.
    type Claim: Copy + 'static;

    /// Each is in the order of the page's list.
    const RIGHT: &'static [&'static Algorithm<Self, Self::Claim>];
    const TEMPTING: &'static [&'static Algorithm<Self, Self::Claim>];
    const LESSON_PLAN: &'static LessonPlan;

    fn refutes(solved: &Self::Solved, claim: Self::Claim) -> bool;

    /// The greedy algorithm with this id, beside the route that `seed` picks.
    fn race(&self, _algorithm: &str, _seed: u64) -> Option<Race> {
        None
    }

    fn algorithms() -> impl Iterator<Item = &'static Algorithm<Self, Self::Claim>> {
        Self::RIGHT.iter().chain(Self::TEMPTING).copied()
    }

    fn algorithm(index: usize) -> &'static Algorithm<Self, Self::Claim> {
        Self::algorithms().nth(index).expect("an index comes from the same list")
    }
}

/// Algorithms, by their ids.
pub struct LessonPlan {
    /// The one that opens when a link names none, and the one that it is compared with.
    pub usual: [&'static str; 2],
    /// From trying everything to greedy, with the text of a puzzle on which each rung matters.
    pub ladder: Option<(&'static [&'static str], &'static str)>,
}

pub struct Algorithm<P, Claim> {
    pub description: Description,
    pub run: fn(&P, &mut Trace<P>) -> Result<Claim, Stop>,
    /// Only a tempting strategy has one. It is asked only about inputs that it fails on.
    pub misstep: Option<fn(&P) -> Option<Misstep>>,
}

type OpenSheet = fn(&Opaque) -> Option<Rc<dyn Sheet>>;

pub struct Description {
    /// Its name in links.
    pub id: &'static str,
    pub title: Message,
    pub cost: Message,
    /// A count of its operations, in words.
    pub operations: fn(usize) -> Message,
    /// Pseudocode. A line ends with `@Name` for each event that happens on it.
    pub listing: Message,
    /// [`open_sheet`] for the type of sheet in its frames.
    pub sheet: Option<OpenSheet>,
    pub method: MethodNotes,
}

pub fn open_sheet<S: Sheet + OpaqueValue>(opaque: &Opaque) -> Option<Rc<dyn Sheet>> {
    Some(opaque.open::<S>()?)
}

/// What is known of an algorithm without a puzzle to run it on.
pub trait Described {
    fn description(&self) -> &Description;

    fn is_tempting(&self) -> bool;
}

impl<P, Claim> Described for Algorithm<P, Claim> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn is_tempting(&self) -> bool {
        self.misstep.is_some()
    }
}

/// The step at which a tempting strategy goes wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misstep {
    pub step: usize,
    /// Where it is a jump, which can then be looked for in a person's own run.
    pub jump: Option<Move>,
    pub reason: Message,
}
