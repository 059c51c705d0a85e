//! Sky and water, and the marks that lie on the water.

use std::ops::Range;

use super::node::{Node, Outline};
use super::scene::{CELL, Scene, role_at, role_class};
use crate::model::Role;

/// How far the sky and the water go on beyond the picture, for a window that is taller.
pub const BEYOND: i32 = 1_500;

impl Scene<'_> {
    pub fn sky(&self) -> Node {
        Node::rect("sky", [self.left, -BEYOND, self.width, 2 * BEYOND], 0)
    }

    /// Water from `surface` down, with ripples that scroll with it.
    pub fn pond(&self, surface: i32) -> Node {
        let mut ripples = Outline::default();
        let first = (i64::from(self.left) - self.origin).div_euclid(140);
        for ripple in first..=first + i64::from(self.width / 140 + 1) {
            ripples.add(
                (self.origin + ripple * 140 + ripple.rem_euclid(3) * 23) as i32,
                surface + 6 + ripple.rem_euclid(2) as i32 * 3,
                &"q7-3 14 0t14 0",
            );
        }
        let water = Node::rect("water", [self.left, surface, self.width, BEYOND], 0);
        Node::group("", vec![self.sky(), water, ripples.node("ripple")])
    }

    /// The marked spans, as pools of colour around what floats at `y`.
    pub fn pools(&self, y: i32) -> Node {
        Node::group("", self.spans().iter().map(|span| self.pool(span.role, &span.cells, y)).collect())
    }

    pub fn pool(&self, role: Role, cells: &Range<usize>, y: i32) -> Node {
        let [left, right] = self.edges(cells);
        pool(role, [left, y], right - left)
    }

    /// A sign at `y` for each marked cell, for those who cannot tell the colours apart.
    pub fn signs(&self, shift: i32, y: i32) -> Node {
        let spans = self.spans();
        let sign = |(cell, x): (usize, i32)| Some(sign(role_at(&spans, cell)?)?.at(x + shift, y));
        Node::group("", self.cells().into_iter().filter_map(sign).collect())
    }
}

/// A ring of water, which is as round at its ends as a pad.
pub(super) fn pool(role: Role, [left, y]: [i32; 2], width: i32) -> Node {
    let class = format!("mark {}", role_class(role));
    Node::rect(&class, [left, y - 17, width, 34], CELL / 2).with("ry", &17)
}

pub(super) fn sign(role: Role) -> Option<Node> {
    let glyph = match role {
        Role::Good => "M-4 0l3 3l5-6",
        Role::Bad => "M-3-3l6 6m0-6l-6 6",
        Role::Critical => "M0-3l3 3l-3 3l-3-3z",
        Role::Best => "M0-4l1 3h3l-2 2l1 3l-3-2l-3 2l1-3l-2-2h3z",
        Role::Current | Role::Candidate => return None,
    };
    let badge = Node::group("badge", vec![Node::ellipse("", [0, 0], [8, 8]), Node::path("", &glyph)]);
    Some(Node::group(&format!("sign {}", role_class(role)), vec![badge]))
}
