//! Every query that a worker can answer. Algorithms are named by their index.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::document::interpretation::Interpretation;
use super::measurement::{Count, Measurement};
use crate::model::{Advice, Frame, Move, Place, Why, advise, block};
use crate::puzzles::Recipe;
use crate::puzzles::{Outcome, Puzzle};
use crate::state::shared::jobs::Query;
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::trace::tree::{SearchLog, SearchOptions};
use crate::trace::{MOST_STEPS, Misstep};
use crate::words::Message;

type Answer = fn(&Puzzle, &[u8]) -> Option<Vec<u8>>;

const fn served<Q: Query>() -> (&'static str, Answer) {
    (Q::NAME, |puzzle, query| postcard::to_allocvec(&postcard::from_bytes::<Q>(query).ok()?.run(puzzle)).ok())
}

const SERVED: [(&str, Answer); 15] = [
    served::<Read>(),
    served::<SolveCases>(),
    served::<Solve>(),
    served::<Explain>(),
    served::<Inspect>(),
    served::<NthRoute>(),
    served::<Advise>(),
    served::<Measure>(),
    served::<CountWork>(),
    served::<FrameAt>(),
    served::<Search>(),
    served::<FindMisstep>(),
    served::<Shrink>(),
    served::<Generate>(),
    served::<MakeTestCases>(),
];

/// A worker's reply to a job's request.
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    let ((puzzle, name), query) = postcard::take_from_bytes::<(Puzzle, &str)>(request).ok()?;
    let (_, answer) = SERVED.iter().find(|(served, _)| *served == name)?;
    answer(&puzzle, query)
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve;

impl Query for Solve {
    const NAME: &'static str = "solve";
    type Reply = Outcome;

    fn is_quick(&self, puzzle: &Puzzle) -> bool {
        puzzle.solves_at_once()
    }

    fn run(&self, puzzle: &Puzzle) -> Outcome {
        puzzle.outcome()
    }
}

/// A long text, which is read as the puzzle's kind.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Read(pub Rc<str>);

impl Query for Read {
    const NAME: &'static str = "read";
    type Reply = Interpretation;

    fn is_quick(&self, _: &Puzzle) -> bool {
        false
    }

    fn run(&self, puzzle: &Puzzle) -> Interpretation {
        Interpretation::of(puzzle.kind(), &self.0)
    }
}

/// The answer to each case of a text, which is read as the puzzle's kind.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolveCases {
    pub text: Rc<str>,
    pub is_quick: bool,
    /// These are left unanswered.
    pub hidden: HiddenPuzzles,
}

/// By identity, since the query is compared at every action and its text may be long.
impl PartialEq for SolveCases {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.text, &other.text)
    }
}

impl Query for SolveCases {
    const NAME: &'static str = "cases";
    type Reply = Vec<Message>;

    fn is_quick(&self, _: &Puzzle) -> bool {
        self.is_quick
    }

    fn run(&self, puzzle: &Puzzle) -> Vec<Message> {
        let cases = puzzle.kind().read_all(&self.text).cases.into_iter();
        let answer = |puzzle: Puzzle| (!self.hidden.contains(&puzzle)).then(|| puzzle.outcome().summary.headline);
        cases.map(|case| case.ok().and_then(|reading| answer(reading.puzzle)).unwrap_or_default()).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Explain;

impl Query for Explain {
    const NAME: &'static str = "explain";
    type Reply = Why;

    fn run(&self, puzzle: &Puzzle) -> Why {
        puzzle.why()
    }
}

/// The place must be on the board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Inspect(pub Place);

impl Query for Inspect {
    const NAME: &'static str = "inspect";
    type Reply = Frame;

    fn run(&self, puzzle: &Puzzle) -> Frame {
        puzzle.inspect(self.0)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct NthRoute(pub u64);

impl Query for NthRoute {
    const NAME: &'static str = "route";
    type Reply = Option<Vec<usize>>;

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        puzzle.nth_route(self.0)
    }
}

/// Advice on a game, given the moves played so far.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advise(#[serde(with = "block::of_moves")] pub Vec<Move>);

impl Query for Advise {
    const NAME: &'static str = "advise";
    type Reply = Advice;

    fn run(&self, puzzle: &Puzzle) -> Advice {
        puzzle.game().map_or(Advice::LostFromTheStart, |game| advise(game, &self.0))
    }
}

/// Runs a lesson to its end, where that is too long for the page's thread.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Measure(pub usize);

impl Query for Measure {
    const NAME: &'static str = "measure";
    type Reply = Measurement;

    fn is_quick(&self, _: &Puzzle) -> bool {
        false
    }

    fn run(&self, puzzle: &Puzzle) -> Measurement {
        Measurement::of(puzzle, self.0)
    }
}

/// The work of some algorithms, where that is too much for the page's thread.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountWork(pub Vec<usize>);

impl Query for CountWork {
    const NAME: &'static str = "count";
    type Reply = Vec<Option<Count>>;

    fn is_quick(&self, _: &Puzzle) -> bool {
        false
    }

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        self.0.iter().map(|&algorithm| Count::of(puzzle, algorithm, MOST_STEPS)).collect()
    }
}

/// One frame of a lesson, at a step too late for the page's thread to reach.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FrameAt {
    pub algorithm: usize,
    pub step: usize,
}

impl Query for FrameAt {
    const NAME: &'static str = "frame";
    type Reply = Frame;

    fn is_quick(&self, _: &Puzzle) -> bool {
        false
    }

    fn run(&self, puzzle: &Puzzle) -> Frame {
        puzzle.frame_at(self.algorithm, self.step)
    }
}

/// The whole of the search that the tree shows.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Search(pub SearchOptions);

impl Query for Search {
    const NAME: &'static str = "search";
    type Reply = Option<Rc<SearchLog>>;

    fn is_quick(&self, puzzle: &Puzzle) -> bool {
        puzzle.searchable().is_none_or(|searchable| searchable.is_searched_quickly(self.0))
    }

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        Some(Rc::new(puzzle.searchable()?.record(self.0)))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindMisstep(pub usize);

impl Query for FindMisstep {
    const NAME: &'static str = "misstep";
    type Reply = Option<Misstep>;

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        puzzle.misstep(self.0)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Shrink(pub usize);

#[derive(Serialize, Deserialize)]
pub struct Shrunk {
    pub text: String,
    pub is_minimal: bool,
}

impl Query for Shrink {
    const NAME: &'static str = "shrink";
    type Reply = Shrunk;

    fn is_quick(&self, puzzle: &Puzzle) -> bool {
        puzzle.cells() <= 100
    }

    fn run(&self, puzzle: &Puzzle) -> Shrunk {
        let (smallest, is_minimal) = puzzle.shrunk_against(self.0).unwrap_or((puzzle.clone(), true));
        Shrunk { text: smallest.to_string(), is_minimal }
    }
}

const LARGEST_QUICK_RECIPE: usize = 12;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Generate(pub Recipe);

impl Query for Generate {
    const NAME: &'static str = "generate";
    /// The puzzle's text.
    type Reply = Result<String, Message>;

    fn is_quick(&self, _: &Puzzle) -> bool {
        self.0.size <= LARGEST_QUICK_RECIPE
    }

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        Ok(puzzle.kind().generate(self.0)?.to_string())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeTestCases(pub Recipe);

impl Query for MakeTestCases {
    const NAME: &'static str = "test cases";
    /// The file's text.
    type Reply = Result<String, Message>;

    fn is_quick(&self, _: &Puzzle) -> bool {
        self.0.size <= LARGEST_QUICK_RECIPE
    }

    fn run(&self, puzzle: &Puzzle) -> Self::Reply {
        puzzle.kind().test_cases(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::KINDS;
    use crate::puzzles::Wish;
    use crate::state::shared::jobs::request;

    fn assert_served_alike<Q: Query>(puzzle: &Puzzle, query: Q) {
        let bytes = serve(&request(puzzle, &query).unwrap()).unwrap();
        let received: Q::Reply = postcard::from_bytes(&bytes).unwrap();
        assert_eq!(postcard::to_allocvec(&received), postcard::to_allocvec(&query.run(puzzle)), "{}", Q::NAME);
    }

    #[test]
    fn a_worker_gives_the_same_reply_as_the_page() {
        let recipe = Recipe { size: 9, seed: 1, wish: Wish::Any };
        for kind in KINDS {
            let puzzle = kind.first_example();
            assert_served_alike(&puzzle, Solve);
            assert_served_alike(&puzzle, Explain);
            assert_served_alike(&puzzle, Read(kind.test_cases(recipe).unwrap().into()));
            assert_served_alike(
                &puzzle,
                SolveCases {
                    text: kind.test_cases(recipe).unwrap().into(),
                    is_quick: false,
                    hidden: HiddenPuzzles::default(),
                },
            );
            assert_served_alike(&puzzle, Inspect(Place { row: 0, cell: 1 }));
            assert_served_alike(&puzzle, NthRoute(1));
            assert_served_alike(&puzzle, Advise(Vec::new()));
            assert_served_alike(&puzzle, Measure(0));
            assert_served_alike(&puzzle, FrameAt { algorithm: 0, step: 2 });
            assert_served_alike(&puzzle, Generate(recipe));
            assert_served_alike(&puzzle, MakeTestCases(recipe));
            for strategy in kind.tempting_strategies() {
                let failing = kind.smallest_defeating(strategy).unwrap();
                assert_served_alike(&failing, FindMisstep(strategy));
                assert_served_alike(&failing, Shrink(strategy));
            }
        }
    }
}
