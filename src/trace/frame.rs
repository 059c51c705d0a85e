use std::fmt::Display;
use std::ops::Range;

use super::{Marks, Move, Role, Sheet};

/// Everything that is known at one step.
#[derive(Default)]
pub struct Frame {
    /// What happened, in a sentence.
    pub says: String,
    /// The line of the lesson's code that ran.
    pub line: usize,
    pub operations: usize,
    pub variables: Vec<(&'static str, String)>,
    pub marks: Marks,
    pub sheets: Vec<Sheet>,
    /// Set when only the sentence will be read, so that nothing large is copied.
    pub words_only: bool,
}

impl Frame {
    pub fn new(says: String, marks: Marks) -> Self {
        Self { says, marks, ..Self::default() }
    }

    pub fn say(&mut self, sentence: impl Into<String>) -> &mut Self {
        self.says = sentence.into();
        self
    }

    pub fn variable(&mut self, name: &'static str, value: impl Display) -> &mut Self {
        self.variables.push((name, value.to_string()));
        self
    }

    pub fn frog(&mut self, cell: usize) -> &mut Self {
        self.marks.frog = Some(cell);
        self.marks.focus = Some(cell);
        self
    }

    pub fn focus(&mut self, cell: usize) -> &mut Self {
        self.marks.focus = Some(cell);
        self
    }

    pub fn cell(&mut self, cell: usize, role: Role) -> &mut Self {
        self.cells(cell..cell + 1, role)
    }

    pub fn cells(&mut self, cells: Range<usize>, role: Role) -> &mut Self {
        self.marks.mark(cells, role);
        self
    }

    pub fn hop(&mut self, from: usize, to: usize, role: Role) -> &mut Self {
        self.marks.hops.push((Move { from, to }, role));
        self
    }

    /// The jumps that the frog has made so far.
    pub fn route(&mut self, moves: &[Move]) -> &mut Self {
        if !self.words_only {
            (self.marks.route, self.marks.travelled) = (moves.into(), moves.len());
        }
        self
    }

    pub fn sheet(&mut self, build: impl FnOnce() -> Sheet) -> &mut Self {
        if !self.words_only {
            self.sheets.push(build());
        }
        self
    }
}
