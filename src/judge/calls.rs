//! How a recorded call is written, and what tells it from the others.

use std::collections::{BTreeMap, BTreeSet};

use super::held::{Shape, Values};
use super::recording::{Recording, commonest};
use crate::words::clipped;

pub struct Calls<'a> {
    recording: &'a Recording,
    /// The parameters that hold a list of choices.
    paths: BTreeSet<&'a str>,
    /// The variables that lose an item or have one written twice, as a backtracking's state does and a memo does not.
    rewritten: BTreeSet<&'a str>,
}

impl<'a> Calls<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let (mut paths, mut rewritten) = (BTreeSet::new(), BTreeSet::new());
        let (mut latest, mut written) = (BTreeMap::new(), BTreeMap::new());
        for step in &recording.steps {
            let Some(function) = &step.call else { continue };
            for (name, value) in &step.variables {
                let earlier = latest.insert((function, name), *value);
                let Some(earlier) = earlier.filter(|earlier| earlier != value) else { continue };
                if step.parameters.contains(name) && are_choices(recording, [earlier, *value]) {
                    paths.insert(name.as_str());
                }
                let places = written.entry((function, name)).or_default();
                if !rewritten.contains(name.as_str()) && rewrites(&recording.values, [earlier, *value], &[], places) {
                    rewritten.insert(name.as_str());
                }
            }
        }
        Self { recording, paths, rewritten }
    }

    /// The call that begins at `step`, as the source would write it. Lists and tables are mostly the same in every
    /// call, so the first names them and the rest leave them out, but for a list of choices.
    pub fn label(&self, step: usize) -> Option<String> {
        const LONGEST_LIST: usize = 24;
        let Recording { steps, values, .. } = self.recording;
        let function = steps[step].call.as_ref()?;
        let shown = steps[step].given().filter_map(|(name, value)| match values[value].shape {
            _ if self.recording.is_plain(value) => Some(values.text(value)),
            Shape::List if self.paths.contains(name) => Some(clipped(&values.text(value), LONGEST_LIST)),
            _ => (step == 0).then(|| name.to_owned()),
        });
        Some(format!("{function}({})", Vec::from_iter(shown).join(", ")))
    }

    /// The values that another call must begin with too, to be a repeat of the one at `step`. `None` if it has no
    /// argument to show, since it then works on what lies around it.
    pub fn state(&self, step: usize) -> Option<Vec<usize>> {
        let this = &self.recording.steps[step];
        let shown = this.given().filter(|&(name, value)| self.recording.is_plain(value) || self.paths.contains(name));
        let shown = Some(Vec::from_iter(shown.map(|(_, value)| value))).filter(|shown| !shown.is_empty())?;
        let around = this.variables.iter().filter(|(name, _)| self.rewritten.contains(name.as_str()));
        Some(shown.into_iter().chain(around.map(|&(_, value)| value)).collect())
    }

    /// The call that is repeated most often, and how often.
    pub fn most_repeated(&self) -> Option<(String, usize)> {
        let calls = (0..self.recording.steps.len()).filter_map(|step| Some((self.label(step)?, self.state(step)?)));
        commonest(calls).map(|((label, _), count)| (label, count))
    }
}

/// Whether they are lists of plain items, of which some are added, taken away or reordered.
fn are_choices(recording: &Recording, lists: [usize; 2]) -> bool {
    let [one, other] = lists.map(|list| {
        let mut items = recording.values[list].items.clone();
        items.sort_unstable();
        items
    });
    lists.iter().all(|&list| recording.values[list].shape == Shape::List)
        && one.iter().chain(&other).all(|&item| recording.is_plain(item))
        && (one.len() != other.len() || one == other)
}

/// Whether the change from `old` to `new`, at `keys`, takes an item away or is to a place that was `written` before.
fn rewrites(values: &Values, [old, new]: [usize; 2], keys: &[usize], written: &mut BTreeSet<Vec<usize>>) -> bool {
    const DEEPEST: usize = 4;
    if old == new {
        return false;
    }
    if values[old].shape == Shape::Plain || values[old].shape != values[new].shape || keys.len() == DEEPEST {
        return !written.insert(keys.to_vec());
    }
    values[old].entries().iter().any(|&(key, _)| values[new].item(key).is_none())
        || values[new].entries().into_iter().any(|(key, now)| {
            let keys = [keys, &[key]].concat();
            match values[old].item(key) {
                Some(item) => rewrites(values, [item, now], &keys, written),
                None => !written.insert(keys),
            }
        })
}
