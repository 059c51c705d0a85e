//! The solver's method, Duval's scan: what has been compared once rules out many starts. O(n).

use strum::IntoStaticStr;

use super::conclusion::{Claim, conclude};
use crate::model::{Frame, Role};
use crate::puzzles::subarray::rules::Runs;
use crate::trace::{Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language};
use crate::words::{Message, message, units};

pub static ALGORITHM: Algorithm<Runs, Claim> = Algorithm {
    description: Description {
        id: "linear",
        title: message!("Linear scan"),
        cost: message!("O(n)"),
        operations: units::comparisons,
        listing: message!(
            "best, start = 0, 0                                    @Starts
while start <= n - k:
    behind, ahead = start, start + 1
    while ahead < n and nums[ahead] <= nums[behind]:  @ReadsOn @FindsLarger
        behind = behind + 1 if they are equal, else start
        ahead = ahead + 1
    period = ahead - behind
    while start <= min(behind, n - k):
        start = start + period
        if start <= n - k and ahead - start < k:      @Skips
            best = start                              @Prefers
return the run at best                                @Answers"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "subarray",
            technique: Technique::Scan,
            why: message!("It uses what each comparison has found to rule out many starts at once."),
            state: message!("From start to ahead, the list repeats itself with a period of ahead − behind."),
            rule: message!("No start before start begins a run larger than the one at best."),
            sources: in_each_language!("subarray/linear"),
        },
    },
    run,
    misstep: None,
};

fn run(runs: &Runs, trace: &mut Trace<Runs>) -> Result<Claim, Stop> {
    let nums = &runs.nums;
    let mut best = 0;
    let mut start = 0;
    trace.note(Event::Starts, &best)?;
    while start <= runs.last_start() {
        let mut behind = start;
        let mut ahead = start + 1;
        while ahead < nums.len() && nums[ahead] <= nums[behind] {
            trace.work(Event::ReadsOn(Pointers { start, behind, ahead }), &best)?;
            behind = if nums[ahead] == nums[behind] { behind + 1 } else { start };
            ahead += 1;
        }
        if ahead < nums.len() {
            trace.work(Event::FindsLarger(Pointers { start, behind, ahead }), &best)?;
        }
        let period = ahead - behind;
        while start <= behind && start <= runs.last_start() {
            start += period;
            trace.answer_shows_if(start >= runs.last_start());
            if start <= runs.last_start() && ahead - start < runs.k {
                best = start;
                trace.note(Event::Prefers { start, period }, &best)?;
            } else {
                trace.note(Event::Skips { start, period }, &best)?;
            }
        }
    }
    conclude(best, trace)
}

#[derive(Clone, Copy)]
struct Pointers {
    start: usize,
    behind: usize,
    ahead: usize,
}

impl Pointers {
    /// The later start that is being held against `start`.
    fn rival(self) -> usize {
        self.ahead - (self.behind - self.start)
    }
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    ReadsOn(Pointers),
    FindsLarger(Pointers),
    Skips { start: usize, period: usize },
    Prefers { start: usize, period: usize },
}

impl Narrate for Event {
    type Puzzle = Runs;
    type Data = usize;

    fn sentence(self, runs: &Runs, _: &usize) -> Message {
        match self {
            Self::Starts => message!("The run at 0 leads. Look ahead for a place that starts better."),
            Self::ReadsOn(pointers) | Self::FindsLarger(pointers) => {
                let Pointers { start, behind, ahead } = pointers;
                let (new, old, rival) = (runs.nums[ahead], runs.nums[behind], pointers.rival());
                if new < old && rival == ahead {
                    message!("{new} is less than {old}, so the start at {rival} cannot win.", new, old, rival)
                } else if new < old {
                    message!(
                        "{new} is less than {old}, so no start from {rival} to {ahead} can win.",
                        new,
                        old,
                        rival,
                        ahead
                    )
                } else if new == old {
                    message!(
                        "Both are {new}: from {rival} the list still reads as it does from {start}.",
                        new,
                        rival,
                        start
                    )
                } else {
                    message!(
                        "{new} is more than {old}: from {rival} the list reads larger than from {start}.",
                        new,
                        old,
                        rival,
                        start
                    )
                }
            }
            Self::Skips { start, .. } if start > runs.last_start() => {
                message!("The next start would be {start}, where no run of {k} fits.", start, k = runs.k)
            }
            Self::Prefers { start, .. } => {
                message!("Skip ahead to {start}. The larger value lies within its run, so it is the new best.", start)
            }
            Self::Skips { start, .. } => {
                message!("Skip ahead to {start}. Its run only equals the best, so the left one stays.", start)
            }
        }
    }

    fn show(self, runs: &Runs, &best: &usize, frame: &mut Frame) {
        frame.marks.cells(runs.cells_from(best), Role::Best);
        match self {
            Self::Starts => frame.marks.focus(0),
            Self::ReadsOn(pointers) | Self::FindsLarger(pointers) => {
                let Pointers { start, behind, ahead } = pointers;
                frame
                    .variable("best", best)
                    .variable("start", start)
                    .variable("behind", behind)
                    .variable("ahead", ahead);
                frame.marks.cells(pointers.rival()..ahead + 1, Role::Candidate);
                frame.marks.focus(ahead).cell(behind, Role::Current).cell(ahead, Role::Current)
            }
            Self::Skips { start, period } | Self::Prefers { start, period } => {
                frame.variable("best", best).variable("start", start).variable("period", period);
                frame.marks.focus(start.min(runs.nums.len() - 1))
            }
        };
    }
}
