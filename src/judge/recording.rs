//! One run of a solution, line by line.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::runner::RunResult;

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Recording {
    pub steps: Vec<Step>,
    pub values: Vec<Held>,
    /// The name of a list, and that of a variable which the source uses as its index.
    pub indexers: Vec<(String, String)>,
    /// Whether the run went on after the last step that was kept.
    pub is_cut: bool,
    pub result: RunResult,
}

/// One line's turn, with the variables as they are after it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    pub line: usize,
    /// Where its statement starts in the source, if a line takes a step for each of its statements.
    pub start: usize,
    /// How many calls are under way.
    pub depth: usize,
    /// The call that begins here, as the source would write it.
    pub call: Option<String>,
    pub returned: Option<String>,
    /// How the line's test came out.
    pub holds: Option<bool>,
    /// Whether the line goes on after a call that it made.
    pub is_back: bool,
    /// Each name, with the index of its value.
    pub variables: Vec<(String, usize)>,
    /// The argument and the index of each item of the input that was read.
    pub reads: Vec<(usize, usize)>,
    pub printed: String,
}

/// What a variable holds.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Held {
    pub text: String,
    /// Which of the arguments it is, if it is one of their lists.
    pub row: Option<usize>,
    /// Its items, if it has one for each cell of the input.
    pub cells: Option<Vec<String>>,
}

impl Recording {
    pub const MOST_STEPS: usize = 5_000;
    /// A list is only kept item by item for an input up to this long.
    pub const LONGEST_STRIP: usize = 200;

    /// Whether every index leads somewhere, and the depth rises only by a call.
    pub(super) fn is_sound(&self) -> bool {
        let depths_before = [0].into_iter().chain(self.steps.iter().map(|step| step.depth));
        self.steps.len() <= Self::MOST_STEPS
            && self.steps.iter().zip(depths_before).all(|(step, before)| {
                let is_call = usize::from(step.call.is_some());
                (is_call..=before + is_call).contains(&step.depth)
                    && step.variables.iter().all(|&(_, value)| value < self.values.len())
            })
    }

    pub fn variables(&self, step: usize) -> impl Iterator<Item = (&str, &Held)> {
        self.steps[step].variables.iter().map(|(name, value)| (name.as_str(), &self.values[*value]))
    }

    pub fn held(&self, step: usize, name: &str) -> Option<&Held> {
        self.variables(step).find(|&(other, _)| other == name).map(|(_, held)| held)
    }

    /// The call that is made most often with the same arguments, and how often.
    pub fn most_repeated_call(&self) -> Option<(&str, usize)> {
        let calls = self.steps.iter().filter_map(|step| step.call.as_deref());
        commonest(calls.filter(|call| !call.ends_with("()")))
    }

    /// The line that runs most often, and how often.
    pub fn busiest_line(&self) -> Option<(usize, usize)> {
        let turns = self.steps.iter().filter(|step| !step.is_back);
        commonest(turns.map(|step| (step.line, step.start, step.call.is_some())))
            .map(|((line, ..), count)| (line, count))
    }
}

/// `None` unless something comes twice.
fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 1)
}
