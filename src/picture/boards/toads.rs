//! Animals on lily pads. While they are on the move, a smaller row below holds the start, to edit.

use super::{Control, Look};
use crate::picture::scene::Scene;
use crate::picture::{Node, art};
use crate::toads::Pad;

const POND: i32 = 166;
const SURFACE: i32 = 84;
const PADS: i32 = 108;
const START_ROW: i32 = 66;

pub static LOOK: Look = Look {
    slug: "toads",
    height: |is_editable| if is_editable { POND + START_ROW } else { POND },
    rows: |is_editable| {
        std::slice::from_ref(if is_editable { &(POND + 2..POND + START_ROW - 2) } else { &(SURFACE - 30..POND - 4) })
    },
    margin: 14,
    control: Control::Cycle(3),
    occupied: None,
    setting_in_words: |allowed| if allowed == 0 { "" } else { "animals may also jump their own kind" }.to_owned(),
    draw,
    describe: |scene, _, cell| {
        format!("Pad {cell}: {}", if scene.is_editable { at_start(scene, cell) } else { now(scene, cell) }.name())
    },
};

fn at_start(scene: &Scene, cell: usize) -> Pad {
    Pad::of_value(scene.puzzle.value(0, cell))
}

fn now(scene: &Scene, cell: usize) -> Pad {
    scene
        .marks
        .position
        .as_ref()
        .and_then(|position| position.get(cell))
        .map_or_else(|| at_start(scene, cell), |&pad| Pad::of_value(pad.into()))
}

fn animal(pad: Pad) -> Node {
    match pad {
        Pad::Frog => art::frog(),
        Pad::Toad => art::toad(),
        Pad::Gap => Node::group("", Vec::new()),
    }
}

fn draw(scene: &Scene) -> Vec<Node> {
    let cells = scene.cells();
    let moved = scene.motion.map(|motion| motion.moved).filter(|moved| moved.to < scene.puzzle.cells());
    let pads = cells.iter().map(|&(_, x)| art::lily_pad("pad").at(x, PADS));
    let resting = cells
        .iter()
        .filter(|(cell, _)| moved.is_none_or(|moved| moved.to != *cell))
        .map(|&(cell, x)| animal(now(scene, cell)).at(x, PADS + 4));
    let mover = moved.map(|moved| {
        Node::group("", vec![scene.arriving(animal(now(scene, moved.to)), moved.length() == 1)])
            .at(scene.x(moved.to), PADS + 4)
    });
    let mut parts = vec![
        scene.pond(SURFACE, POND),
        scene.highlights(SURFACE - 22, 82),
        Node::group("unlabelled", vec![scene.arcs(PADS - 8)]),
        Node::group("", pads.collect()),
        Node::group("", resting.collect()),
        Node::group("", mover.into_iter().collect()),
        scene.indices(POND - 8),
    ];
    parts.extend(scene.is_editable.then(|| start_row(scene, &cells)));
    parts
}

fn start_row(scene: &Scene, cells: &[(usize, i32)]) -> Node {
    let mut parts = vec![Node::rect("sky", [0, 0, scene.width, START_ROW], 0)];
    if scene.x(0) > 110 {
        parts.push(Node::label("index", [scene.x(0) - 66, START_ROW / 2 + 4], &"Start"));
    }
    for &(cell, x) in cells {
        parts.push(Node::group("tile", vec![Node::rect("", [x - 26, 8, 52, START_ROW - 16], 9)]));
        parts.push(animal(at_start(scene, cell)).with("transform", &format_args!("translate({x} 47) scale(.72)")));
    }
    Node::group("", parts).at(0, POND)
}
