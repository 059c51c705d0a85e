//! The names of the variables that point at the board's cells, which lie under it.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Entry, Shape, Sheet, Strip};
use crate::words::{Message, clipped, message, verbatim};

/// Each cell that is pointed at, with the names, by rising cell.
pub struct PointerRow(Vec<(usize, String)>);

impl PointerRow {
    pub fn new<'a>(pointers: impl Iterator<Item = (usize, &'a str)>) -> Self {
        let mut by_cell: BTreeMap<usize, BTreeSet<&str>> = BTreeMap::new();
        for (cell, name) in pointers {
            by_cell.entry(cell).or_default().insert(name);
        }
        Self(by_cell.into_iter().map(|(cell, names)| (cell, label(&Vec::from_iter(names)))).collect())
    }
}

/// In two short lines. Of `stones[i]` and `stones[j]`, the list is named once, on the first.
fn label(names: &[&str]) -> String {
    const WIDEST: usize = 7;
    let lines = match names.iter().find_map(|name| name.split_once('[')) {
        Some((list, _)) => vec![list.to_owned(), names.join(",").replace(&format!("{list}["), "[")],
        None => names.chunks(names.len().div_ceil(2)).map(|line| line.join(",")).collect(),
    };
    Vec::from_iter(lines.iter().map(|line| clipped(line, WIDEST))).join("\n")
}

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
