//! The records of the browser's storage. Their formats are stated in `docs/formats.md`.

use std::hash::Hasher;
use std::rc::Rc;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::model::Move;
use crate::puzzles::{Kind, Puzzle};
use crate::state::shared::kept_code::Code;
use crate::words::{Message, excerpt, message, sentences};

pub const VERSION: u64 = 1;

/// What the keys of each sort of record start with.
pub const SAVED: &str = "saved/";
pub const DRAFTS: &str = "draft/";
pub const LAST: &str = "last/";
pub const EXERCISES: &str = "exercise/";
pub const WORKSHEET: &str = "worksheet";
pub const JOURNALS: &str = "journal/";
pub const HAND_INS: &str = "hand-in/";

/// In place of a kind's slug, for a problem that a person has brought.
pub const PROBLEM: &str = "problem";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The kind's slug.
    pub puzzle: String,
    pub name: String,
    pub text: String,
    /// When it was kept, in milliseconds since 1970.
    pub time: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
    /// For a [`PROBLEM`], whose statement is the text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub problem: Option<KeptProblem>,
    /// On a worksheet: the teacher's own question, and whether a blank table follows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub table: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptProblem {
    pub trusted: Code,
    /// What takes the place of the statement's constraints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corrections: Option<Rc<str>>,
    /// The texts of the inputs that the person has ruled out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<String>,
    /// The text of the input on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Rc<str>>,
}

/// An entry in storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: String,
    pub entry: Entry,
    pub progress: Option<Progress>,
}

/// What a page held besides its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the user changed the puzzle.
    #[serde(rename = "own")]
    pub is_own: bool,
    /// Whether the entry's code was written with this puzzle, and not just left in the editor.
    #[serde(rename = "ownCode")]
    pub owns_code: bool,
    /// Whether the person has run a problem's code. It is believed only of a tab's own copy.
    #[serde(rename = "run", skip_serializing_if = "std::ops::Not::not")]
    pub has_run: bool,
    pub played: Rc<[Move]>,
    #[serde(rename = "solvedFrom")]
    pub solved_from: Option<usize>,
    pub mistake: Option<Rc<str>>,
    /// A text with several cases or readings, and the index of the one that is on the board.
    pub source: Option<Rc<str>>,
    pub chosen: Option<usize>,
    /// The key of the draft of this work.
    pub draft: Option<String>,
    #[serde(rename = "saved", skip_serializing_if = "Option::is_none")]
    pub saved_as: Option<SavedAs>,
}

/// The saved puzzle that some work was opened from or last saved as, and the name that it had then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedAs {
    pub key: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptWorksheet {
    pub title: String,
    pub puzzles: Vec<Entry>,
}

/// What has been done of one exercise of the course.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExerciseRecord {
    /// Its chapter's name, a slash, and its own.
    pub id: String,
    pub done: bool,
    /// The puzzle that was built for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
}

/// Why a record or a file cannot be opened.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    Malformed { line: usize, column: usize },
    WrongContents,
    UnknownKind { slug: Message },
    BadPuzzle { name: Message, fault: Message },
    BadJournal(Message),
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
            Self::BadJournal(cause) => {
                sentences(&[message!("Some work in this browser's storage cannot be opened."), cause])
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
            Self::BadJournal(cause) => sentences(&[message!("A pupil's work in this file cannot be opened."), cause]),
        };
        sentences(&[cause, message!("Nothing was imported.")])
    }
}

/// Each sort of record uses its own fields.
#[derive(Default, Serialize, Deserialize)]
struct Envelope {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<KeptWorksheet>,
    /// A record has just one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    exercises: Vec<ExerciseRecord>,
}

pub trait Versioned: DeserializeOwned {
    fn version(&self) -> u64;
}

/// Reads a record or a file of this version.
pub fn open<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Any {
        version: u64,
    }
    match serde_json::from_str::<T>(text) {
        Ok(opened) if opened.version() > VERSION => Err(Unreadable::Newer),
        Ok(opened) => Ok(opened),
        // A later version may have any shape, so its number is looked for on its own.
        Err(_) if serde_json::from_str(text).is_ok_and(|Any { version }| version > VERSION) => Err(Unreadable::Newer),
        Err(error) => Err(Unreadable::Malformed { line: error.line(), column: error.column() }),
    }
}

impl Versioned for Envelope {
    fn version(&self) -> u64 {
        self.version
    }
}

impl Envelope {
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

    /// Whether its page could open it. A problem's page opens any statement, and says what is wrong with it.
    pub fn check(&self) -> Result<(), Unreadable> {
        if self.puzzle == PROBLEM { Ok(()) } else { self.read().map(drop) }
    }

    pub fn into_json(self, progress: Option<Progress>) -> String {
        Envelope { version: VERSION, entry: Some(self), progress, ..Envelope::default() }.to_json()
    }

    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        (&self.puzzle, &self.name, &self.text) == (&other.puzzle, &other.name, &other.text)
            && (&self.code, &self.problem) == (&other.code, &other.problem)
    }
}

impl Record {
    pub fn saved_as(&self) -> Option<SavedAs> {
        match self.key.starts_with(SAVED) {
            true => Some(SavedAs { key: self.key.clone(), name: self.entry.name.clone() }),
            false => self.progress.as_ref()?.saved_as.clone(),
        }
    }

    /// Whether `other` could go with nothing lost.
    pub fn holds_all_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|record| record.progress.clone().unwrap_or_default());
        self.entry.is_same_puzzle(&other.entry)
            && own.played.starts_with(&others.played)
            && (others.source.is_none() || others.source == own.source)
            && (others.mistake.is_none() || others.mistake == own.mistake)
            && (own.owns_code || !others.owns_code)
            && (own.is_own || other.progress.is_some() && !others.is_own)
    }

    /// The code that was saved or written with its puzzle.
    pub fn own_code(&self) -> Option<&Code> {
        self.entry.code.as_ref().filter(|_| self.progress.as_ref().is_none_or(|progress| progress.owns_code))
    }

    pub fn from_json(key: &str, json: &str) -> Result<Self, Unreadable> {
        let Envelope { entry, progress, .. } = open(json)?;
        Ok(Self { key: key.to_owned(), entry: entry.ok_or(Unreadable::WrongContents)?, progress })
    }
}

impl KeptWorksheet {
    /// With the puzzles of `other` that it lacks.
    pub fn joined(mut self, mut other: Self) -> Self {
        other.puzzles.retain(|entry| !self.puzzles.contains(entry));
        let title = if self.puzzles.is_empty() { other.title } else { self.title };
        self.puzzles.extend(other.puzzles);
        Self { title, puzzles: self.puzzles }
    }

    pub fn into_json(self) -> String {
        Envelope { version: VERSION, worksheet: Some(self), ..Envelope::default() }.to_json()
    }

    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        open::<Envelope>(json)?.worksheet.ok_or(Unreadable::WrongContents)
    }
}

impl ExerciseRecord {
    /// What is done stays done, and whatever this lacks is taken from `other`.
    pub fn over(self, other: Self) -> Self {
        Self { done: self.done || other.done, text: self.text.or(other.text), code: self.code.or(other.code), ..self }
    }

    pub fn into_json(self) -> String {
        Envelope { version: VERSION, exercises: vec![self], ..Envelope::default() }.to_json()
    }

    pub fn from_json(json: &str) -> Result<Self, Unreadable> {
        open::<Envelope>(json)?.exercises.pop().ok_or(Unreadable::WrongContents)
    }
}

/// A short name for a puzzle. A link's checksum would give small puzzles the same one too often.
pub fn fingerprint(slug: &str, text: &str) -> String {
    let mut hasher = FnvHasher::default();
    for part in [slug, "/", text] {
        hasher.write(part.as_bytes());
    }
    format!("{:016x}", hasher.finish())
}

/// The id of the [`ExerciseRecord`] that says that a problem has been passed.
pub fn pass_id(problem: &str) -> String {
    format!("passed/{problem}")
}

/// The id of the [`ExerciseRecord`] with the person's latest code for a problem.
pub fn code_id(problem: &str) -> String {
    format!("code/{problem}")
}

/// A person's own problem is known by its statement.
pub fn own_pass_id(statement: &str) -> String {
    pass_id(&fingerprint(PROBLEM, statement.trim()))
}

pub fn drafts_of(slug: &str) -> String {
    format!("{DRAFTS}{slug}/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_records_still_open_whole() {
        let entry_of = |json: &str| Record::from_json("", json).unwrap().entry;
        let entry = entry_of(include_str!("../../../../tests/fixtures/record-v1.json"));
        assert_eq!(entry.read().unwrap().to_string(), entry.text);
        assert_eq!(entry_of(&entry.clone().into_json(None)), entry);
        let exercise = ExerciseRecord::from_json(include_str!("../../../../tests/fixtures/exercise-v1.json")).unwrap();
        assert!(exercise.done && exercise.code.is_some());
    }
}
