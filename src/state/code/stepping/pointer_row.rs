//! The names of the variables that point at the board's cells, which lie under it.

use crate::model::{Entry, Shape, Sheet, Strip};
use crate::words::{Message, message, verbatim};

/// Each cell that is pointed at, with the names, by rising cell.
pub struct PointerRow(pub Vec<(usize, String)>);

impl Sheet for PointerRow {
    fn title(&self) -> Message {
        message!("Pointers")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.0.len(), None)
    }

    fn entry(&self, row: usize, _: usize) -> Entry {
        Entry::plain(verbatim(&self.0[row].1))
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for PointerRow {
    fn current(&self) -> Option<usize> {
        None
    }

    fn under(&self, cell: usize) -> Option<Entry> {
        Some(self.entry(self.0.binary_search_by_key(&cell, |&(at, _)| at).ok()?, 0))
    }

    fn points(&self) -> bool {
        true
    }
}
