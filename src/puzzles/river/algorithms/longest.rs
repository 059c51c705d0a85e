//! Tempting and wrong: always take the longest jump that lands on a stone. O(n).

use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Frame, Move, Role, first_slip};
use crate::puzzles::river::custom_marks::frog_on;
use crate::puzzles::river::rules::River;
use crate::trace::{
    Algorithm, Description, MethodNotes, Misstep, Narrate, Recorder, Stop, Technique, Trace, python_only,
};
use crate::words::{Message, message, units};

pub static ALGORITHM: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "longest",
        title: message!("Always the longest jump"),
        cost: message!("O(n)"),
        operations: units::jumps,
        listing: message!(
            "if there is no stone at 0: return false  @CannotStart
stone, last = 0, 0                       @Starts
while stone is not the end:
    jump = longest of last + 1, last, last - 1 that lands
    if there is none: return false       @GivesUp
    stone, last = stone + jump, jump     @Jumps
return true                              @Crosses"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "river",
            technique: Technique::Greedy,
            why: message!("It commits to the longest jump that lands, and never reconsiders."),
            state: message!("stone is where the frog stands, and last is the jump that took it there."),
            rule: message!(
                "It hopes that farther and faster is always better. But a fast frog cannot make short jumps, so \
                 neither arrival covers the other, and no greedy choice is safe."
            ),
            sources: python_only!("river/longest"),
        },
    },
    run,
    misstep: Some(misstep),
};

fn walk(river: &River, trace: &mut Trace<River>) -> Result<Vec<Move>, Stop> {
    let mut jumps = Vec::new();
    trace.note(Event::Starts, &jumps)?;
    while let Some(longest) = river.legal_jumps(&jumps).last() {
        jumps.push(longest);
        trace.answer_shows_if(longest.to == river.end);
        trace.work(Event::Jumps(longest), &jumps)?;
    }
    Ok(jumps)
}

fn run(river: &River, trace: &mut Trace<River>) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let jumps = walk(river, trace)?;
    let crosses = Move::end_of(&jumps) == river.end;
    trace.note(if crosses { Event::Crosses } else { Event::GivesUp }, &jumps)?;
    Ok(Claim::Solvable(crosses))
}

fn misstep(river: &River) -> Option<Misstep> {
    let jumps = walk(river, &mut Trace::new(river, &mut Recorder::counting())).ok()?;
    let index = first_slip(river, &jumps, None).ok().flatten()?;
    let Move { from, to } = jumps[index];
    let reason = message!(
        "After this jump from {from} to {to} there is no way across. A shorter one would have kept a way open.",
        from,
        to
    );
    Some(Misstep { step: index + 1, jump: Some(jumps[index]), reason })
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Jumps(Move),
    GivesUp,
    Crosses,
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = [Move];

    fn sentence(self, _: &River, jumps: &[Move]) -> Message {
        match self {
            Self::Starts => message!("The frog starts at 0."),
            Self::Jumps(jump @ Move { from, to }) => {
                message!(
                    "The longest jump from {from} that lands is {length}, to {to}.",
                    from,
                    length = jump.length(),
                    to
                )
            }
            Self::GivesUp => {
                message!(
                    "No jump from {stone} lands, so this strategy says that the frog is stuck.",
                    stone = Move::end_of(jumps)
                )
            }
            Self::Crosses => message!("The frog is across."),
        }
    }

    fn show(self, river: &River, jumps: &[Move], frame: &mut Frame) {
        let stone = Move::end_of(jumps);
        frog_on(&mut frame.marks, stone).trail(jumps);
        match self {
            Self::Starts => {}
            Self::Jumps(jump) => {
                frame.variable("stone", stone).variable("last", jump.length());
                frame.motion = Some(jump);
            }
            Self::GivesUp | Self::Crosses => {
                frame.marks.cell(stone, Role::good_if(stone == river.end));
            }
        }
    }
}
