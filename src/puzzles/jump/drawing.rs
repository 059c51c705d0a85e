//! Numbered lily pads, banded by the jumps that it takes to reach them.

use super::answer::Solved;
use super::custom_marks::CustomMarks;
use super::rules::JumpGame;
use crate::draw::{BoardStyle, CELL, Control, Drawn, Marking, Node, Scene, art, value_label};
use crate::model::Place;
use crate::model::{Mark, Role};
use crate::puzzles::common::frog;
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, Value, message, units, verbatim};

const HEIGHT: i32 = 256;
const SURFACE: i32 = 106;
const PADS: i32 = 132;
const VALUES: i32 = 182;
const BANDS: i32 = 222;
/// A wide band is labelled again after this many cells.
const LABELLED_EVERY: usize = 8;

static STYLE: BoardStyle = BoardStyle {
    height: |_| HEIGHT,
    rows: |_| std::slice::from_ref(&(SURFACE + 2..VALUES + 12)),
    margin: 14,
    underside: BANDS - 8,
    marking: Marking::OnWater,
    meanings: &[],
    token: art::number,
    control: Control::Number { may_be_negative: false },
    how_to_edit: HOW_TO_EDIT,
    handle: None,
};

impl Drawn for JumpGame {
    type CustomMarks = CustomMarks;

    fn style(&self) -> &'static BoardStyle {
        &STYLE
    }

    fn draw(&self, scene: &Scene, custom: &CustomMarks, solved: Option<&Solved>) -> Vec<Node> {
        let pads = scene.cells().into_iter().map(|(index, x)| {
            let is_unreached = solved.is_some_and(|solved| solved.jumps_to(index).is_none());
            pad(x, self.nums[index], scene.marks.proposed_at(index), is_unreached).keyed(index)
        });
        let reach = scene.pointed.filter(|&index| index <= self.end()).map(|index| self.landings(index));
        let reach = reach.filter(|cells| !cells.is_empty()).map(|cells| scene.pool(Role::Candidate, &cells, PADS + 4));
        let frog = custom
            .frog
            .map(|index| frog::placed(vec![scene.arriving(art::frog(), index, false)], scene, index, PADS + 3));
        vec![
            scene.pond(SURFACE),
            bands(scene, solved.map_or(&[], |solved| &solved.bands)),
            Node::group("reach", reach.into_iter().collect()),
            scene.pools(PADS + 4),
            scene.arcs(PADS - 6),
            Node::group("", pads.collect()),
            scene.signs(19, PADS + 18),
            scene.indices(BANDS - 10),
            Node::optional(custom.wall.map(|index| wall(scene.x(index) + CELL / 2))),
            Node::optional(frog),
        ]
    }

    fn own_marks(&self, _: &CustomMarks, solved: Option<&Solved>) -> Vec<Mark> {
        Vec::from_iter(solved.filter(|solved| solved.farthest() < self.end()).map(|_| Mark::Faded))
    }

    fn describe(
        &self,
        Place { cell: index, .. }: Place,
        _: &Scene,
        custom: &CustomMarks,
        solved: Option<&Solved>,
    ) -> Message {
        let value = self.nums[index];
        let description = match solved.map(|solved| solved.jumps_to(index)) {
            None => message!("Index {index}: {value}", index, value),
            Some(None) => message!("Index {index}: {value}, out of reach", index, value),
            Some(Some(jumps)) => {
                message!("Index {index}: {value}, {jumps} away", index, value, jumps = units::jumps(jumps))
            }
        };
        frog::with_frog(description, custom.frog == Some(index))
    }
}

fn pad(x: i32, value: i64, proposed: Option<i64>, is_unreached: bool) -> Node {
    let leaf = art::lily_pad(if is_unreached { "pad dim" } else { "pad" });
    let mut parts = vec![leaf.at(0, PADS), value_label("", [0, VALUES], value)];
    if let Some(raised) = proposed {
        parts.insert(0, Node::group("tile proposal", vec![Node::rect("", [-24, VALUES - 22, 48, 30], 8)]));
        parts.push(Node::label("value raised long", [0, SURFACE - 44], &verbatim(format!("{value} → {raised}"))));
    }
    Node::group("", parts).at(x, 0)
}

fn bands(scene: &Scene, ends: &[usize]) -> Node {
    let extent = scene.extent();
    let start = |jumps: usize| jumps.checked_sub(1).map_or(0, |before| ends[before] + 1);
    let in_view =
        (ends.partition_point(|&end| end < extent.start)..ends.len()).take_while(|&jumps| start(jumps) < extent.end);
    let band = |jumps: usize| {
        let cells = start(jumps)..ends[jumps] + 1;
        let [left, right] = scene.edges(&cells);
        let text = match jumps {
            0 => message!("start"),
            _ if cells.len() == 1 => jumps.to_message(),
            _ => units::jumps(jumps),
        };
        let class = if jumps.is_multiple_of(2) { "band" } else { "band odd" };
        let mut parts = vec![Node::rect(class, [left + 2, BANDS, right - left - 4, 26], 13)];
        let label = |x: i32| Node::label(if jumps == 0 { "index wide" } else { "index" }, [x, BANDS + 18], &text);
        if cells.len() <= LABELLED_EVERY {
            parts.push(label(scene.x(cells.start).midpoint(scene.x(ends[jumps]))));
        } else {
            let inner = extent.start.max(cells.start + 1)..extent.end.min(ends[jumps]);
            parts.extend(
                inner.filter(|cell| (cell - cells.start) % LABELLED_EVERY == 2).map(|cell| label(scene.x(cell))),
            );
        }
        Node::group("", parts).keyed(jumps)
    };
    Node::group("", in_view.map(band).collect())
}

fn wall(x: i32) -> Node {
    let bricks = Node::path("mortar", &"M-6 18h12M-6 36h12M-6 54h12M-6 72h12M-6 90h12M0 0v18M0 36v18M0 72v18");
    let label = Node::label("index", [0, -8], &message!("wall"));
    Node::group("", vec![Node::rect("wall", [-6, 0, 12, 108], 3), bricks, label]).at(x, SURFACE - 62)
}
