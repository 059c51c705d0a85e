//! The input on the board, as values and as text.

use std::rc::Rc;

use crate::problem::{Args, Problem};
use crate::words::Message;

const MOST_UNDONE: usize = 100;

#[derive(Default)]
pub struct Input {
    /// The last that could be read. `None` while there is no problem.
    pub args: Option<Rc<Args>>,
    /// What is in the box.
    pub text: Rc<str>,
    /// Why the text or the last edit was refused.
    pub mistake: Option<Message>,
    pub is_allowed: bool,
    /// The texts to go back to, the latest last.
    earlier: Vec<Rc<str>>,
    is_typing: bool,
}

impl Input {
    /// Shows `text`, or with none the problem's first example.
    pub fn show(&mut self, text: Option<Rc<str>>, problem: &Problem) {
        let read = text.as_ref().map(|text| problem.read_input(text)).transpose();
        self.mistake = read.as_ref().err().cloned();
        let usual = || problem.examples.first().map(|example| example.args.clone()).or_else(|| problem.sample());
        let kept = self.args.take().filter(|_| text.is_some());
        self.args = read.ok().flatten().map(Rc::new).or(kept).or_else(|| usual().map(Rc::new));
        self.check(problem);
        let written = || self.args.as_ref().map(|args| problem.written(args, |value| value)).unwrap_or_default().into();
        self.text = text.unwrap_or_else(written);
    }

    pub fn check(&mut self, problem: &Problem) {
        self.is_allowed = self.args.as_ref().is_some_and(|args| problem.allows(args));
    }

    /// Comes before a change. A run of typing is undone as one.
    pub fn remember(&mut self, is_typed: bool) {
        if !(std::mem::replace(&mut self.is_typing, is_typed) && is_typed) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(self.text.clone());
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn take_earlier(&mut self) -> Option<Rc<str>> {
        self.is_typing = false;
        self.earlier.pop()
    }
}
