//! The shortcut of looking only at first values: done with care, and done the tempting way. O(n).

use strum::IntoStaticStr;

use super::conclusion::{Claim, conclude};
use crate::model::{Frame, Mark, Role};
use crate::puzzles::subarray::rules::Runs;
use crate::trace::{
    Algorithm, Description, MethodNotes, Misstep, Narrate, Stop, Technique, Trace, in_each_language, python_only,
};
use crate::words::{Message, message, units};

pub static WITH_CARE: Algorithm<Runs, Claim> = Algorithm {
    description: Description {
        id: "first",
        title: message!("Largest first value"),
        cost: message!("O(n), safe only without a tie"),
        operations: units::comparisons,
        listing: message!(
            "best, top = 0, nums[0]                                        @Starts
for start in 1 .. n - k:
    if nums[start] > top:                                     @Looks
        best, top = start, nums[start]                        @Prefers
if k > 1 and another start holds top: the shortcut is unsafe  @FindsTie
return the run at best                                        @Answers"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "subarray",
            technique: Technique::Greedy,
            why: message!(
                "It chooses by the first value alone. Any other run is behind at its first place, and no later \
                 place can make that up."
            ),
            state: message!("top is the largest first value so far, and best is where it stands."),
            rule: message!("With distinct values, no earlier run is larger than the one at best."),
            sources: in_each_language!("subarray/first"),
        },
    },
    run: with_care,
    misstep: None,
};

pub static FROM_ZERO: Algorithm<Runs, Claim> = Algorithm {
    description: Description {
        id: "zero",
        title: message!("Largest first value, from 0"),
        cost: message!("O(n)"),
        operations: units::comparisons,
        listing: message!(
            "best, top = 0, 0                        @Starts
for start in 0 .. n - k:
    if nums[start] > top:               @Looks
        best, top = start, nums[start]  @Prefers
return the run at best                  @Answers"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "subarray",
            technique: Technique::Greedy,
            why: message!(
                "It chooses by the first value alone, and starts from a value that is not taken from the list."
            ),
            state: message!("top is the largest of 0 and the first values so far."),
            rule: message!("It hopes that every value is positive and that none comes twice."),
            sources: python_only!("subarray/zero"),
        },
    },
    run: from_zero,
    misstep: Some(misstep),
};

struct Leader {
    best: usize,
    top: i64,
}

/// The first start, from `first` on, with the largest value above `top`, or else 0.
fn scan(runs: &Runs, first: usize, top: i64, trace: &mut Trace<Runs>) -> Result<Leader, Stop> {
    let mut leader = Leader { best: 0, top };
    trace.note(Event::Starts, &leader)?;
    for start in first..=runs.last_start() {
        trace.answer_shows_if(start == runs.last_start());
        let to_beat = leader.top;
        if runs.nums[start] > to_beat {
            leader = Leader { best: start, top: runs.nums[start] };
            trace.work(Event::Prefers { start, to_beat }, &leader)?;
        } else {
            trace.work(Event::Looks { start }, &leader)?;
        }
    }
    Ok(leader)
}

fn with_care(runs: &Runs, trace: &mut Trace<Runs>) -> Result<Claim, Stop> {
    let leader = scan(runs, 1, runs.nums[0], trace)?;
    if runs.k > 1
        && let Some(tie) = (leader.best + 1..=runs.last_start()).find(|&start| runs.nums[start] == leader.top)
    {
        trace.note(Event::FindsTie { tie }, &leader)?;
        return Ok(Claim::Undecided);
    }
    conclude(leader.best, trace)
}

fn from_zero(runs: &Runs, trace: &mut Trace<Runs>) -> Result<Claim, Stop> {
    let leader = scan(runs, 0, 0, trace)?;
    conclude(leader.best, trace)
}

fn misstep(runs: &Runs) -> Option<Misstep> {
    let winner = runs.best_start();
    let reason = match runs.nums[winner] {
        value @ ..=0 => {
            message!("It passes over the winner, because {value} does not beat a 0 that it made up.", value)
        }
        value => message!(
            "It passes over the winner, because {value} only ties with an earlier first value. \
             The values after it are larger.",
            value
        ),
    };
    Some(Misstep { step: winner + 1, jump: None, reason })
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Looks { start: usize },
    Prefers { start: usize, to_beat: i64 },
    FindsTie { tie: usize },
}

impl Narrate for Event {
    type Puzzle = Runs;
    type Data = Leader;

    fn sentence(self, runs: &Runs, &Leader { best, top }: &Leader) -> Message {
        match self {
            Self::Starts => {
                message!("A run can start from 0 to {last}. The value to beat is {top}.", last = runs.last_start(), top)
            }
            Self::Prefers { start, to_beat } => {
                message!("The {top} at index {start} beats {to_beat}, so its run is the new best.", top, start, to_beat)
            }
            Self::Looks { start } => {
                message!("The {value} at index {start} does not beat {top}.", value = runs.nums[start], start, top)
            }
            Self::FindsTie { tie } => message!(
                "The shortcut is unsafe here: the runs at {best} and {tie} tie on {top}, so only later values can decide.",
                best,
                tie,
                top
            ),
        }
    }

    fn show(self, runs: &Runs, &Leader { best, top }: &Leader, frame: &mut Frame) {
        frame.marks.cells(runs.cells_from(best), Role::Best);
        match self {
            Self::Starts => frame.variable("best", best).variable("top", top).marks.focus(0),
            Self::Looks { start } | Self::Prefers { start, .. } => {
                frame.variable("best", best).variable("top", top).variable("start", start);
                frame.marks.focus(start).cell(start, Role::Current)
            }
            Self::FindsTie { tie } => frame
                .marks
                .focus(tie)
                .meaning(Mark::Cell(Role::Bad), message!("a tie"))
                .cells(runs.cells_from(tie), Role::Candidate)
                .cell(best, Role::Bad)
                .cell(tie, Role::Bad),
        };
    }
}
