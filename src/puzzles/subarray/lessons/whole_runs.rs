//! Compare each run with the best so far, value by value.

use std::cmp::Ordering;

use super::{Runs, conclude};
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Role, Stop, Trace};

pub static LESSON: Algorithm<Runs> = Algorithm {
    about: About {
        id: "whole",
        title: "Compare whole runs",
        cost: "O(nk)",
        operation: "comparison",
        code: "best = 0
for start in 1 .. n - k:
    for offset in 0 .. k - 1:
        if nums[start + offset] > nums[best + offset]: best = start
        if they differ: break
return the run at best",
    },
    run,
    misstep: None,
};

fn run(runs: &Runs, trace: &mut Trace) -> Result<Claim, Stop> {
    let mut best = 0;
    trace.remark(0, |frame| {
        frame.say("The run at 0 is the best so far.").variable("best", 0).focus(0).cells(runs.cells_from(0), Role::Best)
    })?;
    for start in 1..=runs.last_start() {
        for offset in 0..runs.k {
            let (new, old) = (runs.nums[start + offset], runs.nums[best + offset]);
            let order = new.cmp(&old);
            trace.step(if order.is_gt() { 3 } else { 4 }, |frame| {
                frame.say(match order {
                    Ordering::Greater => {
                        format!("{new} is more than {old}, so the run at {start} is the new best.")
                    }
                    Ordering::Less => {
                        format!("{new} is less than {old}, so the run at {start} loses.")
                    }
                    Ordering::Equal if offset + 1 == runs.k => {
                        format!("Both end with {new}: the runs are equal, and the left one stays.")
                    }
                    Ordering::Equal => {
                        format!("Both runs have {new} here, so look at the next place.")
                    }
                });
                let role = |wins| if order.is_eq() { Role::Current } else { Role::of_outcome(wins) };
                frame.variable("best", best).variable("start", start).variable("offset", offset).focus(start + offset);
                frame.cells(runs.cells_from(best), Role::Best).cells(runs.cells_from(start), Role::Candidate);
                frame.cell(best + offset, role(order.is_lt())).cell(start + offset, role(order.is_gt()))
            })?;
            if order.is_gt() {
                best = start;
            }
            if order.is_ne() {
                break;
            }
        }
    }
    conclude(runs, best, 5, trace)
}
