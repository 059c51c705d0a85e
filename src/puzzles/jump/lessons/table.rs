//! The O(n²) table of the fewest jumps to each index, filled forward.

use super::JumpGame;
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Entry, Role, Sheet, Stop, Trace};
use crate::words::counted;

pub static LESSON: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "table",
        title: "Table of fewest jumps",
        cost: "O(n²)",
        operation: "update",
        code: "fewest = [0, ∞, ∞, …]
for i in 0 .. last:
    if fewest[i] = ∞: continue
    for j in i + 1 .. i + nums[i]:
        fewest[j] = min(fewest[j], fewest[i] + 1)
return fewest[last]",
    },
    run,
    misstep: None,
};

const INFINITY: usize = usize::MAX;

fn run(game: &JumpGame, trace: &mut Trace) -> Result<Claim, Stop> {
    let mut fewest = vec![INFINITY; game.nums.len()];
    fewest[0] = 0;
    trace.remark(0, |frame| {
        frame
            .say("Index 0 takes no jumps. No way to any other is known yet, so they hold ∞.")
            .frog(0)
            .sheet(|| sheet(&fewest, 0))
    })?;
    for i in 0..game.end() {
        if fewest[i] == INFINITY {
            trace.remark(2, |frame| {
                frame
                    .say(format!("Index {i} still holds ∞, so no jump leaves it."))
                    .variable("i", i)
                    .focus(i)
                    .cell(i, Role::Bad)
                    .sheet(|| sheet(&fewest, i))
            })?;
            continue;
        }
        for j in i + 1..game.reach(i) + 1 {
            let (known, offer) = (fewest[j], fewest[i] + 1);
            if offer < known {
                fewest[j] = offer;
            }
            trace.step(4, |frame| {
                let verdict = if offer < known { "which beats" } else { "no better than" };
                frame
                    .say(format!(
                        "Through {i}, index {j} takes {}, {verdict} {}.",
                        counted(offer, "jump"),
                        shown(known)
                    ))
                    .variable("i", i)
                    .variable("j", j);
                frame
                    .frog(i)
                    .focus(j)
                    .hop(i, j, if offer < known { Role::Good } else { Role::Current })
                    .cell(j, Role::Current)
                    .sheet(|| sheet(&fewest, j))
            })?;
        }
    }
    let result = Some(fewest[game.end()]).filter(|&jumps| jumps != INFINITY);
    trace.remark(5, |frame| {
        frame.say(result.map_or("The last entry is still ∞, so the end cannot be reached.".to_owned(), |jumps| {
            format!("The last entry is the answer: {}.", counted(jumps, "jump"))
        }));
        frame
            .focus(game.end())
            .cell(game.end(), Role::of_outcome(result.is_some()))
            .sheet(|| sheet(&fewest, game.end()))
    })?;
    Ok(Claim::Fewest(result))
}

fn shown(jumps: usize) -> String {
    if jumps == INFINITY { "∞".to_owned() } else { jumps.to_string() }
}

fn sheet(fewest: &[usize], current: usize) -> Sheet {
    let fewest = fewest.to_vec();
    let sheet = Sheet::table("fewest", 1, fewest.len(), move |_, index| Entry {
        text: shown(fewest[index]),
        role: (fewest[index] != INFINITY).then_some(Role::Good),
    });
    sheet.focused(0, current)
}
