//! Depth-first search, short jumps first, that never searches on from where it has failed before.
//!
//! It is right if it remembers each (stone, jump), at O(states). It tempts and fails if it
//! remembers only the stones.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Entry, Frame, Move, Role, Shape, Sheet, Strip};
use crate::puzzles::river::pose::frog_on;
use crate::puzzles::river::rules::{River, next_jumps};
use crate::trace::{Algorithm, Description, Misstep, Narrate, Stop, Trace, open_sheet};
use crate::words::{Message, Value, grouped, message, plural, series, units};
use crate::words::{packed, verbatim};

pub static MEMO: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "memo",
        title: message!("Depth-first with a memo"),
        cost: message!("O(states), against O(3ⁿ) with no memo"),
        operations: units::jumps,
        listing: message!(
            "cross(stone, last):                                     @Starts @CannotStart
    if stone is the end: return true                    @Crosses
    if (stone, last) is in the memo: return false       @Recalls
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue  @Misses
        if cross(stone + jump, jump): return true       @Lands
    add (stone, last) to the memo; return false         @Fails @GivesUp"
        ),
        sheet: Some(open_sheet::<Failures>),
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
            "cross(stone, last):                                     @Starts @CannotStart
    if stone is the end: return true                    @Crosses
    if stone was visited: return false                  @Recalls
    for jump in last - 1, last, last + 1, if at least 1:
        if there is no stone at stone + jump: continue  @Misses
        if cross(stone + jump, jump): return true       @Lands
    mark stone as visited; return false                 @Fails @GivesUp"
        ),
        sheet: Some(open_sheet::<Failures>),
    },
    run: |river, trace| run(river, Memory::Stones, trace),
    misstep: Some(misstep),
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Memory {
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
    trace.note(Event::Starts, &search)?;
    while let Some(event) = search.advance(river) {
        trace.charge(cost);
        match event {
            Event::Fails(_) => trace.note(event, &search)?,
            _ => trace.work(event, &search)?,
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
        self.memo[river.index_of(jump.to)?].push(Failure { jump: jump.length(), cost });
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
            return Some(Misstep { step, reason });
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
        let calls = calls(search.calls_saved);
        match self {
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
            Self::Fails(jump @ Move { from, to }) => message!(
                "Nothing works from {to} after a jump of {length}. Note that, and go back to {from}.",
                to,
                length = jump.length(),
                from
            ),
            Self::Crosses if has_memo => message!("The frog is across. The memo saved {calls}.", calls),
            Self::Crosses => message!("The frog is across."),
            Self::GivesUp if has_memo => {
                message!("Every jump has failed, so the frog is stuck. The memo saved {calls}.", calls)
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
        if let Some(jump) = jump {
            frame.variable("stone", jump.to).variable("jump", jump.length());
        }
        frame.tally(message!("depth"), search.path.len());
        if jump.is_some() && search.memory == Memory::StonesAndJumps {
            frame.tally(message!("saved"), calls(search.calls_saved));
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
