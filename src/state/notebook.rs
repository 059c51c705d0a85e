//! The notebook: puzzles saved under a name, and recent work that was not.

use super::link::Link;
use super::records::{self, Entry, Record, SAVED};
use super::reducer::Reducer;
use crate::puzzles::Kind;
use crate::words::{Message, grouped, message, plural, sentences, verbatim};

#[derive(Default)]
pub struct Notebook {
    /// Newest first. `None` until they have been read.
    pub records: Option<Vec<Record>>,
    pub trouble: Option<Message>,
    pub remark: Message,
    /// Deleted records that can be put back, the latest last.
    pub deleted: Vec<Record>,
    /// The key of the record being renamed, and the name so far.
    pub renaming: Option<(String, String)>,
}

/// Records are named by their keys.
#[derive(Clone)]
pub enum Action {
    Refresh,
    /// A change is over, with a remark or with trouble.
    Changed(Result<Message, Message>),
    Read {
        records: Vec<Record>,
        trouble: Option<Message>,
    },
    Open(String),
    Rename(String),
    TypeName(String),
    SaveName,
    CancelName,
    Delete(String),
    Restore,
    Export,
    /// A file's text, and what storage holds now.
    Import {
        file: Result<String, Message>,
        saved: Vec<Record>,
    },
}

pub enum Effect {
    Read,
    /// Make the `writes`, and send [`Action::Changed`].
    Change {
        writes: Vec<Write>,
        remark: Message,
    },
    Download(String),
    Visit(Link),
}

#[derive(Debug, PartialEq)]
pub enum Write {
    Put(Record),
    /// Under a new key.
    Save(Entry),
    Delete(String),
}

impl Notebook {
    /// The records whose keys start with `prefix`.
    pub fn under(&self, prefix: &'static str) -> impl Iterator<Item = &Record> {
        self.records.iter().flatten().filter(move |record| record.key.starts_with(prefix))
    }

    fn record(&self, key: &str) -> Option<Record> {
        self.records.iter().flatten().find(|record| record.key == key).cloned()
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Refresh => return Some(Effect::Read),
            Action::Changed(result) => {
                self.trouble = result.clone().err();
                self.remark = result.unwrap_or_default();
                return Some(Effect::Read);
            }
            Action::Read { records, trouble } => {
                self.records = Some(records);
                self.trouble = self.trouble.take().or(trouble);
            }
            Action::Open(key) => {
                let entry = self.record(&key)?.entry;
                return Some(Effect::Visit(Link {
                    name: entry.name,
                    ..Link::to(Kind::named(&entry.puzzle)?, entry.text)
                }));
            }
            Action::Rename(key) => self.renaming = self.record(&key).map(|record| (key, record.entry.name)),
            Action::TypeName(typed) => self.renaming.as_mut()?.1 = typed,
            Action::SaveName => return self.save_name(),
            Action::CancelName => self.renaming = None,
            Action::Delete(key) => {
                self.deleted.push(self.record(&key)?);
                return Some(Effect::Change { writes: vec![Write::Delete(key)], remark: message!("Deleted.") });
            }
            Action::Restore => {
                let record = self.deleted.pop()?;
                let remark = message!("“{name}” is back.", name = verbatim(&record.entry.name));
                return Some(Effect::Change { writes: vec![Write::Put(record)], remark });
            }
            Action::Export => {
                return Some(Effect::Download(records::export(
                    self.under(SAVED).map(|record| record.entry.clone()).collect(),
                )));
            }
            Action::Import { file, saved } => {
                return match file.and_then(|file| records::import(&file).map_err(records::Unreadable::in_file)) {
                    Ok(entries) => Some(import(entries, &saved)),
                    Err(trouble) => self.apply(Action::Changed(Err(trouble))),
                };
            }
        }
        None
    }

    /// A draft is saved as a new record, and stays among the recent work.
    fn save_name(&mut self) -> Option<Effect> {
        let (key, name) = self.renaming.take()?;
        let remark = message!("“{name}” is saved.", name = verbatim(&name));
        let entry = Entry { name, ..self.record(&key)?.entry };
        let write = if key.starts_with(SAVED) { Write::Put(Record { key, entry }) } else { Write::Save(entry) };
        Some(Effect::Change { writes: vec![write], remark })
    }
}

fn import(entries: Vec<Entry>, saved: &[Record]) -> Effect {
    let total = entries.len();
    let is_new = |entry: &Entry| !saved.iter().any(|record| record.entry.is_same_puzzle(entry));
    let writes: Vec<Write> = entries.into_iter().filter(is_new).map(Write::Save).collect();
    let mut remark = plural!("Imported {count} puzzle.", "Imported {count} puzzles.", count = grouped(writes.len()));
    if writes.len() < total {
        remark = sentences(&[remark, message!("The rest were here already.")]);
    }
    Effect::Change { writes, remark }
}

impl Reducer for Notebook {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        self.apply(action).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(key: &str) -> Record {
        Record {
            key: key.to_owned(),
            entry: Entry { puzzle: "jump".into(), name: "A".into(), text: "[1]".into(), time: 1 },
        }
    }

    fn writes(notebook: &mut Notebook, action: Action) -> Vec<Write> {
        match notebook.update(action).pop() {
            Some(Effect::Change { writes, .. }) => writes,
            _ => Vec::new(),
        }
    }

    #[test]
    fn a_saved_puzzle_is_renamed_in_place_and_a_draft_is_saved_anew() {
        let mut notebook =
            Notebook { records: Some(vec![record("saved/1"), record("draft/jump/1")]), ..Notebook::default() };
        let entry = Entry { name: "B".into(), ..record("").entry };
        let put = Write::Put(Record { key: "saved/1".into(), entry: entry.clone() });
        for (key, write) in [("saved/1", put), ("draft/jump/1", Write::Save(entry))] {
            notebook.update(Action::Rename(key.into()));
            notebook.update(Action::TypeName("B".into()));
            assert_eq!(writes(&mut notebook, Action::SaveName), [write]);
        }
    }

    #[test]
    fn a_deleted_record_comes_back_under_its_key() {
        let mut notebook = Notebook { records: Some(vec![record("saved/1")]), ..Notebook::default() };
        assert_eq!(writes(&mut notebook, Action::Delete("saved/1".into())), [Write::Delete("saved/1".into())]);
        assert_eq!(writes(&mut notebook, Action::Restore), [Write::Put(record("saved/1"))]);
    }
}
