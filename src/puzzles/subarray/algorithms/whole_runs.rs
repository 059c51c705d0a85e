//! Compare each run with the best so far, value by value. O(nk).

use std::cmp::Ordering;

use strum::IntoStaticStr;

use super::conclusion::{Claim, conclude};
use crate::model::{Frame, Role};
use crate::puzzles::subarray::rules::Runs;
use crate::trace::{Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language};
use crate::words::{Message, message, units};

pub static ALGORITHM: Algorithm<Runs, Claim> = Algorithm {
    description: Description {
        id: "whole",
        title: message!("Compare whole runs"),
        cost: message!("O(nk)"),
        operations: units::comparisons,
        listing: message!(
            "best = 0                                                         @Starts
for start in 1 .. n - k:
    for offset in 0 .. k - 1:
        if nums[start + offset] = nums[best + offset]: continue  @Ties
        if nums[start + offset] > nums[best + offset]:           @Loses
            best = start                                         @Wins
        break
return the run at best                                           @Answers"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "subarray",
            technique: Technique::Scan,
            why: message!(
                "It holds every run against the best so far, and uses nothing that earlier comparisons found."
            ),
            state: message!("best is the start of the largest run so far."),
            rule: message!("No run that starts before start is larger than the one at best."),
            sources: in_each_language!("subarray/whole"),
        },
    },
    run,
    misstep: None,
};

fn run(runs: &Runs, trace: &mut Trace<Runs>) -> Result<Claim, Stop> {
    let mut best = 0;
    trace.note(Event::Starts, &Comparison { best, start: 0, offset: 0 })?;
    for start in 1..=runs.last_start() {
        trace.answer_shows_if(start == runs.last_start());
        for offset in 0..runs.k {
            let comparison = Comparison { best, start, offset };
            match runs.nums[start + offset].cmp(&runs.nums[best + offset]) {
                Ordering::Equal => trace.work(Event::Ties, &comparison)?,
                Ordering::Less => {
                    trace.work(Event::Loses, &comparison)?;
                    break;
                }
                Ordering::Greater => {
                    trace.work(Event::Wins, &comparison)?;
                    best = start;
                    break;
                }
            }
        }
    }
    conclude(best, trace)
}

struct Comparison {
    best: usize,
    start: usize,
    offset: usize,
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Wins,
    Loses,
    Ties,
}

impl Narrate for Event {
    type Puzzle = Runs;
    type Data = Comparison;

    fn sentence(self, runs: &Runs, &Comparison { best, start, offset }: &Comparison) -> Message {
        let (new, old) = (runs.nums[start + offset], runs.nums[best + offset]);
        match self {
            Self::Starts => message!("The run at 0 is the best so far."),
            Self::Wins => message!("{new} is more than {old}, so the run at {start} is the new best.", new, old, start),
            Self::Loses => message!("{new} is less than {old}, so the run at {start} loses.", new, old, start),
            Self::Ties if offset + 1 == runs.k => {
                message!("Both end with {new}: the runs are equal, and the left one stays.", new)
            }
            Self::Ties => message!("Both runs have {new} here, so look at the next place.", new),
        }
    }

    fn show(self, runs: &Runs, &Comparison { best, start, offset }: &Comparison, frame: &mut Frame) {
        frame
            .variable("best", if matches!(self, Self::Wins) { start } else { best })
            .marks
            .focus(start + offset)
            .cells(runs.cells_from(best), Role::Best);
        let (old, new) = match self {
            Self::Starts => return,
            Self::Wins => (Role::Bad, Role::Good),
            Self::Loses => (Role::Good, Role::Bad),
            Self::Ties => (Role::Current, Role::Current),
        };
        frame.variable("start", start).variable("offset", offset);
        frame.marks.cells(runs.cells_from(start), Role::Candidate).cell(best + offset, old).cell(start + offset, new);
    }
}
