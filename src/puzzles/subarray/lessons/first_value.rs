//! The shortcut of looking only at first values: done with care, and done the tempting way.

use super::{Runs, conclude};
use crate::puzzles::lesson::{About, Algorithm, Claim, Misstep};
use crate::trace::{Frame, Role, Stop, Trace};

pub static LESSON: Algorithm<Runs> = Algorithm {
    about: About {
        id: "first",
        title: "Largest first value",
        cost: "O(n), safe only without a tie",
        operation: "comparison",
        code: "best, top = 0, nums[0]
for start in 1 .. n - k:
    if nums[start] > top: best, top = start, nums[start]
if another start also holds top: the shortcut is unsafe
return the run at best",
    },
    run: with_care,
    misstep: None,
};

pub static FROM_ZERO: Algorithm<Runs> = Algorithm {
    about: About {
        id: "zero",
        title: "Largest first value, from 0",
        cost: "O(n)",
        operation: "comparison",
        code: "best, top = 0, 0
for start in 0 .. n - k:
    if nums[start] > top: best, top = start, nums[start]
return the run at best",
    },
    run: |runs, trace| conclude(runs, scan(runs, 0, 0, trace)?, 3, trace),
    misstep: Some(misstep),
};

/// The first start, from `first` on, with the largest value above `top`, or else 0.
fn scan(runs: &Runs, first: usize, mut top: i64, trace: &mut Trace) -> Result<usize, Stop> {
    let mut best = 0;
    let show = |frame: &mut Frame, best: usize, top: i64| {
        frame.variable("best", best).variable("top", top).cells(runs.cells_from(best), Role::Best);
    };
    trace.remark(0, |frame| {
        show(frame, best, top);
        frame.say(format!("A run can start from 0 to {}. The value to beat is {top}.", runs.last_start())).focus(0)
    })?;
    for start in first..=runs.last_start() {
        let (value, to_beat) = (runs.nums[start], top);
        if value > top {
            (best, top) = (start, value);
        }
        trace.step(2, |frame| {
            show(frame, best, top);
            let verdict = if value > to_beat {
                format!("beats {to_beat}, so its run is the new best")
            } else {
                format!("does not beat {to_beat}")
            };
            frame
                .say(format!("The {value} at index {start} {verdict}."))
                .variable("start", start)
                .focus(start)
                .cell(start, Role::Current)
        })?;
    }
    Ok(best)
}

fn with_care(runs: &Runs, trace: &mut Trace) -> Result<Claim, Stop> {
    let best = scan(runs, 1, runs.nums[0], trace)?;
    let tie = (best + 1..=runs.last_start()).find(|&start| runs.nums[start] == runs.nums[best]);
    let Some(tie) = tie.filter(|_| runs.k > 1) else { return conclude(runs, best, 4, trace) };
    trace.remark(3, |frame| {
        frame.say(format!(
            "The shortcut is unsafe here: the runs at {best} and {tie} tie on {}, so only later values can decide.",
            runs.nums[best]
        ));
        frame
            .focus(tie)
            .cells(runs.cells_from(best), Role::Best)
            .cells(runs.cells_from(tie), Role::Candidate)
            .cell(best, Role::Bad)
            .cell(tie, Role::Bad)
    })?;
    Ok(Claim::Undecided)
}

fn misstep(runs: &Runs) -> Option<Misstep> {
    let winner = runs.best_start();
    let reason = match runs.nums[winner] {
        value @ ..=0 => {
            format!("It passes over the winner, because {value} does not beat a 0 that it made up.")
        }
        value => format!(
            "It passes over the winner, because {value} only ties with an earlier first value. The values after it are larger."
        ),
    };
    Some(Misstep { step: winner + 1, reason })
}
