//! What the core hands to the full build as that takes over, so that nothing depends on storage.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::records::Record;
use crate::puzzles::{Kind, Puzzle};
use crate::words::Message;

/// The puzzles of a trail hold about this many values together, so that the handover is quick.
const MOST_VALUES: usize = 1_000_000;

/// One page's.
#[derive(Serialize, Deserialize)]
pub struct Belongings {
    /// As storage would hold it.
    record: String,
    /// The puzzles that Undo leads through, the latest first.
    trail: Vec<Puzzle>,
    /// The user's own way of writing the puzzle, and how that was read.
    typed: Option<Rc<str>>,
    notes: Vec<Message>,
    pub may_store: bool,
}

impl Belongings {
    pub fn new(document: &Document, record: String, may_store: bool) -> Self {
        let (mut trail, mut values) = (Vec::new(), 0);
        for puzzle in document.history.trail() {
            values += puzzle.size();
            trail.push(puzzle);
            if values > MOST_VALUES {
                break;
            }
        }
        Self { record, trail, typed: document.typed.clone(), notes: document.notes.clone(), may_store }
    }

    pub fn into_document(self) -> Option<Document> {
        let record = Record::from_json("", &self.record).ok()?;
        let kind = Kind::named(&record.entry.puzzle)?;
        let mut document = Document::restored(kind, &record).ok()?.with_trail(self.trail);
        document.typed = self.typed;
        document.notes = self.notes;
        Some(document)
    }
}
