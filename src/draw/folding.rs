//! A recursion with a memo, as a graph in which each call is drawn once. The same nodes are then lined
//! up as the entries of a table, and the style sheet moves them from the one place to the other.

use super::node::{Node, Picture};
use crate::trace::Call;
use crate::words::verbatim;

const SIZE: [i32; 2] = [680, 230];
const LARGEST_NODE: [i32; 2] = [52, 36];
/// Room for the table's headings.
const MARGIN: [i32; 2] = [26, 20];

pub struct Folding {
    calls: Vec<Call>,
    /// For each call, the first with the same arguments.
    firsts: Vec<usize>,
    /// Where each of those lies, folded and lined up.
    grids: [Grid; 2],
    headings: [Vec<usize>; 2],
}

/// A column and a row for each call.
struct Grid {
    places: Vec<[usize; 2]>,
    pitch: [i32; 2],
}

impl Grid {
    fn new(places: Vec<[usize; 2]>) -> Self {
        let count = |axis: usize| places.iter().map(|place| place[axis]).max().unwrap_or(0) as i32 + 1;
        Self { pitch: [0, 1].map(|axis| (SIZE[axis] - MARGIN[axis]) / count(axis)), places }
    }

    /// Left to right by depth. A first callee shares its caller's row. Only the calls that are `kept` have a place.
    fn of_tree(calls: &[Call], is_kept: impl Fn(usize) -> bool) -> Self {
        let mut places = vec![[0, 0]; calls.len()];
        let (mut rows, mut latest) = (0, 0);
        for (index, call) in calls.iter().enumerate().filter(|&(index, _)| is_kept(index)) {
            let Some(caller) = call.caller else { continue };
            rows += usize::from(caller != latest);
            places[index] = [places[caller][0] + 1, rows];
            latest = index;
        }
        Self::new(places)
    }

    fn middle(&self, place: [usize; 2]) -> [i32; 2] {
        [0, 1].map(|axis| MARGIN[axis] + place[axis] as i32 * self.pitch[axis] + self.pitch[axis] / 2)
    }

    fn at(&self, call: usize) -> [i32; 2] {
        self.middle(self.places[call])
    }

    fn node_size(&self) -> [i32; 2] {
        [0, 1].map(|axis| (self.pitch[axis] * 5 / 6).clamp(3, LARGEST_NODE[axis]))
    }
}

impl Folding {
    pub fn new(calls: Vec<Call>) -> Self {
        let first = |call: &Call| calls.iter().position(|other| other.place == call.place).unwrap_or(0);
        let firsts: Vec<usize> = calls.iter().map(first).collect();
        let headings = [0, 1].map(|axis| {
            let mut values: Vec<usize> = calls.iter().map(|call| call.place[axis]).collect();
            values.sort_unstable();
            values.dedup();
            values
        });
        let ranks = |call: &Call| [0, 1].map(|axis| headings[axis].partition_point(|&value| value < call.place[axis]));
        let grids =
            [Grid::of_tree(&calls, |index| firsts[index] == index), Grid::new(calls.iter().map(ranks).collect())];
        Self { calls, firsts, grids, headings }
    }

    /// `unfolded` is the same recursion with no memo. Its calls slide into their twins as the picture appears.
    pub fn picture(&self, step: usize, is_lined_up: bool, unfolded: &[Call]) -> Picture {
        let grid = &self.grids[usize::from(is_lined_up)];
        let begun = || (0..self.calls.len()).take_while(|&call| self.calls[call].first_step <= step);
        let current = begun().filter(|&call| step < self.calls[call].end).last().map(|call| self.firsts[call]);
        let edges = begun().filter_map(|call| Some(self.edge(call, grid, step)?.keyed(call)));
        let nodes = begun().filter(|&call| self.firsts[call] == call);
        let nodes = nodes.map(|call| self.node(call, grid, step, current == Some(call)).keyed(call));
        let parts = vec![
            Node::optional(is_lined_up.then(|| self.headings())),
            Node::group("", edges.collect()),
            Node::group("", nodes.collect()),
            self.repeats(grid, unfolded),
        ];
        Picture { width: SIZE[0], height: SIZE[1], root: Node::group("folding", parts) }
    }

    fn edge(&self, index: usize, grid: &Grid, step: usize) -> Option<Node> {
        let call = &self.calls[index];
        let ([x, y], [to_x, to_y]) = (grid.at(call.caller?), grid.at(self.firsts[index]));
        // One along a row bows, or it would hide behind the nodes between its ends.
        let is_long = y == to_y && (to_x - x).abs() > grid.pitch[0];
        let bow = if is_long { ((to_x - x).abs() / 2).min(2 * y - MARGIN[1]) } else { 0 };
        let class = match (step < call.end, self.firsts[index] == index) {
            (true, _) => "edge taken",
            (false, true) => "edge",
            (false, false) => "edge recalled",
        };
        Some(Node::path(class, &format_args!("M{x} {y}Q{} {} {to_x} {to_y}", x.midpoint(to_x), y.midpoint(to_y) - bow)))
    }

    fn node(&self, index: usize, grid: &Grid, step: usize, is_current: bool) -> Node {
        let call = &self.calls[index];
        let [width, height] = grid.node_size();
        let mut parts = vec![Node::rect("", [-width / 2, -height / 2, width, height], 6)];
        let result = call.result.as_ref().filter(|_| call.end <= step + 1);
        match (result, width >= 26, height) {
            (Some(result), true, 28..) => parts.extend([
                Node::label("short", [0, -3], &verbatim(call.arguments())),
                Node::label("short result", [0, 11], &verbatim(format!("→{result}"))),
            ]),
            (_, true, 13..) => parts.push(Node::label("short", [0, 4], &verbatim(call.arguments()))),
            _ => {}
        }
        let state = if step < call.end { "taken" } else { "cancelled" };
        let [x, y] = grid.at(index);
        let class = format!("node {state} {}", if is_current { "ringed" } else { "" });
        Node::group(&class, parts).with("style", &format_args!("translate:{x}px {y}px")).with("data-call", &call.label)
    }

    fn headings(&self) -> Node {
        let grid = &self.grids[1];
        let [columns, rows] = &self.headings;
        let stride = (24 / grid.pitch[0].max(1) + 1) as usize;
        let across = columns.iter().enumerate().step_by(stride);
        let across =
            across.map(|(column, value)| Node::label("index", [grid.middle([column, 0])[0], MARGIN[1] - 6], value));
        let down = rows.iter().enumerate().filter(|_| rows.len() > 1);
        let down = down.map(|(row, value)| Node::label("index", [MARGIN[0] / 2, grid.middle([0, row])[1] + 4], value));
        Node::group("", across.chain(down).collect())
    }

    fn repeats(&self, grid: &Grid, unfolded: &[Call]) -> Node {
        let tree = Grid::of_tree(unfolded, |_| true);
        let [width, height] = tree.node_size();
        let repeat = |(index, call): (usize, &Call)| {
            let twin = self.calls.iter().position(|other| other.place == call.place)?;
            let ([x, y], [to_x, to_y]) = (tree.at(index), grid.at(twin));
            let style = format_args!("--from:{x}px {y}px;translate:{to_x}px {to_y}px");
            Some(Node::rect("repeat", [-width / 2, -height / 2, width, height], 6).with("style", &style))
        };
        Node::group("", unfolded.iter().enumerate().filter_map(repeat).collect())
    }
}
