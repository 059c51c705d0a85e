//! Puzzles made to order: random ones, and sets of test cases.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::registry::Kind;
use super::reply::json;
use super::{Puzzle, counterexample, progress};
use crate::words::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Any,
    Solvable,
    Stuck,
    OneRoute,
    /// The lesson at this index gets it wrong.
    Defeats(usize),
}

pub type Candidates = Box<dyn Iterator<Item = Box<dyn Puzzle>>>;

/// How a kind makes puzzles.
pub struct Maker {
    pub sizes: std::ops::RangeInclusive<usize>,
    pub usual_size: usize,
    /// What can be wished for, apart from defeating a strategy.
    pub wishes: &'static [Wish],
    /// A puzzle of the size given that is likely to grant the wish. The solver has the last word.
    pub draw: fn(usize, Wish, &mut Rng) -> Option<Box<dyn Puzzle>>,
    /// Every tiny puzzle, shorter ones first.
    pub smallest_first: fn() -> Candidates,
    /// A hard case at each stage of growth, from 1 up, for plotting what the lessons cost.
    pub grow: fn(usize) -> Option<Box<dyn Puzzle>>,
    /// What those hard cases are, in words.
    pub growth: &'static str,
    pub edge_cases: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub size: usize,
    pub seed: u32,
    pub wish: Wish,
}

/// A number below `bound`. `Rng::usize` would give other numbers in wasm than natively.
pub(super) fn below(bound: usize, rng: &mut Rng) -> usize {
    rng.u32(..bound as u32) as usize
}

pub(super) fn boxed<P: Puzzle, E>(made: Result<P, E>) -> Option<Box<dyn Puzzle>> {
    made.ok().map(|puzzle| Box::new(puzzle) as _)
}

impl Kind {
    /// Each wish that this kind can grant, with its name.
    pub fn wishes(&self) -> Vec<(Wish, String)> {
        let flawed = (0..self.lessons.len()).filter(|&index| self.lessons[index].is_flawed()).map(Wish::Defeats);
        let name = |wish| match wish {
            Wish::Any => "Any".to_owned(),
            Wish::Solvable => "Solvable".to_owned(),
            Wish::Stuck => "Stuck".to_owned(),
            Wish::OneRoute => "Exactly one route".to_owned(),
            Wish::Defeats(index) => format!("Defeats “{}”", self.lessons[index].about().title),
        };
        self.maker.wishes.iter().copied().chain(flawed).map(|wish| (wish, name(wish))).collect()
    }

    /// The same recipe always gives the same puzzle.
    pub fn generate(&self, Recipe { size, seed, wish }: Recipe) -> Result<Box<dyn Puzzle>, String> {
        let sizes = &self.maker.sizes;
        if !sizes.contains(&size) {
            return Err(format!("The size must be from {} to {}.", sizes.start(), counted(*sizes.end(), self.unit)));
        }
        let mut rng = Rng::with_seed(seed.into());
        let attempts = (200_000 / size).clamp(12, 3_000);
        let mut drawn = (0..attempts)
            .inspect(|&attempt| progress::report(attempt, attempts))
            .filter_map(|_| (self.maker.draw)(size, wish, &mut rng));
        drawn.find(|puzzle| self.grants(&**puzzle, wish)).ok_or_else(|| {
            format!(
                "None of {} tries with {} gave such a puzzle. Try another size or seed.",
                grouped(attempts),
                counted(size, self.unit)
            )
        })
    }

    fn grants(&self, puzzle: &dyn Puzzle, wish: Wish) -> bool {
        match wish {
            Wish::Any => true,
            Wish::Solvable => puzzle.outcome().value.is_some(),
            Wish::Stuck => puzzle.outcome().verdict == "stuck",
            Wish::OneRoute => puzzle.why().routes.as_deref() == Some("1"),
            Wish::Defeats(lesson) => self.lessons.get(lesson).is_some_and(|lesson| lesson.fails_on(puzzle)),
        }
    }

    /// Edge cases, a smallest breaker of each strategy and random puzzles of every wish, with
    /// their answers, as JSON Lines.
    pub fn test_cases(&self, recipe: Recipe) -> Result<String, String> {
        const DRAWS_PER_WISH: u32 = 4;
        let mut cases = vec![("as chosen".to_owned(), self.generate(recipe)?)];
        cases.extend(
            self.maker
                .edge_cases
                .iter()
                .filter_map(|text| Some(("edge case".to_owned(), self.read(text).ok()?.puzzle))),
        );
        for lesson in self.lessons.iter().filter(|lesson| lesson.is_flawed()) {
            let note = format!("smallest that defeats “{}”", lesson.about().title);
            cases.extend(counterexample::smallest(self, *lesson).map(|puzzle| (note, puzzle)));
        }
        for (wish, name) in self.wishes() {
            for draw in 1..=DRAWS_PER_WISH {
                // One large case is enough to time a solution, and keeps the file small.
                let size = recipe.size.min(self.maker.usual_size << (draw - 1));
                let made = self.generate(Recipe { size, seed: recipe.seed.wrapping_add(draw), wish });
                cases.extend(made.ok().map(|puzzle| (format!("random: {name}"), puzzle)));
            }
        }
        let line = |(note, puzzle): &(String, Box<dyn Puzzle>)| {
            let (slug, note, text) = (self.slug, json(note), json(&puzzle.to_string()));
            let (data, answer) = (puzzle.data_json(), puzzle.solve_json());
            format!(r#"{{"version":1,"puzzle":"{slug}","note":{note},"text":{text},"input":{data},"answer":{answer}}}"#)
                + "\n"
        };
        Ok(cases.iter().map(line).collect())
    }
}
