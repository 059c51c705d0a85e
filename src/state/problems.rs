//! The list of every problem, ours and the person's own, with what has been passed.

use crate::puzzles::{BuiltIn, Kind};
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::records::{ExerciseRecord, PROBLEM, Record, own_pass_id, pass_id};
use crate::words::Message;

#[derive(Default)]
pub struct ProblemList {
    /// The latest record of each statement, newest first.
    pub own: Vec<Record>,
    passed: Vec<String>,
    pub trouble: Option<Message>,
}

pub enum Action {
    Refresh,
    /// The records are newest first.
    Read {
        records: Vec<Record>,
        done: Vec<ExerciseRecord>,
        trouble: Option<Message>,
    },
}

/// Read storage, and send [`Action::Read`].
pub struct Read;

impl ProblemList {
    pub fn has_passed(&self, problem: &BuiltIn) -> bool {
        self.passed.contains(&pass_id(problem.id))
    }

    pub fn has_passed_own(&self, record: &Record) -> bool {
        self.passed.contains(&own_pass_id(&record.entry.text))
    }

    /// The first of ours that has not been passed.
    pub fn next(&self) -> Option<&'static BuiltIn> {
        Kind::learning_path().into_iter().map(|(_, problem)| problem).find(|problem| !self.has_passed(problem))
    }
}

impl Reducer for ProblemList {
    type Action = Action;
    type Effect = Read;

    fn update(&mut self, action: Action) -> Vec<Read> {
        let Action::Read { records, done, trouble } = action else { return vec![Read] };
        let passed = done.into_iter().filter(|record| record.done).map(|record| record.id).collect();
        *self = Self { own: Vec::new(), passed, trouble };
        for record in records {
            let statement = record.entry.text.trim();
            let is_new = self.own.iter().all(|listed| listed.entry.text.trim() != statement);
            if record.entry.puzzle == PROBLEM && !statement.is_empty() && is_new {
                self.own.push(record);
            }
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::shared::storage::records::Entry;

    #[test]
    fn each_own_problem_is_listed_once_and_the_next_is_the_first_not_passed() {
        let record = |(puzzle, text): (&str, &str)| Record {
            key: String::new(),
            entry: Entry { puzzle: puzzle.into(), text: text.into(), ..Entry::default() },
            progress: None,
        };
        let records = [(PROBLEM, "A\n"), ("jump", "[1]"), (PROBLEM, "B"), (PROBLEM, "A"), (PROBLEM, " ")].map(record);
        let done = [pass_id("stairs"), pass_id("robber"), own_pass_id("A")];
        let done = done.map(|id| ExerciseRecord { id, done: true, ..ExerciseRecord::default() });
        let mut list = ProblemList::default();
        list.update(Action::Read { records: records.into(), done: done.into(), trouble: None });
        assert_eq!(Vec::from_iter(list.own.iter().map(|own| list.has_passed_own(own))), [true, false]);
        assert_eq!(list.next().map(|next| next.id), Some("stairs-cost"));
    }
}
