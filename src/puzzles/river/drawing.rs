//! Stones in water between two banks.

use super::answer::Solution;
use super::pose::Pose;
use super::rules::{MAX_POSITION, River};
use crate::draw::{Axis, CELL, Column, Control, Drawn, Handle, Look, Node, Scene, art};
use crate::model::{Cells, Marks, Place};
use crate::puzzles::common::frog;
use crate::words::{Message, grouped, message};

const HEIGHT: i32 = 224;
const SURFACE: i32 = 122;
const STONES: i32 = 150;

impl Drawn for River {
    type Pose = Pose;

    const LOOK: &'static Look = &Look {
        height: |_| HEIGHT,
        rows: |_| std::slice::from_ref(&(SURFACE - 10..HEIGHT - 4)),
        margin: 66,
        is_centred: false,
        control: Control::Paint,
        how_to_edit: message!("Choose a spot to add or remove its stone. A mouse can paint them."),
        handle: Some(Handle {
            tool: 0,
            lowest: 1,
            highest: MAX_POSITION as i64,
            label: message!("Far bank"),
            hint: message!("Drag to widen or narrow"),
        }),
    };

    fn draw(&self, scene: &Scene, pose: &Pose, solution: Option<&Solution>) -> Vec<Node> {
        let cell_art = |cell: usize| match self.contents(cell, scene.marks, solution) {
            Contents::Water => Node::ellipse("spot", [0, 6], [9, 3]),
            Contents::Proposal => art::stone("stone ghost", cell),
            Contents::UnreachedStone => art::stone("stone dim", cell),
            Contents::Stone => art::stone("stone", cell),
        };
        let cells = scene.columns().flat_map(|column| match scene.axis.at(column) {
            Column::Cell(cell) => vec![cell_art(cell).at(scene.column_x(column), STONES)],
            Column::Fold(cells) => fold(scene.column_x(column), cells.len()),
        });
        vec![
            scene.pond(SURFACE, HEIGHT),
            banks(scene),
            scene.highlights(SURFACE + 6, 68),
            scene.arcs(STONES - 6),
            Node::group("", cells.collect()),
            scene.indices(HEIGHT - 11),
            Node::optional(pose.frog.map(|stone| frog(scene, stone, pose.splash))),
        ]
    }

    fn describe(&self, Place { cell, .. }: Place, scene: &Scene, pose: &Pose, solution: Option<&Solution>) -> Message {
        let description = match self.contents(cell, scene.marks, solution) {
            Contents::Water => message!("Position {cell}: water", cell),
            Contents::Proposal => message!("Position {cell}: water, where a stone would help", cell),
            Contents::UnreachedStone => message!("Position {cell}: stone, out of reach", cell),
            Contents::Stone => message!("Position {cell}: stone", cell),
        };
        frog::with_frog(description, pose.frog == Some(cell))
    }

    fn axis(&self, marks: &Marks, pose: &Pose, pins: &[usize]) -> Axis {
        let mut pins = pins.to_vec();
        pins.extend(marks.proposed.iter().map(|&(cell, _)| cell));
        pins.extend(marks.hops.iter().map(|(hop, _)| hop.to));
        pins.extend(pose.splash);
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
    fn contents(&self, cell: usize, marks: &Marks, solution: Option<&Solution>) -> Contents {
        match self.has_stone(cell) {
            false if marks.proposed_at(cell).is_some() => Contents::Proposal,
            false => Contents::Water,
            true if solution.is_some_and(|solution| solution.is_unreached(cell)) => Contents::UnreachedStone,
            true => Contents::Stone,
        }
    }
}

/// On its stone, or in the water beyond it.
fn frog(scene: &Scene, stone: usize, splash: Option<usize>) -> Node {
    let frog = scene.arriving(art::frog(), stone, false);
    let parts = match splash.map(|splash| scene.x(splash) - scene.x(stone)) {
        None => vec![frog],
        Some(distance) => {
            let diving = Node::group("dive", vec![frog]).with("style", &format_args!("--dive:{}px", -distance));
            vec![Node::group("", vec![diving]).at(distance, 22), art::splash().at(distance, 8)]
        }
    };
    frog::placed(parts, scene, stone, STONES + 2)
}

fn fold(x: i32, cells: usize) -> Vec<Node> {
    let breaks = Node::path(
        "fold",
        &format_args!("M{} {}l8 14l-8 14l8 14l-8 14m16 0l8-14l-8-14l8-14l-8-14", x - 12, SURFACE + 4),
    );
    vec![
        breaks,
        Node::label("index", [x, SURFACE - 22], &grouped(cells)),
        Node::label("index", [x, SURFACE - 8], &message!("more cells")),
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
