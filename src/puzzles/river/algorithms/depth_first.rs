//! Recursion that tries short jumps first, and may remember where it has failed before.
//!
//! With no memory it is O(3ⁿ). It is as right if it remembers each (stone, jump), at O(states). It tempts
//! and fails if it remembers only the stones.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Entry, Frame, Move, Role, Shape, Sheet, Strip};
use crate::puzzles::river::custom_marks::frog_on;
use crate::puzzles::river::rules::{River, last_jump, next_jumps};
use crate::trace::{
    Algorithm, Description, MethodNotes, Misstep, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
    python_only,
};
use crate::words::{Message, Value, grouped, message, packed, plural, sentences, series, units, verbatim};

pub static PLAIN: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "recursion",
        title: message!("Plain recursion"),
        cost: message!("O(3ⁿ)"),
        operations: units::jumps,
        listing: message!(
            "cross(stone, last):
    if stone is the end: return true                    @Crosses
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue  @Misses
        if cross(stone + jump, jump):                   @Lands
            return true
    return false                                        @Fails @GivesUp
return there is a stone at 0 and cross(0, 0)            @Starts @CannotStart"
        ),
        sheet: None,
        method: MethodNotes {
            problem: "river",
            technique: Technique::Recursion,
            why: message!(
                "It tries every sequence of jumps, and keeps nothing, so it fails from the same place again and \
                 again."
            ),
            state: message!(
                "cross(stone, last) says whether the frog can finish from that stone, having landed there with a \
                 jump of last."
            ),
            rule: message!(
                "cross is true at the end. Elsewhere, it is true if cross(stone + jump, jump) is, for some jump \
                 within 1 of last that lands on a stone."
            ),
            sources: in_each_language!("river/recursion"),
        },
    },
    run: |river, trace| run(river, Memory::None, trace),
    misstep: None,
};

pub static MEMO: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "memo",
        title: message!("Depth-first with a memo"),
        cost: message!("O(states), against O(3ⁿ) with no memo"),
        operations: units::jumps,
        listing: message!(
            "cross(stone, last):
    if stone is the end: return true                    @Crosses
    if (stone, last) is in the memo: return false       @Recalls
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue  @Misses
        if cross(stone + jump, jump):                   @Lands
            return true
    add (stone, last) to the memo; return false         @Fails @GivesUp
return there is a stone at 0 and cross(0, 0)            @Starts @CannotStart"
        ),
        sheet: Some(open_sheet::<Failures>),
        method: MethodNotes {
            problem: "river",
            technique: Technique::Memo,
            why: message!(
                "It still tries every jump, but it fails from each (stone, last) once, and then looks that up."
            ),
            state: message!(
                "cross(stone, last) says whether the frog can finish from that stone, having landed there with a \
                 jump of last."
            ),
            rule: message!(
                "cross is true at the end. Elsewhere, it is true if cross(stone + jump, jump) is, for some jump \
                 within 1 of last that lands on a stone."
            ),
            sources: in_each_language!("river/memo"),
        },
    },
    run: |river, trace| run(river, Memory::StonesAndJumps, trace),
    misstep: None,
};

pub static VISITED: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "visited",
        title: message!("Remember only the stones"),
        cost: message!("O(n)"),
        operations: units::jumps,
        listing: message!(
            "cross(stone, last):
    if stone is the end: return true                    @Crosses
    if stone was visited: return false                  @Recalls
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue  @Misses
        if cross(stone + jump, jump):                   @Lands
            return true
    mark stone as visited; return false                 @Fails @GivesUp
return there is a stone at 0 and cross(0, 0)            @Starts @CannotStart"
        ),
        sheet: Some(open_sheet::<Failures>),
        method: MethodNotes {
            problem: "river",
            technique: Technique::Memo,
            why: message!("It has a memo, but the memo's key leaves out something that the answer depends on."),
            state: message!("It takes the stone alone for the state."),
            rule: message!(
                "It hopes that a stone which failed once always fails. But another arriving jump allows other \
                 jumps onward."
            ),
            sources: python_only!("river/visited"),
        },
    },
    run: |river, trace| run(river, Memory::Stones, trace),
    misstep: Some(misstep),
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Memory {
    None,
    StonesAndJumps,
    Stones,
}

fn run(river: &River, memory: Memory, trace: &mut Trace<River>) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    // What one event costs, in plain steps.
    let cost = if memory == Memory::Stones { 3 } else { 6 };
    let mut search = Search::new(river, memory);
    trace.enter("cross", &[0, 0], [0, 0])?;
    trace.note(Event::Starts, &search)?;
    while let Some(event) = search.advance(river) {
        trace.charge(cost);
        if let Event::Lands(jump) | Event::Recalls(jump) = event {
            trace.enter("cross", &[jump.to, jump.length()], [jump.to, jump.length()])?;
        }
        trace.answer_shows_if(matches!(event, Event::Lands(jump) if jump.to == river.end));
        match event {
            Event::Fails(_) => trace.note(event, &search)?,
            _ => trace.work(event, &search)?,
        }
        if let Event::Fails(_) | Event::Recalls(_) = event {
            trace.leave(false);
        }
    }
    let crosses = Move::end_of(&search.path) == river.end;
    trace.note(if crosses { Event::Crosses } else { Event::GivesUp }, &search)?;
    Ok(Claim::Solvable(crosses))
}

/// The stack is explicit, since it gets as deep as the river is long.
struct Search {
    memory: Memory,
    path: Vec<Move>,
    calls: Vec<Call>,
    /// For each stone, the jumps that it has failed with.
    memo: Vec<Vec<Failure>>,
    calls_saved: f64,
}

/// A call's `cost` is the calls that it would take with no memo. Only the size of that count
/// matters, and a float's is exact for as long as it can be read.
struct Call {
    untried: RangeInclusive<usize>,
    cost: f64,
}

#[derive(Clone)]
struct Failure {
    jump: usize,
    cost: f64,
}

impl Search {
    fn new(river: &River, memory: Memory) -> Self {
        let calls = vec![Call { untried: next_jumps(0), cost: 1.0 }];
        Self { memory, path: Vec::new(), calls, memo: vec![Vec::new(); river.stones.len()], calls_saved: 0.0 }
    }

    /// `None` once the frog is across, or the first call has failed.
    fn advance(&mut self, river: &River) -> Option<Event> {
        let from = Move::end_of(&self.path);
        if from == river.end {
            return None;
        }
        let call = self.calls.last_mut()?;
        let Some(length) = call.untried.next() else { return self.fail(river) };
        let jump = Move { from, to: from + length };
        let Some(stone) = river.index_of(jump.to) else { return Some(Event::Misses(jump)) };
        if let Some(known) =
            self.memo[stone].iter().find(|failure| failure.jump == length || self.memory == Memory::Stones)
        {
            call.cost += known.cost;
            self.calls_saved += known.cost;
            return Some(Event::Recalls(jump));
        }
        self.path.push(jump);
        self.calls.push(Call { untried: next_jumps(length), cost: 1.0 });
        Some(Event::Lands(jump))
    }

    fn fail(&mut self, river: &River) -> Option<Event> {
        let cost = self.calls.pop()?.cost;
        let jump = self.path.pop()?;
        self.calls.last_mut()?.cost += cost;
        if self.memory != Memory::None {
            self.memo[river.index_of(jump.to)?].push(Failure { jump: jump.length(), cost });
        }
        Some(Event::Fails(jump))
    }
}

/// The first time that the search passes over a jump of a route that crosses.
fn misstep(river: &River) -> Option<Misstep> {
    let route = river.solve().route;
    let is_on_route =
        |jump: Move| route.binary_search(&jump.from).is_ok_and(|index| route.get(index + 1) == Some(&jump.to));
    let mut search = Search::new(river, Memory::Stones);
    for step in 1.. {
        if let Event::Recalls(jump) = search.advance(river)?
            && is_on_route(jump)
        {
            let reason = message!(
                "It passes over {stone} as visited. \
                 But this time the frog arrives with a jump of {length}, and from that it gets across.",
                stone = jump.to,
                length = jump.length()
            );
            return Some(Misstep { step, jump: None, reason });
        }
    }
    None
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Misses(Move),
    /// The jump lands where the search has failed before.
    Recalls(Move),
    Lands(Move),
    /// Every jump from where this one landed has failed.
    Fails(Move),
    Crosses,
    GivesUp,
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = Search;

    fn sentence(self, _: &River, search: &Search) -> Message {
        let has_memo = search.memory == Memory::StonesAndJumps;
        let saving = match search.calls_saved {
            _ if !has_memo => Message::Nothing,
            0.0 => message!("No call came twice, so here the memo saved nothing."),
            saved => message!("The memo saved {calls}.", calls = calls(saved)),
        };
        match self {
            Self::Starts if search.memory == Memory::None => {
                message!("Start with cross(0, 0): on stone 0, as if after a jump of 0.")
            }
            Self::Starts if has_memo => message!("Start with cross(0, 0) and an empty memo."),
            Self::Starts => message!("Start with cross(0, 0) and no stone visited."),
            Self::Misses(jump @ Move { from, to }) => {
                message!("A jump of {length} from {from} finds no stone at {to}.", length = jump.length(), from, to)
            }
            Self::Recalls(jump) if has_memo => message!(
                "The memo knows that {to} fails after a jump of {length}, so that search is not run again.",
                to = jump.to,
                length = jump.length()
            ),
            Self::Recalls(jump) => message!(
                "{to} was visited before, so the jump of {length} to it is passed over.",
                to = jump.to,
                length = jump.length()
            ),
            Self::Lands(jump @ Move { from, to }) => message!(
                "A jump of {length} from {from} lands on {to}, so the search goes on from there.",
                length = jump.length(),
                from,
                to
            ),
            Self::Fails(jump @ Move { from, to }) if search.memory == Memory::None => {
                message!(
                    "Nothing works from {to} after a jump of {length}, so go back to {from}.",
                    to,
                    length = jump.length(),
                    from
                )
            }
            Self::Fails(jump @ Move { from, to }) => message!(
                "Nothing works from {to} after a jump of {length}. Note that, and go back to {from}.",
                to,
                length = jump.length(),
                from
            ),
            Self::Crosses => sentences(&[message!("The frog is across."), saving]),
            Self::GivesUp if search.memory != Memory::Stones => {
                sentences(&[message!("Every jump has failed, so the frog is stuck."), saving])
            }
            Self::GivesUp => message!("Nothing is left to try, so this strategy says that the frog is stuck."),
        }
    }

    fn show(self, river: &River, search: &Search, frame: &mut Frame) {
        let marks = frog_on(&mut frame.marks, Move::end_of(&search.path)).trail(&search.path);
        let jump = match self {
            Self::Starts | Self::Crosses | Self::GivesUp => None,
            Self::Misses(jump) => {
                marks.hop(jump.from, jump.to, Role::Bad);
                Some(jump)
            }
            Self::Recalls(jump) => {
                marks.hop(jump.from, jump.to, Role::Candidate);
                Some(jump)
            }
            Self::Lands(jump) => {
                frame.motion = Some(jump);
                Some(jump)
            }
            Self::Fails(jump) => {
                marks.cell(jump.to, Role::Bad);
                frame.motion = Some(jump.reversed());
                Some(jump)
            }
        };
        let last = last_jump(&search.path);
        match self {
            Self::Starts => &mut *frame,
            Self::Misses(jump) => {
                frame.variable("stone", jump.from).variable("last", last).variable("jump", jump.length())
            }
            Self::Lands(jump) => {
                let last = last_jump(&search.path[..search.path.len() - 1]);
                frame.variable("stone", jump.from).variable("last", last).variable("jump", jump.length())
            }
            // These lines run in the call for the stone that was landed on.
            Self::Recalls(jump) | Self::Fails(jump) => frame.variable("stone", jump.to).variable("last", jump.length()),
            Self::Crosses | Self::GivesUp => frame.variable("stone", Move::end_of(&search.path)).variable("last", last),
        };
        let depth = match self {
            Self::Lands(_) => search.path.len() - 1,
            Self::Recalls(_) | Self::Fails(_) => search.path.len() + 1,
            _ => search.path.len(),
        };
        frame.tally(message!("depth"), depth);
        if jump.is_some() && search.memory == Memory::StonesAndJumps {
            frame.tally(message!("saved"), calls(search.calls_saved));
        }
        if search.memory == Memory::None {
            return;
        }
        frame.sheet(Failures {
            memory: search.memory,
            stones: river.stones.clone(),
            jumps: search.memo.iter().map(|failures| failures.iter().map(|failure| failure.jump).collect()).collect(),
            current: jump.and_then(|jump| river.index_of(jump.to)),
        });
    }
}

fn calls(count: f64) -> Message {
    match count {
        ..1e15 => plural!("{count} call", "{count} calls", count = grouped(count as u64)),
        _ => message!("more than 10^{exponent} calls", exponent = (count.min(f64::MAX).log10() - 1e-9) as usize),
    }
}

#[derive(Serialize, Deserialize)]
struct Failures {
    memory: Memory,
    stones: Vec<usize>,
    jumps: Vec<Vec<usize>>,
    current: Option<usize>,
}

impl Sheet for Failures {
    fn title(&self) -> Message {
        if self.memory == Memory::Stones { message!("visited") } else { message!("memo") }
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.stones.len(), self.current)
    }

    fn heading(&self, index: usize) -> Message {
        self.stones[index].to_message()
    }

    fn entry(&self, index: usize, _: usize) -> Entry {
        match &self.jumps[index][..] {
            [] => Entry::default(),
            _ if self.memory == Memory::Stones => Entry::marked(message!("visited"), Role::Bad),
            jumps => Entry::marked(message!("fails after a jump of {jumps}", jumps = series(jumps)), Role::Bad),
        }
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for Failures {
    fn current(&self) -> Option<usize> {
        self.current.map(|index| self.stones[index])
    }

    fn under(&self, cell: usize) -> Option<Entry> {
        Some(match &self.jumps[self.stones.binary_search(&cell).ok()?][..] {
            [] => Entry::default(),
            _ if self.memory == Memory::Stones => Entry::marked(verbatim("✓"), Role::Bad),
            jumps => Entry::marked(packed(jumps.iter()), Role::Bad),
        })
    }
}
