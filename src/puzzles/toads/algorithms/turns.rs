//! The method for the standard board, told move by move. O(MN).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::model::{Claim, Entry, Frame, Move, Shape, Sheet};
use crate::puzzles::toads::method;
use crate::puzzles::toads::rules::{Board, Pad};
use crate::puzzles::toads::wording::move_name;
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, Value, message, units};

pub static ALGORITHM: Algorithm<Board, Claim> = Algorithm {
    description: Description {
        id: method::ID,
        title: message!("The method: take turns"),
        cost: message!("O(frogs × toads)"),
        operations: units::moves,
        listing: message!(
            "team = the frogs                                              @Starts
for turn in 1 .. frogs + toads + 1:
    run = min(turn, frogs + toads + 2 - turn, own team, other team + 2)
    repeat run times: that team slides or jumps into the gap  @Moves
    team = the other team"
        ),
        sheet: Some(open_sheet::<Turns>),
        method: MethodNotes {
            problem: "toads",
            technique: Technique::Construction,
            why: message!("It does not search. It follows the pattern that every solution has."),
            state: message!("turn counts the turns, and run is how many moves this one has."),
            rule: message!(
                "After each turn, the frogs and the toads that have met stand alternately, so none is blocked."
            ),
            sources: in_each_language!("toads/method"),
        },
    },
    run,
    misstep: None,
};

static NOT_STANDARD: Message =
    message!("The method is for the standard board: frogs, one gap, toads, and no jumping of one's own kind.");

fn run(board: &Board, trace: &mut Trace<Board>) -> Result<Claim, Stop> {
    let (frogs, toads) = board.standard_teams().ok_or(Stop::Unfit(&NOT_STANDARD))?;
    let moves = method::solution(frogs, toads, Pad::Frog);
    let mut unplayed = moves.iter().copied();
    let mut position = board.clone();
    trace.note(Event::Starts, &position)?;
    for (turn, (_, run)) in method::runs(frogs, toads, Pad::Frog).enumerate() {
        for (made, next) in (1..=run).zip(&mut unplayed) {
            position.toggle(next);
            trace.work(Event::Moves { turn, run, made, next }, &position)?;
        }
    }
    Ok(Claim::Fewest(Some(moves.len())))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Moves { turn: usize, run: usize, made: usize, next: Move },
}

impl Narrate for Event {
    type Puzzle = Board;
    type Data = Board;

    fn sentence(self, _: &Board, _: &Board) -> Message {
        let Self::Moves { run, made, next, .. } = self else {
            return message!("The frogs (L) and the toads (R) take turns, in runs that grow and then shrink.");
        };
        match Pad::moving(next) {
            Pad::Frog => message!("The frogs' turn, move {made} of {run}: {name}.", made, run, name = move_name(next)),
            _ => message!("The toads' turn, move {made} of {run}: {name}.", made, run, name = move_name(next)),
        }
    }

    fn show(self, start: &Board, position: &Board, frame: &mut Frame) {
        let (frogs, toads) = (start.count(Pad::Frog), start.count(Pad::Toad));
        let current = match self {
            Self::Starts => {
                frame.variable("frogs", frogs).variable("toads", toads);
                0
            }
            Self::Moves { turn, run, next, .. } => {
                frame.variable("turn", turn + 1).variable("run", run);
                frame.motion = Some(next);
                turn
            }
        };
        frame.marks = position.position_marks(frame.motion);
        let runs = method::runs(frogs, toads, Pad::Frog).take(current + 1);
        frame.sheet(Turns { runs: runs.map(|(_, run)| run).collect(), current });
    }
}

/// The moves of each turn so far, of which the frogs have the first.
#[derive(Serialize, Deserialize)]
struct Turns {
    runs: Vec<usize>,
    current: usize,
}

impl Sheet for Turns {
    fn title(&self) -> Message {
        message!("Turns")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.runs.len(), Some(self.current))
    }

    fn heading(&self, turn: usize) -> Message {
        (turn + 1).to_message()
    }

    fn entry(&self, turn: usize, _: usize) -> Entry {
        let moves = units::moves(self.runs[turn]);
        Entry::plain(if turn.is_multiple_of(2) {
            message!("frogs make {moves}", moves)
        } else {
            message!("toads make {moves}", moves)
        })
    }
}
