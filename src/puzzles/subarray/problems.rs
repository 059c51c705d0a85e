//! The largest subarray as judges set it.

use super::algorithms::Claim;
use super::rules::Runs;
use crate::judge::{Args, Judged, Parameter, Problem, Returns, json_list};
use crate::words::message;

pub static LARGEST: Problem = Problem {
    id: "subarray",
    title: message!("Largest subarray of length k (LeetCode 1708)"),
    entry: "largestSubarray",
    parameters: &[Parameter::List("nums"), Parameter::Number("k")],
    returns: Returns::List,
    constraints: message!("1 to 100,000 distinct values, each from 1 to 10⁹, and k from 1 to their number."),
    pattern: "nums = {}, k = {}",
    allows: |args| {
        let nums = &args.lists[0];
        args.are_within(1..=100_000, 1..=1_000_000_000)
            && (1..=nums.len() as i64).contains(&args.numbers[0])
            && are_distinct(nums)
    },
    answer: |args| json_list(&Runs { nums: args.lists[0].clone(), k: args.numbers[0] as usize }.solve().subarray),
};

fn are_distinct(nums: &[i64]) -> bool {
    let mut sorted: Vec<usize> = nums.iter().map(|&value| value as usize).collect();
    sorted.sort_unstable();
    sorted.is_sorted_by(|left, right| left < right)
}

impl Judged for Runs {
    const PROBLEMS: &'static [&'static Problem] = &[&LARGEST];

    fn args(&self, _: &Problem) -> Option<Args> {
        Some(Args { lists: vec![self.nums.clone()], numbers: vec![self.k as i64] })
    }

    fn claimed(&self, _: &Problem, claim: Claim) -> Option<String> {
        let Claim::Start(start) = claim else { return None };
        Some(json_list(&self.nums[self.cells_from(start)]))
    }
}
