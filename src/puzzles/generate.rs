//! Random puzzles, made to order.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::erased::{Kind, Puzzle};
use super::random::{Recipe, Wish};
use crate::model::Verdict;
use crate::words::{Message, grouped, message};

/// At any large size, about one try in twelve or more grants each wish. So only a wish that no puzzle
/// of its size can grant uses up all of these.
const ATTEMPTS: usize = 3_000;

impl Kind {
    pub fn wishes(self) -> Vec<Wish> {
        let defeats = self.tempting_strategies().into_iter().map(Wish::Defeats);
        self.generator().wishes.iter().copied().chain(defeats).collect()
    }

    pub fn wish_name(self, wish: Wish) -> Message {
        match wish {
            Wish::Any => message!("Any"),
            Wish::Solvable => message!("Solvable"),
            Wish::Stuck => message!("Stuck"),
            Wish::OneRoute => message!("Exactly one route"),
            Wish::Defeats(strategy) => {
                message!("Defeats “{title}”", title = self.algorithms()[strategy].description().title)
            }
        }
    }

    /// The sizes that can be made, and the refusal of any other.
    pub fn sizes(self) -> (RangeInclusive<usize>, Message) {
        let sizes = self.generator().sizes.clone();
        let (least, most) = (*sizes.start(), (self.about().count)(*sizes.end()));
        (sizes, message!("The size must be from {least} to {most}.", least, most))
    }

    pub fn usual_recipe(self, seed: u32) -> Recipe {
        Recipe { size: self.generator().usual_size, seed, wish: self.generator().wishes[0] }
    }

    pub fn generate(self, Recipe { size, seed, wish }: Recipe) -> Result<Puzzle, Message> {
        let (sizes, refusal) = self.sizes();
        let count = self.about().count;
        if !sizes.contains(&size) {
            return Err(refusal);
        }
        let mut rng = Rng::with_seed(seed.into());
        for _ in 0..ATTEMPTS {
            if let Some(puzzle) = self.random(size, wish, &mut rng).filter(|puzzle| grants(puzzle, wish)) {
                return Ok(puzzle);
            }
        }
        Err(message!(
            "None of {attempts} tries with {size} gave such a puzzle. Try another size or seed.",
            attempts = grouped(ATTEMPTS),
            size = count(size)
        ))
    }
}

fn grants(puzzle: &Puzzle, wish: Wish) -> bool {
    let verdict = || puzzle.walk(&puzzle.outcome()).map(|walk| walk.verdict);
    match wish {
        Wish::Any => true,
        Wish::Solvable => matches!(verdict(), Some(Verdict::Solved { .. })),
        Wish::Stuck => verdict() == Some(Verdict::Stuck),
        Wish::OneRoute => puzzle.why().routes.as_deref() == Some("1"),
        Wish::Defeats(strategy) => puzzle.defeats(strategy),
    }
}
