//! The window greedy: each window holds what one more jump reaches.

use std::ops::RangeInclusive;

use super::JumpGame;
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Entry, Role, Sheet, Stop, Trace};
use crate::words::counted;

pub static LESSON: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "window",
        title: "Window greedy",
        cost: "O(n)",
        operation: "look",
        code: "jumps, left, right = 0, 0, 0
while right < last:
    farthest = max of i + nums[i] for i in left .. right
    if farthest = right: return stuck
    jumps, left, right = jumps + 1, right + 1, farthest
return jumps",
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace) -> Result<Claim, Stop> {
    let (mut left, mut right) = (0, 0);
    let mut windows = vec![left..=right];
    trace.remark(0, |frame| {
        frame
            .say("With no jumps, the window holds only index 0.")
            .focus(0)
            .cell(0, Role::Candidate)
            .sheet(|| sheet(&windows))
    })?;
    while right < game.end() {
        let mut farthest = right;
        for i in left..=right {
            farthest = farthest.max(game.reach(i));
            trace.step(2, |frame| {
                frame.say(format!("Index {i} reaches {}, so one more jump gets as far as {farthest}.", game.reach(i)));
                frame
                    .variable("jumps", windows.len() - 1)
                    .variable("left", left)
                    .variable("right", right)
                    .variable("farthest", farthest);
                frame
                    .frog(i)
                    .cells(left..right + 1, Role::Candidate)
                    .cell(farthest, Role::Best)
                    .hop(i, game.reach(i), Role::Current)
                    .sheet(|| sheet(&windows))
            })?;
        }
        if farthest == right {
            trace.remark(3, |frame| {
                frame.marks.wall = Some(right);
                frame
                    .say("No window follows, so the frog is stuck. Without this test the loop never ends.")
                    .frog(right)
                    .sheet(|| sheet(&windows))
            })?;
            return Ok(Claim::Fewest(None));
        }
        (left, right) = (right + 1, farthest);
        windows.push(left..=right);
        trace.remark(4, |frame| {
            frame.say(format!("The window for {} runs from {left} to {right}.", counted(windows.len() - 1, "jump")));
            frame
                .variable("jumps", windows.len() - 1)
                .variable("left", left)
                .variable("right", right)
                .focus(left)
                .cells(left..right + 1, Role::Candidate)
                .sheet(|| sheet(&windows))
        })?;
    }
    let jumps = windows.len() - 1;
    trace.remark(5, |frame| {
        frame
            .say(format!("The last index is in this window: {}.", counted(jumps, "jump")))
            .frog(game.end())
            .sheet(|| sheet(&windows))
    })?;
    Ok(Claim::Fewest(Some(jumps)))
}

fn sheet(windows: &[RangeInclusive<usize>]) -> Sheet {
    let (count, windows) = (windows.len(), windows.to_vec());
    Sheet::lines("windows, by jumps", count, move |jumps| {
        Entry::plain(format!("index {} to {}", windows[jumps].start(), windows[jumps].end()))
    })
    .focused(count - 1, 0)
}
