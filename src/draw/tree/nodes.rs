//! One node, in as much detail as there is room for.

use super::layout::{Layout, PITCH, SMALLEST_TILE};
use crate::draw::camera::Pair;
use crate::draw::node::Node;
use crate::trace::tree::{Ending, NodeState};
use crate::words::{Message, message, verbatim};

const CARD: [i32; 2] = [128, 46];
/// A miniature board has this many cells at most, each this wide.
const TOKENS: usize = 9;
const TOKEN_PITCH: i32 = 13;
const TWIN_COLOURS: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Detail {
    /// The move in full above its board, at a scale in hundredths.
    Card(i32),
    /// The move in a few characters above its board, in a box of this size.
    Tile([i32; 2]),
    /// The move alone, in a box of this size.
    Tag([i32; 2]),
    /// Of this size. Where the rows are close it is wider than it is high, so that it still stands out from its edge.
    Dot([i32; 2]),
}

impl Detail {
    /// For nodes that are `pitch` pixels apart, and whose short names have up to `characters`.
    pub fn fitting(pitch: Pair, characters: usize, has_boards: bool) -> Self {
        let scale = (pitch[0] / PITCH[0]).min(pitch[1] / PITCH[1]);
        let [across, down] = pitch.map(|pixels| pixels as i32);
        let name = 7 * characters as i32 + 11;
        if scale >= 0.8 {
            Self::Card((scale * 100.0) as i32)
        } else if has_boards && (0..2).all(|axis| pitch[axis] >= SMALLEST_TILE[axis]) && across >= name + 4 {
            Self::Tile([(across - 6).min(CARD[0]), (down - 3).min(CARD[1])])
        } else if across >= name + 5 && down >= 19 {
            Self::Tag([(across - 8).clamp(name, name + 16), (down - 3).min(24)])
        } else {
            Self::Dot([(across * 2 / 5).clamp(4, 16), (across.min(down) * 4 / 5).clamp(4, 16)])
        }
    }

    pub fn size(self) -> [i32; 2] {
        match self {
            Self::Card(hundredths) => CARD.map(|side| side * hundredths / 100),
            Self::Tile(size) | Self::Tag(size) | Self::Dot(size) => size,
        }
    }

    pub fn shows_boards(self) -> bool {
        matches!(self, Self::Card(_) | Self::Tile(_))
    }
}

/// A state's class in the style sheet, and its name in `data-state`.
pub(super) fn state_id(state: NodeState) -> &'static str {
    match state {
        NodeState::Untried => "untried",
        NodeState::Taken => "taken",
        NodeState::Cancelled => "cancelled",
    }
}

impl Layout {
    pub(super) fn longest_name(&self, nodes: &[usize]) -> usize {
        let moves = nodes.iter().filter(|&&node| node > 0);
        let lengths = moves.map(|&node| self.search.short_label(node).english().chars().count());
        lengths.max().unwrap_or(0).max(4)
    }

    /// As it is at `step`, around the origin.
    pub(super) fn node(&self, node: usize, step: usize, detail: Detail) -> Node {
        let search = &self.search;
        let outline =
            |[width, height]: [i32; 2], radius| Node::rect("", [-width / 2, -height / 2, width, height], radius);
        let parts = match detail {
            Detail::Card(hundredths) => {
                let name = Node::label("", [0, -5], &search.label(node));
                let note = Node::label("note", [CARD[0] / 2 + 5, 5], &self.note(node, step));
                let below = match search.result(node) {
                    Message::Nothing => self.small_board(node).at(0, 11),
                    result => Node::label("result", [0, 15], &result),
                };
                vec![scaled(Node::group("", vec![outline(CARD, 8), name, below, note]), hundredths)]
            }
            Detail::Tile(size @ [width, height]) => {
                let tokens = search.cells_around(node, TOKENS).len() as i32;
                let hundredths = (100 * (width - 5) / (tokens * TOKEN_PITCH)).min(100);
                let board = Node::group("", vec![scaled(self.small_board(node), hundredths)]).at(0, height / 4 - 1);
                vec![outline(size, 6), Node::label("short", [0, 2 - height / 7], &search.short_label(node)), board]
            }
            Detail::Tag(size) => vec![outline(size, 6), Node::label("short", [0, 4], &search.short_label(node))],
            Detail::Dot([width, height]) => {
                vec![Node::rect("dot", [-width / 2, -height / 2, width, height], height / 2)]
            }
        };
        let state = self.tree().nodes[node].state(step).filter(|_| node > 0).map(state_id);
        let class = state.unwrap_or(if node == 0 { "root" } else { "unfound" });
        let group = Node::group(&format!("node {class}"), parts).keyed(node);
        let group = match search.twins(node) {
            Some(twins) => group.with("data-twins", &(twins % TWIN_COLOURS)),
            None => group,
        };
        match state {
            Some(state) => group.with("data-move", &search.id(node)).with("data-state", &state),
            None => group,
        }
    }

    fn small_board(&self, node: usize) -> Node {
        let values = self.search.cells_around(node, TOKENS);
        let left = -(values.len() as i32 - 1) * TOKEN_PITCH / 2;
        let token = |(index, &value): (i32, &i64)| (self.token)(value).at(left + index * TOKEN_PITCH, 0);
        Node::group("", (0..).zip(&values).map(token).collect())
    }

    /// Why nothing follows a node that is no dead end.
    fn note(&self, node: usize, step: usize) -> Message {
        let recorded = &self.tree().nodes[node];
        let is_folded = recorded.children.clone().any(|child| self.place(child).is_none());
        match (recorded.state(step), recorded.ending) {
            (None | Some(NodeState::Untried), _) => Message::Nothing,
            (_, Some(Ending::Goal)) => message!("goal"),
            (_, Some(Ending::Seen)) => message!("seen"),
            (_, None) if is_folded => verbatim("…"),
            (_, None) => Message::Nothing,
        }
    }
}

fn scaled(group: Node, hundredths: i32) -> Node {
    group.with("transform", &format_args!("scale({}.{:02})", hundredths / 100, hundredths % 100))
}
