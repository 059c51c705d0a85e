//! For each stone, the set of jump lengths that arrive there. O(states).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Entry, Frame, Role, Shape, Sheet, Strip};
use crate::puzzles::river::custom_marks::frog_on;
use crate::puzzles::river::rules::{River, next_jumps};
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::packed;
use crate::words::{Message, Value, any_of, message, series, units};

pub static ALGORITHM: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "sets",
        title: message!("Sets of arriving jumps"),
        cost: message!("O(states), about n√n on a full river"),
        operations: units::jumps,
        listing: message!(
            "if there is no stone at 0: return false             @CannotStart
arrivals[0] = {{0}}                                 @Starts
for each stone, from left to right:                 @Skips
    for last in arrivals[stone]:
        for jump in last - 1, last, last + 1, if at least 1:
            if there is a stone at stone + jump:    @Misses
                add jump to arrivals[stone + jump]  @Adds @HasIt
return arrivals[end] is not empty                   @Ends"
        ),
        sheet: Some(open_sheet::<Sets>),
        method: MethodNotes {
            problem: "river",
            technique: Technique::Table,
            why: message!(
                "It visits the memo's states from left to right, so each stone's set is complete before a jump \
                 leaves it."
            ),
            state: message!("arrivals[stone] holds every jump with which the frog can land on that stone."),
            rule: message!(
                "The frog can arrive at a stone with a jump k if it can arrive k cells earlier with k − 1, k or k \
                 + 1."
            ),
            sources: in_each_language!("river/sets"),
        },
    },
    run,
    misstep: None,
};

/// Looking a stone up costs about as much as this many plain steps.
const LOOKUP_COST: usize = 3;

fn run(river: &River, trace: &mut Trace<River>) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let mut arrivals = vec![Vec::new(); river.stones.len()];
    arrivals[0].push(0);
    trace.note(Event::Starts, &arrivals)?;
    for (index, &stone) in river.stones.iter().enumerate().filter(|&(_, &stone)| stone < river.end) {
        if arrivals[index].is_empty() {
            trace.note(Event::Skips { stone }, &arrivals)?;
        }
        for last in arrivals[index].clone().into_iter().rev() {
            for jump in next_jumps(last) {
                let attempt = Attempt { stone, last, jump };
                let event = match river.index_of(stone + jump) {
                    None => Event::Misses(attempt),
                    // Only this stone adds `jump` there, so if it is in the set, it is the latest.
                    Some(landing) if arrivals[landing].last() == Some(&jump) => Event::HasIt(attempt),
                    Some(landing) => {
                        arrivals[landing].push(jump);
                        Event::Adds(attempt)
                    }
                };
                trace.charge(LOOKUP_COST);
                trace.answer_shows_if(matches!(event, Event::Adds(_)) && stone + jump == river.end);
                trace.work(event, &arrivals)?;
            }
        }
    }
    trace.note(Event::Ends, &arrivals)?;
    Ok(Claim::Solvable(!at_end(river, &arrivals).is_empty()))
}

fn at_end<'a>(river: &River, arrivals: &'a [Vec<usize>]) -> &'a [usize] {
    river.index_of(river.end).map_or(&[], |index| &arrivals[index])
}

#[derive(Clone, Copy)]
struct Attempt {
    stone: usize,
    last: usize,
    jump: usize,
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Skips { stone: usize },
    Misses(Attempt),
    Adds(Attempt),
    HasIt(Attempt),
    Ends,
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = [Vec<usize>];

    fn sentence(self, river: &River, arrivals: &[Vec<usize>]) -> Message {
        match self {
            Self::Starts => {
                message!("The frog stands on 0 as if it had come with a jump of 0, so its first jump is 1.")
            }
            Self::Skips { stone } => message!("Nothing arrives at {stone}, so nothing leaves it.", stone),
            Self::Misses(Attempt { stone, last, jump }) => message!(
                "From {stone}, after a jump of {last}, a jump of {jump} lands on {to}, where there is no stone.",
                stone,
                last,
                jump,
                to = stone + jump
            ),
            Self::Adds(Attempt { stone, last, jump }) => message!(
                "From {stone}, after a jump of {last}, a jump of {jump} lands on {to}, so {jump} joins that stone's set.",
                stone,
                last,
                jump,
                to = stone + jump
            ),
            Self::HasIt(Attempt { stone, last, jump }) => message!(
                "From {stone}, after a jump of {last}, a jump of {jump} lands on {to}, whose set already holds {jump}.",
                stone,
                last,
                jump,
                to = stone + jump
            ),
            Self::Ends => match at_end(river, arrivals) {
                [] => message!("No jump arrives at the last cell, so the frog is stuck."),
                jumps => message!(
                    "The frog can cross: it reaches the end with a jump of {jumps}.",
                    jumps = any_of(jumps.iter().rev())
                ),
            },
        }
    }

    fn show(self, river: &River, arrivals: &[Vec<usize>], frame: &mut Frame) {
        let current = match self {
            Self::Starts => {
                frog_on(&mut frame.marks, 0);
                Some(0)
            }
            Self::Skips { stone } => {
                frame.marks.focus(stone).cell(stone, Role::Bad);
                river.index_of(stone)
            }
            Self::Misses(attempt) | Self::Adds(attempt) | Self::HasIt(attempt) => {
                let Attempt { stone, last, jump } = attempt;
                frame.variable("stone", stone).variable("last", last).variable("jump", jump);
                frog_on(&mut frame.marks, stone).hop(stone, stone + jump, Role::good_if(river.has_stone(stone + jump)));
                river.index_of(stone + jump).or(river.index_of(stone))
            }
            Self::Ends => {
                if !at_end(river, arrivals).is_empty() {
                    frog_on(&mut frame.marks, river.end);
                }
                frame.marks.focus(river.end);
                Some(arrivals.len() - 1)
            }
        };
        frame.sheet(Sets { stones: river.stones.clone(), arrivals: arrivals.to_vec(), current });
    }
}

#[derive(Serialize, Deserialize)]
struct Sets {
    stones: Vec<usize>,
    /// For each stone, longest first.
    arrivals: Vec<Vec<usize>>,
    current: Option<usize>,
}

impl Sheet for Sets {
    fn title(&self) -> Message {
        message!("arrivals[stone]")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.stones.len(), self.current)
    }

    fn heading(&self, index: usize) -> Message {
        self.stones[index].to_message()
    }

    fn entry(&self, index: usize, _: usize) -> Entry {
        Entry::plain(message!("{{{jumps}}}", jumps = series(self.arrivals[index].iter().rev())))
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for Sets {
    fn current(&self) -> Option<usize> {
        self.current.map(|index| self.stones[index])
    }

    fn under(&self, cell: usize) -> Option<Entry> {
        let jumps = &self.arrivals[self.stones.binary_search(&cell).ok()?];
        Some(Entry::plain(packed(jumps.iter().rev())))
    }
}
