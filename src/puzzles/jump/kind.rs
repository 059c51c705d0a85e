//! Jump Game as the workbench sees it.

use std::ops::Range;

use fastrand::Rng;

use super::{JumpGame, lessons};
use crate::puzzles::edit::Edit;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::game::Game;
use crate::puzzles::generate::{Maker, Wish, below, boxed};
use crate::puzzles::registry::{Example, Kind, erased};
use crate::puzzles::values::{Allowed, MAX_VALUES, all_lists, without};
use crate::puzzles::{Puzzle, reply};
use crate::trace::Frame;

pub static KIND: Kind = Kind {
    slug: "jump",
    title: "Jump Game",
    short_title: "Jump Game",
    rule: "From each pad the frog may jump forward by at most its number. Can it reach the last pad, and in how few jumps?",
    unit: "value",
    rows: 1,
    own_names: &[],
    resembles: |text| text.contains("nums"),
    reader: |text| super::read(text).map(erased),
    examples: &[
        Example { title: "A first run", text: "[2,4,1,0,2,3,1,0,2,1,1]" },
        Example { title: "A wall of zero", text: "[2,3,2,1,0,4,1]" },
        Example { title: "The longest jump gets stuck", text: "[2,2,0,0]" },
        Example { title: "The biggest number misleads", text: "[3,2,0,1,0]" },
        Example { title: "Many routes", text: "[3,3,3,3,3,3,3,3,3,3,3,3]" },
        Example { title: "Already there", text: "[0]" },
    ],
    lessons: lessons::ALL,
    maker: Maker {
        sizes: 1..=MAX_VALUES,
        usual_size: 12,
        wishes: &[Wish::Solvable, Wish::Stuck, Wish::OneRoute, Wish::Any],
        draw,
        smallest_first: || {
            Box::new(
                (1..=6)
                    .flat_map(|length| all_lists(length, 0..length as i64 + 1))
                    .filter_map(|nums| boxed(JumpGame::new(nums))),
            )
        },
        grow: |stage| boxed(JumpGame::new(vec![stage as i64 * 6; stage * 24])),
        growth: "lists in which every value is a quarter of the length",
        edge_cases: &["[0]", "[7]", "[0,1]", "[1,0]", "[1,0,0]", "[2,0,0]", "[9007199254740991,0,0]", "[1,1,1,1,1,1]"],
    },
};

fn draw(size: usize, wish: Wish, rng: &mut Rng) -> Option<Box<dyn Puzzle>> {
    let mut nums: Vec<i64> = (0..size).map(|_| rng.i64(0..=4)).collect();
    if wish != Wish::Any {
        // Lay a route. For a lone one, nothing off it may reach as far as its next stop.
        let mut at = 0;
        while at < size - 1 {
            let next = (at + 1 + below(4, rng)).min(size - 1);
            nums[at] = nums[at].max((next - at) as i64);
            if wish == Wish::OneRoute {
                nums[at] = (next - at) as i64;
                (at + 1..next).for_each(|between| nums[between] = nums[between].min((next - between - 1) as i64));
            }
            at = next;
        }
    }
    if wish == Wish::Stuck {
        let wall = (size / 2 + below(size.div_ceil(2), rng)).min(size.checked_sub(2)?);
        (0..=wall).for_each(|index| nums[index] = nums[index].min((wall - index) as i64));
    }
    boxed(JumpGame::new(nums))
}

impl Puzzle for JumpGame {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn boxed(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn cells(&self) -> usize {
        self.nums.len()
    }

    fn value(&self, _: usize, cell: usize) -> i64 {
        self.nums[cell]
    }

    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        Allowed::Jumps.apply(std::slice::from_mut(&mut self.nums), edit)
    }

    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>> {
        boxed(Self::new(without(&self.nums, cells)))
    }

    fn outcome(&self) -> Outcome {
        self.describe()
    }

    fn frame(&self, outcome: &Outcome, step: usize) -> Frame {
        self.hopping_frame(outcome, step)
    }

    fn why(&self) -> Why {
        self.reasons()
    }

    fn inspect(&self, _: usize, cell: usize) -> Insight {
        self.arrivals_at(cell)
    }

    fn nth_route(&self, index: u64) -> Option<Insight> {
        Some(Insight::of_route(&self.route_at(index)?))
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn data_json(&self) -> String {
        format!(r#"{{"nums":{self}}}"#)
    }

    fn solve_json(&self) -> String {
        let answer = self.solve();
        let verdict = if answer.fewest.is_some() { "reachable" } else { "stuck" };
        reply::json(&reply::Route {
            verdict,
            fewest: answer.fewest,
            route: &answer.route,
            farthest: Some(answer.farthest),
        })
    }

    fn explain_json(&self) -> String {
        let explanation = self.explain();
        reply::explained_routes(&explanation.routes, &explanation.critical, &explanation.repair)
    }
}
