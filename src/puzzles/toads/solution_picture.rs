//! A whole solution of Toads and Frogs as one picture, a row for each move.

use super::rules::{Board, Pad};
use crate::draw::{Node, Outline, Picture};
use crate::model::Move;

/// Each animal as an arrowhead, from its middle.
pub const FROG: &str = "m-4-5l10 5l-10 5z";
pub const TOAD: &str = "m4-5h-4l-6 5l6 5h4z";
const SIDE: i32 = 14;
/// A longer solution or a wider board is sampled evenly.
const MOST_ROWS: usize = 240;
const MOST_COLUMNS: usize = 41;

pub fn is_sampled(board: &Board, moves: &[Move]) -> bool {
    moves.len() >= MOST_ROWS || board.pads().len() > MOST_COLUMNS
}

/// Frogs point right and toads left, and a line follows the gap that each move leaves.
pub fn draw(board: &Board, moves: &[Move]) -> Picture {
    let cells = board.pads().len();
    let (rows, columns) = ((moves.len() + 1).min(MOST_ROWS), cells.min(MOST_COLUMNS));
    let x = |cell: usize| (cell * columns * SIDE as usize / cells) as i32 + SIDE / 2 + 4;
    let mut frogs = Outline::default();
    let mut toads = Outline::default();
    let mut zigzag: Vec<String> =
        moves.first().map(|first| format!("{} {}", x(first.to), SIDE / 2 + 4)).into_iter().collect();
    let mut position = board.clone();
    let mut made = 0;
    for row in 0..rows {
        let due = (row as u64 * moves.len() as u64 / (rows as u64 - 1).max(1)) as usize;
        position = position.after(&moves[made..due]);
        made = due;
        let y = row as i32 * SIDE + SIDE / 2 + 4;
        for cell in (0..columns).map(|column| column * cells / columns) {
            match position.pads()[cell] {
                Pad::Frog => frogs.add(x(cell), y, &FROG),
                Pad::Toad => toads.add(x(cell), y, &TOAD),
                Pad::Gap => {}
            }
        }
        zigzag.extend(moves[..made].last().map(|last| format!("{} {y}", x(last.from))));
    }
    let line = Node::path("zigzag", &if zigzag.is_empty() { String::new() } else { format!("M{}", zigzag.join("L")) });
    Picture {
        width: columns as i32 * SIDE + 8,
        height: rows as i32 * SIDE + 8,
        root: Node::group("", vec![line, frogs.node("frogs"), toads.node("toads")]),
    }
}

/// A band behind the row of `step` in `picture`, which shows `moves` moves.
pub fn row_marker(picture: &Picture, step: usize, moves: usize) -> Node {
    let row = (step as u64 * (picture.height / SIDE - 1) as u64 / moves.max(1) as u64) as i32;
    Node::rect("row-marker", [1, row * SIDE + 3, picture.width - 2, SIDE + 2], 4)
}
