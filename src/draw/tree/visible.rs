//! What a camera sees of a layout at one step.

use fixedbitset::FixedBitSet;

use super::layout::{Layout, PITCH};
use super::nodes::{Detail, state_id};
use crate::draw::camera::{Camera, Pair};
use crate::draw::node::{Node, Outline, Picture};
use crate::trace::tree::{Ending, NodeState};

/// The order of the edges, from the bottom layer up. The first are to nodes yet to be found.
const LAYERS: [Option<NodeState>; 4] =
    [None, Some(NodeState::Untried), Some(NodeState::Cancelled), Some(NodeState::Taken)];
const FLAG: &str = "v-15l11 4l-11 4";
/// Goals closer together than this, in pixels, share a flag.
const FLAG_SPACING: i32 = 12;
/// How far outside the window something may be and still show, in pixels.
const BLEED: i32 = 60;

/// How many times too many nodes are thinned out, and not left out. It covers every tree of calls.
const MOST_THINNED: usize = 8;

pub(super) struct VisibleTree<'a> {
    layout: &'a Layout,
    step: usize,
    scale: Pair,
    corner: Pair,
    window: [i32; 2],
}

/// A node that is in view, or whose edge is.
struct VisibleNode {
    node: usize,
    at: [i32; 2],
    /// Its parent's pixel, or else the point where its edge leaves its elder sibling's.
    from: [i32; 2],
    /// Where the edge turns.
    bend: i32,
    /// `None` before the search has found it.
    state: Option<NodeState>,
}

impl<'a> VisibleTree<'a> {
    pub fn new(layout: &'a Layout, camera: &Camera, step: usize) -> Self {
        Self {
            layout,
            step,
            scale: camera.scale(),
            corner: camera.corner,
            window: camera.window.map(|side| side as i32),
        }
    }

    /// It has at most `most` nodes.
    pub fn picture(&self, current: Option<usize>, most: usize) -> Picture {
        let visible_nodes = self.visible_nodes();
        let is_drawn =
            |visible_node: &&VisibleNode| visible_node.state.is_some() && visible_node.at[1] <= self.window[1] + BLEED;
        let found = &self.thinned(visible_nodes.iter().filter(is_drawn).take(MOST_THINNED * most + 1).collect(), most);
        let (pitch, has_boards) = ([0, 1].map(|axis| PITCH[axis] * self.scale[axis]), self.layout.has_boards());
        let detail = Detail::fitting(pitch, self.layout.longest_name(found), has_boards);
        // Where there is room, the positions that the search has yet to find are there too, faintly.
        let is_ahead = |node: &&VisibleNode| node.state.is_none() && node.at[1] <= self.window[1] + BLEED;
        let ahead = visible_nodes.iter().filter(is_ahead).filter(|_| has_boards && detail.shows_boards());
        let drawn =
            |&node: &usize| self.pixel_of(node).map(|[x, y]| self.layout.node(node, self.step, detail).at(x, y));
        let nodes = found.iter().chain(ahead.map(|ahead| &ahead.node)).filter_map(drawn).collect();
        let cursor = current.and_then(|node| self.pixel_of(node)).map(|[x, y]| {
            let [width, height] = detail.size().map(|side| side + 8);
            Node::rect("cursor", [x - width / 2, y - height / 2, width, height], 10)
        });
        let parts = vec![
            self.edges(&visible_nodes),
            Node::group("", nodes),
            Node::optional(cursor),
            self.flags(&visible_nodes, detail),
        ];
        Picture { width: self.window[0], height: self.window[1], root: Node::group("", parts) }
    }

    /// Where nodes crowd, one stands for its neighbours. Of a far larger crowd, the edges say more.
    fn thinned(&self, mut nodes: Vec<&VisibleNode>, most: usize) -> Vec<usize> {
        if nodes.len() > MOST_THINNED * most {
            return Vec::new();
        }
        for side in 2..BLEED {
            if nodes.len() <= most {
                break;
            }
            let mut coverage = Coverage::new(self.window, side);
            let is_inside = |at: [i32; 2]| (0..2).all(|axis| (0..self.window[axis]).contains(&at[axis]));
            nodes.retain(|node| is_inside(node.at) && coverage.is_first_at(node.at));
        }
        nodes.iter().take(most).map(|visible_node| visible_node.node).collect()
    }

    #[inline(always)]
    fn pixel_of(&self, node: usize) -> Option<[i32; 2]> {
        let [x, y] = self.layout.place(node)?;
        Some([((x - self.corner[0]) * self.scale[0]) as i32, ((y - self.corner[1]) * self.scale[1]) as i32])
    }

    fn visible_nodes(&self) -> Vec<VisibleNode> {
        let margin = (PITCH[0] * self.scale[0]) as i32;
        let mut visible_nodes = Vec::new();
        let nodes = &self.layout.tree().nodes[..];
        for (node, recorded) in nodes.iter().enumerate() {
            let Some(at) = self.pixel_of(node) else { continue };
            if at[0] < -margin || at[0] > self.window[0] + margin || at[1] < -BLEED {
                continue;
            }
            let state = recorded.state(self.step);
            let parent = self.pixel_of(recorded.parent).unwrap_or(at);
            let bend = parent[0].midpoint(at[0]);
            // Siblings share one trunk, but the path that is taken is coloured all the way.
            let has_elder = node > nodes[recorded.parent].children.start && state != Some(NodeState::Taken);
            let from = if has_elder { self.pixel_of(node - 1).map_or(parent, |[_, y]| [bend, y]) } else { parent };
            if from[1] <= self.window[1] + BLEED {
                visible_nodes.push(VisibleNode { node, at, from, bend, state });
            }
        }
        visible_nodes
    }

    /// An element for each state, whatever the size of the tree.
    fn edges(&self, visible_nodes: &[VisibleNode]) -> Node {
        let mut layers: [(Outline, Coverage); 4] = LAYERS.map(|_| (Outline::default(), Coverage::new(self.window, 3)));
        for &VisibleNode { at: [x, y], from, bend, state, .. } in visible_nodes {
            let (outline, coverage) = &mut layers[LAYERS.iter().position(|&layer| layer == state).unwrap_or(0)];
            let (top, bottom) = (from[1].max(-BLEED), y.min(self.window[1] + BLEED));
            if coverage.is_first_at([x, y]) || bottom > top + 2 {
                outline.add(from[0], top, &format_args!("H{bend}V{bottom}H{x}"));
            }
        }
        let layer = |((outline, _), state): (&(Outline, Coverage), Option<NodeState>)| {
            outline.node(&format!("edge {}", state.map_or("unfound", state_id)))
        };
        Node::group("", layers.iter().zip(LAYERS).map(layer).collect())
    }

    fn flags(&self, visible_nodes: &[VisibleNode], detail: Detail) -> Node {
        let mut flags = Outline::default();
        let mut coverage = Coverage::new(self.window, FLAG_SPACING);
        let [width, height] = detail.size();
        for &VisibleNode { node, at: [x, y], .. } in visible_nodes {
            let is_goal = self.layout.tree().nodes[node].ending == Some(Ending::Goal);
            if is_goal && x < self.window[0] && (0..self.window[1]).contains(&y) && coverage.is_first_at([x, y]) {
                flags.add((x + width / 2 - 6).min(self.window[0] - 12), (y - height / 2).max(16), &FLAG);
            }
        }
        flags.node("flag")
    }
}

/// The little squares of a window that have been drawn in, so that none is drawn in twice.
struct Coverage {
    side: i32,
    counts: [i32; 2],
    drawn: FixedBitSet,
}

impl Coverage {
    fn new(window: [i32; 2], side: i32) -> Self {
        let counts = window.map(|length| length / side + 1);
        Self { side, counts, drawn: FixedBitSet::with_capacity((counts[0] * counts[1]) as usize) }
    }

    /// A pixel outside the window is always a first.
    #[inline(always)]
    fn is_first_at(&mut self, [x, y]: [i32; 2]) -> bool {
        let (column, row) = (x / self.side, y / self.side);
        let is_inside = x >= 0 && y >= 0 && column < self.counts[0] && row < self.counts[1];
        !is_inside || !self.drawn.put((row * self.counts[0] + column) as usize)
    }
}
