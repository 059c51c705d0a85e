//! Work that may be long, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::game::{Advice, advise};
use crate::puzzles::generate::Recipe;
use crate::puzzles::lesson::Misstep;
use crate::puzzles::registry::kind;
use crate::puzzles::{Puzzle, counterexample};
use crate::trace::Move;

/// Lessons are named by their index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Solve,
    Explain,
    Inspect { row: usize, cell: usize },
    Route(u64),
    Advise(Vec<Move>),
    FindMisstep(usize),
    Break(usize),
    Shrink(usize),
    Generate(Recipe),
    TestCases(Recipe),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Outcome(Outcome),
    Why(Why),
    Insight(Insight),
    Advice(Advice),
    Misstep(Misstep),
    /// A puzzle's text or a file's, and a remark on it.
    Made {
        text: String,
        remark: String,
    },
    Nothing(String),
}

impl Task {
    /// Whether it is over sooner than a worker could be asked.
    pub fn is_quick(&self, puzzle: &dyn Puzzle) -> bool {
        match self {
            Self::Solve => puzzle.solves_at_once(),
            Self::Generate(recipe) | Self::TestCases(recipe) => recipe.size <= 12,
            Self::Shrink(_) => puzzle.cells() <= 100,
            Self::Break(_) => true,
            _ => puzzle.explains_at_once(),
        }
    }

    pub fn run(&self, puzzle: &dyn Puzzle) -> Reply {
        let kind = puzzle.kind();
        let lesson = |index: &usize| kind.lessons.get(*index).copied();
        let made = |text: String, remark: &str| Reply::Made { text, remark: remark.to_owned() };
        let reply = match self {
            Self::Solve => Some(Reply::Outcome(puzzle.outcome())),
            Self::Explain => Some(Reply::Why(puzzle.why())),
            Self::Inspect { row, cell } => {
                (*cell < puzzle.cells()).then(|| Reply::Insight(puzzle.inspect(*row, *cell)))
            }
            Self::Route(index) => puzzle.nth_route(*index).map(Reply::Insight),
            Self::Advise(played) => puzzle.game().map(|game| Reply::Advice(advise(game, played))),
            Self::FindMisstep(index) => lesson(index).and_then(|lesson| lesson.misstep(puzzle)).map(Reply::Misstep),
            Self::Break(index) => {
                let smallest = lesson(index).and_then(|lesson| counterexample::smallest(kind, lesson));
                smallest.map(|smallest| {
                    made(smallest.to_string(), "This is a smallest input that breaks it. Undo brings yours back.")
                })
            }
            Self::Shrink(index) => lesson(index).map(|lesson| {
                let shrunk = counterexample::shrink(puzzle, lesson);
                made(
                    shrunk.puzzle.to_string(),
                    if shrunk.is_minimal {
                        "Shrunk until nothing more can go. Undo brings yours back."
                    } else {
                        "Shrunk as far as the budget allowed. Shrink again to go on."
                    },
                )
            }),
            Self::Generate(recipe) => {
                Some(kind.generate(*recipe).map_or_else(Reply::Nothing, |puzzle| made(puzzle.to_string(), "")))
            }
            Self::TestCases(recipe) => {
                Some(kind.test_cases(*recipe).map_or_else(Reply::Nothing, |lines| made(lines, "")))
            }
        };
        reply.unwrap_or_else(|| Reply::Nothing("Nothing was found within the budget.".to_owned()))
    }

    /// The message that asks a worker for this task. The puzzle travels as its text.
    pub fn request(&self, puzzle: &dyn Puzzle) -> Vec<u8> {
        postcard::to_allocvec(&(puzzle.kind().slug, puzzle.to_string(), self)).unwrap_or_default()
    }
}

/// A worker's answer to a [`Task::request`].
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    let (slug, text, task): (&str, &str, Task) = postcard::from_bytes(request).ok()?;
    postcard::to_allocvec(&task.run(&*kind(slug)?.read(text).ok()?.puzzle)).ok()
}

impl Reply {
    pub fn decode(message: &[u8]) -> Option<Self> {
        postcard::from_bytes(message).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::generate::Wish;
    use crate::puzzles::registry::KINDS;

    #[test]
    fn a_worker_gives_the_same_reply_as_the_page() {
        let recipe = Recipe { size: 9, seed: 1, wish: Wish::Any };
        for puzzle in KINDS.map(|kind| kind.first_example()) {
            for task in [
                Task::Solve,
                Task::Explain,
                Task::Inspect { row: 0, cell: 1 },
                Task::Route(1),
                Task::Advise(Vec::new()),
                Task::Generate(recipe),
            ] {
                assert_eq!(Reply::decode(&serve(&task.request(&*puzzle)).unwrap()), Some(task.run(&*puzzle)));
            }
        }
    }
}
