//! Forward greedy: hop to the index within reach whose own reach is greatest.

use super::JumpGame;
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Move, Role, Stop, Trace};
use crate::words::counted;

pub static LESSON: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "forward",
        title: "Forward greedy",
        cost: "O(n)",
        operation: "look",
        code: "at = 0
while at + nums[at] < last:
    best = at
    for j in at + 1 .. at + nums[at]:
        if j + nums[j] > best + nums[best]: best = j
    if best = at: return stuck
    jump to best
jump to last, unless already there",
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace) -> Result<Claim, Stop> {
    let (mut at, mut jumps) = (0, Vec::new());
    trace.remark(0, |frame| {
        frame
            .say(format!("The frog starts at 0, and reaches up to {}.", game.reach(0)))
            .frog(0)
            .cells(1..game.reach(0) + 1, Role::Candidate)
    })?;
    while game.reach(at) < game.end() {
        let mut best = at;
        for j in at + 1..=game.reach(at) {
            let (to_beat, improves) = (game.reach(best), game.reach(j) > game.reach(best));
            best = if improves { j } else { best };
            trace.step(4, |frame| {
                frame.say(format!(
                    "Index {j} reaches {}: {} {to_beat}.",
                    game.reach(j),
                    if improves { "better than" } else { "no better than" }
                ));
                frame.variable("at", at).variable("j", j).variable("best", best).frog(at).focus(j).route(&jumps);
                frame
                    .cells(at + 1..game.reach(at) + 1, Role::Candidate)
                    .cell(j, Role::Current)
                    .cell(best, Role::Best)
                    .hop(j, game.reach(j), Role::Current)
            })?;
        }
        if best == at {
            trace.remark(5, |frame| {
                frame.marks.wall = Some(game.reach(at));
                frame
                    .say(format!("Nothing within reach gets past {}, so the frog is stuck.", game.reach(at)))
                    .frog(at)
                    .route(&jumps)
            })?;
            return Ok(Claim::Fewest(None));
        }
        jumps.push(Move { from: at, to: best });
        at = best;
        trace.remark(6, |frame| {
            frame
                .say(format!("Jump to {at}, whose reach of {} is the best.", game.reach(at)))
                .variable("at", at)
                .frog(at)
                .route(&jumps)
        })?;
    }
    jumps.extend((at < game.end()).then_some(Move { from: at, to: game.end() }));
    trace.remark(7, |frame| {
        frame
            .say(format!("The end is within reach: {} in all.", counted(jumps.len(), "jump")))
            .frog(game.end())
            .route(&jumps)
    })?;
    Ok(Claim::Fewest(Some(jumps.len())))
}
