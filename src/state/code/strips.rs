//! What lies under the board while code is stepped through: its pointers, and its lists.

use crate::model::{Entry, Role, Shape, Sheet, Strip};
use crate::words::{Message, verbatim};

pub struct Row {
    pub title: Message,
    /// Each cell that has an entry, with its text, by rising cell.
    pub entries: Vec<(usize, String)>,
    /// The cell whose entry this step has changed.
    pub changed: Option<usize>,
    pub points: bool,
    pub next: Option<Box<Row>>,
}

impl Sheet for Row {
    fn title(&self) -> Message {
        self.title.clone()
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.entries.len(), None)
    }

    fn entry(&self, row: usize, _: usize) -> Entry {
        Entry::plain(verbatim(&self.entries[row].1))
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for Row {
    fn current(&self) -> Option<usize> {
        self.changed
    }

    fn under(&self, cell: usize) -> Option<Entry> {
        let (_, text) = &self.entries[self.entries.binary_search_by_key(&cell, |&(at, _)| at).ok()?];
        Some(match text.as_str() {
            "True" | "true" => Entry::marked(verbatim(text), Role::Good),
            "inf" | "Infinity" => Entry::plain(verbatim("∞")),
            _ => Entry::plain(verbatim(text.replace(", ", ","))),
        })
    }

    fn points(&self) -> bool {
        self.points
    }

    fn next(&self) -> Option<&dyn Strip> {
        self.next.as_deref().map(|row| row as &dyn Strip)
    }
}
