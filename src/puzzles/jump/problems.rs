//! Jump Game as judges set it.

use super::rules::JumpGame;
use crate::judge::{Args, Judged, Parameter, Problem, Returns};
use crate::model::Claim;
use crate::words::message;

pub static CAN_JUMP: Problem = Problem {
    id: "jump",
    title: message!("Can it reach the end? (LeetCode 55)"),
    entry: "canJump",
    parameters: &[Parameter::List("nums")],
    returns: Returns::YesOrNo,
    constraints: message!("1 to 10,000 values, each from 0 to 100,000."),
    pattern: "nums = {}",
    allows: |args| args.are_within(1..=10_000, 0..=100_000),
    answer: |args| fewest(args).is_some().to_string(),
};

pub static FEWEST: Problem = Problem {
    id: "jump-fewest",
    title: message!("In how few jumps? (LeetCode 45)"),
    entry: "jump",
    parameters: &[Parameter::List("nums")],
    returns: Returns::Number,
    constraints: message!("1 to 10,000 values, each from 0 to 1,000, and the end can be reached."),
    pattern: "nums = {}",
    allows: |args| args.are_within(1..=10_000, 0..=1_000) && fewest(args).is_some(),
    answer: |args| count(fewest(args)),
};

fn fewest(args: &Args) -> Option<usize> {
    JumpGame { nums: args.lists[0].clone() }.solve().fewest
}

/// The judges that allow an unreachable end want −1 for it.
fn count(fewest: Option<usize>) -> String {
    fewest.map_or(-1, |jumps| jumps as i64).to_string()
}

impl Judged for JumpGame {
    const PROBLEMS: &'static [&'static Problem] = &[&CAN_JUMP, &FEWEST];

    fn args(&self, _: &Problem) -> Option<Args> {
        Some(Args::list(self.nums.clone()))
    }

    fn claimed(&self, problem: &Problem, claim: Claim) -> Option<String> {
        match claim {
            Claim::Fewest(fewest) if *problem == FEWEST => Some(count(fewest)),
            Claim::Fewest(fewest) => Some(fewest.is_some().to_string()),
            Claim::Solvable(_) => None,
        }
    }
}
