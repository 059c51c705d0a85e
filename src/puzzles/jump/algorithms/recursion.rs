//! The fewest jumps to an index, by asking of each index that it could be reached from.
//!
//! Plain recursion asks the same again and again, at O(2ⁿ). With a memo it is O(n²).

use strum::IntoStaticStr;

use super::table::{INFINITY, Table, shown};
use crate::model::{Claim, Frame, Mark, Role};
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, message, units};

pub static PLAIN: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "recursion",
        title: message!("Plain recursion"),
        cost: message!("O(2ⁿ)"),
        operations: units::jumps,
        listing: message!(
            "fewest(j):
    if j = 0: return 0                   @IsStart
    best = ∞
    for each i before j that reaches j:
        best = min(best, fewest(i) + 1)  @Asks
    return best                          @Answers
return fewest(last)                      @Starts @Ends"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Recursion,
            why: message!(
                "It tries every way that the last jump could have been made, and keeps nothing, so it asks the \
                 same questions again and again."
            ),
            state: message!("fewest(j) is the fewest jumps from index 0 to index j."),
            rule: message!(
                "fewest(0) = 0. Otherwise, fewest(j) = 1 + the least fewest(i) of the indices i that reach j."
            ),
            sources: in_each_language!("jump/recursion"),
        },
    },
    run: |game, trace| run(game, None, trace),
    misstep: None,
};

pub static MEMO: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "memo",
        title: message!("Recursion with a memo"),
        cost: message!("O(n²)"),
        operations: units::jumps,
        listing: message!(
            "fewest(j):
    if j = 0: return 0                   @IsStart
    if j is in the memo: return memo[j]  @Recalls
    best = ∞
    for each i before j that reaches j:
        best = min(best, fewest(i) + 1)  @Asks
    memo[j] = best; return best          @Answers
return fewest(last)                      @Starts @Ends"
        ),
        sheet: Some(open_sheet::<Table>),
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Memo,
            why: message!("It still tries every last jump, but each question is answered once and then looked up."),
            state: message!("fewest(j) is the fewest jumps from index 0 to index j."),
            rule: message!(
                "fewest(0) = 0. Otherwise, fewest(j) = 1 + the least fewest(i) of the indices i that reach j."
            ),
            sources: in_each_language!("jump/memo"),
        },
    },
    run: |game, trace| run(game, Some(vec![None; game.nums.len()]), trace),
    misstep: None,
};

/// The stack is explicit, since it gets as deep as the list is long.
struct Search {
    calls: Vec<Call>,
    memo: Option<Vec<Option<usize>>>,
}

#[derive(Clone, Copy)]
struct Call {
    j: usize,
    /// The next index that it might be reached from.
    i: usize,
    best: usize,
}

fn run(game: &JumpGame, memo: Option<Vec<Option<usize>>>, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let mut search = Search { calls: vec![Call { j: game.end(), i: 0, best: INFINITY }], memo };
    trace.enter("fewest", &[game.end()], [game.end(), 0])?;
    trace.note(Event::Starts, &search)?;
    let mut jumps = INFINITY;
    while let Some(&Call { j, i: first, best }) = search.calls.last() {
        let known = search.memo.as_ref().and_then(|memo| memo[j]);
        let untried = if known.is_some() { j..j } else { first..j };
        let source = untried.clone().find(|&i| game.reach(i) >= j);
        trace.charge(source.unwrap_or(j) - untried.start + 2);
        let depth = search.calls.len();
        if let Some(i) = source {
            search.calls[depth - 1].i = i + 1;
            search.calls.push(Call { j: i, i: 0, best: INFINITY });
            trace.enter("fewest", &[i], [i, 0])?;
            trace.work(Event::Asks { j, i, best }, &search)?;
            continue;
        }
        let event = match (j, known) {
            (0, _) => Event::IsStart,
            (_, Some(known)) => Event::Recalls { j, known },
            (_, None) => Event::Answers { j, best },
        };
        jumps = if j == 0 { 0 } else { known.unwrap_or(best) };
        if let Some(memo) = search.memo.as_mut().filter(|_| j > 0) {
            memo[j] = Some(jumps);
        }
        trace.answer_shows_if(depth == 1);
        trace.note(event, &search)?;
        trace.leave(shown(jumps));
        search.calls.pop();
        if let Some(caller) = search.calls.last_mut() {
            caller.best = caller.best.min(jumps.saturating_add(1));
        }
    }
    trace.note(Event::Ends { jumps }, &search)?;
    Ok(Claim::Fewest(Some(jumps).filter(|&jumps| jumps != INFINITY)))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Asks { j: usize, i: usize, best: usize },
    IsStart,
    Recalls { j: usize, known: usize },
    Answers { j: usize, best: usize },
    Ends { jumps: usize },
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = Search;

    fn sentence(self, game: &JumpGame, _: &Search) -> Message {
        match self {
            Self::Starts => {
                message!("Ask for fewest({last}): the fewest jumps that land on the last index.", last = game.end())
            }
            Self::Asks { j, i, .. } => message!("The jump to {j} could come from {i}, so ask for fewest({i}).", j, i),
            Self::IsStart => message!("The frog starts on 0, so fewest(0) is 0."),
            Self::Recalls { j, known } => {
                message!(
                    "The memo knows that fewest({j}) is {known}, so nothing more is asked.",
                    j,
                    known = shown(known)
                )
            }
            Self::Answers { j, best: INFINITY } => message!("No way leads from 0 to {j}, so fewest({j}) is ∞.", j),
            Self::Answers { j, best } => {
                message!("Every way to {j} has been tried, so fewest({j}) is {best}.", j, best)
            }
            Self::Ends { jumps: INFINITY } => message!("The answer is ∞, so the end cannot be reached."),
            Self::Ends { jumps } => message!("The first call has its answer: {jumps}.", jumps = units::jumps(jumps)),
        }
    }

    fn show(self, game: &JumpGame, search: &Search, frame: &mut Frame) {
        const MOST_HOPS: usize = 200;
        for pair in search.calls.windows(2).rev().take(MOST_HOPS) {
            frame.marks.hop(pair[1].j, pair[0].j, Role::Current);
        }
        let current = search.calls.last().map_or(game.end(), |call| call.j);
        let role = match self {
            Self::Starts => Role::Current,
            Self::Asks { j, i, best } => {
                frame.variable("j", j).variable("i", i).variable("best", shown(best));
                Role::Current
            }
            Self::IsStart => {
                frame.variable("j", current);
                Role::Good
            }
            Self::Recalls { j, known } => {
                frame.variable("j", j);
                Role::good_if(known != INFINITY)
            }
            Self::Answers { j, best } => {
                frame.variable("j", j).variable("best", shown(best));
                Role::good_if(best != INFINITY)
            }
            Self::Ends { jumps } => Role::good_if(jumps != INFINITY),
        };
        frame.marks.focus(current).cell(current, role).meaning(Mark::Hop(Role::Current), message!("calls under way"));
        frame.marks.meaning(Mark::Cell(Role::Current), message!("asked about"));
        frame.marks.meaning(Mark::Cell(Role::Bad), message!("out of reach"));
        if let Some(memo) = &search.memo {
            frame.sheet(Table { title: message!("memo"), fewest: memo.clone(), current });
        }
    }
}
