//! One pass that keeps the farthest index that anything so far can reach. O(n).

use strum::IntoStaticStr;

use crate::model::{Claim, Frame, Mark, Role};
use crate::puzzles::jump::custom_marks::{frog_on, frog_walled_in};
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language};
use crate::words::{Message, message, units};

pub static ALGORITHM: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "reach",
        title: message!("Farthest reach"),
        cost: message!("O(n)"),
        operations: units::looks,
        listing: message!(
            "reach = 0                            @Starts
for i in 0 .. last:
    if i > reach: return false       @IsStuck
    reach = max(reach, i + nums[i])  @Looks
return true                          @Ends"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "jump",
            technique: Technique::Greedy,
            why: message!(
                "A pad that can be jumped over can be landed on too, so one number stands for all that can be \
                 reached."
            ),
            state: message!("reach is the farthest index that any pad so far can jump to."),
            rule: message!("Every index up to reach can be reached."),
            sources: in_each_language!("jump/reach"),
        },
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let mut reach = 0;
    trace.note(Event::Starts, &reach)?;
    for i in 0..=game.end() {
        if i as i64 > reach {
            trace.note(Event::IsStuck { i }, &reach)?;
            return Ok(Claim::Solvable(false));
        }
        let before = reach;
        reach = reach.max(game.full_reach(i));
        trace.answer_shows_if(reach >= game.end() as i64);
        trace.work(Event::Looks { i, before }, &reach)?;
    }
    trace.note(Event::Ends, &reach)?;
    Ok(Claim::Solvable(true))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Looks { i: usize, before: i64 },
    IsStuck { i: usize },
    Ends,
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = i64;

    fn sentence(self, game: &JumpGame, &reach: &i64) -> Message {
        match self {
            Self::Starts => message!("At first, only index 0 can be reached."),
            Self::Looks { i, before } if reach > before => {
                message!("Index {i} reaches {reach}, which is farther than {before}.", i, reach, before)
            }
            Self::Looks { i, .. } => {
                message!("Index {i} reaches {own}, so the reach stays at {reach}.", i, own = game.full_reach(i), reach)
            }
            Self::IsStuck { i } => {
                message!("Index {i} lies past the reach of {reach}, so the frog is stuck.", i, reach)
            }
            Self::Ends => message!("No index lay past the reach, so the end can be reached."),
        }
    }

    fn show(self, game: &JumpGame, &reach: &i64, frame: &mut Frame) {
        let edge = game.within(reach);
        frame
            .marks
            .cells(0..edge + 1, Role::Candidate)
            .meaning(Mark::Cell(Role::Candidate), message!("can be reached"));
        match self {
            Self::Starts => frog_on(&mut frame.marks, 0),
            Self::Looks { i, .. } => frog_on(&mut frame.variable("i", i).marks, i).hop(i, game.reach(i), Role::Current),
            Self::IsStuck { i } => frog_walled_in(&mut frame.variable("i", i).marks, edge, edge),
            Self::Ends => frog_on(&mut frame.marks, game.end()),
        };
        frame.variable("reach", reach);
    }
}
