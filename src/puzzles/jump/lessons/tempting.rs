//! Three strategies that tempt and fail. Each is the same walk with another rule for the next jump.

use super::JumpGame;
use crate::puzzles::game::first_slip;
use crate::puzzles::lesson::{About, Algorithm, Claim, Misstep};
use crate::trace::{Move, Role, Stop, Trace};
use crate::words::counted;

pub static FARTHEST: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "farthest",
        title: "Always jump as far as allowed",
        cost: "O(n)",
        operation: "look",
        code: "at = 0
while at < last:
    if nums[at] = 0: return stuck
    at = min(at + nums[at], last)
return the number of jumps",
    },
    run: |game, trace| run(game, Rule::Farthest, trace),
    misstep: Some(|game| misstep(game, Rule::Farthest)),
};

pub static BIGGEST: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "biggest",
        title: "Jump to the biggest number",
        cost: "O(n²)",
        operation: "look",
        code: "at = 0
while at < last:
    if nums[at] = 0: return stuck
    at = last if in reach, else the biggest number in reach
return the number of jumps",
    },
    run: |game, trace| run(game, Rule::Biggest, trace),
    misstep: Some(|game| misstep(game, Rule::Biggest)),
};

pub static EXACTLY: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "exactly",
        title: "Read “at most” as “exactly”",
        cost: "O(n)",
        operation: "look",
        code: "at = 0
while at < last:
    if nums[at] = 0 or at + nums[at] > last: return stuck
    at = at + nums[at]
return the number of jumps",
    },
    run: |game, trace| run(game, Rule::Exactly, trace),
    misstep: Some(|game| misstep(game, Rule::Exactly)),
};

#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Farthest,
    Biggest,
    Exactly,
}

impl Rule {
    /// Where the frog goes from `at`, and how many other values it looks at to decide.
    fn next(self, game: &JumpGame, at: usize) -> Option<(usize, usize)> {
        let reach = game.reach(at);
        match self {
            _ if reach == at => None,
            Self::Exactly if (reach - at) as i64 != game.nums[at] => None,
            Self::Biggest if reach < game.end() => {
                (at + 1..=reach).max_by_key(|&index| game.nums[index]).map(|to| (to, reach - at))
            }
            _ => Some((reach, 0)),
        }
    }
}

/// The jumps that `rule` makes, each told to `trace`.
fn walk(game: &JumpGame, rule: Rule, trace: &mut Trace) -> Result<Vec<Move>, Stop> {
    let (mut at, mut jumps) = (0, Vec::new());
    trace.remark(0, |frame| frame.say("The frog starts at 0.").frog(0))?;
    while let Some((to, looks)) = rule.next(game, at) {
        let from = std::mem::replace(&mut at, to);
        jumps.push(Move { from, to });
        trace.count(looks);
        trace.step(3, |frame| {
            frame.say(match rule {
                _ if to == game.end() => format!("From {from} the frog jumps to the end."),
                Rule::Biggest => {
                    format!("The biggest number in reach of {from} is the {} at index {to}.", game.nums[to])
                }
                _ => format!("Index {from} holds {}, so the frog jumps all the way to {to}.", game.nums[from]),
            });
            frame.variable("at", to).frog(to).route(&jumps).cells(from + 1..game.reach(from) + 1, Role::Candidate)
        })?;
    }
    Ok(jumps)
}

fn run(game: &JumpGame, rule: Rule, trace: &mut Trace) -> Result<Claim, Stop> {
    let jumps = walk(game, rule, trace)?;
    let at = jumps.last().map_or(0, |last| last.to);
    let arrived = at == game.end();
    trace.remark(if arrived { 4 } else { 2 }, |frame| {
        frame.say(match game.nums[at] {
            _ if arrived => format!("This strategy says {}.", counted(jumps.len(), "jump")),
            0 => format!("Index {at} holds 0, so this strategy says that the frog is stuck."),
            value => {
                format!("A jump of exactly {value} from {at} overshoots, so this strategy says that the frog is stuck.")
            }
        });
        frame.frog(at).route(&jumps).cell(at, Role::of_outcome(arrived))
    })?;
    Ok(Claim::Fewest(arrived.then_some(jumps.len())))
}

fn misstep(game: &JumpGame, rule: Rule) -> Option<Misstep> {
    let jumps = walk(game, rule, &mut Trace::counting()).ok()?;
    let Some(index) = first_slip(game, &jumps, game.solve().fewest).ok()? else {
        return Some(Misstep {
            step: jumps.len() + 1,
            reason: "It gives up here, though a shorter jump would land on the end.".to_owned(),
        });
    };
    let Move { from, to } = jumps[index];
    let better = *game.solve_from(from).route.get(1)?;
    let loss = if game.solve_from(to).fewest.is_some() { "costs an extra jump" } else { "leaves no way to the end" };
    let reason = format!(
        "This jump from {from} to {to} {loss}. Index {better} was in reach too, and reaches {} where {to} reaches {}.",
        game.reach(better),
        game.reach(to)
    );
    Some(Misstep { step: index + 1, reason })
}
