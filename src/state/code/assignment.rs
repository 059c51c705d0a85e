//! A problem, together with where its right answers come from.

use std::ops::Deref;
use std::rc::Rc;

use crate::judge::Solution;
use crate::problem::{Args, Problem, Value};
use crate::puzzles::{BuiltIn, Kind, Puzzle};
use crate::state::shared::storage::records::{own_pass_id, pass_id};
use crate::words::{Message, message, sentences};

#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    /// It has our solver, and perhaps a puzzle.
    BuiltIn(&'static BuiltIn),
    Own(Rc<OwnProblem>),
}

/// A problem that a person has brought.
#[derive(Debug)]
pub struct OwnProblem {
    pub problem: Problem,
    /// Without one, no answer is checked.
    pub trusted: Option<Solution>,
    /// Changes with all that it was read from, apart from the solution that is judged.
    pub revision: u32,
    pub statement: Rc<str>,
}

impl PartialEq for OwnProblem {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl Deref for Assignment {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        match self {
            Self::BuiltIn(built_in) => &built_in.problem,
            Self::Own(own) => &own.problem,
        }
    }
}

impl Assignment {
    pub fn all_of(kind: Kind) -> Rc<[Self]> {
        kind.problems().iter().map(Self::BuiltIn).collect()
    }

    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        if let Self::BuiltIn(built_in) = self { Some(built_in) } else { None }
    }

    /// Empty for a person's own.
    pub fn id(&self) -> &'static str {
        self.built_in().map_or("", |built_in| built_in.id)
    }

    /// The id of the record that says that it has been passed.
    pub fn record_id(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => pass_id(built_in.id),
            Self::Own(own) => own_pass_id(&own.statement),
        }
    }

    pub fn trusted(&self) -> Option<&Solution> {
        if let Self::Own(own) = self { own.trusted.as_ref() } else { None }
    }

    pub fn has_right_answers(&self) -> bool {
        self.built_in().is_some() || self.trusted().is_some()
    }

    /// The kind of puzzle that it is about.
    pub fn kind(&self) -> Option<Kind> {
        Kind::problem_named(self.built_in()?.id).map(|(kind, _)| kind)
    }

    /// How one of ours can be solved.
    pub fn method(&self) -> Option<Message> {
        let (kind, built_in) = (self.kind()?, self.built_in()?);
        if let Some(file) = built_in.file {
            return Some(sentences(&[
                message!("Here is one right method, and there may be others."),
                file.method.clone(),
            ]));
        }
        let title = kind.algorithms()[kind.algorithm_index(built_in.best?)?].description().title.clone();
        Some(message!("One right method is “{title}”.", title))
    }

    pub fn puzzle(&self, args: &Args) -> Option<Puzzle> {
        self.kind()?.puzzle_of(self.built_in()?, args)
    }

    /// Those that a solution of this one could be mistaken for.
    pub fn others(&self) -> Vec<&'static BuiltIn> {
        self.kind().zip(self.built_in()).map(|(kind, built_in)| kind.other_problems(built_in)).unwrap_or_default()
    }

    /// Whether an index of its list counts the things on its puzzle's board, and not the cells.
    pub fn lists_positions(&self) -> bool {
        self.built_in().is_some_and(|built_in| built_in.lists_positions)
    }

    /// How many places on the board an index may point at. With no puzzle, those of the first list or string.
    pub fn places(&self, args: &Args) -> usize {
        match self.puzzle(args) {
            Some(puzzle) if self.lists_positions() => puzzle.size(),
            Some(puzzle) => puzzle.cells(),
            None => args.0.iter().find_map(Value::length).unwrap_or(0),
        }
    }

    /// What its board reads as `args`.
    pub fn text(&self, args: &Args) -> String {
        self.written(args, |value| value)
    }
}
