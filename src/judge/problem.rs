//! A puzzle as a judge sets it: a function to write, and constraints on what it is given.

use super::args::Args;
use crate::trace::Taught;
use crate::words::Message;

/// A puzzle with problems to judge.
pub trait Judged: Taught {
    /// The first is the usual one.
    const PROBLEMS: &'static [&'static Problem];

    /// `None` if the problem has no way to write this puzzle.
    fn args(&self, problem: &Problem) -> Option<Args>;

    /// What an algorithm that makes `claim` would return.
    fn claimed(&self, problem: &Problem, claim: Self::Claim) -> Option<String>;
}

/// An answer is JSON with no spaces, or else what the solution's own language calls the value.
pub struct Problem {
    /// Its name in links and scripts.
    pub id: &'static str,
    pub title: Message,
    /// The name of the function to write.
    pub entry: &'static str,
    pub parameters: &'static [Parameter],
    pub returns: Returns,
    pub constraints: Message,
    /// The puzzle's text, with `{}` for each argument.
    pub pattern: &'static str,
    pub allows: fn(&Args) -> bool,
    /// A right answer, for any arguments that make a puzzle.
    pub answer: fn(&Args) -> String,
}

#[derive(Clone, Copy)]
pub enum Parameter {
    List(&'static str),
    Number(&'static str),
}

#[derive(Clone, Copy)]
pub enum Returns {
    YesOrNo,
    Number,
    List,
    /// Any moves are right that pass this test.
    Moves(fn(&Args, &str) -> bool),
}

impl Parameter {
    pub fn name(self) -> &'static str {
        match self {
            Self::List(name) | Self::Number(name) => name,
        }
    }
}

impl Problem {
    pub fn accepts(&self, args: &Args, answer: &str) -> bool {
        match self.returns {
            Returns::Moves(solves) => solves(args, answer),
            _ => self.normal(answer) == (self.answer)(args),
        }
    }

    /// `answer` as [`Self::answer`] would write it.
    pub fn normal<'a>(&self, answer: &'a str) -> &'a str {
        match (self.returns, answer) {
            (Returns::YesOrNo, "1") => "true",
            (Returns::YesOrNo, "0") => "false",
            _ => answer,
        }
    }

    pub fn text(&self, args: &Args) -> String {
        args.texts().iter().fold(self.pattern.to_owned(), |text, argument| text.replacen("{}", argument, 1))
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
