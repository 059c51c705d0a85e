//! A person's own solution, as it is kept with their puzzle and sent in a link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// The language and the problem are ids. One that is empty or unknown is told from the source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Code {
    pub source: Rc<str>,
    pub language: Rc<str>,
    pub problem: Rc<str>,
    /// Whether it came in a link, and so may be a stranger's. It stays so through edits.
    #[serde(default, rename = "fromLink", skip_serializing_if = "std::ops::Not::not")]
    pub is_from_a_link: bool,
    /// The inputs that it is run on first, apart from the problem's examples.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tests: Vec<KeptTest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptTest {
    /// As named arguments.
    pub input: Rc<str>,
    pub origin: Origin,
    /// Whether some version of the code has failed on it.
    #[serde(default, rename = "failed", skip_serializing_if = "std::ops::Not::not")]
    pub has_failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Example,
    /// It was on the board when Run was pressed.
    Board,
    Added,
    /// By the judge.
    Found,
}

impl Code {
    /// Whatever tests either has. Code that comes back in a link has none, and is still the same program.
    pub fn is_same_program(one: Option<&Self>, other: Option<&Self>) -> bool {
        one.map(Self::program) == other.map(Self::program)
    }

    pub fn has_test(&self, input: &str) -> bool {
        self.tests.iter().any(|test| *test.input == *input)
    }

    /// Those that a person has added to `other`, as in another tab.
    pub fn take_added_tests(&mut self, other: &Self) {
        let added = other.tests.iter().filter(|test| test.origin == Origin::Added && !self.has_test(&test.input));
        self.tests.extend(Vec::from_iter(added.cloned()));
    }

    fn program(&self) -> [&str; 3] {
        [&self.source, &self.language, &self.problem]
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.program() == other.program() && self.tests == other.tests
    }
}
