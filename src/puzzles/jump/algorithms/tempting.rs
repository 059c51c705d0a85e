//! Three strategies that tempt and fail. Each is the same walk with another rule for the next jump.

use strum::IntoStaticStr;

use crate::model::{Claim, Frame, Move, Role, first_slip};
use crate::puzzles::jump::custom_marks::frog_on;
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{
    Algorithm, Description, MethodNotes, Misstep, Narrate, Recorder, Stop, Technique, Trace, python_only,
};
use crate::words::{Message, message, sentences, units};

pub static FARTHEST: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "farthest",
        title: message!("Always jump as far as allowed"),
        cost: message!("O(n)"),
        operations: units::looks,
        listing: message!(
            "at = 0                             @Starts
while at < last:
    if nums[at] = 0: return stuck  @GivesUp
    at = min(at + nums[at], last)  @Jumps
return the number of jumps         @Arrives"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Greedy,
            why: message!("It commits to one jump at each pad, but its rule can throw the best route away."),
            state: message!("at is where the frog stands."),
            rule: message!("It hopes that farther is always better. But a nearer pad may hold a larger number."),
            sources: python_only!("jump/farthest"),
        },
    },
    run: |game, trace| run(game, Rule::Farthest, trace),
    misstep: Some(|game| misstep(game, Rule::Farthest)),
};

pub static BIGGEST: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "biggest",
        title: message!("Jump to the biggest number"),
        cost: message!("O(n²)"),
        operations: units::looks,
        listing: message!(
            "at = 0                                                       @Starts
while at < last:
    if nums[at] = 0: return stuck                            @GivesUp
    at = last if in reach, else the biggest number in reach  @Jumps
return the number of jumps                                   @Arrives"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Greedy,
            why: message!("It commits to one jump at each pad, but its rule can throw the best route away."),
            state: message!("at is where the frog stands."),
            rule: message!(
                "It hopes that a larger number is always better. But what counts is the index plus the number."
            ),
            sources: python_only!("jump/biggest"),
        },
    },
    run: |game, trace| run(game, Rule::Biggest, trace),
    misstep: Some(|game| misstep(game, Rule::Biggest)),
};

pub static EXACTLY: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "exactly",
        title: message!("Read “at most” as “exactly”"),
        cost: message!("O(n)"),
        operations: units::looks,
        listing: message!(
            "at = 0                                                     @Starts
while at < last:
    if nums[at] = 0 or at + nums[at] > last: return stuck  @GivesUp
    at = at + nums[at]                                     @Jumps
return the number of jumps                                 @Arrives"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Scan,
            why: message!("It makes no choice at all, because it misreads the rule."),
            state: message!("at is where the frog stands."),
            rule: message!("It takes each number for the only jump allowed. But any shorter jump is allowed too."),
            sources: python_only!("jump/exactly"),
        },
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
                game.landings(at).max_by_key(|&index| game.nums[index]).map(|to| (to, reach - at))
            }
            _ => Some((reach, 0)),
        }
    }
}

fn walk(game: &JumpGame, rule: Rule, trace: &mut Trace<JumpGame>) -> Result<Vec<Move>, Stop> {
    let mut at = 0;
    let mut jumps = Vec::new();
    trace.note(Event::Starts, &jumps)?;
    while let Some((to, looks)) = rule.next(game, at) {
        let jump = Move { from: at, to };
        jumps.push(jump);
        at = to;
        trace.count(looks);
        trace.answer_shows_if(at == game.end());
        trace.work(Event::Jumps(jump, rule), &jumps)?;
    }
    Ok(jumps)
}

fn run(game: &JumpGame, rule: Rule, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let jumps = walk(game, rule, trace)?;
    let arrives = Move::end_of(&jumps) == game.end();
    trace.note(if arrives { Event::Arrives } else { Event::GivesUp }, &jumps)?;
    Ok(Claim::Fewest(arrives.then_some(jumps.len())))
}

fn misstep(game: &JumpGame, rule: Rule) -> Option<Misstep> {
    let jumps = walk(game, rule, &mut Trace::new(game, &mut Recorder::counting())).ok()?;
    let Some(index) = first_slip(game, &jumps, game.solve().fewest).ok()? else {
        let reason = message!("It gives up here, though a shorter jump would land on the end.");
        return Some(Misstep { step: jumps.len() + 1, jump: None, reason });
    };
    let Move { from, to } = jumps[index];
    let loss = match game.solve_from(to).fewest {
        Some(_) => message!("This jump from {from} to {to} costs an extra jump.", from, to),
        None => message!("This jump from {from} to {to} leaves no way to the end.", from, to),
    };
    let better = *game.solve_from(from).route.get(1)?;
    let remedy = message!(
        "Index {better} was in reach too. From there the frog could get as far as {better_reach}, but from {to} only to {reach}.",
        better,
        better_reach = game.reach(better),
        to,
        reach = game.reach(to)
    );
    Some(Misstep { step: index + 1, jump: Some(jumps[index]), reason: sentences(&[loss, remedy]) })
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Jumps(Move, Rule),
    GivesUp,
    Arrives,
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = [Move];

    fn sentence(self, game: &JumpGame, jumps: &[Move]) -> Message {
        let at = Move::end_of(jumps);
        let value = game.nums[at];
        match self {
            Self::Starts => message!("The frog starts at 0."),
            Self::Jumps(Move { from, to }, _) if to == game.end() => {
                message!("From {from} the frog jumps to the end.", from)
            }
            Self::Jumps(Move { from, to }, Rule::Biggest) => {
                message!("The biggest number in reach of {from} is the {value} at index {to}.", from, value, to)
            }
            Self::Jumps(Move { from, to }, _) => {
                message!(
                    "Index {from} holds {value}, so the frog jumps all the way to {to}.",
                    from,
                    value = game.nums[from],
                    to
                )
            }
            Self::GivesUp if value == 0 => {
                message!("Index {at} holds 0, so this strategy says that the frog is stuck.", at)
            }
            Self::GivesUp => message!(
                "A jump of exactly {value} from {at} overshoots, so this strategy says that the frog is stuck.",
                value,
                at
            ),
            Self::Arrives => message!("This strategy says {jumps}.", jumps = units::jumps(jumps.len())),
        }
    }

    fn show(self, game: &JumpGame, jumps: &[Move], frame: &mut Frame) {
        let at = Move::end_of(jumps);
        frog_on(&mut frame.marks, at).trail(jumps);
        match self {
            Self::Starts => {}
            Self::Jumps(jump, _) => {
                frame.variable("at", at).marks.cells(game.landings(jump.from), Role::Candidate);
                frame.motion = Some(jump);
            }
            Self::GivesUp | Self::Arrives => {
                frame.marks.cell(at, Role::good_if(at == game.end()));
            }
        }
    }
}
