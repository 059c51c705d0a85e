//! A solution on its way to the judge, and what comes back.

use std::rc::Rc;

use super::assignment::Assignment;
use crate::crossings::Idea;
use crate::judge::{Astray, Language, Recording, Ruling, RunResult, Solution};
use crate::problem::{Args, Value};

#[derive(Clone)]
pub struct Submission {
    pub problem: Assignment,
    pub solution: Solution,
}

impl Submission {
    /// Those of the solution and of any trusted one that run in the page.
    pub fn languages_to_run(&self) -> Vec<Language> {
        let solutions = [&self.solution].into_iter().chain(self.problem.trusted());
        solutions.map(|solution| solution.language).filter(|language| language.runtime().is_some()).collect()
    }
}

#[derive(Debug)]
pub struct Judgement {
    /// The one that it was judged as, which may be another than it was submitted for.
    pub problem: Assignment,
    pub ruling: Ruling,
    /// A short hard case and its recording, which show what a slow solution repeats.
    pub slow_example: Option<(Args, Recording)>,
    /// A wrong solution's answers to many short cases, for telling which idea it follows.
    pub samples: Vec<(Args, String)>,
    /// The tempting solution in the problem's file that it answers as.
    pub idea: Option<&'static Idea>,
}

/// One input's run, line by line.
#[derive(Clone, Debug, Default)]
pub struct Recorded {
    pub recording: Rc<Recording>,
    /// The case that ran before it.
    pub earlier: Option<Args>,
    pub right: Vec<Value>,
    /// Where it first differs from the run of a mended version.
    pub astray: Option<Astray>,
}

/// One input's answers.
#[derive(Debug)]
pub struct Answers {
    /// `None` for a solution that does not run in the page.
    pub own: Option<RunResult>,
    /// Empty where none is known.
    pub right: Vec<Value>,
    /// False if the trusted solution's own test refuses the input.
    pub is_valid: bool,
}
