//! Depth-first search over the river, short jumps first. The memo lesson and the strategy that
//! remembers only stones are this one search, with different ideas of "been here before".

use super::super::next_jumps;
use super::River;
use crate::trace::{Entry, Frame, Move, Role, Sheet, Stop};
use crate::words::series;

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    /// The jump lands on no stone.
    Misses(Move),
    /// The jump lands where the search has been before.
    Known(Move),
    Lands(Move),
    /// Every jump from where this one landed has failed.
    Fails(Move),
}

pub struct Search<'a> {
    river: &'a River,
    /// Whether the arriving jump is part of what is remembered.
    remembers_jumps: bool,
    /// The call stack.
    pub path: Vec<Move>,
    /// For each stone, the jumps that it has failed with, and how many calls each failure would
    /// take with no memo.
    memo: Vec<Vec<(usize, f64)>>,
    /// Calls that the memo has saved.
    pub saved: f64,
}

impl<'a> Search<'a> {
    pub fn new(river: &'a River, remembers_jumps: bool) -> Self {
        Self { river, remembers_jumps, path: Vec::new(), memo: vec![Vec::new(); river.stones.len()], saved: 0.0 }
    }

    /// Whether the search crosses. The stack is explicit, since it gets as deep as the river is long.
    pub fn run(&mut self, tell: &mut dyn FnMut(&Self, Event) -> Result<(), Stop>) -> Result<bool, Stop> {
        let mut calls = vec![(next_jumps(0), 1.0)];
        while let Some((untried, cost)) = calls.last_mut() {
            let from = self.path.last().map_or(0, |last| last.to);
            if from == self.river.end {
                return Ok(true);
            }
            let event = if let Some(length) = untried.next() {
                let jump = Move { from, to: from + length };
                match self.river.index_of(jump.to).map(|stone| self.recall(stone, length)) {
                    None => Event::Misses(jump),
                    Some(Some(known_cost)) => {
                        *cost += known_cost;
                        self.saved += known_cost;
                        Event::Known(jump)
                    }
                    Some(None) => {
                        self.path.push(jump);
                        calls.push((next_jumps(length), 1.0));
                        Event::Lands(jump)
                    }
                }
            } else {
                let cost = *cost;
                calls.pop();
                let (Some(jump), Some(caller), Some(stone)) =
                    (self.path.pop(), calls.last_mut(), self.river.index_of(from))
                else {
                    break;
                };
                caller.1 += cost;
                self.memo[stone].push((jump.length(), cost));
                Event::Fails(jump)
            };
            tell(self, event)?;
        }
        Ok(false)
    }

    fn recall(&self, stone: usize, jump: usize) -> Option<f64> {
        self.memo[stone].iter().find(|&&(failed, _)| failed == jump || !self.remembers_jumps).map(|&(_, cost)| cost)
    }

    /// Says and shows `event`, except for why a known place is passed over.
    pub fn show<'f>(&self, event: Event, frame: &'f mut Frame) -> &'f mut Frame {
        let (Event::Misses(jump) | Event::Known(jump) | Event::Lands(jump) | Event::Fails(jump)) = event;
        let (Move { from, to }, length) = (jump, jump.length());
        match event {
            Event::Misses(_) => {
                frame.say(format!("A jump of {length} from {from} finds no stone at {to}.")).hop(from, to, Role::Bad)
            }
            Event::Known(_) => frame.hop(from, to, Role::Candidate),
            Event::Lands(_) => {
                frame.say(format!("A jump of {length} from {from} lands on {to}, so the search goes on from there."))
            }
            Event::Fails(_) => frame
                .say(format!("Nothing works from {to} after a jump of {length}. Note that, and go back to {from}."))
                .cell(to, Role::Bad),
        };
        self.show_state(frame.variable("stone", to).variable("jump", length), self.river.index_of(to))
    }

    pub fn show_state<'f>(&self, frame: &'f mut Frame, current: Option<usize>) -> &'f mut Frame {
        frame.frog(self.path.last().map_or(0, |last| last.to)).route(&self.path).variable("depth", self.path.len());
        frame.sheet(|| {
            let (memo, remembers_jumps) = (self.memo.clone(), self.remembers_jumps);
            let line = move |stone: usize| match &memo[stone][..] {
                [] => Entry::plain(""),
                failed if remembers_jumps => Entry::new(
                    format!("fails after a jump of {}", series(failed.iter().map(|(jump, _)| jump))),
                    Role::Bad,
                ),
                _ => Entry::new("visited", Role::Bad),
            };
            let sheet = Sheet::lines(if remembers_jumps { "memo" } else { "visited" }, self.memo.len(), line);
            Sheet { focus: current.map(|stone| (stone, 0)), ..sheet.headed(self.river.stones.clone()) }
        })
    }
}

impl Event {
    /// Both lessons lay their code out alike.
    pub fn line(self) -> usize {
        match self {
            Self::Known(_) => 2,
            Self::Misses(_) => 4,
            Self::Lands(_) => 5,
            Self::Fails(_) => 6,
        }
    }
}
