//! Changing a puzzle in place, in a way that can be undone.

use super::cells::{Cells, Place};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit<Setting> {
    Set(Place, i64),
    /// A new cell in front of `cell`, with its value in each row.
    Insert {
        cell: usize,
        values: [i64; 2],
    },
    Remove {
        cell: usize,
    },
    Setting(Setting),
}

impl<Setting> Edit<Setting> {
    pub fn map<Other>(self, convert: impl FnOnce(Setting) -> Other) -> Edit<Other> {
        match self {
            Self::Set(place, value) => Edit::Set(place, value),
            Self::Insert { cell, values } => Edit::Insert { cell, values },
            Self::Remove { cell } => Edit::Remove { cell },
            Self::Setting(setting) => Edit::Setting(convert(setting)),
        }
    }

    fn cells_needed(&self) -> usize {
        match *self {
            Self::Set(Place { cell, .. }, _) | Self::Remove { cell } => cell + 1,
            Self::Insert { cell, .. } => cell,
            Self::Setting(_) => 0,
        }
    }
}

pub trait Editable: Cells + Clone {
    /// What can be changed apart from the cells.
    type Setting: Clone + 'static;

    /// Makes an edit whose cell is on the board, and returns the edits that undo it. After a
    /// refusal the puzzle may be half changed, so callers use [`edited`].
    fn apply(&mut self, edit: Edit<Self::Setting>) -> Result<Vec<Edit<Self::Setting>>, Message>;

    /// The controls under the board, while the cursor is on `cell`.
    fn tools(&self, _cell: usize) -> Vec<Tool<'_, Self>> {
        Vec::new()
    }
}

type SetNumber<'a, Setting> = Box<dyn Fn(i64) -> Vec<Edit<Setting>> + 'a>;

/// A control of a puzzle's own, which the page draws without knowing what it is for.
pub enum Tool<'a, P: Editable> {
    Number {
        label: Message,
        value: i64,
        set: SetNumber<'a, P::Setting>,
    },
    Switch {
        label: Message,
        is_on: bool,
        toggle: P::Setting,
    },
    /// `remake` makes the puzzle anew, for the choice at an index.
    Menu {
        label: Message,
        choices: Vec<Message>,
        remake: Box<dyn Fn(usize) -> P + 'a>,
    },
}

type Edits<P> = Vec<Edit<<P as Editable>::Setting>>;

/// A copy of `puzzle` with all of `edits` applied, and the edits that lead back. If any edit is
/// refused, so are all.
pub fn edited<P: Editable>(puzzle: &P, edits: &[Edit<P::Setting>]) -> Result<(P, Edits<P>), Message> {
    let mut copy = puzzle.clone();
    let mut inverses = Vec::new();
    for edit in edits {
        if edit.cells_needed() > copy.cells() {
            return Err(message!("That cell is no longer on the board."));
        }
        inverses.push(copy.apply(edit.clone())?);
    }
    Ok((copy, inverses.into_iter().rev().flatten().collect()))
}
