//! How a recorded call is written, and what tells it from the others.

use std::collections::{BTreeMap, BTreeSet};

use super::held::{Shape, Values};
use super::recording::{Recording, commonest};
use crate::words::clipped;

/// The variables that differ from call to call, by name.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Changeable {
    /// Parameters that hold a list of choices: plain items, which are added, taken away or reordered.
    paths: BTreeSet<String>,
    /// Those that lose an item or have one written twice, as a backtracking's state does and a memo does not.
    rewritten: BTreeSet<String>,
}

impl Recording {
    /// The call that begins at `step`, as the source would write it. Lists and tables are mostly the same in every
    /// call, so the first names them and the rest leave them out, but for a list of choices.
    pub fn label(&self, step: usize) -> Option<String> {
        const LONGEST_LIST: usize = 24;
        let function = self.steps[step].call.as_ref()?;
        let shown = self.steps[step].given().filter_map(|(name, value)| match self.values[value].shape {
            _ if self.is_plain(value) => Some(self.values.text(value)),
            Shape::List if self.changeable().paths.contains(name) => {
                Some(clipped(&self.values.text(value), LONGEST_LIST))
            }
            _ => (step == 0).then(|| name.to_owned()),
        });
        Some(format!("{function}({})", Vec::from_iter(shown).join(", ")))
    }

    /// The function that is called at `step`, and those of its arguments that no call can change.
    pub fn plain_call(&self, step: usize) -> Option<(&String, Vec<String>)> {
        let given = self.steps[step].given().filter(|&(_, value)| self.is_plain(value));
        Some((self.steps[step].call.as_ref()?, given.map(|(_, value)| self.values.text(value)).collect()))
    }

    /// The values that another call must begin with too, to be a repeat of the one at `step`. `None` if it has no
    /// argument to show, since it then works on what lies around it.
    pub fn state_of_call(&self, step: usize) -> Option<Vec<usize>> {
        let (this, Changeable { paths, rewritten }) = (&self.steps[step], self.changeable());
        let shown = Vec::from_iter(this.given().filter(|&(name, value)| self.is_plain(value) || paths.contains(name)));
        let around = this.variables.iter().filter(|(name, _)| rewritten.contains(name)).map(|&(_, value)| value);
        (!shown.is_empty()).then(|| shown.into_iter().map(|(_, value)| value).chain(around).collect())
    }

    /// The call that is repeated most often, and how often.
    pub fn most_repeated_call(&self) -> Option<(String, usize)> {
        let calls = (0..self.steps.len()).filter_map(|step| Some((self.label(step)?, self.state_of_call(step)?)));
        commonest(calls).map(|((label, _), count)| (label, count))
    }

    fn is_plain(&self, value: usize) -> bool {
        matches!(self.values[value].shape, Shape::Plain | Shape::Tuple)
    }

    fn changeable(&self) -> &Changeable {
        self.changeable.get_or_init(|| {
            let (mut found, mut latest, mut written) = (Changeable::default(), BTreeMap::new(), BTreeMap::new());
            for step in &self.steps {
                let Some(function) = &step.call else { continue };
                for (name, value) in &step.variables {
                    let earlier = latest.insert((function, name), *value);
                    let Some(earlier) = earlier.filter(|earlier| earlier != value) else { continue };
                    if step.parameters.contains(name) && self.are_choices([earlier, *value]) {
                        found.paths.insert(name.clone());
                    }
                    let places = written.entry((function, name)).or_default();
                    if !found.rewritten.contains(name) && rewrites(&self.values, [earlier, *value], &[], places) {
                        found.rewritten.insert(name.clone());
                    }
                }
            }
            found
        })
    }

    fn are_choices(&self, lists: [usize; 2]) -> bool {
        let [one, other] = lists.map(|list| {
            let mut items = self.values[list].items.clone();
            items.sort_unstable();
            items
        });
        lists.iter().all(|&list| self.values[list].shape == Shape::List)
            && one.iter().chain(&other).all(|&item| self.is_plain(item))
            && (one.len() != other.len() || one == other)
    }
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
