//! Stones in water between two banks.

use super::{Control, Look};
use crate::picture::scene::{CELL, Scene};
use crate::picture::{Node, art};
use crate::river::River;
use crate::words::grouped;
use crate::workbench::axis::Column;

const HEIGHT: i32 = 224;
const SURFACE: i32 = 122;
const STONES: i32 = 150;

pub static LOOK: Look = Look {
    slug: "river",
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(SURFACE - 10..HEIGHT - 4)),
    margin: 66,
    control: Control::Paint,
    occupied: Some(|puzzle| puzzle.downcast().map_or(&[], River::stones)),
    setting_in_words: |_| String::new(),
    draw,
    describe,
};

fn draw(scene: &Scene) -> Vec<Node> {
    let cells = scene.columns().flat_map(|column| match scene.axis.at(column) {
        Column::Cell(cell) => vec![cell_art(scene, cell).at(scene.column_x(column), STONES)],
        Column::Fold(cells) => fold(scene.column_x(column), cells.len()),
    });
    vec![
        scene.pond(SURFACE, HEIGHT),
        banks(scene),
        scene.highlights(SURFACE + 6, 68),
        scene.arcs(STONES - 6),
        Node::group("", cells.collect()),
        scene.indices(HEIGHT - 11),
        scene.frog(STONES + 2),
    ]
}

fn cell_art(scene: &Scene, cell: usize) -> Node {
    match scene.puzzle.value(0, cell) {
        0 if scene.marks.proposed_at(cell).is_some() => art::stone("stone ghost", cell),
        0 => Node::ellipse("spot", [0, 6], [9, 3]),
        _ if is_unreached(scene, cell) => art::stone("stone dim", cell),
        _ => art::stone("stone", cell),
    }
}

fn fold(x: i32, cells: usize) -> Vec<Node> {
    let breaks = Node::path(
        "fold",
        &format_args!("M{} {}l8 14l-8 14l8 14l-8 14m16 0l8-14l-8-14l8-14l-8-14", x - 12, SURFACE + 4),
    );
    vec![
        breaks,
        Node::label("index", [x, SURFACE - 22], &grouped(cells)),
        Node::label("index", [x, SURFACE - 8], &"more cells"),
    ]
}

fn banks(scene: &Scene) -> Node {
    let (near, far) = (scene.column_x(0) - CELL / 2, scene.column_x(scene.axis.columns - 1) + CELL / 2);
    let bank = |shore: i32, inland: i32| {
        let side = (inland - shore).signum();
        let outline = format!(
            "M{inland} {top}H{}q{} 0 {} 22t{} 44T{} {HEIGHT}H{inland}Z",
            shore + 34 * side,
            -22 * side,
            -26 * side,
            -2 * side,
            shore + 4 * side,
            top = SURFACE - 12
        );
        Node::group("", vec![Node::path("bank", &outline), art::reeds().at(shore + 42 * side, SURFACE - 8)])
    };
    Node::group("", vec![bank(near, near - 200), bank(far, far.max(scene.width) + 200)])
}

fn is_unreached(scene: &Scene, cell: usize) -> bool {
    scene.outcome.is_some_and(|outcome| outcome.is_unreached(cell))
}

fn describe(scene: &Scene, _: usize, cell: usize) -> String {
    let content = match scene.puzzle.value(0, cell) {
        0 if scene.marks.proposed_at(cell).is_some() => "water, where a stone would help",
        0 => "water",
        _ if is_unreached(scene, cell) => "stone, out of reach",
        _ => "stone",
    };
    format!("Position {cell}: {content}")
}
