//! The O(n²) table, in which `can[i][j]` says that the frog can jump from stone i to stone j.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::{River, without_start};
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Entry, MOST_STEPS, Move, Origin, Role, Sheet, Stop, Trace};
use crate::words::listed;

pub static LESSON: Algorithm<River> = Algorithm {
    about: About {
        id: "table",
        title: "Table of jumps",
        cost: "O(n²)",
        operation: "table cell",
        code: "can[0][1] = there are stones at 0 and 1
for each stone i, and each later stone j:
    jump = j - i
    can[i][j] = any can[p][i] with i - p within 1 of jump
return any can[i][end]",
    },
    run,
    misstep: None,
};

fn run(river: &River, trace: &mut Trace) -> Result<Claim, Stop> {
    let stones = &river.stones[..];
    let count = stones.len();
    if !river.has_stone(0) {
        return without_start(trace);
    }
    if count as u64 * (count as u64 - 1) / 2 > MOST_STEPS as u64 {
        return Err(Stop::TooLong);
    }
    let mut can = FixedBitSet::with_capacity(count * count);
    let mut longest_into = vec![0; count];
    trace.remark(0, |frame| {
        frame
            .say("The table has a row for each stone to jump from, and a column for each to land on.")
            .frog(0)
            .sheet(|| sheet(stones, &can, (0, 0)))
    })?;
    for i in 0..count {
        for j in i + 1..count {
            // Most of a row is jumps far too long for any arrival, and needs no looking up.
            let is_in_range = stones[j] - stones[i] <= longest_into[i] + 1;
            let works = is_in_range && (i == 0 || sources(stones, i, j).any(|p| can[p * count + i]));
            if works {
                can.insert(i * count + j);
                longest_into[j] = longest_into[j].max(stones[j] - stones[i]);
            }
            trace.step(if i == 0 { 0 } else { 3 }, |frame| {
                let origin = origin(stones, &can, i, j);
                frame.marks.hops = origin.hops;
                frame
                    .say(origin.says)
                    .variable("i", stones[i])
                    .variable("j", stones[j])
                    .variable("jump", stones[j] - stones[i]);
                frame.focus(stones[i]).cell(stones[i], Role::Current).sheet(|| sheet(stones, &can, (i, j)))
            })?;
        }
    }
    let crosses = river.has_stone(river.end) && longest_into[count - 1] > 0;
    trace.remark(4, |frame| {
        let says = if crosses {
            "The end's column holds a ✓, so the frog can cross."
        } else {
            "No ✓ leads to the last cell, so the frog is stuck."
        };
        frame
            .say(says)
            .focus(river.end)
            .cell(river.end, Role::of_outcome(crosses))
            .sheet(|| sheet(stones, &can, (count - 1, count - 1)))
    })?;
    Ok(Claim::Solvable(crosses))
}

/// The up to three stones from which a jump to stone `i` is within 1 of the jump from `i` to `j`.
fn sources(stones: &[usize], i: usize, j: usize) -> impl Iterator<Item = usize> {
    let jump = stones[j] - stones[i];
    let first = stones.partition_point(|&stone| stone + jump + 1 < stones[i]);
    (first..i).take_while(move |&p| stones[i] - stones[p] + 1 >= jump)
}

fn origin(stones: &[usize], can: &FixedBitSet, i: usize, j: usize) -> Origin {
    let holds = |from: usize, to: usize| can[from * stones.len() + to];
    let hop = |from: usize, to: usize| (Move { from: stones[from], to: stones[to] }, Role::of_outcome(holds(from, to)));
    let (from, to, jump) = (stones[i], stones[j], stones[j] - stones[i]);
    let reason = match sources(stones, i, j).find(|&p| holds(p, i)) {
        _ if i == 0 && jump == 1 => "yes, the first jump is 1".to_owned(),
        _ if i == 0 => "no, the first jump must be 1".to_owned(),
        Some(p) => format!("yes, since the frog can come from {} with a jump of {}", stones[p], from - stones[p]),
        None => format!("no, since no jump of {} arrives at {from}", listed(super::super::next_jumps(jump), "or")),
    };
    Origin {
        says: format!("From {from} to {to} is a jump of {jump}: {reason}."),
        entries: sources(stones, i, j).map(|p| (p, i)).collect(),
        hops: sources(stones, i, j).map(|p| hop(p, i)).chain([hop(i, j)]).collect(),
    }
}

/// The table, filled up to and including `current`.
fn sheet(stones: &[usize], can: &FixedBitSet, current: (usize, usize)) -> Sheet {
    let count = stones.len();
    let state = Rc::new((stones.to_vec(), can.clone()));
    let table = Rc::clone(&state);
    let is_filled = move |i, j| i < j && (i, j) <= current;
    let sheet = Sheet::table("can[i][j]: from the row's stone to the column's", count, count, move |i, j| {
        match is_filled(i, j) {
            false => Entry::plain(""),
            true if table.1[i * count + j] => Entry::new("✓", Role::Good),
            true => Entry::plain("·"),
        }
    });
    let origin = Rc::new(move |i, j| is_filled(i, j).then(|| origin(&state.0, &state.1, i, j)));
    Sheet { origin: Some(origin), ..sheet.headed(stones.to_vec()).focused(current.0, current.1) }
}
