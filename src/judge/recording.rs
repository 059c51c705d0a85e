//! One run of a solution, line by line. It is the same for every language.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::held::{Shape, Values};
use super::runner::RunResult;
use super::sites::{NoteRole, Sites};

/// Everywhere, a value is known by its index in `values`.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Recording {
    pub steps: Vec<Step>,
    pub values: Values,
    pub sites: Sites,
    /// Whether the run went on after the last step that was kept.
    pub is_cut: bool,
    pub result: RunResult,
}

/// One line's turn, with the variables as they are after it.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Step {
    pub line: usize,
    /// Where its statement starts in the source, if a line takes a step for each of its statements.
    pub start: usize,
    /// How many calls are under way.
    pub depth: usize,
    /// The function whose call begins here.
    pub call: Option<String>,
    /// The names of that function's parameters.
    pub parameters: Vec<String>,
    /// Whether the call ends here, other than by a throw.
    pub returns: bool,
    pub returned: Option<usize>,
    /// Whether the line goes on after a call that it made.
    pub is_back: bool,
    pub variables: Vec<(String, usize)>,
    /// Each note that was taken, with its value.
    pub notes: Vec<(usize, usize)>,
    pub printed: String,
}

impl Step {
    pub fn held(&self, name: &str) -> Option<usize> {
        self.variables.iter().find(|(other, _)| other == name).map(|&(_, value)| value)
    }

    /// For a call, the value of each parameter.
    pub fn given(&self) -> impl Iterator<Item = (&str, usize)> {
        self.parameters.iter().filter_map(|name| Some((name.as_str(), self.held(name)?)))
    }

    fn is_sound(&self, values: usize, depth_before: usize) -> bool {
        const MOST_VARIABLES: usize = 100;
        const MOST_NOTES: usize = 200;
        let is_call = usize::from(self.call.is_some());
        let mut used = self.variables.iter().map(|pair| pair.1).chain(self.notes.iter().map(|pair| pair.1));
        (is_call..=depth_before + is_call).contains(&self.depth)
            && self.variables.len().max(self.parameters.len()) <= MOST_VARIABLES
            && self.notes.len() <= MOST_NOTES
            && used.all(|value| value < values)
            && self.returned.is_none_or(|value| value < values)
    }
}

impl Recording {
    pub const MOST_STEPS: usize = 5_000;

    /// Whether every value is there, and the depth rises only by a call.
    pub fn is_sound(&self) -> bool {
        const MOST_SITES: usize = 5_000;
        const MOST_KEYS: usize = 20;
        let Sites { notes, accesses, pointers, loops, assignments } = &self.sites;
        let depths_before = [0].into_iter().chain(self.steps.iter().map(|step| step.depth));
        self.steps.len() <= Self::MOST_STEPS
            && notes.len() + accesses.len() + pointers.len() + loops.len() + assignments.len() <= MOST_SITES
            && accesses.iter().all(|access| access.keys.len() <= MOST_KEYS)
            && self.values.are_sound()
            && self.steps.iter().zip(depths_before).all(|(step, before)| step.is_sound(self.values.count(), before))
    }

    /// The function that is called at `step`, and those of its arguments that no call can change.
    pub fn plain_call(&self, step: usize) -> Option<(&String, Vec<String>)> {
        let given = self.steps[step].given().filter(|&(_, value)| self.is_plain(value));
        Some((self.steps[step].call.as_ref()?, given.map(|(_, value)| self.values.text(value)).collect()))
    }

    pub(super) fn is_plain(&self, value: usize) -> bool {
        matches!(self.values[value].shape, Shape::Plain | Shape::Tuple)
    }

    /// How the last test of a step came out, with its note.
    pub fn outcome(&self, step: usize) -> Option<(usize, bool)> {
        let is_test = |note: usize| self.sites.notes.get(note).is_some_and(|noted| noted.role == NoteRole::Test);
        let &(note, value) = self.steps[step].notes.iter().rfind(|&&(note, _)| is_test(note))?;
        Some((note, self.values[value].text.eq_ignore_ascii_case("true")))
    }

    /// For a step on the line that heads a loop, whether the next is in that loop.
    pub fn takes_a_turn(&self, step: usize) -> Option<bool> {
        let this = &self.steps[step];
        let each = self.sites.loops.iter().find(|each| each.lines.start == this.line && each.lines.len() > 1)?;
        let next = self.steps.get(step + 1).filter(|next| next.depth == this.depth && next.line != this.line)?;
        Some(each.lines.contains(&next.line))
    }

    /// The line that runs most often, and how often.
    pub fn busiest_line(&self) -> Option<(usize, usize)> {
        let turns = self.steps.iter().filter(|step| !step.is_back);
        commonest(turns.map(|step| (step.line, step.start, step.call.is_some())))
            .map(|((line, ..), count)| (line, count))
    }
}

/// `None` unless something comes twice.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).filter(|&(_, count)| count > 1)
}
