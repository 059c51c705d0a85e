//! Animals on lily pads. While they are on the move, a smaller row below holds the start, to edit.

use super::answer::Solved;
use super::custom_marks::CustomMarks;
use super::rules::{Board, Pad};
use super::solution_picture::{self, FROG, TOAD};
use super::wording::pad_name;
use crate::draw::{BoardStyle, Control, Drawn, Marking, Node, Picture, Scene, art};
use crate::model::Place;
use crate::model::{Mark, Role};
use crate::words::{Message, message};

const POND: i32 = 176;
const SURFACE: i32 = 90;
const PADS: i32 = 118;
const START_ROW: i32 = 66;

static STYLE: BoardStyle = BoardStyle {
    height: |is_editable| if is_editable { POND + START_ROW } else { POND },
    rows: |is_editable| {
        std::slice::from_ref(if is_editable { &(POND + 2..POND + START_ROW - 2) } else { &(SURFACE - 30..POND - 4) })
    },
    margin: 14,
    underside: POND + START_ROW,
    marking: Marking::OnWater,
    meanings: &[
        Mark::Token(Pad::Frog as i64).means(message!("L: a frog, from the left")),
        Mark::Token(Pad::Toad as i64).means(message!("R: a toad, from the right")),
        Mark::Cell(Role::Candidate).means(message!("can move")),
        Mark::Cell(Role::Bad).means(message!("blocked")),
        Mark::Hop(Role::Current).means(message!("the jump")),
    ],
    token,
    control: Control::Cycle(3),
    how_to_edit: message!("Choose a pad of the start to make it a frog, a toad or a gap."),
    handle: None,
};

impl Drawn for Board {
    type CustomMarks = CustomMarks;

    fn style(&self) -> &'static BoardStyle {
        &STYLE
    }

    fn draw(&self, scene: &Scene, custom: &CustomMarks, _: Option<&Solved>) -> Vec<Node> {
        let cells = scene.cells();
        let animal_on = |cell: usize| animal(custom.pad(cell).unwrap_or(self.pads[cell]));
        let moved = scene.animation.map(|animation| animation.moved);
        let pads = cells.iter().map(|&(cell, x)| art::lily_pad("pad").at(x, PADS).keyed(cell));
        let resting = cells.iter().filter(|(cell, _)| moved.is_none_or(|moved| moved.to != *cell));
        // It is drawn last, to pass in front of the others.
        let mover = moved.map(|moved| {
            let arriving = scene.arriving(animal_on(moved.to), moved.to, moved.length() == 1);
            Node::group("", vec![arriving]).at(scene.x(moved.to), PADS + 4)
        });
        let mut parts = vec![
            scene.pond(SURFACE),
            scene.pools(PADS + 4),
            Node::group("unlabelled", vec![scene.arcs(PADS - 8)]),
            Node::group("", pads.collect()),
            Node::group("", resting.map(|&(cell, x)| animal_on(cell).at(x, PADS + 4).keyed(cell)).collect()),
            Node::optional(mover),
            scene.signs(19, PADS + 18),
            scene.indices(POND - 12),
        ];
        if scene.is_editable {
            parts.push(start_row(self, scene, &cells));
        }
        parts
    }

    fn own_marks(&self, _: &CustomMarks, _: Option<&Solved>) -> Vec<Mark> {
        [Pad::Frog, Pad::Toad].map(|team| Mark::Token(team as i64)).into()
    }

    fn describe(&self, Place { cell, .. }: Place, scene: &Scene, custom: &CustomMarks, _: Option<&Solved>) -> Message {
        let pad = custom.pad(cell).filter(|_| !scene.is_editable).unwrap_or(self.pads[cell]);
        message!("Pad {cell}: {content}", cell, content = pad_name(pad))
    }

    fn caption(&self) -> Option<Message> {
        self.jumps_own_kind.then_some(message!("animals may also jump their own kind"))
    }

    fn answer_key(&self, solved: &Solved) -> Option<Picture> {
        Some(solution_picture::draw(self, &solved.walk.moves))
    }
}

fn animal(pad: Pad) -> Node {
    match pad {
        Pad::Frog => art::frog(),
        Pad::Toad => art::toad(),
        Pad::Gap => Node::group("", Vec::new()),
    }
}

/// It points the way that the animal goes.
fn token(value: i64) -> Node {
    match Pad::of_value(value) {
        Pad::Frog => Node::path("frogs", &format_args!("M0 0{FROG}")),
        Pad::Toad => Node::path("toads", &format_args!("M0 0{TOAD}")),
        Pad::Gap => Node::ellipse("gap", [0, 0], [2, 2]),
    }
}

fn start_row(board: &Board, scene: &Scene, cells: &[(usize, i32)]) -> Node {
    let tile = |&(cell, x): &(usize, i32)| {
        let animal = animal(board.pads[cell]).with("transform", &"translate(0 45) scale(.72)");
        Node::group("", vec![Node::group("tile", vec![Node::rect("", [-26, 6, 52, START_ROW - 16], 9)]), animal])
            .at(x, 0)
            .keyed(cell)
    };
    let name =
        (scene.x(0) > 100).then(|| Node::label("index", [scene.x(0) - 64, START_ROW / 2 + 3], &message!("Start")));
    Node::group("", vec![Node::optional(name), Node::group("", cells.iter().map(tile).collect())]).at(0, POND)
}
