//! The largest subarray as the workbench sees it.

use std::ops::Range;

use fastrand::Rng;

use super::{Runs, check_k, lessons};
use crate::input::Name;
use crate::puzzles::edit::Edit;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::generate::{Candidates, Maker, Wish, below, boxed};
use crate::puzzles::registry::{Example, Kind, erased};
use crate::puzzles::values::{Allowed, MAX_VALUES, all_lists, without};
use crate::puzzles::{Puzzle, reply};
use crate::trace::Frame;

pub static KIND: Kind = Kind {
    slug: "subarray",
    title: "Largest subarray",
    short_title: "Subarray",
    rule: "Of all runs of k neighbouring values, find the largest. \
           Runs compare like words: the first place where they differ decides.",
    unit: "value",
    rows: 1,
    own_names: &[Name::Number("k")],
    resembles: |_| false,
    reader: |text| super::read(text).map(erased),
    examples: &[
        Example { title: "A first search", text: "nums = [3,7,2,-2,7,4,1,6,-3,9], k = 3" },
        Example { title: "The biggest value is too late", text: "nums = [2,5,1,3,9], k = 3" },
        Example { title: "All negative", text: "nums = [-6,-2,-8,-1,-5], k = 2" },
        Example { title: "A tie on the first value", text: "nums = [5,1,5,5,2,5,5,3], k = 3" },
        Example { title: "Equal runs", text: "nums = [1,4,2,4,2,4,2], k = 2" },
    ],
    lessons: lessons::ALL,
    maker: Maker {
        sizes: 1..=MAX_VALUES,
        usual_size: 12,
        wishes: &[Wish::Any],
        draw,
        smallest_first,
        grow: |stage| boxed(Runs::new(vec![7; stage * 24], stage * 12)),
        growth: "equal values, with k half the length",
        edge_cases: &[
            "[5], k = 1",
            "[1,2,3], k = 3",
            "[-3,-1,-2], k = 1",
            "[4,4,4,4], k = 2",
            "[2,1,2,2], k = 2",
            "[-9007199254740991,9007199254740991], k = 1",
        ],
    },
};

fn draw(size: usize, _: Wish, rng: &mut Rng) -> Option<Box<dyn Puzzle>> {
    let low = rng.i64(-9..=1);
    let high = low + rng.i64(3..=12);
    let k = (2 + below(3, rng)).min(size.div_ceil(2));
    boxed(Runs::new((0..size).map(|_| rng.i64(low..=high)).collect(), k))
}

fn smallest_first() -> Candidates {
    let lists = (1..=5).flat_map(|length| all_lists(length, -2..3));
    Box::new(lists.flat_map(|nums| (1..=nums.len()).filter_map(move |k| boxed(Runs::new(nums.clone(), k)))))
}

impl Puzzle for Runs {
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

    fn setting(&self) -> i64 {
        self.k as i64
    }

    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        let restore_k = Edit::Setting(self.setting());
        if let Edit::Setting(k) = edit {
            check_k(k, self.nums.len())?;
            self.k = k as usize;
            return Ok(vec![restore_k]);
        }
        let mut inverse = Allowed::Any.apply(std::slice::from_mut(&mut self.nums), edit)?;
        if self.k > self.nums.len() {
            self.k = self.nums.len();
            inverse.push(restore_k);
        }
        Ok(inverse)
    }

    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>> {
        let nums = without(&self.nums, cells);
        // A k as long as the list would leave a single run, and nothing to compare.
        let k = if self.k < nums.len() { self.k } else { nums.len().div_ceil(2) };
        boxed(Self::new(nums, k))
    }

    fn explains_at_once(&self) -> bool {
        true
    }

    fn outcome(&self) -> Outcome {
        self.describe()
    }

    fn last_step(&self, _: &Outcome) -> usize {
        self.last_start() + 1
    }

    fn frame(&self, outcome: &Outcome, step: usize) -> Frame {
        self.sliding_frame(outcome, step)
    }

    fn why(&self) -> Why {
        self.reasons()
    }

    fn inspect(&self, _: usize, cell: usize) -> Insight {
        self.against_winner(self.best_start(), cell)
    }

    fn data_json(&self) -> String {
        format!(r#"{{"nums":{},"k":{}}}"#, reply::json(&self.nums), self.k)
    }

    fn solve_json(&self) -> String {
        let answer = self.solve();
        format!(r#"{{"verdict":"found","start":{},"subarray":{}}}"#, answer.start, reply::json(&answer.subarray))
    }
}
