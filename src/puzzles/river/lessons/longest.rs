//! Tempting and wrong: always take the longest jump that lands on a stone.

use super::{River, without_start};
use crate::puzzles::game::first_slip;
use crate::puzzles::lesson::{About, Algorithm, Claim, Misstep};
use crate::trace::{Move, Role, Stop, Trace};

pub static LESSON: Algorithm<River> = Algorithm {
    about: About {
        id: "longest",
        title: "Always the longest jump",
        cost: "O(n)",
        operation: "jump",
        code: "stone, last = 0, 0
while stone is not the end:
    jump = longest of last + 1, last, last - 1 that lands
    if there is none: return false
    stone, last = stone + jump, jump
return true",
    },
    run,
    misstep: Some(misstep),
};

fn walk(river: &River) -> Vec<Move> {
    let mut jumps = Vec::new();
    while let Some(longest) = river.legal_jumps(&jumps).last() {
        jumps.push(longest);
    }
    jumps
}

fn run(river: &River, trace: &mut Trace) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let jumps = walk(river);
    trace.remark(0, |frame| frame.say("The frog starts at 0.").frog(0))?;
    for (index, jump) in jumps.iter().enumerate() {
        trace.step(4, |frame| {
            frame.say(format!("The longest jump from {} that lands is {}, to {}.", jump.from, jump.length(), jump.to));
            frame.variable("stone", jump.to).variable("last", jump.length()).frog(jump.to).route(&jumps[..=index])
        })?;
    }
    let stone = jumps.last().map_or(0, |last| last.to);
    let crosses = stone == river.end;
    trace.remark(if crosses { 5 } else { 3 }, |frame| {
        frame.say(if crosses {
            "The frog is across.".to_owned()
        } else {
            format!("No jump from {stone} lands, so this strategy says that the frog is stuck.")
        });
        frame.frog(stone).route(&jumps).cell(stone, Role::of_outcome(crosses))
    })?;
    Ok(Claim::Solvable(crosses))
}

fn misstep(river: &River) -> Option<Misstep> {
    let jumps = walk(river);
    let index = first_slip(river, &jumps, None).ok()??;
    let Move { from, to } = jumps[index];
    Some(Misstep {
        step: index + 1,
        reason: format!(
            "After this jump from {from} to {to} there is no way across. A shorter one would have kept a way open."
        ),
    })
}
