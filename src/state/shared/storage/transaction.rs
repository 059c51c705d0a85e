//! One change to the browser's storage, as data, so that it can outlive the page that asked for it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::records::{EXERCISES, Entry, ExerciseRecord, LAST, Progress};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transaction {
    /// Each of them gets `value`.
    pub keys: Vec<String>,
    pub value: String,
    pub deleted: Vec<String>,
    /// For a problem's code: the tests that have been removed. Any other that a person added stays in the record.
    #[serde(default, rename = "removedTests", skip_serializing_if = "Option::is_none")]
    pub removed_tests: Option<Vec<Rc<str>>>,
}

impl Transaction {
    pub fn put(key: String, entry: Entry, progress: Option<Progress>) -> Self {
        Self { keys: vec![key], value: entry.into_json(progress), ..Self::default() }
    }

    pub fn put_exercise(exercise_record: ExerciseRecord) -> Self {
        Self {
            keys: vec![format!("{EXERCISES}{}", exercise_record.id)],
            value: exercise_record.into_json(),
            ..Self::default()
        }
    }

    pub fn delete(keys: Vec<String>) -> Self {
        Self { deleted: keys, ..Self::default() }
    }

    /// Whether it holds something that a person made, and not just what a page last showed.
    pub fn keeps_work(&self) -> bool {
        self.keys.iter().any(|key| !key.starts_with(LAST))
    }

    /// The key of a record that it adds to, rather than replaces, since another tab may have added to it too.
    pub fn adds_to(&self) -> Option<&str> {
        self.keys.iter().map(String::as_str).find(|key| key.starts_with(EXERCISES))
    }

    /// What that record becomes. One that cannot be read is left as it is.
    pub fn added_to(&self, held: String) -> String {
        match (ExerciseRecord::from_json(&self.value), ExerciseRecord::from_json(&held)) {
            (Ok(mut new), Ok(held)) => {
                if let (Some(code), Some(other), Some(removed)) = (&mut new.code, &held.code, &self.removed_tests) {
                    code.take_added_tests(other);
                    code.tests.retain(|test| !removed.contains(&test.input));
                }
                new.over(held).into_json()
            }
            _ => held,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::shared::storage::records::Record;

    #[test]
    fn a_version_1_rescue_copy_still_opens() {
        let copy: Transaction =
            serde_json::from_str(include_str!("../../../../tests/fixtures/rescue-v1.json")).unwrap();
        assert_eq!(Record::from_json(&copy.keys[0], &copy.value).unwrap().entry.text, "[4,0,1]");
        assert_eq!(copy.deleted, ["draft/jump/001798000000000-0000abcd"]);
    }
}
