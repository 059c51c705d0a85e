//! The solver's method, Duval's scan: what has been compared once rules out many starts.

use std::cmp::Ordering;

use super::{Runs, conclude};
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Role, Stop, Trace};

pub static LESSON: Algorithm<Runs> = Algorithm {
    about: About {
        id: "linear",
        title: "Linear scan",
        cost: "O(n)",
        operation: "comparison",
        code: "best, start = 0, 0
while start <= n - k:
    behind, ahead = start, start + 1
    while ahead < n and nums[ahead] <= nums[behind]:
        behind = behind + 1 if they are equal, else start
        ahead = ahead + 1
    period = ahead - behind
    while start <= behind:
        start = start + period
        if start <= n - k and ahead - start < k: best = start
return the run at best",
    },
    run,
    misstep: None,
};

fn run(runs: &Runs, trace: &mut Trace) -> Result<Claim, Stop> {
    let nums = &runs.nums;
    let (mut best, mut start) = (0, 0);
    trace.remark(0, |frame| {
        frame
            .say("The run at 0 leads. Look ahead for a place that starts better.")
            .focus(0)
            .cells(runs.cells_from(0), Role::Best)
    })?;
    while start <= runs.last_start() {
        let (mut behind, mut ahead) = (start, start + 1);
        while ahead < nums.len() {
            let order = nums[ahead].cmp(&nums[behind]);
            let rival = ahead - (behind - start);
            trace.step(if order.is_gt() { 3 } else { 4 }, |frame| {
                let (new, old) = (nums[ahead], nums[behind]);
                frame.say(match order {
                    Ordering::Less => format!("{new} is less than {old}, so no start from {rival} to {ahead} can win."),
                    Ordering::Equal => {
                        format!("Both are {new}: from {rival} the list still reads as it does from {start}.")
                    }
                    Ordering::Greater => {
                        format!("{new} is more than {old}: from {rival} the list reads larger than from {start}.")
                    }
                });
                frame
                    .variable("best", best)
                    .variable("start", start)
                    .variable("behind", behind)
                    .variable("ahead", ahead)
                    .focus(ahead);
                frame
                    .cells(runs.cells_from(best), Role::Best)
                    .cells(rival..ahead + 1, Role::Candidate)
                    .cell(behind, Role::Current)
                    .cell(ahead, Role::Current)
            })?;
            if order.is_gt() {
                break;
            }
            (behind, ahead) = (if order.is_eq() { behind + 1 } else { start }, ahead + 1);
        }
        let period = ahead - behind;
        while start <= behind && start <= runs.last_start() {
            start += period;
            let (fits, differs) = (start <= runs.last_start(), ahead - start < runs.k);
            best = if fits && differs { start } else { best };
            trace.remark(9, |frame| {
                frame.say(match (fits, differs) {
                    (false, _) => format!("The next start would be {start}, where no run of {} fits.", runs.k),
                    (true, true) => {
                        format!("Skip ahead to {start}. The larger value lies within its run, so it is the new best.")
                    }
                    (true, false) => {
                        format!("Skip ahead to {start}. Its run only equals the best, so the left one stays.")
                    }
                });
                frame
                    .variable("best", best)
                    .variable("start", start)
                    .variable("period", period)
                    .focus(start.min(nums.len() - 1))
                    .cells(runs.cells_from(best), Role::Best)
            })?;
        }
    }
    conclude(runs, best, 10, trace)
}
