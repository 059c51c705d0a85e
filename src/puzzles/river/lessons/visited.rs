//! Tempting and wrong: remember visited stones, and forget the jump that arrived there.

use super::depth_first::{Event, Search};
use super::{River, without_start};
use crate::puzzles::lesson::{About, Algorithm, Claim, Misstep};
use crate::trace::{Move, Stop, Trace};

pub static LESSON: Algorithm<River> = Algorithm {
    about: About {
        id: "visited",
        title: "Remember only the stones",
        cost: "O(n)",
        operation: "jump",
        code: "cross(stone, last):
    if stone is the end: return true
    if stone was visited: return false
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue
        if cross(stone + jump, jump): return true
    mark stone as visited; return false",
    },
    run,
    misstep: Some(misstep),
};

fn run(river: &River, trace: &mut Trace) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let mut search = Search::new(river, false);
    trace.remark(0, |frame| search.show_state(frame.say("Start with cross(0, 0) and no stone visited."), None))?;
    let crosses = search.run(&mut |search, event| {
        trace.charge(super::LOOKUP_COST);
        trace.step_if(!matches!(event, Event::Fails(_)), event.line(), |frame| {
            if let Event::Known(jump) = event {
                frame.say(format!(
                    "{} was visited before, so the jump of {} to it is passed over.",
                    jump.to,
                    jump.length()
                ));
            }
            search.show(event, frame)
        })
    })?;
    let says = if crosses {
        "The frog is across."
    } else {
        "Nothing is left to try, so this strategy says that the frog is stuck."
    };
    trace.remark(if crosses { 1 } else { 6 }, |frame| search.show_state(frame.say(says), None))?;
    Ok(Claim::Solvable(crosses))
}

/// The first time that the search passes over a jump of a route that crosses.
fn misstep(river: &River) -> Option<Misstep> {
    let route = Move::along(&river.solve().route);
    let (mut step, mut found) = (0, None);
    let mut watch = |_: &Search, event| {
        step += 1;
        match event {
            Event::Known(jump)
                if route.binary_search_by_key(&(jump.from, jump.to), |own| (own.from, own.to)).is_ok() =>
            {
                let reason = format!(
                    "It passes over {} as visited. But this time the frog arrives with a jump of {}, and from that it gets across.",
                    jump.to,
                    jump.length()
                );
                found = Some(Misstep { step, reason });
                Err(Stop::Seen)
            }
            _ => Ok(()),
        }
    };
    Search::new(river, false).run(&mut watch).err().and(found)
}
