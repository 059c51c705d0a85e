//! Backtracking with and without a memory, and the method that needs no search.

use super::backtrack::{CODE, Event, Options, Search};
use super::{Board, Pad, method, move_text};
use crate::puzzles::lesson::{About, Algorithm, Claim, Lesson};
use crate::trace::{Entry, Frame, Move, Sheet, Stop, Trace};
use crate::words::counted;

pub const ALL: &[&dyn Lesson] = &[&BACKTRACKING, &METHOD, &REMEMBERING];

static BACKTRACKING: Algorithm<Board> = Algorithm {
    about: About {
        id: "backtrack", title: "Backtracking", cost: "O(2ⁿ) for n a side", operation: "move", code: CODE
    },
    run: |board, trace| backtrack(board, Options::default(), trace),
    misstep: None,
};

static REMEMBERING: Algorithm<Board> = Algorithm {
    about: About {
        id: "remember",
        title: "Backtracking with a memory",
        cost: "O(positions)",
        operation: "move",
        code: CODE,
    },
    run: |board, trace| backtrack(board, Options { remembers: true, ..Options::default() }, trace),
    misstep: None,
};

static METHOD: Algorithm<Board> = Algorithm {
    about: About {
        id: "method",
        title: "The method: take turns",
        cost: "O(MN)",
        operation: "move",
        code: "team = frogs
for turn in 1 .. M + N + 1:
    run = min(turn, M + N + 2 - turn, own team, other team + 2)
    repeat run times: that team slides or jumps into the gap
    team = the other team",
    },
    run: take_turns,
    misstep: None,
};

/// The call stack of a search that has made the moves `path`.
pub(crate) fn call_stack(path: Vec<Move>) -> Sheet {
    let depth = path.len();
    let call = move |level: usize| {
        Entry::plain(
            level
                .checked_sub(1)
                .map_or("search(start)".to_owned(), |last| format!("search(after {})", move_text(path[last]))),
        )
    };
    Sheet::lines("Call stack", depth + 1, call).focused(depth, 0)
}

fn backtrack(board: &Board, options: Options, trace: &mut Trace) -> Result<Claim, Stop> {
    let mut search = Search::new(board.clone(), options);
    let show = |frame: &mut Frame, search: &Search| {
        frame.marks = search.board.position_marks(search.path.last().copied());
        frame
            .variable("depth", search.path.len())
            .variable("dead ends", search.counts.dead_ends)
            .sheet(|| call_stack(search.path.clone()));
    };
    trace.remark(0, |frame| {
        show(frame, &search);
        frame.say("Search from the starting position.")
    })?;
    while let Some(event) = search.next() {
        trace.charge(20 + board.pads.len() / 2);
        trace.step_if(matches!(event, Event::Tries(..)), event.line(), |frame| {
            show(frame, &search);
            frame.say(event.sentence())
        })?;
    }
    let solved = search.counts.solutions > 0;
    trace.remark(if solved { 5 } else { 7 }, |frame| {
        show(frame, &search);
        frame.say(if solved {
            format!("The call stack is a solution of {}.", counted(search.path.len(), "move"))
        } else {
            "Every move was cancelled, so there is no solution.".to_owned()
        })
    })?;
    Ok(Claim::Solvable(solved))
}

fn take_turns(board: &Board, trace: &mut Trace) -> Result<Claim, Stop> {
    let (frogs, toads) = board.standard_teams().ok_or(Stop::Unfit(
        "The method is for the standard board: frogs, one gap, toads, and no jumping of one's own kind.",
    ))?;
    let moves = method::solution(frogs, toads, Pad::Frog);
    let runs: Vec<_> = method::runs(frogs, toads, Pad::Frog).collect();
    let sheet = |turn: usize| {
        let runs = runs.clone();
        let line =
            move |turn: usize| Entry::plain(format!("{}s make {}", runs[turn].0.name(), counted(runs[turn].1, "move")));
        Sheet {
            heading: std::rc::Rc::new(|turn| (turn + 1).to_string()),
            ..Sheet::lines("Turns", frogs + toads + 1, line).focused(turn, 0)
        }
    };
    trace.remark(0, |frame| {
        frame.marks = board.position_marks(None);
        frame
            .say("The teams take turns, in runs that grow and then shrink.")
            .variable("M", frogs)
            .variable("N", toads)
            .sheet(|| sheet(0))
    })?;
    let mut position = board.clone();
    let mut unplayed = moves.iter().copied();
    for (turn, &(team, length)) in runs.iter().enumerate() {
        for (made, next) in unplayed.by_ref().take(length).enumerate() {
            position.toggle(next);
            trace.step(3, |frame| {
                frame.marks = position.position_marks(Some(next));
                frame.say(format!("The {}s' turn, move {} of {length}: {}.", team.name(), made + 1, move_text(next)));
                frame.variable("turn", turn + 1).variable("run", length).sheet(|| sheet(turn))
            })?;
        }
    }
    Ok(Claim::Fewest(Some(moves.len())))
}
