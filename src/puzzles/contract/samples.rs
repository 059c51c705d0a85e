//! Small puzzles of every kind, and edits to make to them.

use fastrand::Rng;

use crate::model::{Cells, Edit, Editable, Place, Tool, edited};
use crate::puzzles::{AnyEdit, Kind, Puzzle, Recipe, Wish};

pub fn puzzle(slug: &str, text: &str) -> Puzzle {
    Kind::named(slug).unwrap().built_in(text)
}

pub fn algorithm_index(kind: Kind, id: &str) -> usize {
    kind.algorithms().iter().position(|algorithm| algorithm.description().id == id).unwrap()
}

/// A kind's examples, edge cases and random puzzles, and those again after random edits.
pub fn samples(kind: Kind) -> Vec<Puzzle> {
    let examples = kind.about().examples.iter().map(|example| example.text);
    let texts = examples.chain(kind.generator().edge_cases.iter().copied());
    let mut puzzles: Vec<Puzzle> = texts.map(|text| kind.built_in(text)).filter(|puzzle| puzzle.size() < 20).collect();
    let recipes = (0..60).map(|seed| Recipe { size: 3 + seed as usize % 8, seed, wish: Wish::Any });
    puzzles.extend(recipes.filter_map(|recipe| kind.generate(recipe).ok()));

    let mut rng = Rng::with_seed(45);
    for puzzle in puzzles.clone() {
        if let Ok((changed, _)) = edited(&puzzle, &any_edits(&puzzle, &mut rng)) {
            puzzles.push(changed);
        }
    }
    puzzles
}

pub fn all_samples() -> impl Iterator<Item = Puzzle> {
    Kind::all().flat_map(samples)
}

/// What one click or key might ask for. It may be off the board, or against the rules.
pub fn any_edits(puzzle: &Puzzle, rng: &mut Rng) -> Vec<AnyEdit> {
    let cell = rng.usize(..=puzzle.cells().min(20));
    let place = Place { row: rng.usize(..puzzle.rows()), cell };
    let value = rng.i64(-1..4);
    match rng.usize(..5) {
        0 => vec![Edit::Set(place, value)],
        1 => vec![Edit::Set(place, 0)],
        2 => vec![Edit::Insert { cell, values: [value, 1] }],
        3 => vec![Edit::Remove { cell }],
        _ => match rng.choice(puzzle.tools(0)) {
            Some(Tool::Number { set, .. }) => set(value * 2),
            Some(Tool::Switch { toggle, .. }) => vec![Edit::Setting(toggle)],
            Some(Tool::Menu { .. }) | None => Vec::new(),
        },
    }
}
