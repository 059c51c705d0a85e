//! All that a person has put on the page, and how that is written as an entry of the notebook.

use std::rc::Rc;

use crate::state::shared::kept_code::Code;
use crate::state::shared::storage::records::{Entry, KeptProblem, PROBLEM};

#[derive(Clone, Default, PartialEq)]
pub struct Work {
    pub name: String,
    pub statement: Rc<str>,
    /// Its source is empty while the editor holds only a starter.
    pub solution: Code,
    pub rest: KeptProblem,
}

impl Work {
    pub fn of(entry: &Entry) -> Self {
        Self {
            name: entry.name.clone(),
            statement: entry.text.as_str().into(),
            solution: entry.code.clone().unwrap_or_default(),
            rest: entry.problem.clone().unwrap_or_default(),
        }
    }

    pub fn entry(&self, time: u64) -> Entry {
        Entry {
            puzzle: PROBLEM.to_owned(),
            name: self.name.clone(),
            text: self.statement.to_string(),
            time,
            code: Some(self.solution.clone()),
            problem: Some(self.rest.clone()),
            ..Entry::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        [&self.statement, &self.solution.source, &self.rest.trusted.source].iter().all(|text| text.trim().is_empty())
    }

    /// Drops all that belonged to the problem, apart from the three texts.
    pub fn forget_problem(&mut self) {
        self.name.clear();
        self.solution.tests.clear();
        self.rest = KeptProblem { trusted: self.rest.trusted.clone(), ..KeptProblem::default() };
    }
}
