//! The river as the workbench sees it.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;

use super::explain::Routes;
use super::{MAX_STONES, River, lessons, longest_jump, text};
use crate::input::Name;
use crate::puzzles::edit::Edit;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::game::Game;
use crate::puzzles::generate::{Candidates, Maker, Wish, below, boxed};
use crate::puzzles::registry::{Example, Kind, erased};
use crate::puzzles::{Puzzle, reply};
use crate::trace::Frame;

pub static KIND: Kind = Kind {
    slug: "river",
    title: "Frog river",
    short_title: "River",
    rule: "Hop from the first stone to the last. The first jump is 1; each next one is the same, one longer or one shorter.",
    unit: "stone",
    rows: 1,
    own_names: &[Name::List("stones"), Name::List("cells"), Name::Number("end")],
    resembles: |_| false,
    reader: |text| text::read(text).map(erased),
    examples: &[
        Example { title: "A first crossing", text: "[0,1,3,4,5,8,9,11,15]" },
        Example { title: "A gap too wide", text: "[0,1,2,3,4,8,9,11]" },
        Example { title: "Slow down to get across", text: "[0,1,2,3,4,7]" },
        Example { title: "One stone, two speeds", text: "[0,1,2,3,6]" },
        Example { title: "Written as cells", text: "[1,1,0,1,0,1,1,0,1]" },
        Example { title: "Full speed ahead", text: "[0,1,3,6,10,15,21,28,36,45,55,66,78,91,105,120]" },
        Example { title: "Two billion cells wide", text: "[0,1,2147483647]" },
    ],
    lessons: lessons::ALL,
    maker: Maker {
        sizes: 2..=MAX_STONES,
        usual_size: 10,
        wishes: &[Wish::Solvable, Wish::Stuck, Wish::OneRoute, Wish::Any],
        draw,
        smallest_first,
        grow: |stage| boxed(River::new((0..stage * 24).chain([stage * 48]).collect(), stage * 48)),
        growth: "a stone in every cell, and then a gap too wide to clear",
        edge_cases: &["[0,1]", "[0,2]", "[0,1,2]", "[0,1,4]", "[0,1,2147483647]", "[0,1,3,6,10,13,15,16]"],
    },
};

/// Lays a route and scatters other stones around it. Unless the river is to be solvable, some
/// stones of the route are then moved.
fn draw(size: usize, wish: Wish, rng: &mut Rng) -> Option<Box<dyn Puzzle>> {
    let is_lonely = wish == Wish::OneRoute;
    let scattered = match wish {
        Wish::OneRoute => below(size.min(40) / 3 + 1, rng),
        _ => size / 4 + below(size / 4 + 1, rng),
    };
    let (mut stones, mut end, mut jump) = (BTreeSet::from([0]), 0, 0);
    while stones.len() < (size - scattered).max(2) {
        // From a speed of 3 up, no jump can pass over a stone of the route and land on the next.
        let slowest = if is_lonely { (jump + 1).min(3) } else { 1 };
        jump = (jump + below(if jump < 2 { 4 } else { 3 }, rng)).saturating_sub(1).clamp(slowest, (jump + 1).min(6));
        end += jump;
        stones.insert(end);
    }
    if wish == Wish::Stuck || wish == Wish::Any && rng.bool() {
        stones.remove(&end);
        end += 1 + below(longest_jump(end) + 1, rng);
        stones.insert(end);
    }
    // A river with no water in it is no puzzle.
    (end + 1 >= size + size / 3).then_some(())?;
    while stones.len() < size {
        stones.insert(below(end, rng));
    }
    boxed(River::new(stones.into_iter().collect(), end))
}

/// Every river up to 14 cells wide with a stone at each end: fewest stones first, then narrowest.
fn smallest_first() -> Candidates {
    let patterns =
        (2..=14).flat_map(|count| (0..1_u32 << 14).filter(move |bits| bits & 1 == 1 && bits.count_ones() == count));
    Box::new(patterns.filter_map(|bits| {
        boxed(River::new((0..14).filter(|cell| bits >> cell & 1 == 1).collect(), bits.ilog2() as usize))
    }))
}

impl Puzzle for River {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn boxed(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn cells(&self) -> usize {
        self.end + 1
    }

    fn size(&self) -> usize {
        self.stones.len()
    }

    fn cell_of(&self, index: usize) -> usize {
        self.stones[index]
    }

    fn value(&self, _: usize, cell: usize) -> i64 {
        self.has_stone(cell).into()
    }

    fn setting(&self) -> i64 {
        self.end as i64
    }

    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        self.edit(edit)
    }

    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>> {
        self.closed_over(cells).map(|river| river.boxed())
    }

    fn solves_at_once(&self) -> bool {
        self.stones_in_range().len() <= 4_000
    }

    fn explains_at_once(&self) -> bool {
        self.stones.len() <= 200 && self.end <= 1_000
    }

    fn outcome(&self) -> Outcome {
        self.describe()
    }

    fn frame(&self, outcome: &Outcome, step: usize) -> Frame {
        self.crossing_frame(outcome, step)
    }

    fn why(&self) -> Why {
        self.reasons()
    }

    fn inspect(&self, _: usize, cell: usize) -> Insight {
        self.arrivals_at(cell)
    }

    fn nth_route(&self, index: u64) -> Option<Insight> {
        self.has_stone(0).then_some(())?;
        Some(Insight::of_route(&Routes::of(self).ok()?.nth(index)?))
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn data_json(&self) -> String {
        format!(r#"{{"stones":{},"end":{}}}"#, reply::json(&self.stones), self.end)
    }

    fn solve_json(&self) -> String {
        let answer = self.solve();
        let verdict = if answer.fewest.is_some() { "crossable" } else { "stuck" };
        reply::json(&reply::Route { verdict, fewest: answer.fewest, route: &answer.route, farthest: answer.farthest })
    }

    fn explain_json(&self) -> String {
        let explanation = self.explain();
        reply::explained_routes(&explanation.routes, &explanation.critical, &explanation.repair)
    }
}
