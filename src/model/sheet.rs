//! Data as rows and columns, read an entry at a time, so that only what is in view is ever worded.

use super::moves::Move;
use super::role::Role;
use crate::words::{Message, Value, message, verbatim};

pub trait Sheet {
    fn title(&self) -> Message;

    fn shape(&self) -> Shape;

    /// What the row or the column at `index` is called.
    fn heading(&self, index: usize) -> Message {
        index.to_message()
    }

    fn entry(&self, row: usize, column: usize) -> Entry;

    /// The sheet as a row under the board, if it has an entry for each cell.
    fn strip(&self) -> Option<&dyn Strip> {
        None
    }

    /// Only asked of a sheet whose shape has origins.
    fn origin(&self, _row: usize, _column: usize) -> Option<Origin> {
        None
    }
}

/// Data that lies under the cells that it describes.
pub trait Strip: Sheet {
    /// The cell whose entry is being worked on.
    fn current(&self) -> Option<usize>;

    /// In a few characters. `None` for a cell that has no place in the data.
    fn under(&self, cell: usize) -> Option<Entry>;

    /// Whether each entry is the names, a line each, of what points at its cell.
    fn points(&self) -> bool {
        false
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
    /// How deep a line of an outline lies.
    pub depth: usize,
}

impl Entry {
    pub fn plain(text: Message) -> Self {
        Self { text, ..Self::default() }
    }

    /// With its depth as spaces, or as a number where it is too deep for them.
    pub fn indented(self) -> Message {
        const DEEPEST: usize = 29;
        let indent = match self.depth {
            depth @ ..=DEEPEST => "  ".repeat(depth),
            depth => format!("{}[{}] ", "  ".repeat(DEEPEST), depth + 1),
        };
        message!("{indent}{line}", indent = verbatim(indent), line = self.text)
    }

    pub fn marked(text: Message, role: Role) -> Self {
        Self { role: Some(role), ..Self::plain(text) }
    }
}

/// Where an entry's value came from.
pub struct Origin {
    pub says: Message,
    pub entries: Vec<[usize; 2]>,
    pub hops: Vec<(Move, Role)>,
}
