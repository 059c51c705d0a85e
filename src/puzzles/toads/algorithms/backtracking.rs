//! The solver's own search, told event by event. O(2ⁿ) for n a side, or O(positions) with a memory.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::model::{Claim, Entry, Frame, Move, Shape, Sheet};
use crate::puzzles::toads::backtrack::{Event, Options, Search};
use crate::puzzles::toads::rules::Board;
use crate::puzzles::toads::wording::{move_name, short_move_name};
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, message, units};

pub const LISTING: Message = message!(
    "search(board):                                  @Starts
    if board is the goal: return true           @ReachesGoal
    for each legal move, leftmost first:
        make the move                           @Tries @MeetsDeadEnd
        if search(board): keep it, return true  @Succeeds
        cancel the move                         @Cancels
    return false                                @Fails"
);

pub const LISTING_WITH_MEMO: Message = message!(
    "search(board):                                  @Starts
    if board is the goal: return true           @ReachesGoal
    if board is in the memo: return as before   @Recalls
    for each legal move, leftmost first:
        make the move                           @Tries @MeetsDeadEnd
        if search(board): keep it, return true  @Succeeds
        cancel the move                         @Cancels
    add board to the memo; return false         @Fails"
);

pub const LISTING_OF_ALL: Message = message!(
    "search(board):                                @Starts
    if board is the goal: count it; return    @ReachesGoal
    for each legal move, leftmost first:
        make the move                         @Tries @MeetsDeadEnd
        search(board)
        take the move back, to look for more  @Cancels @Returns"
);

pub const LISTING_OF_ALL_WITH_MEMO: Message = message!(
    "search(board):                                        @Starts
    if board is the goal: count it; return            @ReachesGoal
    if board is in the memo: count as before; return  @Recalls
    for each legal move, leftmost first:
        make the move                                 @Tries @MeetsDeadEnd
        search(board)
        take the move back, to look for more          @Cancels @Returns
    add board and its count to the memo"
);

pub const ALREADY_SOLVED: Message = message!("The starting position is the goal already, so no move is needed.");

pub static PLAIN: Algorithm<Board, Claim> = Algorithm {
    description: Description {
        id: "backtrack",
        title: message!("Backtracking"),
        cost: message!("O(2ⁿ) for n a side"),
        operations: units::moves,
        listing: LISTING,
        sheet: Some(open_sheet::<CallStack>),
        method: MethodNotes {
            problem: "toads",
            technique: Technique::Backtracking,
            why: message!(
                "It makes a move, searches on, and cancels the move if that fails. One board serves the whole \
                 search."
            ),
            state: message!("The board as it stands, and the moves that led to it."),
            rule: message!("When a call returns false, the board is as that call found it."),
            sources: in_each_language!("toads/backtrack"),
        },
    },
    run: |board, trace| run(board, Options::default(), trace),
    misstep: None,
};

pub static REMEMBERING: Algorithm<Board, Claim> = Algorithm {
    description: Description {
        id: "remember",
        title: message!("Backtracking with a memory"),
        cost: message!("O(positions)"),
        operations: units::moves,
        listing: LISTING_WITH_MEMO,
        sheet: Some(open_sheet::<CallStack>),
        method: MethodNotes {
            problem: "toads",
            technique: Technique::Backtracking,
            why: message!(
                "It backtracks, and notes each position that has failed. That pays where different orders of \
                 moves lead to one position, as they do with several gaps."
            ),
            state: message!("The board as it stands, and the moves that led to it."),
            rule: message!("No position in the memo leads to the goal."),
            sources: in_each_language!("toads/remember"),
        },
    },
    run: |board, trace| run(board, Options { remembers: true, ..Options::default() }, trace),
    misstep: None,
};

fn run(board: &Board, options: Options, trace: &mut Trace<Board>) -> Result<Claim, Stop> {
    let mut search = Search::new(board.clone(), options);
    trace.note(Milestone::Starts, &search)?;
    while let Some(event) = search.next() {
        trace.charge(20 + board.pads.len() / 2);
        trace.answer_shows_if(matches!(event, Event::ReachesGoal(_)));
        if event.goes_back() { trace.note(event, &search)? } else { trace.work(event, &search)? }
    }
    let is_solved = search.counts.solutions > 0;
    let ending = match is_solved {
        true if search.path.is_empty() => Milestone::StartsOnGoal,
        true => Milestone::Succeeds,
        false => Milestone::Fails,
    };
    trace.note(ending, &search)?;
    Ok(Claim::Solvable(is_solved))
}

/// What happens before and after the search's own events.
#[derive(Clone, Copy, IntoStaticStr)]
pub enum Milestone {
    Starts,
    #[strum(serialize = "ReachesGoal")]
    StartsOnGoal,
    Succeeds,
    Fails,
}

impl Narrate for Milestone {
    type Puzzle = Board;
    type Data = Search;

    fn sentence(self, _: &Board, search: &Search) -> Message {
        match self {
            Self::Starts => message!("Search from the starting position. L is a frog, and R a toad."),
            Self::StartsOnGoal => ALREADY_SOLVED,
            Self::Succeeds => {
                message!("The call stack is a solution of {moves}.", moves = units::moves(search.path.len()))
            }
            Self::Fails => message!("Every move was cancelled, so there is no solution."),
        }
    }

    fn show(self, _: &Board, search: &Search, frame: &mut Frame) {
        show_search(search, frame);
    }
}

impl Narrate for Event {
    type Puzzle = Board;
    type Data = Search;

    fn sentence(self, _: &Board, _: &Search) -> Message {
        event_sentence(self)
    }

    fn show(self, _: &Board, search: &Search, frame: &mut Frame) {
        show_search(search, frame);
        frame.motion = Some(self.motion());
        // The arc would be of the move before, which the sentence is not about.
        if self.goes_back() {
            frame.marks.hops.clear();
        }
    }
}

pub fn event_sentence(event: Event) -> Message {
    match event {
        Event::Tries(made, count) => {
            message!("Try {name}: {moves} can follow.", name = move_name(made), moves = units::moves(count))
        }
        Event::MeetsDeadEnd(made) => {
            message!("Try {name}: no animal can move, so this is a dead end.", name = move_name(made))
        }
        Event::ReachesGoal(made) => message!("Try {name}: that is the goal.", name = move_name(made)),
        Event::Recalls(made) => message!("Try {name}: this position was searched before.", name = move_name(made)),
        Event::Cancels(undone) => message!("Cancel {name}: it does not lead to the goal.", name = move_name(undone)),
        Event::Returns(undone) => {
            message!("Step back over {name}, which led to the goal, to look for more.", name = move_name(undone))
        }
    }
}

fn show_search(search: &Search, frame: &mut Frame) {
    frame.marks = search.board.position_marks(search.path.last().copied());
    frame.tally(message!("depth"), search.path.len()).tally(message!("dead ends"), search.counts.dead_ends);
    if let Some(remembered) = search.remembered() {
        frame.tally(message!("in the memo"), remembered);
    }
    frame.sheet(CallStack(search.path.clone()));
}

/// The moves that the search has made and not taken back.
#[derive(Serialize, Deserialize)]
pub struct CallStack(pub Vec<Move>);

impl Sheet for CallStack {
    fn title(&self) -> Message {
        message!("Call stack")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.0.len() + 1, Some(self.0.len()))
    }

    fn entry(&self, depth: usize, _: usize) -> Entry {
        Entry::plain(match self.0[..depth].last() {
            None => message!("search(start)"),
            Some(&made) => message!("search(after {name})", name = short_move_name(made)),
        })
    }
}
