//! The search tree, left to right, a column for each depth.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::camera::{Camera, Pair};
use super::node::{Node, Outline, Picture};
use crate::trace::tree::{Ending, NodeState, RecordedSearch, Tree};
use crate::words::{message, verbatim};

pub const PITCH: Pair = [148.0, 36.0];
const BOX: [i32; 2] = [124, 26];
/// Below this zoom, or with more nodes in view, nodes are drawn as dashes without words.
const SMALLEST_READABLE: f64 = 0.3;
const MOST_READABLE: usize = 750;
const MOST_EXPORTED: usize = 4_000;

/// A tree with a place for each node.
pub struct Layout {
    pub search: Rc<dyn RecordedSearch>,
    /// The column and the row of each node that is not folded away.
    grid: Vec<Option<[u32; 2]>>,
    pub size: Pair,
}

impl Layout {
    pub fn new(search: Rc<dyn RecordedSearch>, folded_at: Option<usize>) -> Self {
        let tree = search.tree();
        let rows = tree.nodes.iter().zip(tree.rows(folded_at));
        let grid: Vec<_> = rows.map(|(node, row)| Some([node.depth as u32, row?])).collect();
        let furthest = |axis: usize| grid.iter().flatten().map(|place| place[axis]).max().unwrap_or(0);
        let size = [0, 1].map(|axis| (f64::from(furthest(axis)) + 1.4) * PITCH[axis]);
        Self { search, grid, size }
    }

    pub fn tree(&self) -> &Tree {
        self.search.tree()
    }

    /// The middle of `node`, unless it is folded away.
    #[inline(always)]
    pub fn place(&self, node: usize) -> Option<Pair> {
        let [column, row] = self.grid[node]?;
        Some([(f64::from(column) + 0.5) * PITCH[0], (f64::from(row) + 0.7) * PITCH[1]])
    }

    /// The node at `point`, among those found by `step`.
    pub fn node_at(&self, point: Pair, step: usize) -> Option<usize> {
        let is_near = |place: Pair| (0..2).all(|axis| (place[axis] - point[axis]).abs() <= PITCH[axis] / 2.0);
        (0..self.tree().found_by(step).len()).find(|&node| self.place(node).is_some_and(is_near))
    }

    /// What `camera` sees at `step`, with `current` ringed.
    pub fn draw(&self, camera: &Camera, step: usize, current: usize) -> Picture {
        self.draw_at_most(camera, step, Some(current), MOST_READABLE)
    }

    /// The whole tree at `step`: readable if it is small enough, and else fitted to a poster.
    pub fn whole(&self, step: usize) -> Picture {
        let found = self.tree().found_by(step).len();
        let size = (0..found)
            .filter_map(|node| self.place(node))
            .fold([0.0; 2], |size: Pair, place| [size[0].max(place[0] + PITCH[0]), size[1].max(place[1] + PITCH[1])]);
        let window = if found <= MOST_EXPORTED { size } else { [2400.0, 1600.0] };
        self.draw_at_most(&Camera::new(size, window).fitted(), step, None, MOST_EXPORTED)
    }

    /// The finished tree in `window`, without words.
    pub fn miniature(&self, window: Pair) -> Picture {
        self.draw_at_most(&Camera::new(self.size, window).fitted(), self.tree().last_step(), None, 0)
    }

    fn draw_at_most(&self, camera: &Camera, step: usize, current: Option<usize>, most: usize) -> Picture {
        let scale = camera.scale();
        let zoom = scale[0].min(scale[1]);
        let view = Window {
            layout: self,
            step,
            scale,
            corner: camera.corner,
            window: camera.window.map(|side| side as i32),
            zoom,
        };
        let in_view = view.nodes();
        let mut root = if zoom >= SMALLEST_READABLE && in_view.len() <= most {
            view.boxes(&in_view)
        } else {
            view.dashes(&in_view)
        };
        if let Some([x, y]) = current.and_then(|node| self.place(node)).map(|place| view.pixel(place)) {
            let [width, height] = BOX.map(|side| (f64::from(side) * zoom) as i32 + 8);
            root.children.push(Node::rect("cursor", [x - width / 2, y - height / 2, width, height], 9));
        }
        Picture { width: view.window[0], height: view.window[1], root }
    }
}

/// What a camera sees of a layout.
struct Window<'a> {
    layout: &'a Layout,
    step: usize,
    scale: Pair,
    corner: Pair,
    window: [i32; 2],
    zoom: f64,
}

/// A state's class in the style sheet, and its name in `data-state`.
fn state_id(state: NodeState) -> &'static str {
    match state {
        NodeState::Untried => "untried",
        NodeState::Taken => "taken",
        NodeState::Cancelled => "cancelled",
    }
}

/// A node that is in view, or whose edge is, with its pixel and its parent's.
struct Sighting {
    node: usize,
    at: [i32; 2],
    from: [i32; 2],
}

impl Window<'_> {
    #[inline(always)]
    fn pixel(&self, place: Pair) -> [i32; 2] {
        [((place[0] - self.corner[0]) * self.scale[0]) as i32, ((place[1] - self.corner[1]) * self.scale[1]) as i32]
    }

    fn nodes(&self) -> Vec<Sighting> {
        let margin = (PITCH[0] * self.scale[0]) as i32;
        let mut sightings = Vec::new();
        for (node, found) in self.layout.tree().found_by(self.step).iter().enumerate() {
            let Some(at) = self.layout.place(node) else { continue };
            let at = self.pixel(at);
            if at[0] < -margin || at[0] > self.window[0] + margin || at[1] < -20 {
                continue;
            }
            let from = self.layout.place(found.parent).map_or(at, |place| self.pixel(place));
            if from[1] <= self.window[1] + 20 {
                sightings.push(Sighting { node, at, from });
            }
        }
        sightings
    }

    fn state(&self, node: usize) -> NodeState {
        self.layout.tree().nodes[node].state(self.step).unwrap_or(NodeState::Untried)
    }

    fn boxes(&self, in_view: &[Sighting]) -> Node {
        let half = (f64::from(BOX[0] / 2) * self.zoom) as i32;
        let mut edges: [Outline; 3] = Default::default();
        let mut boxes = Vec::new();
        for &Sighting { node, at: [x, y], from } in in_view {
            let (state, found) = (self.state(node), &self.layout.tree().nodes[node]);
            if node > 0 {
                let (top, bottom) = (from[1].max(-20), y.min(self.window[1] + 20));
                edges[state as usize].add(
                    from[0] + half,
                    top,
                    &format_args!("H{}V{bottom}H{}", from[0].midpoint(x), x - half),
                );
            }
            if y > self.window[1] + 20 {
                continue;
            }
            let label = self.layout.search.label(node);
            let mut parts =
                vec![Node::rect("", [-BOX[0] / 2, -BOX[1] / 2, BOX[0], BOX[1]], 6), Node::label("", [0, 5], &label)];
            let is_folded =
                state == NodeState::Cancelled && found.children.clone().any(|child| self.layout.grid[child].is_none());
            let note = match found.ending.filter(|_| state != NodeState::Untried) {
                Some(Ending::Goal) => Some(message!("goal")),
                Some(Ending::Seen) => Some(message!("seen")),
                None => is_folded.then(|| verbatim("…")),
            };
            parts.extend(note.map(|note| Node::label("note", [BOX[0] / 2 + 6, 5], &note)));
            let thousandths = (self.zoom * 1000.0) as i32;
            let group = Node::group(&format!("node {}", if node == 0 { "root" } else { state_id(state) }), parts);
            let group = group.with(
                "transform",
                &format_args!("translate({x} {y}) scale({}.{:03})", thousandths / 1000, thousandths % 1000),
            );
            boxes.push(if node == 0 {
                group
            } else {
                group.with("data-move", &label.english()).with("data-state", &state_id(state))
            });
        }
        Node::group("", vec![Self::by_state(&edges, "edge"), Node::group("", boxes)])
    }

    /// One dash for each state in each little square, so that any tree is three elements.
    fn dashes(&self, in_view: &[Sighting]) -> Node {
        let [across, down] = self.window.map(|side| side as usize / 2 + 1);
        let mut drawn = FixedBitSet::with_capacity(3 * across * down);
        let mut dashes: [Outline; 3] = Default::default();
        let length = ((f64::from(BOX[0]) * self.scale[0]) as i32).max(2);
        let shape = format!("h{length}");
        for &Sighting { node, at: [x, y], .. } in in_view {
            let state = self.state(node) as usize;
            let is_inside = (0..self.window[0]).contains(&x) && (0..self.window[1]).contains(&y);
            if is_inside && !drawn.put((state * down + y as usize / 2) * across + x as usize / 2) {
                dashes[state].add(x - length / 2, y, &shape);
            }
        }
        Node::group("", vec![Self::by_state(&dashes, "dash")])
    }

    /// The path that is being taken lies on top.
    fn by_state(outlines: &[Outline; 3], class: &str) -> Node {
        Node::group(
            "",
            [NodeState::Untried, NodeState::Cancelled, NodeState::Taken]
                .map(|state| outlines[state as usize].node(&format!("{class} {}", state_id(state))))
                .into(),
        )
    }
}
