//! Animals on lily pads. While they are on the move, a smaller row below holds the start, to edit.

use super::answer::Solution;
use super::pose::Pose;
use super::rules::{Board, Pad};
use super::solution_picture;
use super::wording::pad_name;
use crate::draw::{Control, Drawn, Look, Node, Picture, Scene, art};
use crate::model::Place;
use crate::words::{Message, message};

const POND: i32 = 166;
const SURFACE: i32 = 84;
const PADS: i32 = 108;
const START_ROW: i32 = 66;

impl Drawn for Board {
    type Pose = Pose;

    const LOOK: &'static Look = &Look {
        height: |is_editable| if is_editable { POND + START_ROW } else { POND },
        rows: |is_editable| {
            std::slice::from_ref(if is_editable {
                &(POND + 2..POND + START_ROW - 2)
            } else {
                &(SURFACE - 30..POND - 4)
            })
        },
        margin: 14,
        is_centred: true,
        control: Control::Cycle(3),
        how_to_edit: message!("Click a pad of the start to make it a frog, a toad or a gap."),
        handle: None,
    };

    fn draw(&self, scene: &Scene, pose: &Pose, _: Option<&Solution>) -> Vec<Node> {
        let cells = scene.cells();
        let animal_on = |cell: usize| animal(pose.pad(cell).unwrap_or(self.pads[cell]));
        let moved = scene.leap.map(|leap| leap.moved);
        let pads = cells.iter().map(|&(_, x)| art::lily_pad("pad").at(x, PADS));
        let resting = cells.iter().filter(|(cell, _)| moved.is_none_or(|moved| moved.to != *cell));
        // It is drawn last, to pass in front of the others.
        let mover = moved.map(|moved| {
            let arriving = scene.arriving(animal_on(moved.to), moved.to, moved.length() == 1);
            Node::group("", vec![arriving]).at(scene.x(moved.to), PADS + 4)
        });
        let mut parts = vec![
            scene.pond(SURFACE, POND),
            scene.highlights(SURFACE - 22, 82),
            Node::group("unlabelled", vec![scene.arcs(PADS - 8)]),
            Node::group("", pads.collect()),
            Node::group("", resting.map(|&(cell, x)| animal_on(cell).at(x, PADS + 4)).collect()),
            Node::optional(mover),
            scene.indices(POND - 8),
        ];
        if scene.is_editable {
            parts.push(start_row(self, scene, &cells));
        }
        parts
    }

    fn describe(&self, Place { cell, .. }: Place, scene: &Scene, pose: &Pose, _: Option<&Solution>) -> Message {
        let pad = pose.pad(cell).filter(|_| !scene.is_editable).unwrap_or(self.pads[cell]);
        message!("Pad {cell}: {content}", cell, content = pad_name(pad))
    }

    fn caption(&self) -> Option<Message> {
        self.jumps_own_kind.then_some(message!("animals may also jump their own kind"))
    }

    fn answer_key(&self, solution: &Solution) -> Option<Picture> {
        Some(solution_picture::draw(self, &solution.walk.moves))
    }
}

fn animal(pad: Pad) -> Node {
    match pad {
        Pad::Frog => art::frog(),
        Pad::Toad => art::toad(),
        Pad::Gap => Node::group("", Vec::new()),
    }
}

fn start_row(board: &Board, scene: &Scene, cells: &[(usize, i32)]) -> Node {
    let mut parts = vec![Node::rect("sky", [0, 0, scene.width, START_ROW], 0)];
    if scene.x(0) > 110 {
        parts.push(Node::label("index", [scene.x(0) - 66, START_ROW / 2 + 4], &message!("Start")));
    }
    for &(cell, x) in cells {
        parts.push(Node::group("tile", vec![Node::rect("", [x - 26, 8, 52, START_ROW - 16], 9)]));
        parts.push(animal(board.pads[cell]).with("transform", &format_args!("translate({x} 47) scale(.72)")));
    }
    Node::group("", parts).at(0, POND)
}
