//! The other cases and the other readings of a text, each a click away.

use std::rc::Rc;

use crate::puzzles::{Kind, Puzzle, Readings};
use crate::words::{Message, clipped};

/// How much of a case's text is shown.
const LONGEST_PREVIEW: usize = 60;

#[derive(PartialEq)]
pub struct Offers {
    /// The text that they were read from.
    pub source: Rc<str>,
    /// The cases, and then the other readings.
    pub all: Vec<Offer>,
    pub cases: usize,
    /// The name of the reading that gave the cases.
    pub taken_as: Message,
    /// Any puzzle of the kind. A job is about a puzzle, and this one never changes.
    pub subject: Puzzle,
}

#[derive(PartialEq)]
pub struct Offer {
    /// Only another reading has one.
    pub name: Message,
    pub preview: String,
    /// Or why it is refused.
    pub puzzle: Result<Puzzle, Message>,
}

impl Offers {
    /// `None` if `text` has just the one meaning.
    pub fn of(kind: Kind, text: &str, readings: &Readings<Puzzle>) -> Option<Rc<Self>> {
        let offer = |name, puzzle: Result<Puzzle, Message>| {
            let start = puzzle.as_ref().map(|puzzle| puzzle.to_string()).unwrap_or_default();
            Offer { name, preview: clipped(&start, LONGEST_PREVIEW), puzzle }
        };
        if readings.cases.len() + readings.others.len() == 1 {
            return None;
        }
        let cases = readings.cases.iter().map(|case| match case {
            Ok(reading) => offer(Message::Nothing, Ok(reading.puzzle.clone())),
            Err(fault) => offer(Message::Nothing, Err(fault.to_message())),
        });
        let others = readings.others.iter().map(|(name, puzzle)| offer(name.clone(), Ok(puzzle.clone())));
        Some(Rc::new(Self {
            source: text.into(),
            all: cases.chain(others).collect(),
            cases: readings.cases.len(),
            taken_as: readings.taken_as.clone(),
            subject: kind.first_example(),
        }))
    }

    /// Whether solving all the cases takes too little time for a worker to be worth it.
    pub fn are_quick(&self) -> bool {
        let mut puzzles = self.all[..self.cases].iter().filter_map(|offer| offer.puzzle.as_ref().ok());
        self.source.len() < 10_000 && self.cases < 50 && puzzles.all(|puzzle| puzzle.solves_at_once())
    }
}
