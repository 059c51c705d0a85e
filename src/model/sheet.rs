//! Data as rows and columns, read an entry at a time, so that only what is in view is ever worded.

use super::marks::Role;
use super::moves::Move;
use crate::words::{Message, Value};

pub trait Sheet {
    fn title(&self) -> Message;

    fn shape(&self) -> Shape;

    /// What the row or the column at `index` is called.
    fn heading(&self, index: usize) -> Message {
        index.to_message()
    }

    fn entry(&self, row: usize, column: usize) -> Entry;

    /// Only asked of a sheet whose shape has origins.
    fn origin(&self, _row: usize, _column: usize) -> Option<Origin> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub rows: usize,
    /// `None` when each row is one line of text.
    pub columns: Option<usize>,
    /// The row and column being worked on.
    pub focus: Option<[usize; 2]>,
    /// Whether an entry can be pointed at, to see where it came from.
    pub has_origins: bool,
}

impl Shape {
    pub fn lines(rows: usize, focus: Option<usize>) -> Self {
        Self { rows, columns: None, focus: focus.map(|row| [row, 0]), has_origins: false }
    }

    pub fn one_row(columns: usize, focus: usize) -> Self {
        Self { rows: 1, columns: Some(columns), focus: Some([0, focus]), has_origins: false }
    }

    pub fn counts(self) -> [usize; 2] {
        [self.rows, self.columns.unwrap_or(1)]
    }

    pub fn contains(self, [row, column]: [usize; 2]) -> bool {
        row < self.rows && column < self.counts()[1]
    }
}

#[derive(Default)]
pub struct Entry {
    pub text: Message,
    pub role: Option<Role>,
}

impl Entry {
    pub fn plain(text: Message) -> Self {
        Self { text, role: None }
    }

    pub fn marked(text: Message, role: Role) -> Self {
        Self { text, role: Some(role) }
    }
}

/// Where an entry's value came from.
pub struct Origin {
    pub says: Message,
    pub entries: Vec<[usize; 2]>,
    pub hops: Vec<(Move, Role)>,
}
