//! The work that each rung takes on one puzzle, from trying everything to greedy.
//!
//! A rung has the budget of its lesson, so whatever a lesson counts, the ladder counts too.

use crate::puzzles::Puzzle;
use crate::state::puzzle::measurement::Count;
use crate::state::puzzle::queries::CountWork;
use crate::state::shared::jobs::Job;
use crate::trace::{Description, MOST_STEPS};
use crate::words::{Message, message};

/// The page counts this much of each rung at every edit, and leaves a longer one to a worker.
const STEPS_ON_THE_PAGE: usize = 500_000;
const LARGEST_ON_THE_PAGE: usize = 2_000;

/// It has no rungs for a puzzle that has no ladder.
#[derive(Default)]
pub struct Ladder {
    pub rungs: Vec<Rung>,
}

pub struct Rung {
    algorithm: usize,
    pub description: &'static Description,
    /// The error says why there is none.
    pub count: Result<Count, Uncounted>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Uncounted {
    Awaited,
    TooMany,
    /// Its worker failed.
    NotRun,
}

impl Rung {
    fn new(puzzle: &Puzzle, algorithm: usize, count: Result<Count, Uncounted>) -> Self {
        Self { algorithm, description: puzzle.kind().algorithms()[algorithm].description(), count }
    }

    /// With no worker.
    pub fn counted(puzzle: &Puzzle, algorithm: usize) -> Self {
        Self::new(puzzle, algorithm, Count::of(puzzle, algorithm, MOST_STEPS).ok_or(Uncounted::TooMany))
    }

    pub fn work(&self) -> Message {
        match self.count {
            Ok(count) => (self.description.operations)(count.operations),
            Err(Uncounted::Awaited) => message!("counting…"),
            Err(Uncounted::TooMany) => message!("too many to count here"),
            Err(Uncounted::NotRun) => message!("not run"),
        }
    }

    fn is_awaited(&self) -> bool {
        matches!(self.count, Err(Uncounted::Awaited))
    }
}

impl Ladder {
    pub fn of(puzzle: &Puzzle) -> Self {
        let ids = puzzle.kind().lesson_plan().ladder.map_or(&[][..], |(ids, _)| ids);
        let is_small = puzzle.size() <= LARGEST_ON_THE_PAGE;
        let rung = |algorithm| {
            let count = is_small.then(|| Count::of(puzzle, algorithm, STEPS_ON_THE_PAGE)).flatten();
            Rung::new(puzzle, algorithm, count.ok_or(Uncounted::Awaited))
        };
        Self { rungs: ids.iter().filter_map(|id| puzzle.kind().algorithm_index(id)).map(rung).collect() }
    }

    /// Has `job` count the rungs that are awaited.
    pub fn count(&mut self, puzzle: &Puzzle, job: &mut Job<CountWork>) {
        let awaited: Vec<&mut Rung> = self.rungs.iter_mut().filter(|rung| rung.is_awaited()).collect();
        let algorithms: Vec<usize> = awaited.iter().map(|rung| rung.algorithm).collect();
        job.want(puzzle, (!algorithms.is_empty()).then_some(CountWork(algorithms)));
        if job.state.is_running() {
            return;
        }
        let counts = job.fresh();
        for (index, rung) in awaited.into_iter().enumerate() {
            rung.count =
                counts.as_ref().map_or(Err(Uncounted::NotRun), |counts| counts[index].ok_or(Uncounted::TooMany));
        }
    }
}
