//! A crossing's stones, the total on each, and the frog's route over them.

use super::answer::{Progress, Solved};
use super::rules::CrossingPuzzle;
use super::styles::{self, BACKWARDS, INDICES, STONES, SURFACE, TOTALS, VALUES};
use crate::crossings::{Look, Scoring};
use crate::draw::{BoardStyle, CELL, Drawn, Node, Scene, art, jumps, role_class, value_label};
use crate::model::{Cells, Mark, Move, Place};
use crate::puzzles::common::frog;
use crate::words::{Message, message, series, verbatim};

/// How far the highest stone stands above the lowest.
const TALLEST: i64 = 84;
const STEEPEST_STAIR: i64 = 14;
/// The totals are named again after this many cells, so that the name is never far out of view.
const NAMED_EVERY: usize = 16;

impl Drawn for CrossingPuzzle {
    type CustomMarks = Progress;

    fn style(&self) -> &'static BoardStyle {
        styles::of(self)
    }

    fn draw(&self, scene: &Scene, progress: &Progress, solved: Option<&Solved>) -> Vec<Node> {
        let top = self.tops();
        let mut cells = scene.cells();
        if self.crossing().look == Look::Stairs && scene.columns().end == self.cells() {
            cells.push((self.cells(), scene.x(self.cells())));
        }
        let stones = cells.iter().map(|&(cell, x)| {
            let is_unreached = solved.is_some_and(|solved| solved.totals.get(cell) == Some(&None));
            self.stone(cell, top(cell), is_unreached).at(x, 0).keyed(cell)
        });
        vec![
            scene.pond(SURFACE),
            scene.pools(STONES + 5),
            Node::group("", stones.collect()),
            Node::optional(solved.map(|solved| self.route(scene, solved, progress.hops_made, &top))),
            scene.indices(INDICES),
            Node::optional(solved.map(|solved| self.totals(&cells, solved, progress.frog))),
            Node::optional(progress.frog.map(|cell| frog(scene, progress, solved, cell, &top))),
        ]
    }

    fn own_marks(&self, progress: &Progress, solved: Option<&Solved>) -> Vec<Mark> {
        let Some(Solved { walk, totals, .. }) = solved else { return Vec::new() };
        let marks = [
            (Mark::Travelled, progress.hops_made > 0),
            (Mark::Ahead, progress.hops_made < walk.moves.len()),
            (Mark::Hop(BACKWARDS), walk.moves.iter().any(|hop| hop.to < hop.from)),
            (Mark::Faded, totals.contains(&None)),
        ];
        marks.into_iter().filter(|(_, is_made)| *is_made).map(|(mark, _)| mark).collect()
    }

    fn describe(&self, place: Place, _: &Scene, progress: &Progress, solved: Option<&Solved>) -> Message {
        let (index, value) = (place.cell, self.value(place));
        let own = match self.crossing().look {
            Look::Coins if value != 0 => message!("Position {index}, a coin", index),
            look if look.is_a_line() => message!("Position {index}", index),
            _ => message!("Index {index}: {value}", index, value),
        };
        let total = solved.and_then(|solved| solved.totals.get(index)).map(|total| match total {
            Some(value) => message!("{name}: {value}", name = self.crossing().totals, value),
            None => Mark::Faded.usual_meaning(),
        });
        frog::with_frog(series([own].into_iter().chain(total)), progress.frog == Some(index))
    }

    fn caption(&self) -> Option<Message> {
        let (names, numbers) = (self.listing.names().1, &self.input.numbers);
        let named = names.iter().zip(numbers).map(|(name, number)| verbatim(format!("{name} = {number}")));
        (!names.is_empty()).then(|| series(named))
    }
}

impl CrossingPuzzle {
    /// Where the top of each cell's stone is.
    fn tops(&self) -> impl Fn(usize) -> i32 {
        let (look, values) = (self.crossing().look, &self.input.values);
        let heights = values.iter().take(if look == Look::Heights { values.len() } else { 0 });
        let (low, high) = heights.fold((0, 6), |(low, high), &height| (height.min(low), height.max(high)));
        move |cell| {
            let rise = match look {
                Look::Heights => (values[cell] - low) * TALLEST / (high - low),
                Look::Stairs | Look::BareStairs => {
                    (cell as i64 * TALLEST / self.cells() as i64).min(cell as i64 * STEEPEST_STAIR)
                }
                _ => 0,
            };
            STONES - rise as i32
        }
    }

    fn stone(&self, cell: usize, top: i32, is_unreached: bool) -> Node {
        let (look, class) = (self.crossing().look, if is_unreached { "stone dim" } else { "stone" });
        let value = (cell < self.cells()).then(|| self.value(Place { row: 0, cell }));
        let mut parts = vec![match look {
            Look::StonesAndWater if value == Some(1) => Node::ellipse("spot", [0, STONES + 6], [9, 3]),
            Look::Heights => art::pillar(class, CELL - 14, STONES - top).at(0, top),
            Look::Stairs | Look::BareStairs => art::pillar(class, CELL, STONES - top).at(0, top),
            _ => art::stone(class, cell).at(0, STONES),
        }];
        let is_goal = if look.is_a_line() { cell + 1 == self.cells() } else { value.is_none() };
        parts.extend(is_goal.then(|| art::flag().at(14, top)));
        parts.extend(match (look, value) {
            (Look::Coins, Some(1)) => Some(art::coin(cell).at(0, VALUES - 10)),
            _ => value.filter(|_| !look.is_a_line()).map(|value| value_label("", [0, VALUES], value)),
        });
        Node::group("", parts)
    }

    /// Of the hops that only pass over the picture, just the latest is drawn, since there can be thousands.
    fn route(&self, scene: &Scene, solved: &Solved, made: usize, top: &dyn Fn(usize) -> i32) -> Node {
        let in_view = scene.extent().start..=scene.extent().end;
        let is_drawn = |&(index, hop): &(usize, &Move)| {
            index + 1 == made || in_view.contains(&hop.from) || in_view.contains(&hop.to)
        };
        let arc = |(index, &hop): (usize, &Move)| {
            let class = match (index < made, hop.to < hop.from) {
                (false, _) => "ahead",
                (true, false) => "travelled",
                (true, true) => role_class(BACKWARDS),
            };
            let label = match (self.score(solved, hop), self.crossing().scoring) {
                (score @ ..0, _) => format!("−{}", -score),
                (score, Scoring::Cost | Scoring::Gain) => format!("+{score}"),
                (score, _) => score.to_string(),
            };
            let ends = [hop.from, hop.to].map(|cell| [scene.x(cell), top(cell) - 6]);
            jumps::arc_between(class, ends, Some(label)).keyed(index)
        };
        Node::group("", solved.walk.moves.iter().enumerate().filter(is_drawn).map(arc).collect())
    }

    fn totals(&self, cells: &[(usize, i32)], solved: &Solved, frog: Option<usize>) -> Node {
        let total = |&(cell, x): &(usize, i32)| {
            let total = *solved.totals.get(cell)?;
            let class = if frog == Some(cell) { "band odd" } else { "band" };
            let mut parts = Vec::from_iter(total.map(|_| Node::rect(class, [2 - CELL / 2, TOTALS, CELL - 4, 26], 13)));
            parts.extend(total.map(|total| value_label("total", [0, TOTALS + 18], total)));
            let name = || Node::label("index name", [4 - CELL / 2, TOTALS + 46], &self.crossing().totals);
            parts.extend(cell.is_multiple_of(NAMED_EVERY).then(name));
            Some(Node::group("", parts).at(x, 0).keyed(cell))
        };
        Node::group("", cells.iter().filter_map(total).collect())
    }
}

/// It faces the way of its latest hop.
fn frog(scene: &Scene, progress: &Progress, solved: Option<&Solved>, cell: usize, top: &dyn Fn(usize) -> i32) -> Node {
    let latest = solved.and_then(|solved| solved.walk.moves.get(progress.hops_made.checked_sub(1)?));
    let facing = if latest.is_some_and(|hop| hop.to < hop.from) { -1 } else { 1 };
    let frog = Node::group("", vec![art::frog()]).with("transform", &format_args!("scale({facing} 1)"));
    let drop = scene.animation.filter(|leap| leap.moved.to == cell).map_or(0, |leap| top(leap.moved.from) - top(cell));
    let arriving = Node::group("", vec![scene.arriving(frog, cell, false)]);
    frog::placed(vec![arriving.with("style", &format_args!("--drop:{drop}px"))], scene, cell, top(cell) + 2)
}
