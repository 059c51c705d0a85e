//! The places in a source that a recording tells of. A run notes the values of some expressions, and these say what
//! each note means.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Everywhere, a note is known by its index, and text by its bytes in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sites {
    pub notes: Vec<Noted>,
    pub accesses: Vec<Access>,
    pub pointers: Vec<Pointer>,
    pub loops: Vec<Loop>,
    /// Each line that gives a variable a whole new value, with that variable.
    pub assignments: BTreeSet<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noted {
    pub span: Range<usize>,
    pub role: NoteRole,
    /// The test, or the value that is assigned or returned, which it is part of.
    pub phrase: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum NoteRole {
    Test,
    Operand,
    /// An index, a key or a slice's bound.
    Key,
}

/// A use of an item of a variable, as in `table[i][j]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Access {
    pub table: String,
    /// The notes that lead to the item, the outermost first.
    pub keys: Vec<usize>,
    pub reach: Reach,
    pub writes: bool,
    /// Whether a negative index is allowed.
    pub counts_from_end: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    Item,
    /// The last key is looked for, so in a list it is no index.
    Member,
    /// The items between the values of two notes.
    Slice(Option<usize>, Option<usize>),
}

/// A variable that the source uses as an index of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    pub table: String,
    pub name: String,
    /// False for `table[n - 1]` or a slice's bound, where it may as well be a length.
    pub is_exact: bool,
    /// What is added to the variable: -1 for `table[n - 1]`.
    #[serde(default)]
    pub offset: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loop {
    pub lines: Range<usize>,
    /// The table that it goes through from the start, and the variable that takes each item, or its first part.
    pub walks: Option<(String, String)>,
}

impl Access {
    /// The note that a run comes to last, by which time it has all the others.
    pub fn last_note(&self, notes: &[Noted]) -> Option<usize> {
        let bounds = if let Reach::Slice(from, to) = self.reach { [from, to] } else { [None; 2] };
        let all = self.keys.iter().copied().chain(bounds.into_iter().flatten());
        all.max_by_key(|&note| notes.get(note).map(|noted| noted.span.start))
    }
}
