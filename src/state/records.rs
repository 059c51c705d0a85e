//! Kept puzzles: one to a record in the browser's storage, or many in a file. The formats are
//! stated in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use crate::puzzles::{Kind, Puzzle};
use crate::words::{Message, excerpt, message, sentences};

const VERSION: u64 = 1;
const FORMAT: &str = "pondhop-notebook";

/// What the keys of each sort of record start with.
pub const SAVED: &str = "saved/";
pub const DRAFTS: &str = "draft/";
pub const LAST: &str = "last/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The kind's slug.
    pub puzzle: String,
    pub name: String,
    pub text: String,
    /// When it was kept, in milliseconds since 1970.
    pub time: u64,
}

/// An entry in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: String,
    pub entry: Entry,
}

/// Why a record or a file cannot be opened.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Malformed { line: usize, column: usize },
    WrongContents,
    UnknownKind { slug: Message },
    BadPuzzle { name: Message, fault: Message },
}

impl Unreadable {
    pub fn in_storage(self) -> Message {
        let cause = match self {
            Self::Newer => message!("A puzzle in this browser's storage was made by a newer version of Pondhop."),
            Self::Malformed { line, column } => message!(
                "A puzzle in this browser's storage is damaged, or is not Pondhop's: \
                 the fault is at line {line}, column {column}.",
                line,
                column
            ),
            Self::WrongContents => message!("A puzzle in this browser's storage is damaged."),
            Self::UnknownKind { slug } => {
                message!(
                    "This browser's storage holds a kind of puzzle that this version does not know, “{slug}”.",
                    slug
                )
            }
            Self::BadPuzzle { name, fault } => {
                message!("This browser's storage is damaged in the puzzle “{name}” ({fault}).", name, fault)
            }
        };
        sentences(&[cause, message!("It is left as it is.")])
    }

    pub fn in_file(self) -> Message {
        let cause = match self {
            Self::Newer => message!("This file was made by a newer version of Pondhop."),
            Self::Malformed { line, column } => {
                message!(
                    "This file is damaged, or is not Pondhop's: the fault is at line {line}, column {column}.",
                    line,
                    column
                )
            }
            Self::WrongContents => message!("This file is not a Pondhop notebook."),
            Self::UnknownKind { slug } => {
                message!("This file holds a kind of puzzle that this version does not know, “{slug}”.", slug)
            }
            Self::BadPuzzle { name, fault } => {
                message!("This file is damaged in the puzzle “{name}” ({fault}).", name, fault)
            }
        };
        sentences(&[cause, message!("Nothing was imported.")])
    }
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

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

impl Envelope {
    fn open(text: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str::<Self>(text) {
            Ok(envelope) if envelope.version > VERSION => Err(Unreadable::Newer),
            Ok(envelope) => Ok(envelope),
            // A later version may have any shape, so its number is looked for on its own.
            Err(_) if serde_json::from_str(text).is_ok_and(|Versioned { version }| version > VERSION) => {
                Err(Unreadable::Newer)
            }
            Err(error) => Err(Unreadable::Malformed { line: error.line(), column: error.column() }),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Entry {
    pub fn read(&self) -> Result<Puzzle, Unreadable> {
        let kind = Kind::named(&self.puzzle).ok_or_else(|| Unreadable::UnknownKind { slug: excerpt(&self.puzzle) })?;
        match kind.read(&self.text) {
            Ok(reading) => Ok(reading.puzzle),
            Err(fault) => Err(Unreadable::BadPuzzle { name: excerpt(&self.name), fault: fault.to_message() }),
        }
    }

    pub fn into_json(self) -> String {
        Envelope { version: VERSION, entry: Some(self), ..Envelope::default() }.to_json()
    }

    pub fn from_json(record: &str) -> Result<Self, Unreadable> {
        Envelope::open(record)?.entry.ok_or(Unreadable::WrongContents)
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.name == other.name && self.text == other.text
    }
}

pub fn export(entries: Vec<Entry>) -> String {
    Envelope { format: FORMAT.to_owned(), version: VERSION, entry: None, puzzles: Some(entries) }.to_json() + "\n"
}

/// All of a file's puzzles, or none.
pub fn import(file: &str) -> Result<Vec<Entry>, Unreadable> {
    let envelope = Envelope::open(file)?;
    let entries = envelope.puzzles.filter(|_| envelope.format == FORMAT).ok_or(Unreadable::WrongContents)?;
    for entry in &entries {
        entry.read()?;
    }
    Ok(entries)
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
        assert_eq!(Entry::from_json(include_str!("../../tests/fixtures/record-v1.json")).as_ref(), Ok(&entries[1]));
        assert_eq!(Entry::from_json(&entries[3].clone().into_json()).as_ref(), Ok(&entries[3]));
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
            assert!(import(file).unwrap_err().in_file().english().contains(cause), "{cause}");
        }
    }
}
