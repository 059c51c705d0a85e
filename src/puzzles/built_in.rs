//! The problems that come with Pondhop: each a statement in `static/problems/`, and what its puzzle lends it.

use std::ops::Deref;

use crate::crossings::ProblemFile;
use crate::judge::Solver;
use crate::problem::{Args, Problem, Topic, Value};
use crate::trace::Taught;
use crate::words::Message;

/// A puzzle with problems to judge.
pub trait Judged: Taught {
    /// The first is the usual one.
    fn problems() -> &'static [BuiltIn];

    /// `None` if the problem has no way to write this puzzle.
    fn args(&self, problem: &BuiltIn) -> Option<Args>;

    /// `None` if they make no puzzle. They need not be within the constraints.
    fn from_args(problem: &BuiltIn, args: &Args) -> Option<Self>;

    /// What an algorithm that makes `claim` would return.
    fn claimed(&self, problem: &BuiltIn, claim: Self::Claim) -> Option<Value>;
}

#[derive(Debug)]
pub struct BuiltIn {
    /// Its name in links and scripts.
    pub id: &'static str,
    pub problem: Problem,
    pub solver: Solver,
    /// The id of the algorithm that a solution's growth is shown beside.
    pub best: Option<&'static str>,
    pub topic: Topic,
    /// A crossing's, which has a right solution and some wrong ones.
    pub file: Option<&'static ProblemFile>,
    /// Whether an index of its list counts the things on the board, and not the cells.
    pub lists_positions: bool,
}

/// Reads one of our own statements. Its title, its promise and its notes are translated like any message.
pub fn statement(text: &str) -> Problem {
    let problem = Problem::read(text).expect("a test reads every built-in statement");
    let translated = |english: String| Message::Fixed(english.into());
    let notes = problem.unread.iter().cloned().chain(problem.notes.iter().map(Message::english)).map(translated);
    Problem { title: translated(problem.title.english()), notes: notes.collect(), ..problem }
}

impl BuiltIn {
    /// For any arguments that make a puzzle.
    pub fn answers(&self, args: &Args) -> Vec<Value> {
        (self.solver.0)(args)
    }
}

impl Deref for BuiltIn {
    type Target = Problem;

    fn deref(&self) -> &Problem {
        &self.problem
    }
}

impl PartialEq for BuiltIn {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
