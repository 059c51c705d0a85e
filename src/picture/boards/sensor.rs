//! Two aligned rows of readings, either of which can slide.

use super::{Control, Look};
use crate::picture::Node;
use crate::picture::scene::{CELL, Scene, value_label};

const HEIGHT: i32 = 216;
const ROWS: [i32; 2] = [24, 96];
const TILE: i32 = 62;

pub static LOOK: Look = Look {
    slug: "sensor",
    height: |_| HEIGHT,
    rows: |_| &[ROWS[0]..ROWS[0] + TILE, ROWS[1]..ROWS[1] + TILE],
    margin: 74,
    control: Control::Number { may_be_negative: true },
    occupied: None,
    setting_in_words: |_| String::new(),
    draw,
    describe: |scene, row, cell| format!("Sensor {}, index {cell}: {}", row + 1, scene.puzzle.value(row, cell)),
};

fn draw(scene: &Scene) -> Vec<Node> {
    let mut parts = vec![
        Node::rect("sky", [0, 0, scene.width, HEIGHT], 0),
        scene.highlights(ROWS[0] - 10, 170),
        scene.indices(HEIGHT - 12),
    ];
    parts.extend([0, 1].map(|row| readings(scene, row)));
    parts
}

fn readings(scene: &Scene, row: usize) -> Node {
    let tile = |class: &str, x: i32, value: i64| {
        Node::group(
            class,
            vec![Node::rect("", [x - 24, 4, 48, TILE - 8], 9), value_label("", [x, TILE / 2 + 7], value)],
        )
    };
    let slid_from = scene.marks.slid.filter(|&(slid, _)| slid == row).map(|(_, first)| first);
    let (mut still, mut slid) = (
        vec![Node::label("index", [scene.x(0) - CELL - 6, TILE / 2 + 4], &format_args!("Sensor {}", row + 1))],
        Vec::new(),
    );
    let columns = scene.columns();
    for cell in columns.start.saturating_sub(1)..columns.end {
        let (x, value) = (scene.x(cell), scene.puzzle.value(row, cell));
        if slid_from == Some(cell) {
            still.push(tile("tile restored", x, scene.puzzle.value(1 - row, cell)));
        }
        match slid_from {
            Some(first) if cell >= first => {
                slid.push(tile(if cell + 1 == scene.puzzle.cells() { "tile filler" } else { "tile" }, x + CELL, value))
            }
            _ => still.push(tile("tile", x, value)),
        }
    }
    Node::group("", vec![Node::group("", still), Node::group(if slid.is_empty() { "" } else { "slide" }, slid)])
        .at(0, ROWS[row])
}
