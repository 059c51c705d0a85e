//! A textbook algorithm, or a strategy that tempts and fails.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::recorder::{Stop, Trace};
use crate::model::{Sealable, Sealed, Sheet, Solvable};
use crate::words::Message;

/// A puzzle with algorithms to step through.
pub trait Taught: Solvable + Sized + 'static {
    /// What one of its algorithms says when it ends.
    type Claim: Copy + 'static;

    /// In the order of the page's list.
    const ALGORITHMS: &'static [&'static Algorithm<Self, Self::Claim>];

    fn refutes(solution: &Self::Solution, claim: Self::Claim) -> bool;
}

pub struct Algorithm<P, Claim> {
    pub description: Description,
    pub run: fn(&P, &mut Trace<P>) -> Result<Claim, Stop>,
    /// Only a tempting strategy has one. It is asked only about inputs that it fails on.
    pub misstep: Option<fn(&P) -> Option<Misstep>>,
}

type OpenSheet = fn(&Sealed) -> Option<Rc<dyn Sheet>>;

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
}

pub fn open_sheet<S: Sheet + Sealable>(sealed: &Sealed) -> Option<Rc<dyn Sheet>> {
    Some(sealed.open::<S>()?)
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
    pub reason: Message,
}
