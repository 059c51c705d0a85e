//! The part of a board that is drawn, and where its cells lie in the picture.

use std::ops::Range;

use super::axis::{Axis, Column};
use super::node::Node;
use crate::model::{Marks, Move, Role, Span, Strip};
use crate::words::verbatim;

/// The width of a column, in the picture's units.
pub const CELL: i32 = 60;
/// Anything farther from 0 than this is drawn as if it were only this far.
const FAR: i64 = 40_000;

/// A frame's motion, as it is being animated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AnimatedMove {
    pub moved: Move,
    /// Flips with each move, so that each has a new element and its animation starts afresh.
    pub is_odd: bool,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub marks: &'a Marks,
    pub axis: &'a Axis,
    /// Where the left edge of column 0 is.
    pub origin: i64,
    /// Where the picture starts. It moves on as the board scrolls, so that what stays in the
    /// picture keeps its coordinates, and the page need not touch it.
    pub left: i32,
    pub width: i32,
    pub pointed: Option<usize>,
    pub animation: Option<AnimatedMove>,
    /// Whether choosing a cell edits it.
    pub is_editable: bool,
    pub strip: Option<&'a dyn Strip>,
}

impl<'a> Scene<'a> {
    pub fn right(&self) -> i32 {
        self.left + self.width
    }

    pub fn column_x(&self, column: usize) -> i32 {
        (self.origin + column as i64 * i64::from(CELL) + i64::from(CELL / 2)).clamp(-FAR, FAR) as i32
    }

    /// The middle of `cell`.
    pub fn x(&self, cell: usize) -> i32 {
        self.column_x(self.axis.column_of(cell))
    }

    /// The outer edges of `cells`, cut a little outside the picture.
    pub fn edges(&self, cells: &Range<usize>) -> [i32; 2] {
        [
            (self.x(cells.start) - CELL / 2).max(self.left - CELL),
            (self.x(cells.end - 1) + CELL / 2).min(self.right() + CELL),
        ]
    }

    pub fn columns(&self) -> Range<usize> {
        let column_at =
            |x: i32| ((i64::from(x) - self.origin) / i64::from(CELL)).clamp(0, self.axis.columns as i64) as usize;
        column_at(self.left)..column_at(self.right() + CELL - 1)
    }

    /// Each cell in the picture that is not folded away, with its middle.
    pub fn cells(&self) -> Vec<(usize, i32)> {
        self.columns()
            .filter_map(|column| {
                if let Column::Cell(cell) = self.axis.at(column) { Some((cell, self.column_x(column))) } else { None }
            })
            .collect()
    }

    /// From the first cell in the picture to the last, and a little beyond.
    pub fn extent(&self) -> Range<usize> {
        let columns = self.columns();
        self.axis.at(columns.start).cells().start.saturating_sub(1)..self.axis.at(columns.end).cells().end
    }

    pub fn spans(&self) -> Vec<&Span> {
        let extent = self.extent();
        self.marks
            .spans
            .iter()
            .filter(|span| span.cells.start < extent.end && span.cells.end > extent.start && !span.cells.is_empty())
            .collect()
    }

    pub fn indices(&self, y: i32) -> Node {
        let label = |(cell, x): (usize, i32)| {
            let class = match cell {
                ..1000 => "index",
                1000..100_000 => "index wide",
                _ => "index long",
            };
            Node::label(class, [x, y], &cell).keyed(cell)
        };
        Node::group("", self.cells().into_iter().map(label).collect())
    }
}

/// A role's class in the style sheets.
pub fn role_class(role: Role) -> &'static str {
    match role {
        Role::Current => "current",
        Role::Candidate => "candidate",
        Role::Best => "best",
        Role::Good => "works",
        Role::Bad => "fails",
        Role::Critical => "critical",
    }
}

/// The topmost role of `cell`.
pub fn role_at(spans: &[&Span], cell: usize) -> Option<Role> {
    spans.iter().rev().find(|span| span.cells.contains(&cell)).map(|span| span.role)
}

/// A value at a size that fits its cell, rounded if even that will not do.
pub fn value_label(class: &str, at: [i32; 2], value: i64) -> Node {
    let digits = value.unsigned_abs().to_string();
    let sign = if value < 0 { "−" } else { "" };
    let text = if digits.len() > 7 {
        format!("{sign}{}.{}e{}", &digits[..1], &digits[1..2], digits.len() - 1)
    } else {
        format!("{sign}{digits}")
    };
    let size = match text.chars().count() {
        ..3 => "short",
        3 => "",
        4 => "wide",
        5 => "long",
        _ => "longest",
    };
    Node::label(&format!("value {class} {size}"), at, &verbatim(text))
}
