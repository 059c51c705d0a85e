//! A place for each node of a tree, and the pictures that are taken of it.

use std::rc::Rc;

use super::sight::Sight;
use crate::draw::camera::{Camera, Pair};
use crate::draw::node::{Node, Picture};
use crate::trace::tree::{RecordedSearch, Tree};

pub const PITCH: Pair = [152.0, 58.0];
/// With more nodes in view than these, only their edges are drawn.
const MOST_ON_SCREEN: usize = 750;
const MOST_EXPORTED: usize = 4_000;

pub struct Layout {
    pub search: Rc<dyn RecordedSearch>,
    /// Draws a cell of a node's miniature board.
    pub(super) token: fn(i64) -> Node,
    /// The column and the row of each node that is not folded away.
    grid: Vec<Option<[u32; 2]>>,
    pub size: Pair,
}

impl Layout {
    pub fn new(search: Rc<dyn RecordedSearch>, token: fn(i64) -> Node, folded_at: Option<usize>) -> Self {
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

    /// Whether each node can be told from its neighbours when all of them share `window`.
    pub fn is_legible_whole(&self, window: Pair) -> bool {
        let scale = Camera::new(self.size, window).fitted().scale();
        PITCH[0] * scale[0] >= 9.0 && PITCH[1] * scale[1] >= 3.0
    }

    /// What `camera` sees at `step`, with `current` ringed.
    pub fn draw(&self, camera: &Camera, step: usize, current: usize) -> Picture {
        Sight::new(self, camera, step).picture(Some(current), MOST_ON_SCREEN)
    }

    /// The whole tree at `step`: readable if it is small enough, and else fitted to a poster.
    pub fn whole(&self, step: usize) -> Picture {
        let found = self.tree().found_by(step).len();
        let size = (0..found)
            .filter_map(|node| self.place(node))
            .fold([0.0; 2], |size: Pair, place| [size[0].max(place[0] + PITCH[0]), size[1].max(place[1] + PITCH[1])]);
        let window = if found <= MOST_EXPORTED { size } else { [2400.0, 1600.0] };
        Sight::new(self, &Camera::new(size, window).fitted(), step).picture(None, MOST_EXPORTED)
    }

    /// The finished tree in `window`, as edges alone.
    pub fn miniature(&self, window: Pair) -> Picture {
        Sight::new(self, &Camera::new(self.size, window).fitted(), self.tree().last_step()).picture(None, 0)
    }
}
