//! The notebook's file, which holds all that a person has made. The format is stated in `docs/formats.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::investigation::Journal;
use crate::puzzles::{KINDS, Kind};
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{
    DRAFTS, EXERCISES, Entry, ExerciseRecord, HAND_INS, JOURNALS, KeptWorksheet, LAST, Record, SAVED, Unreadable,
    VERSION, Versioned, WORKSHEET, drafts_of, open,
};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, grouped, message, plural, sentences};

const FORMAT: &str = "pondhop-notebook";

/// All that storage holds, by key.
pub type Held = BTreeMap<String, String>;

#[derive(Default, Serialize, Deserialize)]
struct File {
    #[serde(default)]
    format: String,
    version: u64,
    puzzles: Option<Vec<Entry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    exercises: Vec<ExerciseRecord>,
    /// Everything else, as storage has it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    records: BTreeMap<String, Box<RawValue>>,
}

impl Versioned for File {
    fn version(&self) -> u64 {
        self.version
    }
}

/// A record of storage, by the sort that its key says.
enum Work {
    Saved(Entry),
    Exercise(ExerciseRecord),
    Page(Entry),
    Worksheet(KeptWorksheet),
    Journal,
}

fn sort_of(key: &str) -> &str {
    key.split_inclusive('/').next().unwrap_or_default()
}

impl Work {
    fn open(key: &str, json: &str) -> Result<Self, Unreadable> {
        Ok(match sort_of(key) {
            SAVED => Self::Saved(Record::from_json(key, json)?.entry),
            EXERCISES => Self::Exercise(ExerciseRecord::from_json(json)?),
            DRAFTS | LAST => Self::Page(Record::from_json(key, json)?.entry),
            WORKSHEET => Self::Worksheet(KeptWorksheet::from_json(json)?),
            JOURNALS | HAND_INS => Journal::from_json(json).map(|_| Self::Journal).map_err(Unreadable::BadJournal)?,
            _ => return Err(Unreadable::Newer),
        })
    }

    fn entries(&self) -> &[Entry] {
        match self {
            Self::Saved(entry) | Self::Page(entry) => std::slice::from_ref(entry),
            Self::Worksheet(worksheet) => &worksheet.puzzles,
            Self::Exercise(_) | Self::Journal => &[],
        }
    }
}

/// With the trouble with any record that cannot be read, and so is left out.
pub fn export(held: Held) -> (String, Option<Message>) {
    let mut file = File { format: FORMAT.to_owned(), version: VERSION, ..File::default() };
    let (mut puzzles, mut trouble) = (Vec::new(), None);
    for (key, json) in held {
        let work = Work::open(&key, &json);
        // One puzzle that cannot be read would have the whole file refused.
        match work.and_then(|work| work.entries().iter().try_for_each(Entry::check).map(|()| work)) {
            Ok(Work::Saved(entry)) => puzzles.push(entry),
            Ok(Work::Exercise(exercise)) => file.exercises.push(exercise),
            Ok(_) => file.records.extend(RawValue::from_string(json).ok().map(|json| (key, json))),
            Err(unreadable) => trouble = Some(unreadable.in_storage()),
        }
    }
    puzzles.sort_by_key(|entry| std::cmp::Reverse(entry.time));
    (serde_json::to_string(&File { puzzles: Some(puzzles), ..file }).unwrap_or_default() + "\n", trouble)
}

/// The changes that add all of a file to what is held, and what is said of them. Nothing that is held is lost.
pub fn import(text: &str, held: &Held, clock: Clock) -> Result<(Vec<Transaction>, Message), Unreadable> {
    let File { format, puzzles, exercises, records, .. } = open(text)?;
    let puzzles = puzzles.filter(|_| format == FORMAT).ok_or(Unreadable::WrongContents)?;
    let own = |key: &str| Work::open(key, held.get(key)?).ok();
    let saved: Vec<Work> = held.keys().filter(|key| key.starts_with(SAVED)).filter_map(|key| own(key)).collect();

    let (total, mut changes) = (puzzles.len(), Vec::new());
    for entry in puzzles {
        entry.check()?;
        if !saved.iter().flat_map(Work::entries).any(|other| other.is_same_puzzle(&entry)) {
            changes.push(Transaction::put((clock.new_key)(SAVED), entry, None));
        }
    }
    let count = changes.len();
    let mut remarks = vec![plural!("Imported {count} puzzle.", "Imported {count} puzzles.", count = grouped(count))];
    remarks.retain(|_| total > 0 || exercises.is_empty() && records.is_empty());
    remarks.extend((count < total).then_some(message!("The rest were here already.")));
    remarks.extend((!exercises.is_empty()).then_some(message!("Your progress is imported.")));
    remarks.extend((!records.is_empty()).then_some(message!("Your other work is imported.")));

    for exercise in exercises {
        let Some(Work::Exercise(own)) = own(&format!("{EXERCISES}{}", exercise.id)) else {
            changes.push(Transaction::put_exercise(exercise));
            continue;
        };
        if own.code.is_some() && exercise.code != own.code {
            changes.extend(as_recent_work(&exercise, clock));
        }
        changes.push(Transaction::put_exercise(own.over(exercise)));
    }
    for (key, json) in records {
        let work = Work::open(&key, json.get())?;
        work.entries().iter().try_for_each(Entry::check)?;
        let (key, value) = match (work, own(&key)) {
            _ if held.get(&key).is_some_and(|own| own == json.get()) => continue,
            _ if !held.contains_key(&key) => (key, json.get().to_owned()),
            (Work::Worksheet(theirs), Some(Work::Worksheet(own))) => (key, own.joined(theirs).into_json()),
            // A pupil's records are joined as they are read.
            (Work::Journal, _) => ((clock.new_key)(sort_of(&key)), json.get().to_owned()),
            _ => continue,
        };
        changes.push(Transaction { keys: vec![key], value, ..Transaction::default() });
    }
    Ok((changes, sentences(&remarks)))
}

/// For an exercise's code, where other code is here already.
fn as_recent_work(ExerciseRecord { id, code, .. }: &ExerciseRecord, clock: Clock) -> Option<Transaction> {
    let problem = &code.as_ref()?.problem;
    let kind = Kind::problem_named(problem).map_or(KINDS[0], |(kind, _)| kind);
    let (puzzle, text) = (kind.about().slug.to_owned(), kind.first_example().to_string());
    let entry = Entry { puzzle, name: id.clone(), text, time: (clock.now)(), code: code.clone(), ..Entry::default() };
    Some(Transaction::put((clock.new_key)(&drafts_of(&entry.puzzle)), entry, None))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::tests::{CLOCK, Storage};

    const FIRST: &str = include_str!("../../../tests/fixtures/notebook-v1.json");
    const COURSE: &str = include_str!("../../../tests/fixtures/notebook-course-v1.json");
    const WHOLE: &str = include_str!("../../../tests/fixtures/notebook-records-v1.json");

    fn imported(files: &[&str]) -> Held {
        let mut storage = Storage::default();
        for file in files {
            import(file, &storage.values, CLOCK).unwrap().0.into_iter().for_each(|change| storage.commit(change));
        }
        storage.values
    }

    fn contents(file: &str) -> serde_json::Value {
        let mut contents: serde_json::Value = serde_json::from_str(file).unwrap();
        contents["puzzles"].as_array_mut().unwrap().sort_by_key(|entry| entry["time"].as_u64());
        contents
    }

    #[test]
    fn a_version_1_file_comes_back_whole_however_often_it_is_imported() {
        for file in [FIRST, COURSE, WHOLE] {
            let (exported, trouble) = export(imported(&[file, file]));
            assert_eq!((contents(&exported), trouble), (contents(file), None));
        }
    }

    #[test]
    fn an_import_takes_nothing_from_the_work_that_is_here() {
        let other = WHOLE.replace("[2,0,1]", "[7,7]").replace("\"done\":true", "\"done\":false");
        let (before, after) = (imported(&[WHOLE]), imported(&[WHOLE, &other]));
        for (key, json) in before.iter().filter(|(key, _)| !key.starts_with(SAVED) && *key != WORKSHEET) {
            assert_eq!(after[key], *json);
        }
        let worksheet = KeptWorksheet::from_json(&after[WORKSHEET]).unwrap();
        assert_eq!(Vec::from_iter(worksheet.puzzles.iter().map(|entry| &entry.text)), ["[2,0,1]", "[7,7]"]);
    }

    #[test]
    fn an_exercises_code_that_gives_way_to_the_code_here_is_kept_as_recent_work() {
        let held = imported(&[COURSE, &COURSE.replace(r#""source":""#, r##""source":"#other"##)]);
        let holds_it = |prefix: &str| held.iter().any(|(key, json)| key.starts_with(prefix) && json.contains("#other"));
        assert_eq!([EXERCISES, DRAFTS].map(holds_it), [false, true]);
    }

    #[test]
    fn a_damaged_record_is_named_and_the_rest_is_exported() {
        let mut held = imported(&[WHOLE]);
        held.insert("draft/jump/1".to_owned(), held["last/jump"].replace("[2,0,1]", "[2,x]"));
        let (exported, trouble) = export(held);
        assert!(contents(&exported) == contents(WHOLE) && trouble.unwrap().english().contains("“x”"));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let newer = r#"{"version": 2, "puzzles": {"of": "another shape"}}"#;
        for (file, cause) in [
            (newer, "newer"),
            (&FIRST[..200], "line"),
            (r#"{"version":1}"#, "not a Pondhop"),
            (&FIRST.replace("[2,0,1]", "[2,x]"), "“x”"),
            (&FIRST.replace("\"jump\"", "\"maze\""), "maze"),
            (&WHOLE.replace("[0,2,1]", "[0,1,2]"), "does not replay"),
        ] {
            assert!(import(file, &Held::new(), CLOCK).unwrap_err().in_file().english().contains(cause), "{cause}");
        }
    }
}
