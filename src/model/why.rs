//! The reasons behind an answer.

use serde::{Deserialize, Serialize};

use super::budget::Figure;
use super::cells::Place;
use super::frame::Frame;
use super::marks::Marks;
use crate::words::Message;

pub trait Explained {
    fn why(&self) -> Why;

    /// What there is to say about a cell that the user chose.
    fn inspect(&self, place: Place) -> Frame;

    /// The positions on the route at `index`, among all that solve the puzzle.
    fn nth_route(&self, _index: u64) -> Option<Vec<usize>> {
        None
    }

    /// Whether explanations and hints take so little time that a worker would only add to it.
    fn explains_at_once(&self) -> bool {
        true
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Why {
    pub reasons: Vec<Reason>,
    pub marks: Marks,
    /// What the marks show, where the board is not as it was given.
    pub caption: Message,
    /// How many routes or solutions there are, in decimal, where that is known.
    pub routes: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub title: Message,
    pub text: Message,
}

impl Why {
    pub fn add(&mut self, title: Message, text: Message) {
        self.reasons.push(Reason { title, text });
    }

    /// Adds a figure in words, or the reason why there is none.
    pub fn add_figure<T>(&mut self, title: Message, figure: &Figure<T>, in_words: impl FnOnce(&T) -> Message) {
        self.add(title, figure.as_ref().map_or_else(|reason| reason.0.clone(), in_words));
    }
}
