//! The largest subarray as judges set it.

use std::sync::LazyLock;

use super::algorithms::Claim;
use super::hard_cases::FAMILIES;
use super::rules::Runs;
use crate::judge::Solver;
use crate::problem::{Args, Problem, Topic, Value};
use crate::puzzles::built_in::{BuiltIn, Judged, statement};

static PROBLEMS: LazyLock<[BuiltIn; 1]> = LazyLock::new(|| {
    [BuiltIn {
        id: "subarray",
        problem: Problem { families: FAMILIES, ..statement(include_str!("../../../static/problems/subarray.md")) },
        solver: Solver(&|args| Vec::from_iter(runs(args).map(|runs| runs.solve().subarray.into_iter().collect()))),
        topic: Topic::Greedy,
        file: None,
        best: Some("first"),
        lists_positions: false,
    }]
});

fn runs(args: &Args) -> Option<Runs> {
    Runs::new(args.integers(0), args.integer(1).try_into().ok()?).ok()
}

impl Judged for Runs {
    fn problems() -> &'static [BuiltIn] {
        &*PROBLEMS
    }

    fn args(&self, _: &BuiltIn) -> Option<Args> {
        Some(Args(vec![self.nums.iter().copied().collect(), self.k.into()]))
    }

    fn from_args(_: &BuiltIn, args: &Args) -> Option<Self> {
        runs(args)
    }

    fn claimed(&self, _: &BuiltIn, claim: Claim) -> Option<Value> {
        let Claim::Start(start) = claim else { return None };
        Some(self.nums[self.cells_from(start)].iter().copied().collect())
    }
}
