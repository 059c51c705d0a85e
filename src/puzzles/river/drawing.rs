//! Stones in water between two banks.

use super::answer::Solved;
use super::custom_marks::CustomMarks;
use super::rules::{MAX_POSITION, River};
use crate::draw::{Axis, BEYOND, BoardStyle, CELL, Column, Control, Drawn, Handle, Marking, Node, Scene, art, jumps};
use crate::model::{Cells, Marks, Place};
use crate::model::{Mark, Role};
use crate::puzzles::common::frog;
use crate::words::{Message, grouped, message};

const HEIGHT: i32 = 216;
const SURFACE: i32 = 116;
const STONES: i32 = 146;

static STYLE: BoardStyle = BoardStyle {
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(SURFACE - 10..HEIGHT - 4)),
    margin: 66,
    underside: HEIGHT - 6,
    marking: Marking::OnWater,
    meanings: &[],
    token: art::number,
    control: Control::Paint,
    how_to_edit: message!("Choose a spot to add or remove its stone."),
    handle: Some(Handle {
        tool: 0,
        lowest: 1,
        highest: MAX_POSITION as i64,
        label: message!("Far bank"),
        hint: message!("Drag to widen or narrow"),
    }),
};

impl Drawn for River {
    type CustomMarks = CustomMarks;

    fn style(&self) -> &'static BoardStyle {
        &STYLE
    }

    fn draw(&self, scene: &Scene, custom: &CustomMarks, solved: Option<&Solved>) -> Vec<Node> {
        let cell_art = |cell: usize| match self.contents(cell, scene.marks, solved) {
            Contents::Water => Node::ellipse("spot", [0, 6], [9, 3]),
            Contents::Proposal => art::stone("stone ghost", cell),
            Contents::UnreachedStone => art::stone("stone dim", cell),
            Contents::Stone => art::stone("stone", cell),
        };
        let cells = scene.columns().map(|column| {
            let art = match scene.axis.at(column) {
                Column::Cell(cell) => cell_art(cell),
                Column::Fold(cells) => fold(cells.len()),
            };
            art.at(scene.column_x(column), STONES).keyed(column)
        });
        // A jump past the last cell, however long, comes down in an inlet just beyond it.
        let splash = custom.splash.map(|cell| scene.x(cell.min(self.cells())));
        let last_jump = custom.frog.zip(custom.splash).filter(|(stone, cell)| stone < cell).zip(splash);
        let last_arc = last_jump
            .map(|((stone, cell), x)| jumps::arc("fails", [scene.x(stone), x], STONES - 6, Some(cell - stone)));
        vec![
            scene.pond(SURFACE),
            banks(scene, custom.splash > Some(self.end)),
            scene.pools(STONES + 7),
            scene.arcs(STONES - 6),
            Node::optional(last_arc),
            Node::group("", cells.collect()),
            scene.signs(19, STONES + 21),
            scene.indices(HEIGHT - 14),
            Node::optional(custom.frog.map(|stone| frog(scene, stone, splash))),
        ]
    }

    fn own_marks(&self, custom: &CustomMarks, solved: Option<&Solved>) -> Vec<Mark> {
        let faded = solved.filter(|solved| solved.has_unreached()).map(|_| Mark::Faded);
        faded.into_iter().chain((custom.splash > custom.frog).then_some(Mark::Hop(Role::Bad))).collect()
    }

    fn describe(
        &self,
        Place { cell, .. }: Place,
        scene: &Scene,
        custom: &CustomMarks,
        solved: Option<&Solved>,
    ) -> Message {
        let description = match self.contents(cell, scene.marks, solved) {
            Contents::Water => message!("Position {cell}: water", cell),
            Contents::Proposal => message!("Position {cell}: water, where a stone would help", cell),
            Contents::UnreachedStone => message!("Position {cell}: stone, out of reach", cell),
            Contents::Stone => message!("Position {cell}: stone", cell),
        };
        frog::with_frog(description, custom.frog == Some(cell))
    }

    fn axis(&self, marks: &Marks, custom: &CustomMarks, pins: &[usize]) -> Axis {
        let mut pins = pins.to_vec();
        pins.extend(marks.proposed.iter().map(|&(cell, _)| cell));
        pins.extend(marks.hops.iter().map(|(hop, _)| hop.to));
        pins.extend(custom.splash);
        Axis::folded(self.cells(), &self.stones, &pins)
    }
}

enum Contents {
    Water,
    Proposal,
    UnreachedStone,
    Stone,
}

impl River {
    fn contents(&self, cell: usize, marks: &Marks, solved: Option<&Solved>) -> Contents {
        match self.has_stone(cell) {
            false if marks.proposed_at(cell).is_some() => Contents::Proposal,
            false => Contents::Water,
            true if solved.is_some_and(|solved| solved.is_unreached(cell)) => Contents::UnreachedStone,
            true => Contents::Stone,
        }
    }
}

/// On its stone, or in the water at `splash`.
fn frog(scene: &Scene, stone: usize, splash: Option<i32>) -> Node {
    let frog = scene.arriving(art::frog(), stone, false);
    let parts = match splash.map(|x| x - scene.x(stone)) {
        None => vec![frog],
        Some(distance) => {
            let flight = if distance > 0 { jumps::flight(frog, -distance, jumps::lift(distance)) } else { frog };
            let class = if scene.animation.is_some() { "dive after-leap" } else { "dive" };
            let sunk = Node::group("", vec![Node::group("sink", vec![flight])]).at(0, 22);
            vec![Node::group(class, vec![sunk, art::splash().at(0, 8)]).at(distance, 0)]
        }
    };
    frog::placed(parts, scene, stone, STONES + 2)
}

fn fold(cells: usize) -> Node {
    let parts = vec![
        Node::path("fold", &"M-12-24l8 14l-8 14l8 14l-8 14m16 0l8-14l-8-14l8-14l-8-14"),
        Node::label("index long", [0, -52], &grouped(cells)),
        Node::label("index long", [0, -38], &message!("more cells")),
    ];
    Node::group("", parts)
}

fn banks(scene: &Scene, has_inlet: bool) -> Node {
    let near = scene.column_x(0) - CELL / 2;
    let far = scene.column_x(scene.axis.columns - 1) + CELL / 2 + if has_inlet { CELL } else { 0 };
    let bank = |shore: i32, inland: i32| {
        let side = (inland - shore).signum();
        let outline = format!(
            "M{inland} {top}H{}q{} 0 {} 22t{} 44T{} {HEIGHT}V{BEYOND}H{inland}Z",
            shore + 34 * side,
            -22 * side,
            -26 * side,
            -2 * side,
            shore + 4 * side,
            top = SURFACE - 12
        );
        Node::group("", vec![Node::path("bank", &outline), art::reeds().at(shore + 42 * side, SURFACE - 8)])
    };
    Node::group("", vec![bank(near, near.min(scene.left) - 200), bank(far, far.max(scene.right()) + 200)])
}
