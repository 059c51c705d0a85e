//! The notebook: puzzles saved under a name, and recent work that was not.

use super::file::{self, Held};
use super::saving;
use crate::puzzles::{Kind, TabId};
use crate::state::shared::link::Link;
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{Entry, PROBLEM, Record, SAVED, Unreadable};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, message, verbatim};

pub struct Notebook {
    /// Newest first. `None` until they have been read.
    records: Option<Vec<Record>>,
    /// They keep their places in the list for this visit, from where they can be put back.
    deleted: Vec<Record>,
    pub trouble: Option<Message>,
    pub remark: Message,
    /// The key of the record being renamed, and the name so far.
    pub renaming: Option<(String, String)>,
    pub may_be_cleared: bool,
    clock: Clock,
}

/// Records are named by their keys. Each `held` is what storage holds now, whatever the list shows.
#[derive(Clone)]
pub enum Action {
    Refresh,
    /// A change is over, with a remark or with trouble.
    Changed(Result<Message, Message>),
    Read {
        records: Vec<Record>,
        trouble: Option<Message>,
        errand: Option<Errand>,
    },
    Persistence {
        is_granted: bool,
    },
    Ask(Errand),
    Rename(String),
    TypeName(String),
    /// With the title for a puzzle that is given no name.
    SaveName(String),
    CancelName,
    Restore(String),
    Export(Held),
    Import {
        file: Result<String, Message>,
        held: Held,
    },
    /// An export or an import could not be made.
    Failed(Message),
}

/// Something to do with a record. Storage is read first, since another tab may have changed it.
#[derive(Clone)]
pub enum Errand {
    Open(String),
    Delete(String),
    Name { key: String, name: String, title: String },
}

pub enum Effect {
    Read(Option<Errand>),
    /// Make the `changes`, and send [`Action::Changed`].
    Change {
        changes: Vec<Transaction>,
        remark: Message,
    },
    Download(String),
    Open(Box<Link>, Box<Record>),
    OpenProblem(Box<Record>),
}

impl Notebook {
    pub fn new(clock: Clock) -> Self {
        Self {
            records: None,
            deleted: Vec::new(),
            trouble: None,
            remark: Message::Nothing,
            renaming: None,
            may_be_cleared: false,
            clock,
        }
    }

    /// The records whose keys start with `prefix`, newest first. `None` until they have been read.
    pub fn under(&self, prefix: &str) -> Option<Vec<&Record>> {
        let kept = self.records.as_ref()?.iter().filter(|record| !self.is_deleted(&record.key));
        let mut listed: Vec<&Record> = Vec::new();
        for record in kept.chain(&self.deleted).filter(|record| record.key.starts_with(prefix)) {
            let place =
                listed.partition_point(|newer| (newer.entry.time, &newer.key) > (record.entry.time, &record.key));
            listed.insert(place, record);
        }
        Some(listed)
    }

    pub fn is_deleted(&self, key: &str) -> bool {
        self.deleted.iter().any(|record| record.key == key)
    }

    fn record(&self, key: &str) -> Option<Record> {
        self.records.iter().flatten().find(|record| record.key == key && !self.is_deleted(key)).cloned()
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Refresh => return Some(Effect::Read(None)),
            Action::Changed(result) => {
                self.trouble = result.clone().err();
                self.remark = result.unwrap_or_default();
                return Some(Effect::Read(None));
            }
            Action::Read { records, trouble, errand } => {
                self.records = Some(records);
                self.trouble = self.trouble.take().or(trouble);
                return self.run(errand?);
            }
            Action::Persistence { is_granted } => self.may_be_cleared = !is_granted,
            Action::Ask(errand) => return Some(Effect::Read(Some(errand))),
            Action::Rename(key) => self.renaming = self.record(&key).map(|record| (key, record.entry.name)),
            Action::TypeName(typed) => self.renaming.as_mut()?.1 = typed,
            Action::SaveName(title) => {
                let (key, name) = self.renaming.take()?;
                return Some(Effect::Read(Some(Errand::Name { key, name, title })));
            }
            Action::CancelName => (self.renaming, self.trouble) = (None, None),
            Action::Restore(key) => return self.restore(&key),
            Action::Export(held) if held.is_empty() => self.remark = message!("There is nothing to export yet."),
            Action::Export(held) => {
                let (text, trouble) = file::export(held);
                self.trouble = trouble;
                return Some(Effect::Download(text));
            }
            Action::Failed(cause) => (self.trouble, self.remark) = (Some(cause), Message::Nothing),
            Action::Import { file, held } => {
                return match file.and_then(|text| file::import(&text, &held, self.clock).map_err(Unreadable::in_file)) {
                    Ok((changes, remark)) => Some(Effect::Change { changes, remark }),
                    Err(trouble) => self.apply(Action::Changed(Err(trouble))),
                };
            }
        }
        None
    }

    fn run(&mut self, errand: Errand) -> Option<Effect> {
        let (Errand::Open(key) | Errand::Delete(key) | Errand::Name { key, .. }) = &errand;
        let Some(record) = self.record(key) else {
            if !self.is_deleted(key) {
                self.remark = message!("Another tab has changed that. This is the notebook as it is now.");
            }
            return None;
        };
        match errand {
            Errand::Open(_) if record.entry.puzzle == PROBLEM => Some(Effect::OpenProblem(record.into())),
            Errand::Open(_) => opening(record),
            Errand::Delete(key) => {
                self.deleted.push(record);
                Some(Effect::Change { changes: vec![Transaction::delete(vec![key])], remark: message!("Deleted.") })
            }
            Errand::Name { key, name, title } => match self.named(record, name.trim(), &title) {
                Ok((name, changes)) => {
                    Some(Effect::Change { changes, remark: message!("“{name}” is saved.", name = verbatim(name)) })
                }
                Err(cause) => {
                    self.renaming = Some((key, name));
                    self.apply(Action::Failed(cause))
                }
            },
        }
    }

    fn restore(&mut self, key: &str) -> Option<Effect> {
        let record = self.deleted.remove(self.deleted.iter().position(|record| record.key == key)?);
        if self.record(key).is_none() {
            self.records.as_mut()?.push(record.clone());
        }
        let changes = vec![Transaction::put(record.key, record.entry, record.progress)];
        Some(Effect::Change { changes, remark: message!("It is back.") })
    }

    /// A saved puzzle is renamed. A draft is saved as a new one, and stays among the recent work.
    fn named(&self, record: Record, name: &str, title: &str) -> Result<(String, Vec<Transaction>), Message> {
        let is_other = |other: &&Record| other.key.starts_with(SAVED) && other.key != record.key;
        let others: Vec<Record> = self.records.iter().flatten().filter(is_other).cloned().collect();
        let mut entry = Entry { name: name.to_owned(), code: record.own_code().cloned(), ..record.entry };
        if !record.key.starts_with(SAVED) {
            return saving::save(entry, None, title, &others, self.clock).map(|(saved, changes)| (saved.name, changes));
        }
        if saving::namesake(&others, &entry.puzzle, name).is_some() {
            return Err(saving::name_is_taken(name));
        }
        if name.is_empty() {
            entry.name = saving::free_name(&others, &entry.puzzle, title);
        }
        Ok((entry.name.clone(), vec![Transaction::put(record.key, entry, None)]))
    }
}

fn opening(record: Record) -> Option<Effect> {
    let mut link = Link::to(Kind::named(&record.entry.puzzle)?, record.entry.text.clone());
    if record.progress.as_ref().is_some_and(|progress| !progress.played.is_empty()) {
        link.view.tab = TabId::Play;
    }
    if let Some(code) = record.own_code() {
        link.code = Some(code.clone());
        link.view.tab = TabId::Code;
    }
    Some(Effect::Open(link.into(), Box::new(record)))
}

impl Reducer for Notebook {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        self.apply(action).into_iter().collect()
    }
}
