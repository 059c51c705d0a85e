//! Arrays and pointers, under the cells that they describe.

use super::node::Node;
use super::scene::{CELL, Scene, role_class};
use crate::model::{Entry, Strip};
use crate::words::{Message, clipped, verbatim};

pub const STRIP_HEIGHT: i32 = 60;
const TILE: [i32; 4] = [2 - CELL / 2, 6, CELL - 4, 30];
/// The name is written again after this many columns, so that it is never far out of view.
const NAMED_EVERY: usize = 16;
const MOST_CHARACTERS: usize = 6;

pub fn under_cells(data: &dyn Strip, scene: &Scene) -> Node {
    if data.points() { pointers(data, scene) } else { strip(data, scene) }
}

fn pointers(strip: &dyn Strip, scene: &Scene) -> Node {
    let pointer = |(cell, x): (usize, i32)| {
        let Message::Verbatim(names) = strip.under(cell)?.text else { return None };
        let mut parts = vec![Node::path("", &"M0 3l8 12h-16z")];
        parts.extend(
            (0..2).zip(names.lines()).map(|(line, name)| Node::label("", [0, 33 + 19 * line], &verbatim(name))),
        );
        Some(Node::group("pointer", parts).at(x, 0).keyed(cell))
    };
    Node::group("", scene.cells().into_iter().filter_map(pointer).collect())
}

fn strip(strip: &dyn Strip, scene: &Scene) -> Node {
    let named = scene.columns().filter(|column| column.is_multiple_of(NAMED_EVERY));
    let names = named.map(|column| {
        Node::label("index name", [scene.column_x(column) + TILE[0] + 2, STRIP_HEIGHT - 6], &strip.title())
    });
    let tiles = scene
        .cells()
        .into_iter()
        .filter_map(|(cell, x)| Some(tile(strip.under(cell)?, strip.current() == Some(cell)).at(x, 0).keyed(cell)));
    Node::group("", vec![Node::group("", names.collect()), Node::group("", tiles.collect())])
}

fn tile(Entry { text, role, .. }: Entry, is_current: bool) -> Node {
    let (text, size) = match text {
        Message::Verbatim(text) | Message::Number(text) if text.chars().count() > 3 => {
            (verbatim(clipped(&text, MOST_CHARACTERS)), "long")
        }
        text => (text, ""),
    };
    let class = format!("entry {} {}", role.map_or("", role_class), if is_current { "focus" } else { "" });
    let tile = Node::group(&class, vec![Node::rect("", TILE, 7), Node::label(size, [0, 27], &text)]);
    if is_current { tile.with("data-testid", &"data") } else { tile }
}
