//! The search tree, left to right, a column for each depth.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::node::Outline;
use super::{Node, Picture};
use crate::toads::backtrack::Finding;
use crate::toads::tree::{State, Tree};
use crate::workbench::camera::{Camera, Pair};

pub const PITCH: Pair = [148.0, 36.0];
const BOX: [i32; 2] = [124, 26];
/// Below this zoom, or with more nodes in view, nodes are drawn as dashes without words.
const SMALLEST_READABLE: f64 = 0.3;
const MOST_READABLE: usize = 750;
const MOST_EXPORTED: usize = 4_000;

/// A tree with a place for each node.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub tree: Rc<Tree>,
    pub rows: Vec<Option<u32>>,
    pub size: Pair,
}

impl Layout {
    pub fn new(tree: Rc<Tree>, folded_at: Option<usize>) -> Self {
        let rows = tree.rows(folded_at);
        let placed = tree.nodes.iter().zip(&rows).filter_map(|(node, row)| Some((node.depth, (*row)?)));
        let (deepest, lowest) =
            placed.fold((0, 0), |(deepest, lowest), (depth, row)| (depth.max(deepest), row.max(lowest)));
        Self { tree, rows, size: [(deepest as f64 + 1.4) * PITCH[0], (f64::from(lowest) + 1.4) * PITCH[1]] }
    }

    /// The middle of `node`, unless it is folded away.
    #[inline(always)]
    pub fn place(&self, node: usize) -> Option<Pair> {
        Some([(self.tree.nodes[node].depth as f64 + 0.5) * PITCH[0], (f64::from(self.rows[node]?) + 0.7) * PITCH[1]])
    }

    /// The node at `point`, among those found by `step`.
    pub fn node_at(&self, point: Pair, step: usize) -> Option<usize> {
        let is_near = |place: Pair| (0..2).all(|axis| (place[axis] - point[axis]).abs() <= PITCH[axis] / 2.0);
        (0..self.tree.found_by(step).len()).find(|&node| self.place(node).is_some_and(is_near))
    }

    /// What `camera` sees at `step`, with `current` ringed.
    pub fn draw(&self, camera: &Camera, step: usize, current: usize) -> Picture {
        self.draw_at_most(camera, step, Some(current), MOST_READABLE)
    }

    /// The whole tree at `step`: readable if it is small enough, and else fitted to a poster.
    pub fn whole(&self, step: usize) -> Picture {
        let found = self.tree.found_by(step).len();
        let size = (0..found)
            .filter_map(|node| self.place(node))
            .fold([0.0; 2], |size: Pair, place| [size[0].max(place[0] + PITCH[0]), size[1].max(place[1] + PITCH[1])]);
        let window = if found <= MOST_EXPORTED { size } else { [2400.0, 1600.0] };
        self.draw_at_most(&Camera::new(size, window).fitted(), step, None, MOST_EXPORTED)
    }

    /// The finished tree in `window`, without words.
    pub fn miniature(&self, window: Pair) -> Picture {
        self.draw_at_most(&Camera::new(self.size, window).fitted(), self.tree.last_step(), None, 0)
    }

    fn draw_at_most(&self, camera: &Camera, step: usize, current: Option<usize>, most: usize) -> Picture {
        let scale = camera.scale();
        let zoom = scale[0].min(scale[1]);
        let view = View {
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

struct View<'a> {
    layout: &'a Layout,
    step: usize,
    scale: Pair,
    corner: Pair,
    window: [i32; 2],
    zoom: f64,
}

/// A node that is in view, or whose edge is, with its pixel and its parent's.
struct Sighting {
    node: usize,
    at: [i32; 2],
    from: [i32; 2],
}

impl View<'_> {
    #[inline(always)]
    fn pixel(&self, place: Pair) -> [i32; 2] {
        [((place[0] - self.corner[0]) * self.scale[0]) as i32, ((place[1] - self.corner[1]) * self.scale[1]) as i32]
    }

    fn nodes(&self) -> Vec<Sighting> {
        let margin = (PITCH[0] * self.scale[0]) as i32;
        let mut sightings = Vec::new();
        for (node, found) in self.layout.tree.found_by(self.step).iter().enumerate() {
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

    fn state(&self, node: usize) -> State {
        self.layout.tree.nodes[node].state(self.step).unwrap_or(State::Untried)
    }

    fn boxes(&self, in_view: &[Sighting]) -> Node {
        let half = (f64::from(BOX[0] / 2) * self.zoom) as i32;
        let mut edges: [Outline; 3] = Default::default();
        let mut boxes = Vec::new();
        for &Sighting { node, at: [x, y], from } in in_view {
            let (state, found) = (self.state(node), &self.layout.tree.nodes[node]);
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
            let mut parts = vec![
                Node::rect("", [-BOX[0] / 2, -BOX[1] / 2, BOX[0], BOX[1]], 6),
                Node::label("", [0, 5], &found.label()),
            ];
            let is_folded =
                state == State::Cancelled && found.children.clone().any(|child| self.layout.rows[child].is_none());
            let note = match found.finding.filter(|_| state != State::Untried) {
                Some(Finding::Goal) => Some("goal"),
                Some(Finding::Seen) => Some("seen"),
                _ => is_folded.then_some("…"),
            };
            parts.extend(note.map(|note| Node::label("note", [BOX[0] / 2 + 6, 5], &note)));
            let thousandths = (self.zoom * 1000.0) as i32;
            let group = Node::group(&format!("node {}", if node == 0 { "root" } else { state.name() }), parts);
            let group = group.with(
                "transform",
                &format_args!("translate({x} {y}) scale({}.{:03})", thousandths / 1000, thousandths % 1000),
            );
            boxes.push(if node == 0 {
                group
            } else {
                group.with("data-move", &found.label()).with("data-state", &state.name())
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
            [State::Untried, State::Cancelled, State::Taken]
                .map(|state| outlines[state as usize].node(&format!("{class} {}", state.name())))
                .into(),
        )
    }
}
