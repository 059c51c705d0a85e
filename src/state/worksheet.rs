//! A sheet of puzzles to print, with its answer key.

use std::convert::Infallible;

use super::dialogs::RecipeAction;
use super::records::{Entry, Unreadable};
use super::reducer::Reducer;
use crate::draw::Picture;
use crate::judge::Recipe;
use crate::puzzles::{KINDS, Kind, Puzzle, Still};
use crate::words::{Message, message, verbatim};

/// More does not fit across a page at a size that can be read.
const MOST_COLUMNS: usize = 40;
const MOST_EXERCISES: usize = 12;

pub struct Worksheet {
    pub title: String,
    pub exercises: Vec<Exercise>,
    /// What the next puzzle is chosen from.
    pub kind: Kind,
    pub recipe: Recipe,
    pub saved: Vec<Entry>,
    pub trouble: Option<Message>,
}

pub struct Exercise {
    pub name: Message,
    pub rule: Message,
    pub question: Picture,
    pub key: Picture,
    pub answer: Message,
}

#[derive(Clone)]
pub enum Action {
    NotebookRead { saved: Vec<Entry>, trouble: Option<Message> },
    Title(String),
    ChooseKind(Kind),
    Recipe(RecipeAction),
    AddExample(&'static str),
    AddSaved(usize),
    AddRandom,
    Remove(usize),
}

impl Worksheet {
    pub fn new(title: String, seed: u32) -> Self {
        let kind = KINDS[0];
        Self { title, exercises: Vec::new(), kind, recipe: kind.usual_recipe(seed), saved: Vec::new(), trouble: None }
    }

    fn add(&mut self, name: Option<Message>, puzzle: Result<Puzzle, Message>) {
        self.trouble = match puzzle.and_then(|puzzle| Exercise::new(name, &puzzle)) {
            _ if self.exercises.len() == MOST_EXERCISES => {
                Some(message!("A worksheet holds {most} puzzles.", most = MOST_EXERCISES))
            }
            Ok(exercise) => {
                self.exercises.push(exercise);
                None
            }
            Err(trouble) => Some(trouble),
        };
    }
}

impl Reducer for Worksheet {
    type Action = Action;
    type Effect = Infallible;

    fn update(&mut self, action: Action) -> Vec<Infallible> {
        match action {
            Action::NotebookRead { saved, trouble } => {
                self.saved = saved;
                self.trouble = trouble;
            }
            Action::Title(title) => self.title = title,
            Action::ChooseKind(kind) => {
                self.kind = kind;
                self.recipe = kind.usual_recipe(self.recipe.seed);
            }
            Action::Recipe(action) => action.apply_to(&mut self.recipe),
            // An example's title hints at its answer, so it stays off the sheet.
            Action::AddExample(text) => {
                self.add(None, self.kind.read(text).map(|reading| reading.puzzle).map_err(|fault| fault.to_message()));
            }
            Action::AddSaved(index) => {
                if let Some(entry) = self.saved.get(index) {
                    let name = (!entry.name.is_empty()).then(|| verbatim(&entry.name));
                    self.add(name, entry.read().map_err(Unreadable::in_storage));
                }
            }
            Action::AddRandom => {
                self.add(
                    None,
                    if self.recipe.size > MOST_COLUMNS { Err(too_long()) } else { self.kind.generate(self.recipe) },
                );
                self.recipe.seed = self.recipe.seed.wrapping_add(1);
            }
            Action::Remove(index) if index < self.exercises.len() => drop(self.exercises.remove(index)),
            Action::Remove(_) => {}
        }
        Vec::new()
    }
}

fn too_long() -> Message {
    message!("That puzzle is too long for paper, which takes {most} cells.", most = MOST_COLUMNS)
}

impl Exercise {
    fn new(name: Option<Message>, puzzle: &Puzzle) -> Result<Self, Message> {
        let start = puzzle.unsolved();
        let (question, None) = puzzle.still(&Still { most_columns: MOST_COLUMNS, ..Still::new(&start, None) }) else {
            return Err(too_long());
        };
        let outcome = puzzle.outcome();
        let last_frame =
            || puzzle.still(&Still::new(&puzzle.answer_frame(&outcome, outcome.last_step).marks, Some(&outcome))).0;
        let key = puzzle.answer_key(&outcome).unwrap_or_else(last_frame);
        let about = puzzle.kind().about();
        let details = name.into_iter().chain(puzzle.caption());
        let name = details.fold(about.title.clone(), |first, second| message!("{first} · {second}", first, second));
        Ok(Self { name, rule: about.rule.clone(), question, key, answer: outcome.summary.sentence })
    }
}
