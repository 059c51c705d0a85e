//! Kept puzzles: one to a record in the browser's storage, or many in a file. The formats are
//! stated in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use crate::puzzles::Puzzle;
use crate::puzzles::registry::kind;
use crate::puzzles::reply::json;
use crate::words::clipped;

const VERSION: u64 = 1;
const FORMAT: &str = "pondhop-notebook";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The kind's slug.
    pub puzzle: String,
    pub name: String,
    pub text: String,
    /// When it was kept, in milliseconds since 1970.
    pub time: u64,
}

/// A record or a file. Each uses its own fields, and one type reads both.
#[derive(Default, Serialize, Deserialize)]
struct Envelope {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    format: String,
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<Entry>>,
}

impl Envelope {
    /// The error completes a sentence such as "This file …".
    fn open(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let text = text.trim_start_matches('\u{feff}');
        let opened = serde_json::from_str::<Self>(text);
        // A later version may have any shape, so its number is looked for on its own.
        let version = opened
            .as_ref()
            .map(|envelope| envelope.version)
            .or_else(|_| serde_json::from_str(text).map(|Versioned { version }| version));
        match opened {
            _ if version.is_ok_and(|version| version > VERSION) => {
                Err("was made by a newer version of Pondhop".to_owned())
            }
            Ok(envelope) => Ok(envelope),
            Err(error) => Err(format!(
                "is damaged, or is not Pondhop's: the fault is at line {}, column {}",
                error.line(),
                error.column()
            )),
        }
    }
}

impl Entry {
    pub fn read(&self) -> Result<Box<dyn Puzzle>, String> {
        let kind = kind(&self.puzzle).ok_or_else(|| {
            format!("holds a kind of puzzle that this version does not know, “{}”", clipped(&self.puzzle, 30))
        })?;
        kind.read(&self.text)
            .map(|reading| reading.puzzle)
            .map_err(|fault| format!("is damaged in the puzzle “{}” ({fault})", clipped(&self.name, 30)))
    }

    pub fn into_record(self) -> String {
        json(&Envelope { version: VERSION, entry: Some(self), ..Envelope::default() })
    }

    pub fn from_record(record: &str) -> Result<Self, String> {
        Envelope::open(record)?.entry.ok_or_else(|| "is damaged".to_owned())
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        (&self.puzzle, &self.name, &self.text) == (&other.puzzle, &other.name, &other.text)
    }
}

pub fn export(entries: Vec<Entry>) -> String {
    json(&Envelope { format: FORMAT.to_owned(), version: VERSION, entry: None, puzzles: Some(entries) }) + "\n"
}

/// All of a file's puzzles, or none.
pub fn import(file: &str) -> Result<Vec<Entry>, String> {
    let entries = || {
        let envelope = Envelope::open(file)?;
        let entries = envelope.puzzles.filter(|_| envelope.format == FORMAT).ok_or("is not a Pondhop notebook")?;
        entries.iter().try_for_each(|entry| entry.read().map(drop))?;
        Ok(entries)
    };
    entries().map_err(|reason: String| format!("This file {reason}. Nothing was imported."))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("../../tests/fixtures/notebook-v1.json");

    #[test]
    fn version_1_files_and_records_still_open_whole() {
        let entries = import(FILE).unwrap();
        assert_eq!(entries.len(), 5);
        assert!(entries.iter().all(|entry| entry.read().unwrap().to_string() == entry.text));
        assert_eq!(Entry::from_record(include_str!("../../tests/fixtures/record-v1.json")).as_ref(), Ok(&entries[1]));
        assert_eq!(Entry::from_record(&entries[3].clone().into_record()).as_ref(), Ok(&entries[3]));
        assert_eq!(import(&export(entries.clone())), Ok(entries));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        let newer = r#"{"version": 2, "puzzles": {"of": "another shape"}}"#;
        for (file, cause) in [
            (newer, "newer"),
            (&FILE[..200], "line"),
            (r#"{"version":1}"#, "not a Pondhop"),
            (&FILE.replace("[2,0,1]", "[2,x]"), "“x”"),
            (&FILE.replace("\"jump\"", "\"maze\""), "maze"),
        ] {
            assert!(import(file).unwrap_err().contains(cause), "{cause}");
        }
    }
}
