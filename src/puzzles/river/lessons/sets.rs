//! For each stone, the set of jump lengths that arrive there.

use super::super::next_jumps;
use super::{River, without_start};
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Entry, Role, Sheet, Stop, Trace};
use crate::words::{listed, series};

pub static LESSON: Algorithm<River> = Algorithm {
    about: About {
        id: "sets",
        title: "Sets of arriving jumps",
        cost: "O(states), about n√n on a full river",
        operation: "jump",
        code: "arrivals[0] = {0}
for each stone, from left to right:
    for last in arrivals[stone]:
        for jump in last - 1, last, last + 1, if at least 1:
            if there is a stone at stone + jump:
                add jump to arrivals[stone + jump]
return arrivals[end] is not empty",
    },
    run,
    misstep: None,
};

fn run(river: &River, trace: &mut Trace) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let mut arrivals = vec![Vec::new(); river.stones.len()];
    arrivals[0].push(0);
    trace.remark(0, |frame| {
        frame
            .say("The frog stands on 0 as if it had come with a jump of 0, so its first jump is 1.")
            .frog(0)
            .sheet(|| sheet(river, &arrivals, 0))
    })?;
    for (index, &stone) in river.stones.iter().enumerate().filter(|&(_, &stone)| stone < river.end) {
        if arrivals[index].is_empty() {
            trace.remark(1, |frame| {
                frame
                    .say(format!("Nothing arrives at {stone}, so nothing leaves it."))
                    .focus(stone)
                    .cell(stone, Role::Bad)
                    .sheet(|| sheet(river, &arrivals, index))
            })?;
        }
        for last in arrivals[index].clone().into_iter().rev() {
            for jump in next_jumps(last) {
                let landing = river.index_of(stone + jump);
                // Only this stone adds `jump` there, so if it is in the set, it is the latest.
                let is_new = landing.is_some_and(|landing| arrivals[landing].last() != Some(&jump));
                if let Some(landing) = landing.filter(|_| is_new) {
                    arrivals[landing].push(jump);
                }
                trace.charge(super::LOOKUP_COST);
                trace.step(if landing.is_some() { 5 } else { 4 }, |frame| {
                    let result = match landing {
                        None => "where there is no stone".to_owned(),
                        Some(_) if is_new => format!("so {jump} joins that stone's set"),
                        Some(_) => format!("whose set already holds {jump}"),
                    };
                    frame.say(format!(
                        "From {stone}, after a jump of {last}, a jump of {jump} lands on {}, {result}.",
                        stone + jump
                    ));
                    frame.variable("stone", stone).variable("last", last).variable("jump", jump);
                    frame
                        .frog(stone)
                        .hop(stone, stone + jump, Role::of_outcome(landing.is_some()))
                        .sheet(|| sheet(river, &arrivals, landing.unwrap_or(index)))
                })?;
            }
        }
    }
    let at_end = river.index_of(river.end).map_or(&[][..], |index| &arrivals[index]);
    trace.remark(6, |frame| {
        match at_end {
            [] => frame.say("No jump arrives at the last cell, so the frog is stuck.").focus(river.end),
            jumps => frame
                .say(format!(
                    "The frog can cross: it reaches the end with a jump of {}.",
                    listed(jumps.iter().rev(), "or")
                ))
                .frog(river.end),
        };
        frame.sheet(|| sheet(river, &arrivals, arrivals.len() - 1))
    })?;
    Ok(Claim::Solvable(!at_end.is_empty()))
}

fn sheet(river: &River, arrivals: &[Vec<usize>], current: usize) -> Sheet {
    let arrivals = arrivals.to_vec();
    let line = move |index: usize| Entry::plain(format!("{{{}}}", series(arrivals[index].iter().rev())));
    Sheet::lines("arrivals[stone]", river.stones.len(), line).headed(river.stones.clone()).focused(current, 0)
}
