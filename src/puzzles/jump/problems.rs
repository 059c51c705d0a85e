//! Jump Game as judges set it.

use std::sync::LazyLock;

use super::hard_cases::{CAN_JUMP_FAMILIES, FEWEST_FAMILIES};
use super::rules::JumpGame;
use crate::judge::Solver;
use crate::model::Claim;
use crate::problem::{Args, Problem, Promise, Topic, Value};
use crate::puzzles::built_in::{BuiltIn, Judged, statement};
use crate::words::{Message, message};

const FEWEST: &str = "jump-fewest";
const BY_VALUES: Message = message!(
    "Its work is quadratic: length × longest jump. A long jump costs it time even where that lands past the end."
);

static PROBLEMS: LazyLock<[BuiltIn; 2]> = LazyLock::new(|| {
    let can_jump = BuiltIn {
        id: "jump",
        problem: Problem {
            growth_by_values: Some(BY_VALUES),
            families: CAN_JUMP_FAMILIES,
            ..statement(include_str!("../../../static/problems/jump.md"))
        },
        solver: Solver(&|args| vec![fewest(args).is_some().into()]),
        topic: Topic::Greedy,
        file: None,
        best: Some("backward"),
        lists_positions: false,
    };
    let in_fewest = BuiltIn {
        id: FEWEST,
        problem: Problem {
            promise: Some(Promise {
                holds: |args| fewest(args).is_some(),
                broken: message!("the end cannot be reached"),
            }),
            families: FEWEST_FAMILIES,
            growth_by_values: Some(BY_VALUES),
            ..statement(include_str!("../../../static/problems/jump-fewest.md"))
        },
        solver: Solver(&|args| vec![count(fewest(args))]),
        topic: Topic::Greedy,
        file: None,
        best: Some("window"),
        lists_positions: false,
    };
    [can_jump, in_fewest]
});

fn fewest(args: &Args) -> Option<usize> {
    JumpGame { nums: args.integers(0) }.solve().fewest
}

/// The judges that allow an unreachable end want −1 for it.
fn count(fewest: Option<usize>) -> Value {
    fewest.map_or(Value::Integer(-1), Value::from)
}

impl Judged for JumpGame {
    fn problems() -> &'static [BuiltIn] {
        &*PROBLEMS
    }

    fn args(&self, _: &BuiltIn) -> Option<Args> {
        Some(Args::list(self.nums.iter().copied()))
    }

    fn from_args(_: &BuiltIn, args: &Args) -> Option<Self> {
        Self::new(args.integers(0)).ok()
    }

    fn claimed(&self, problem: &BuiltIn, claim: Claim) -> Option<Value> {
        match claim {
            Claim::Fewest(fewest) if problem.id == FEWEST => Some(count(fewest)),
            Claim::Fewest(fewest) => Some(fewest.is_some().into()),
            Claim::Solvable(_) => None,
        }
    }
}
