//! Depth-first search that remembers each (stone, jump) from which it has failed.

use super::depth_first::{Event, Search};
use super::{River, without_start};
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Stop, Trace};
use crate::words::counted_decimal;

pub static LESSON: Algorithm<River> = Algorithm {
    about: About {
        id: "memo",
        title: "Depth-first with a memo",
        cost: "O(states), against O(3ⁿ) with no memo",
        operation: "jump",
        code: "cross(stone, last):
    if stone is the end: return true
    if (stone, last) is in the memo: return false
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue
        if cross(stone + jump, jump): return true
    add (stone, last) to the memo; return false",
    },
    run,
    misstep: None,
};

fn run(river: &River, trace: &mut Trace) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let mut search = Search::new(river, true);
    trace.remark(0, |frame| search.show_state(frame.say("Start with cross(0, 0) and an empty memo."), None))?;
    let crosses = search.run(&mut |search, event| {
        trace.charge(2 * super::LOOKUP_COST);
        trace.step_if(!matches!(event, Event::Fails(_)), event.line(), |frame| {
            if let Event::Known(jump) = event {
                frame.say(format!(
                    "The memo knows that {} fails after a jump of {}, so that search is not run again.",
                    jump.to,
                    jump.length()
                ));
            }
            search.show(event, frame).variable("saved", calls(search.saved))
        })
    })?;
    trace.remark(if crosses { 1 } else { 6 }, |frame| {
        let verdict = if crosses { "The frog is across." } else { "Every jump has failed, so the frog is stuck." };
        search.show_state(frame.say(format!("{verdict} The memo saved {}.", calls(search.saved))), None)
    })?;
    Ok(Claim::Solvable(crosses))
}

/// Only the size of this count matters, and a float's is exact for as long as it can be read.
fn calls(count: f64) -> String {
    match count {
        ..1e15 => counted_decimal(&(count as u64).to_string(), "call"),
        _ => format!("more than 10^{} calls", (count.min(f64::MAX).log10() - 1e-9) as u32),
    }
}
