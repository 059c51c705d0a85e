//! Numbered lily pads, banded by the jumps that it takes to reach them.

use super::answer::Solution;
use super::pose::Pose;
use super::rules::JumpGame;
use crate::draw::{CELL, Control, Drawn, Look, Node, Scene, art, value_label};
use crate::model::Place;
use crate::puzzles::common::frog;
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, Value, message, units, verbatim};

const HEIGHT: i32 = 250;
const SURFACE: i32 = 106;
const PADS: i32 = 130;
const VALUES: i32 = 168;

impl Drawn for JumpGame {
    type Pose = Pose;

    const LOOK: &'static Look = &Look {
        height: |_| HEIGHT,
        rows: |_| std::slice::from_ref(&(SURFACE + 8..HEIGHT - 48)),
        margin: 14,
        is_centred: true,
        control: Control::Number { may_be_negative: false },
        how_to_edit: HOW_TO_EDIT,
        handle: None,
    };

    fn draw(&self, scene: &Scene, pose: &Pose, solution: Option<&Solution>) -> Vec<Node> {
        let pads = scene.cells().into_iter().map(|(index, x)| {
            let is_unreached = solution.is_some_and(|solution| solution.jumps_to(index).is_none());
            pad(x, self.nums[index], scene.marks.proposed_at(index), is_unreached)
        });
        let reach = scene.pointed.filter(|&index| index <= self.end()).map(|index| self.landings(index));
        let reach = reach
            .filter(|cells| !cells.is_empty())
            .map(|cells| scene.band("mark candidate reach", &cells, SURFACE + 8, 82));
        let frog = pose
            .frog
            .map(|index| frog::placed(vec![scene.arriving(art::frog(), index, false)], scene, index, PADS + 3));
        vec![
            scene.pond(SURFACE, HEIGHT),
            bands(scene, solution.map_or(&[], |solution| &solution.bands)),
            Node::optional(reach),
            scene.highlights(SURFACE + 8, 82),
            scene.arcs(PADS - 6),
            Node::group("", pads.collect()),
            scene.indices(HEIGHT - 38),
            Node::optional(pose.wall.map(|index| wall(scene.x(index) + CELL / 2))),
            Node::optional(frog),
        ]
    }

    fn describe(
        &self,
        Place { cell: index, .. }: Place,
        _: &Scene,
        pose: &Pose,
        solution: Option<&Solution>,
    ) -> Message {
        let value = self.nums[index];
        let description = match solution.map(|solution| solution.jumps_to(index)) {
            None => message!("Index {index}: {value}", index, value),
            Some(None) => message!("Index {index}: {value}, out of reach", index, value),
            Some(Some(jumps)) => {
                message!("Index {index}: {value}, {jumps} away", index, value, jumps = units::jumps(jumps))
            }
        };
        frog::with_frog(description, pose.frog == Some(index))
    }
}

fn pad(x: i32, value: i64, proposed: Option<i64>, is_unreached: bool) -> Node {
    let leaf = art::lily_pad(if is_unreached { "pad dim" } else { "pad" });
    let mut parts = vec![leaf.at(x, PADS), value_label("", [x, VALUES], value)];
    if let Some(raised) = proposed {
        parts.push(Node::label("value raised long", [x, SURFACE - 44], &verbatim(format!("{value} → {raised}"))));
        parts.push(Node::rect("proposal", [x - 24, VALUES - 21, 48, 29], 8));
    }
    Node::group("", parts)
}

fn bands(scene: &Scene, ends: &[usize]) -> Node {
    let extent = scene.extent();
    let start = |jumps: usize| jumps.checked_sub(1).map_or(0, |before| ends[before] + 1);
    let in_view =
        (ends.partition_point(|&end| end < extent.start)..ends.len()).take_while(|&jumps| start(jumps) < extent.end);
    let band = |jumps: usize| {
        let cells = start(jumps)..ends[jumps] + 1;
        let middle = scene.x(cells.start).max(0).midpoint(scene.x(ends[jumps]).min(scene.width));
        let text = match jumps {
            0 => message!("start"),
            10.. if cells.len() == 1 => jumps.to_message(),
            _ => units::jumps(jumps),
        };
        [
            scene.band(if jumps.is_multiple_of(2) { "band" } else { "band odd" }, &cells, HEIGHT - 30, 24),
            Node::label("index", [middle, HEIGHT - 14], &text),
        ]
    };
    Node::group("", in_view.flat_map(band).collect())
}

fn wall(x: i32) -> Node {
    let bricks = Node::path("mortar", &"M-6 18h12M-6 36h12M-6 54h12M-6 72h12M-6 90h12M0 0v18M0 36v18M0 72v18");
    let label = Node::label("index", [0, -8], &message!("wall"));
    Node::group("", vec![Node::rect("wall", [-6, 0, 12, 108], 3), bricks, label]).at(x, SURFACE - 62)
}
