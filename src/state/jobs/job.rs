//! A query that is kept answered, and all the jobs of one page.

use std::any::Any;
use std::rc::Rc;

use super::queries::{self, Query, request};
use super::runner::{Order, Runner, Status, Work};
use crate::puzzles::Puzzle;

struct Asked<Q> {
    puzzle: Puzzle,
    query: Q,
}

impl<Q: Query> Work for Asked<Q> {
    fn is_quick(&self) -> bool {
        self.query.is_quick(&self.puzzle)
    }

    fn run(&self) -> Rc<dyn Any> {
        Rc::new(self.query.run(&self.puzzle))
    }

    fn request(&self) -> Option<Vec<u8>> {
        request(&self.puzzle, &self.query)
    }

    fn decode(&self, reply: &[u8]) -> Option<Rc<dyn Any>> {
        Some(Rc::new(postcard::from_bytes::<Q::Reply>(reply).ok()?))
    }
}

pub struct Job<Q> {
    asked: Option<Rc<Asked<Q>>>,
    pub runner: Runner,
}

impl<Q> Default for Job<Q> {
    fn default() -> Self {
        Self { asked: None, runner: Runner::default() }
    }
}

impl<Q: Query> Job<Q> {
    /// Keeps `query` answered for `puzzle`. Asking the same again changes nothing.
    pub fn want(&mut self, puzzle: &Puzzle, query: Option<Q>) {
        match query {
            Some(query) if self.asked.as_ref().is_some_and(|asked| asked.puzzle == *puzzle && asked.query == query) => {
            }
            Some(query) => self.start(puzzle, query),
            None => self.stop(),
        }
    }

    /// Starts an errand: a query that is answered once, each time that it is asked.
    pub fn start(&mut self, puzzle: &Puzzle, query: Q) {
        let asked = Rc::new(Asked { puzzle: puzzle.clone(), query });
        self.asked = Some(asked.clone());
        self.runner.start(asked);
    }

    /// An errand's reply, once. An errand is dropped if `puzzle` is no longer the one it was about.
    pub fn collect(&mut self, puzzle: &Puzzle) -> Option<Rc<Q::Reply>> {
        if self.asked.as_ref()?.puzzle != *puzzle {
            self.stop();
        }
        let reply = self.fresh()?;
        self.stop();
        Some(reply)
    }

    pub fn stop(&mut self) {
        self.asked = None;
        self.runner.stop();
    }

    /// The reply to the query that is wanted now.
    pub fn fresh(&self) -> Option<Rc<Q::Reply>> {
        self.latest().filter(|_| self.runner.status == Status::Settled)
    }

    /// The same, if that is `query`.
    pub fn reply_to(&self, query: &Q) -> Option<Rc<Q::Reply>> {
        self.fresh().filter(|_| self.asked.as_ref().is_some_and(|asked| asked.query == *query))
    }

    /// The reply to the query that is wanted now, or else to an earlier one.
    pub fn latest(&self) -> Option<Rc<Q::Reply>> {
        self.runner.reply.clone()?.downcast().ok()
    }
}

/// Declares each job once, for its field, its id and the way from the one to the other.
macro_rules! jobs {
    ($($field:ident: $query:ty as $id:ident,)*) => {
        #[derive(Default)]
        pub struct Jobs {
            $(pub $field: Job<$query>,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum JobId {
            $($id,)*
        }

        impl Jobs {
            pub fn runner(&self, id: JobId) -> &Runner {
                match id {
                    $(JobId::$id => &self.$field.runner,)*
                }
            }

            pub fn runner_mut(&mut self, id: JobId) -> &mut Runner {
                match id {
                    $(JobId::$id => &mut self.$field.runner,)*
                }
            }

            pub fn take_orders(&mut self) -> Vec<(JobId, Order)> {
                let mut orders = Vec::new();
                for id in [$(JobId::$id),*] {
                    for order in std::mem::take(&mut self.runner_mut(id).orders) {
                        orders.push((id, order));
                    }
                }
                orders
            }
        }
    };
}

jobs! {
    reading: queries::Read as Reading,
    solving: queries::Solve as Solving,
    solving_cases: queries::SolveCases as SolvingCases,
    explaining: queries::Explain as Explaining,
    inspecting: queries::Inspect as Inspecting,
    routing: queries::NthRoute as Routing,
    advising: queries::Advise as Advising,
    measuring: queries::Measure as Measuring,
    rival_measuring: queries::Measure as RivalMeasuring,
    seeking: queries::FrameAt as Seeking,
    rival_seeking: queries::FrameAt as RivalSeeking,
    searching: queries::Search as Searching,
    misstep: queries::FindMisstep as Misstep,
    rival_misstep: queries::FindMisstep as RivalMisstep,
    shrinking: queries::Shrink as Shrinking,
    generating: queries::Generate as Generating,
    test_cases: queries::MakeTestCases as TestCases,
}

impl JobId {
    /// Those that the board or the answer may be waiting for, once there is a puzzle.
    pub const OF_THE_STAGE: [Self; 6] =
        [Self::Solving, Self::Measuring, Self::RivalMeasuring, Self::Seeking, Self::RivalSeeking, Self::Searching];
}

impl Jobs {
    /// Stops what the open tab has asked for.
    pub fn leave_tab(&mut self) {
        self.explaining.stop();
        self.inspecting.stop();
        self.routing.stop();
        self.advising.stop();
        self.measuring.stop();
        self.rival_measuring.stop();
        self.seeking.stop();
        self.rival_seeking.stop();
        self.searching.stop();
        self.misstep.stop();
        self.rival_misstep.stop();
        self.shrinking.stop();
    }
}
