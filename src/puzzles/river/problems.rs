//! The river as judges set it.

use super::rules::{MAX_POSITION, MAX_STONES, River};
use crate::judge::{Args, Judged, Parameter, Problem, Returns};
use crate::model::Claim;
use crate::words::message;

pub static POSITIONS: Problem = Problem {
    id: "river",
    title: message!("Stones as positions (LeetCode 403)"),
    entry: "canCross",
    parameters: &[Parameter::List("stones")],
    returns: Returns::YesOrNo,
    constraints: message!("2 to 2,000 rising positions, from 0 and below 2³¹."),
    pattern: "stones = {}",
    allows: |args| {
        let stones = &args.lists[0];
        args.are_within(2..=2_000, 0..=MAX_POSITION as i64)
            && stones[0] == 0
            && stones.is_sorted_by(|left, right| left < right)
    },
    answer: |args| {
        let stones: Vec<usize> = args.lists[0].iter().map(|&stone| stone as usize).collect();
        crosses(stones.last().copied().unwrap_or(0), stones)
    },
};

pub static CELLS: Problem = Problem {
    id: "river-cells",
    title: message!("Cells of 1 and 0"),
    entry: "canCross",
    parameters: &[Parameter::List("cells")],
    returns: Returns::YesOrNo,
    constraints: message!("2 to 1,000 cells, each 0 or 1."),
    pattern: "cells = {}",
    allows: |args| args.are_within(2..=1_000, 0..=1),
    answer: |args| {
        let cells = &args.lists[0];
        crosses(cells.len() - 1, (0..cells.len()).filter(|&cell| cells[cell] == 1).collect())
    },
};

fn crosses(end: usize, stones: Vec<usize>) -> String {
    River { stones, end, as_cells: false }.solve().fewest.is_some().to_string()
}

impl Judged for River {
    const PROBLEMS: &'static [&'static Problem] = &[&POSITIONS, &CELLS];

    fn args(&self, problem: &Problem) -> Option<Args> {
        if *problem == POSITIONS {
            let stones = self.stones.iter().map(|&stone| stone as i64);
            return (self.stones.last() == Some(&self.end)).then(|| Args::list(stones.collect()));
        }
        (self.end < MAX_STONES).then(|| Args::list((0..=self.end).map(|cell| self.has_stone(cell).into()).collect()))
    }

    fn claimed(&self, _: &Problem, claim: Claim) -> Option<String> {
        let Claim::Solvable(crosses) = claim else { return None };
        Some(crosses.to_string())
    }
}
