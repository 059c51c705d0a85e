//! The faulty sensor as the workbench sees it.

use std::ops::Range;

use fastrand::Rng;

use super::{Sensors, lessons};
use crate::input::Name;
use crate::puzzles::edit::Edit;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::generate::{Candidates, Maker, Wish, below, boxed};
use crate::puzzles::registry::{Example, Kind, erased};
use crate::puzzles::values::{Allowed, MAX_VALUES, all_lists, without};
use crate::puzzles::{Puzzle, reply};
use crate::trace::Frame;

pub static KIND: Kind = Kind {
    slug: "sensor",
    title: "Faulty sensor",
    short_title: "Sensor",
    rule: "Two sensors took the same readings. One may have dropped a reading, shifted the rest left and made up the last. Which?",
    unit: "reading",
    rows: 2,
    own_names: &[Name::List("sensor1"), Name::List("sensor2")],
    resembles: |_| false,
    reader: |text| super::read(text).map(erased),
    examples: &[
        Example { title: "A first fault", text: "sensor1 = [4,7,1,9,3,8,2,6], sensor2 = [4,7,9,3,8,2,6,5]" },
        Example { title: "Either could be faulty", text: "sensor1 = [5,8,6,8,6], sensor2 = [5,6,8,6,8]" },
        Example { title: "Only the last differs", text: "sensor1 = [3,1,4,2], sensor2 = [3,1,4,7]" },
        Example { title: "A clean pair", text: "sensor1 = [6,2,8,3,1,9], sensor2 = [6,2,8,3,1,9]" },
        Example { title: "No drop explains it", text: "sensor1 = [2,7,1,8,2], sensor2 = [2,7,5,8,2]" },
    ],
    lessons: lessons::ALL,
    maker: Maker {
        sizes: 1..=MAX_VALUES,
        usual_size: 10,
        wishes: &[Wish::Any],
        draw,
        smallest_first,
        grow: |stage| boxed(Sensors::new([1, 2].repeat(stage * 12), [2, 1].repeat(stage * 12))),
        growth: "alternating readings, on which both shifts fit",
        edge_cases: &[
            "[1] [1]",
            "[1] [2]",
            "[1,2] [2,3]",
            "[1,2,1] [2,1,2]",
            "[1,2,3] [4,5,6]",
            "[7,7,7,8] [7,7,8,9]",
            "[2,3,1] [1,2,3]",
        ],
    },
};

fn draw(size: usize, wish: Wish, rng: &mut Rng) -> Option<Box<dyn Puzzle>> {
    let mut truth: Vec<i64> = (0..size).map(|_| rng.i64(1..=9)).collect();
    let dropped = below(size, rng);
    if wish != Wish::Any {
        // Readings that alternate from the drop on can be slid either way.
        (dropped + 2..size).for_each(|index| truth[index] = truth[index - 2]);
    }
    boxed(Sensors::new(truth.clone(), truth).map(|clean| clean.broken(below(2, rng), dropped)))
}

fn smallest_first() -> Candidates {
    let pairs = (1..=3).flat_map(|length| all_lists(2 * length, 1..4));
    Box::new(pairs.filter_map(|mut one| boxed(Sensors::new(one.drain(..one.len() / 2).collect(), one))))
}

impl Puzzle for Sensors {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn boxed(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn cells(&self) -> usize {
        self.rows[0].len()
    }

    fn value(&self, row: usize, cell: usize) -> i64 {
        self.rows[row][cell]
    }

    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        Allowed::Any.apply(&mut self.rows, edit)
    }

    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>> {
        boxed(Self::new(without(&self.rows[0], cells.clone()), without(&self.rows[1], cells)))
    }

    fn explains_at_once(&self) -> bool {
        true
    }

    fn outcome(&self) -> Outcome {
        self.describe()
    }

    fn last_step(&self, outcome: &Outcome) -> usize {
        if outcome.verdict == "identical" { 1 } else { 5 }
    }

    fn frame(&self, _: &Outcome, step: usize) -> Frame {
        self.sliding_frame(step)
    }

    fn why(&self) -> Why {
        self.reasons()
    }

    fn inspect(&self, row: usize, cell: usize) -> Insight {
        self.readings_at(row, cell)
    }

    fn data_json(&self) -> String {
        format!(r#"{{"sensor1":{},"sensor2":{}}}"#, reply::json(&self.rows[0]), reply::json(&self.rows[1]))
    }

    fn solve_json(&self) -> String {
        let answer = self.solve();
        format!(
            r#"{{"verdict":"{}","answer":{},"dropped":{}}}"#,
            answer.verdict.name(),
            answer.verdict.judged(),
            reply::json(&answer.dropped)
        )
    }
}
