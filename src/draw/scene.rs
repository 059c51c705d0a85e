//! The part of a board that is in view, and the things that every board draws alike.

use std::ops::Range;

use super::axis::{Axis, Column};
use super::node::{Node, Outline};
use crate::model::{Marks, Move, Role, Span};
use crate::words::verbatim;

/// The width of a column, in the picture's units.
pub const CELL: i32 = 60;
/// Anything farther out of view than this is drawn as if it were only this far.
const FAR: i64 = 40_000;

/// A frame's motion, as it is being animated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leap {
    pub moved: Move,
    /// Flips with each leap, which is what restarts a CSS animation.
    pub is_odd: bool,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub marks: &'a Marks,
    pub axis: &'a Axis,
    /// Where the left edge of column 0 is, from the left edge of the view.
    pub origin: i64,
    pub width: i32,
    pub pointed: Option<usize>,
    pub leap: Option<Leap>,
    /// Whether choosing a cell edits it.
    pub is_editable: bool,
}

impl Scene<'_> {
    pub fn column_x(&self, column: usize) -> i32 {
        (self.origin + column as i64 * i64::from(CELL) + i64::from(CELL / 2)).clamp(-FAR, FAR) as i32
    }

    /// The middle of `cell`.
    pub fn x(&self, cell: usize) -> i32 {
        self.column_x(self.axis.column_of(cell))
    }

    pub fn columns(&self) -> Range<usize> {
        let column_at =
            |x: i32| ((i64::from(x) - self.origin) / i64::from(CELL)).clamp(0, self.axis.columns as i64) as usize;
        column_at(0)..column_at(self.width + CELL - 1)
    }

    /// Each cell in view that is not folded away, with its middle.
    pub fn cells(&self) -> Vec<(usize, i32)> {
        self.columns()
            .filter_map(|column| {
                if let Column::Cell(cell) = self.axis.at(column) { Some((cell, self.column_x(column))) } else { None }
            })
            .collect()
    }

    /// From the first cell in view to the last, and a little beyond.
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

    /// A rounded band behind `cells`, cut a little outside the view.
    pub fn band(&self, class: &str, cells: &Range<usize>, top: i32, height: i32) -> Node {
        let left = (self.x(cells.start) - CELL / 2 + 2).max(-CELL);
        let right = (self.x(cells.end - 1) + CELL / 2 - 2).min(self.width + CELL);
        Node::rect(class, [left, top, right - left, height], 12)
    }

    /// The marked spans as bands, with a sign under each cell for those who cannot tell colours apart.
    pub fn highlights(&self, top: i32, height: i32) -> Node {
        let spans = self.spans();
        let mut parts: Vec<Node> = spans
            .iter()
            .map(|span| self.band(&format!("mark {}", role_class(span.role)), &span.cells, top, height))
            .collect();
        for (cell, x) in self.cells() {
            let Some(role) = role_at(&spans, cell) else { continue };
            let sign = match role {
                Role::Good => "m-5 0l4 4l7-8",
                Role::Bad => "m-4-4l8 8m0-8l-8 8",
                Role::Critical => "m0-5l5 5l-5 5l-5-5z",
                _ => continue,
            };
            parts.push(Node::path(
                &format!("sign {}", role_class(role)),
                &format_args!("M{x} {}{sign}", top + height - 11),
            ));
        }
        Node::group("", parts)
    }

    pub fn indices(&self, y: i32) -> Node {
        let label =
            |(cell, x): (usize, i32)| Node::label(if cell < 1_000_000 { "index" } else { "index long" }, [x, y], &cell);
        Node::group("", self.cells().into_iter().map(label).collect())
    }

    /// Water from `top` down, with ripples that scroll with it.
    pub fn pond(&self, top: i32, height: i32) -> Node {
        let mut ripples = Outline::default();
        let first = (-self.origin).div_euclid(140);
        for ripple in first..=first + i64::from(self.width / 140 + 1) {
            ripples.add(
                (self.origin + ripple * 140 + ripple.rem_euclid(3) * 23) as i32,
                top + 8 + ripple.rem_euclid(2) as i32 * 5,
                &"q7-3 14 0t14 0",
            );
        }
        Node::group(
            "",
            vec![
                Node::rect("sky", [0, 0, self.width, top], 0),
                Node::rect("water", [0, top, self.width, height - top], 0),
                ripples.node("ripple"),
            ],
        )
    }

    /// The route and the marked hops, as arcs that stand on `y`.
    pub fn arcs(&self, y: i32) -> Node {
        let (extent, route) = (self.extent(), &self.marks.route);
        let first = route.partition_point(|jump| jump.to < extent.start);
        let in_view = (first..route.len()).take_while(|&index| route[index].from < extent.end);
        let on_route = in_view.map(|index| {
            self.arc(route[index], if index < self.marks.travelled { "travelled" } else { "ahead" }, y, true)
        });
        let hops = self.marks.hops.iter().filter(|(hop, _)| {
            hop.from != hop.to && hop.from.min(hop.to) < extent.end && hop.from.max(hop.to) >= extent.start
        });
        Node::group(
            "",
            on_route
                .chain(hops.map(|(hop, role)| self.arc(*hop, role_class(*role), y, self.marks.hops.len() <= 4)))
                .collect(),
        )
    }

    fn arc(&self, jump: Move, class: &str, y: i32, is_labelled: bool) -> Node {
        let (from, to) = (self.x(jump.from), self.x(jump.to));
        let (middle, lift) = (from.midpoint(to), self.lift(jump));
        let mut parts = vec![Node::path("", &format_args!("M{from} {y}Q{middle} {} {to} {y}", y - 2 * lift))];
        if is_labelled {
            let digits = jump.length().ilog10() as i32 + 1;
            parts.push(Node::ellipse("", [middle, y - lift], [7 + 4 * digits, 11]));
            parts.push(Node::label("", [middle, y - lift + 5], &jump.length()));
        }
        Node::group(&format!("arc {class}"), parts)
    }

    /// How high a jump goes: longer ones higher, but never out of the picture.
    fn lift(&self, jump: Move) -> i32 {
        let span = (self.x(jump.to) - self.x(jump.from)).abs();
        26 + 84 * span / (span + 130)
    }

    /// The `animal` on `cell`, arriving there if that is where the leap ends. A glide stays low.
    pub fn arriving(&self, animal: Node, cell: usize, glides: bool) -> Node {
        let Some(Leap { moved, is_odd }) = self.leap.filter(|leap| leap.moved.to == cell) else { return animal };
        let (distance, lift) = (self.x(moved.from) - self.x(moved.to), if glides { 3 } else { self.lift(moved) });
        let class = if is_odd { "leap odd" } else { "leap even" };
        Node::group(class, vec![Node::group("rise", vec![animal])])
            .with("style", &format_args!("--from:{distance}px;--lift:-{lift}px"))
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
    Node::label(&format!("value {class} {}", if text.chars().count() > 4 { "long" } else { "" }), at, &verbatim(text))
}
