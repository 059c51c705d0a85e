//! A place for each node of a tree.

use std::rc::Rc;

use crate::draw::camera::{Camera, Pair};
use crate::draw::node::Node;
use crate::trace::tree::{Labelled, Tree};

pub const PITCH: Pair = [152.0, 58.0];

/// The least room, in pixels, in which a node shows its board.
pub(super) const SMALLEST_TILE: Pair = [46.0, 28.0];

pub struct Layout {
    pub search: Rc<dyn Labelled>,
    /// Draws a cell of a node's miniature board.
    pub(super) token: fn(i64) -> Node,
    /// The column and the row of each node that is not folded away.
    grid: Vec<Option<[u32; 2]>>,
    pub size: Pair,
}

impl Layout {
    pub fn new(search: Rc<dyn Labelled>, token: fn(i64) -> Node, folded_at: Option<usize>) -> Self {
        let tree = search.tree();
        let rows = tree.nodes.iter().zip(tree.rows(folded_at));
        let grid: Vec<_> = rows.map(|(node, row)| Some([node.depth as u32, row?])).collect();
        let furthest = |axis: usize| grid.iter().flatten().map(|place| place[axis]).max().unwrap_or(0);
        let size = [0, 1].map(|axis| (f64::from(furthest(axis)) + 1.4) * PITCH[axis]);
        Self { search, token, grid, size }
    }

    pub fn tree(&self) -> &Tree {
        self.search.tree()
    }

    /// The middle of `node`, unless it is folded away.
    #[inline(always)]
    pub fn place(&self, node: usize) -> Option<Pair> {
        let [column, row] = self.grid[node]?;
        Some([(column as f64 + 0.6) * PITCH[0], (row as f64 + 0.8) * PITCH[1]])
    }

    /// The node at `point`, among those found by `step`.
    pub fn node_at(&self, point: Pair, step: usize) -> Option<usize> {
        let is_near = |place: Pair| (0..2).all(|axis| (place[axis] - point[axis]).abs() <= PITCH[axis] / 2.0);
        (0..self.tree().found_by(step).len()).find(|&node| self.place(node).is_some_and(is_near))
    }

    pub(super) fn has_boards(&self) -> bool {
        !self.search.cells_around(0, 1).is_empty()
    }

    /// Whether, when all the nodes share `window`, each can show its board, or else be told from its neighbours.
    pub fn is_legible_whole(&self, window: Pair) -> bool {
        let scale = Camera::new(self.size, window).fitted().scale();
        let least = if self.has_boards() { SMALLEST_TILE } else { [9.0, 3.0] };
        (0..2).all(|axis| PITCH[axis] * scale[axis] >= least[axis])
    }
}
