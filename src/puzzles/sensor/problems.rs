//! The faulty sensor as judges set it.

use std::sync::LazyLock;

use super::algorithms::Blamed;
use super::hard_cases::{FAMILIES, random_drop};
use super::rules::Sensors;
use crate::judge::Solver;
use crate::problem::{Args, Problem, Promise, Topic, Value};
use crate::puzzles::built_in::{BuiltIn, Judged, statement};
use crate::words::message;

static PROBLEMS: LazyLock<[BuiltIn; 1]> = LazyLock::new(|| {
    let promise = Promise {
        holds: |args| {
            let [one, two] = rows(args);
            one == two || has_dropped(&one, &two) || has_dropped(&two, &one)
        },
        broken: message!("no dropped reading explains the lists, or the filler equals it"),
    };
    [BuiltIn {
        id: "sensor",
        problem: Problem {
            promise: Some(promise),
            generator: Some(random_drop),
            families: FAMILIES,
            ..statement(include_str!("../../../static/problems/sensor.md"))
        },
        solver: Solver(&|args| vec![Sensors { rows: rows(args) }.solve().verdict.judged().into()]),
        topic: Topic::Greedy,
        file: None,
        best: Some("both"),
        lists_positions: false,
    }]
});

fn rows(args: &Args) -> [Vec<i64>; 2] {
    [0, 1].map(|row| args.integers(row))
}

fn has_dropped(faulty: &[i64], truth: &[i64]) -> bool {
    let last = truth.len() - 1;
    (0..=last).any(|gone| {
        faulty[last] != truth[gone] && faulty[..gone] == truth[..gone] && faulty[gone..last] == truth[gone + 1..]
    })
}

impl Judged for Sensors {
    fn problems() -> &'static [BuiltIn] {
        &*PROBLEMS
    }

    fn args(&self, _: &BuiltIn) -> Option<Args> {
        Some(Args(self.rows.iter().map(|row| row.iter().copied().collect()).collect()))
    }

    fn from_args(_: &BuiltIn, args: &Args) -> Option<Self> {
        Self::new(args.integers(0), args.integers(1)).ok()
    }

    fn claimed(&self, _: &BuiltIn, claim: Blamed) -> Option<Value> {
        Some(claim.row.map_or(-1, |row| row as i64 + 1).into())
    }
}
