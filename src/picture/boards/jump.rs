//! Numbered lily pads, banded by the jumps that it takes to reach them.

use super::{Control, Look};
use crate::jump::JumpGame;
use crate::picture::scene::{CELL, Scene, value_label};
use crate::picture::{Node, art};
use crate::words::counted;

const HEIGHT: i32 = 250;
const SURFACE: i32 = 106;
const PADS: i32 = 130;
const VALUES: i32 = 168;

pub static LOOK: Look = Look {
    slug: "jump",
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(SURFACE + 8..HEIGHT - 48)),
    margin: 14,
    control: Control::Number { may_be_negative: false },
    occupied: None,
    setting_in_words: |_| String::new(),
    draw,
    describe,
};

fn draw(scene: &Scene) -> Vec<Node> {
    let pad = |(cell, x): (usize, i32)| {
        let dim = if jumps_to(scene, cell) == Some(None) { "dim" } else { "" };
        let value = scene.puzzle.value(0, cell);
        let mut parts = vec![art::lily_pad(&format!("pad {dim}")).at(x, PADS), value_label("", [x, VALUES], value)];
        if let Some(raised) = scene.marks.proposed_at(cell) {
            parts.push(Node::label("value raised long", [x, SURFACE - 44], &format_args!("{value} → {raised}")));
            parts.push(Node::rect("proposal", [x - 24, VALUES - 21, 48, 29], 8));
        }
        Node::group("", parts)
    };
    let pads = Node::group("", scene.cells().into_iter().map(pad).collect());
    vec![
        scene.pond(SURFACE, HEIGHT),
        bands(scene),
        reach(scene),
        scene.highlights(SURFACE + 8, 82),
        scene.arcs(PADS - 6),
        pads,
        scene.indices(HEIGHT - 38),
        wall(scene),
        scene.frog(PADS + 3),
    ]
}

/// The fewest jumps to `cell`, if the answer is at hand.
fn jumps_to(scene: &Scene, cell: usize) -> Option<Option<usize>> {
    let bands = &scene.outcome?.bands;
    Some(Some(bands.partition_point(|&end| end < cell)).filter(|&jumps| jumps < bands.len()))
}

fn bands(scene: &Scene) -> Node {
    let (ends, extent) = (scene.outcome.map_or(&[][..], |outcome| &outcome.bands), scene.extent());
    let start = |jumps: usize| jumps.checked_sub(1).map_or(0, |before| ends[before] + 1);
    let in_view =
        (ends.partition_point(|&end| end < extent.start)..ends.len()).take_while(|&jumps| start(jumps) < extent.end);
    let band = |jumps: usize| {
        let cells = start(jumps)..ends[jumps] + 1;
        let middle = scene.x(cells.start).max(0).midpoint(scene.x(ends[jumps]).min(scene.width));
        let text = match jumps {
            0 => "start".to_owned(),
            10.. if cells.len() == 1 => jumps.to_string(),
            _ => counted(jumps, "jump"),
        };
        [
            scene.band(if jumps.is_multiple_of(2) { "band" } else { "band odd" }, &cells, HEIGHT - 30, 24),
            Node::label("index", [middle, HEIGHT - 14], &text),
        ]
    };
    Node::group("", in_view.flat_map(band).collect())
}

/// What the cell under the pointer reaches.
fn reach(scene: &Scene) -> Node {
    let game = scene.puzzle.downcast::<JumpGame>();
    let reach = scene
        .pointed
        .zip(game)
        .filter(|(cell, game)| *cell < game.nums().len())
        .map(|(cell, game)| cell + 1..game.reach(cell) + 1);
    Node::group(
        "",
        reach
            .filter(|cells| !cells.is_empty())
            .map(|cells| scene.band("mark candidate reach", &cells, SURFACE + 8, 82))
            .into_iter()
            .collect(),
    )
}

fn wall(scene: &Scene) -> Node {
    let wall = |cell: usize| {
        let bricks = Node::path("mortar", &"M-6 18h12M-6 36h12M-6 54h12M-6 72h12M-6 90h12M0 0v18M0 36v18M0 72v18");
        Node::group("", vec![Node::rect("wall", [-6, 0, 12, 108], 3), bricks, Node::label("index", [0, -8], &"wall")])
            .at(scene.x(cell) + CELL / 2, SURFACE - 62)
    };
    Node::group("", scene.marks.wall.map(wall).into_iter().collect())
}

fn describe(scene: &Scene, _: usize, cell: usize) -> String {
    let distance = jumps_to(scene, cell)
        .map(|jumps| jumps.map_or(", out of reach".to_owned(), |jumps| format!(", {} away", counted(jumps, "jump"))));
    format!("Index {cell}: {}{}", scene.puzzle.value(0, cell), distance.unwrap_or_default())
}
