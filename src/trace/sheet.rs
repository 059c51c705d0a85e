//! A lesson's data structure as rows and columns, read lazily so that only what is in view is
//! ever turned into text.

use std::rc::Rc;

use super::{Move, Role};

pub struct Entry {
    pub text: String,
    pub role: Option<Role>,
}

impl Entry {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: None }
    }

    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Self { text: text.into(), role: Some(role) }
    }
}

/// Where an entry's value came from.
pub struct Origin {
    pub says: String,
    pub entries: Vec<(usize, usize)>,
    pub hops: Vec<(Move, Role)>,
}

type ByEntry<T> = Rc<dyn Fn(usize, usize) -> T>;

#[derive(Clone)]
pub struct Sheet {
    pub title: &'static str,
    pub rows: usize,
    /// `None` when each row is one line of text.
    pub columns: Option<usize>,
    /// The row and column being worked on.
    pub focus: Option<(usize, usize)>,
    /// What a row or a column is called, by its index.
    pub heading: Rc<dyn Fn(usize) -> String>,
    pub entry: ByEntry<Entry>,
    pub origin: Option<ByEntry<Option<Origin>>>,
}

impl Sheet {
    pub fn table(
        title: &'static str,
        rows: usize,
        columns: usize,
        entry: impl Fn(usize, usize) -> Entry + 'static,
    ) -> Self {
        Self::new(title, rows, Some(columns), Rc::new(entry))
    }

    pub fn lines(title: &'static str, rows: usize, line: impl Fn(usize) -> Entry + 'static) -> Self {
        Self::new(title, rows, None, Rc::new(move |row, _| line(row)))
    }

    fn new(title: &'static str, rows: usize, columns: Option<usize>, entry: ByEntry<Entry>) -> Self {
        Self { title, rows, columns, focus: None, heading: Rc::new(|index| index.to_string()), entry, origin: None }
    }

    /// Names rows and columns by `names` instead of by their indices.
    pub fn headed(self, names: Vec<usize>) -> Self {
        Self { heading: Rc::new(move |index| names[index].to_string()), ..self }
    }

    pub fn focused(self, row: usize, column: usize) -> Self {
        Self { focus: Some((row, column)), ..self }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.entry, &other.entry) && self.focus == other.focus
    }
}
