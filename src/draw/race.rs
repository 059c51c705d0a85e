//! A greedy method's progress as bars, with another route's as dots that never pass them.

use super::node::{Node, Picture};
use crate::trace::{Lap, Race};

const LEFT: i32 = 130;
const WIDTH: i32 = 420;
const LAP_HEIGHT: i32 = 26;

pub fn race(Race { laps, .. }: &Race) -> Picture {
    let first = laps.iter().map(|lap| *lap.covered.start()).min().unwrap_or(0);
    let cells = laps.iter().map(|lap| *lap.covered.end()).max().unwrap_or(0) + 1 - first;
    let edge = |cell: usize| LEFT + ((cell - first) as u64 * WIDTH as u64 / cells as u64) as i32;
    let middle = |cell: usize| edge(cell).midpoint(edge(cell + 1));
    let lap = |(row, Lap { title, covered, other }): (i32, &Lap)| {
        let (left, right) = (edge(*covered.start()), edge(covered.end() + 1));
        let parts = vec![
            Node::label("index end", [LEFT - 8, 15], title),
            Node::rect("covered", [left, 2, right - left, LAP_HEIGHT - 6], 5),
            Node::ellipse("rival", [middle(*other), LAP_HEIGHT / 2 - 1], [6, 6]),
        ];
        Node::group("", parts).at(0, row * LAP_HEIGHT)
    };
    let foot = laps.len() as i32 * LAP_HEIGHT + 14;
    let indices = (first..first + cells)
        .step_by(cells.div_ceil(14))
        .map(|cell| Node::label("index", [middle(cell), foot], &cell));
    Picture {
        width: LEFT + WIDTH + 10,
        height: foot + 6,
        root: Node::group("", (0..).zip(laps).map(lap).chain(indices).collect()),
    }
}
