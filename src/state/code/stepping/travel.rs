//! Going to a step by what happens in it.

use std::iter::successors;

use super::run::Run;
use super::touches::Touches;

#[derive(Clone, Debug)]
pub enum Destination {
    /// The next step that is not inside a call which this one makes.
    Over,
    /// The line's next turn, or its latest if that is asked for or it has no next. From its last turn, that is its first.
    Line { line: usize, is_backwards: bool },
    /// The step that wrote what a variable holds at these keys.
    Writer { name: String, keys: Vec<usize> },
}

impl Destination {
    pub(super) fn reached_from(&self, step: usize, run: &Run) -> Option<usize> {
        let mut later = step + 1..run.steps.len();
        match self {
            Self::Over => {
                let is_beside = |&next: &usize| {
                    let makes_a_call = run.steps.get(next + 1).is_some_and(|after| after.call.is_some());
                    run.steps[next].depth <= run.steps[step].depth && !(run.steps[next].is_back && makes_a_call)
                };
                later.clone().find(is_beside).or(later.next_back())
            }
            Self::Line { line, is_backwards } => {
                let is_its_turn = |at: &usize| run.steps[*at].line == *line;
                let mut round = later.clone().chain(0..step).filter(is_its_turn);
                let (next, latest) = (later.find(is_its_turn), (0..step).rfind(is_its_turn));
                match (is_its_turn(&step), is_backwards) {
                    (true, true) => round.next_back(),
                    (true, false) => round.next(),
                    (false, true) => latest.or(next),
                    (false, false) => next.or(latest),
                }
            }
            Self::Writer { name, keys } => {
                let writes = |at: usize| run.changes(at, name, keys) || Touches::of(run, at).has(name, keys, true);
                let mut history = successors(Some(step), |&at| run.previous(at, name));
                history.clone().find(|&at| writes(at)).or_else(|| history.by_ref().last())
            }
        }
    }
}
