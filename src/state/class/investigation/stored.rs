//! Journals in the browser's storage.
//!
//! No record is ever written over. A change gets a new key, and deletes only the records that it has
//! read and taken in. So what another tab writes meanwhile stays, and is joined to it on reading.

use crate::investigation::Journal;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{HAND_INS, JOURNALS, Unreadable};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::Message;

/// A request to read, with how many changes the page had made by then.
#[derive(Clone, Copy, PartialEq)]
pub struct Reading(u32);

/// The reply: each key with its value.
#[derive(Clone)]
pub struct Stored {
    pub reading: Reading,
    pub records: Result<Vec<(String, String)>, Message>,
}

/// What a page knows of one sort of record.
pub struct Shelf {
    prefix: &'static str,
    changes: u32,
    clock: Clock,
    is_same: fn(&Journal, &Journal) -> bool,
    join: fn(&Journal, &Journal) -> Journal,
    records: Vec<(String, Journal)>,
}

impl Shelf {
    pub fn of_journals(clock: Clock) -> Self {
        let is_same = |one: &Journal, other: &Journal| one.id == other.id;
        Self { prefix: JOURNALS, changes: 0, clock, is_same, join: Journal::joined, records: Vec::new() }
    }

    pub fn of_hand_ins(clock: Clock) -> Self {
        let join = |old: &Journal, new: &Journal| if old.time > new.time { old } else { new }.clone();
        Self { prefix: HAND_INS, changes: 0, clock, is_same: Journal::is_same_pupil, join, records: Vec::new() }
    }

    pub fn reading(&self) -> Reading {
        Reading(self.changes)
    }

    /// Whether the page has changed anything since it asked, and so must ask again.
    pub fn has_outdated(&self, stored: &Stored) -> bool {
        stored.reading != self.reading()
    }

    /// Returns the trouble with any record that cannot be opened.
    pub fn read(&mut self, stored: Stored) -> Option<Message> {
        let records = match stored.records {
            Ok(records) => records,
            Err(trouble) => return Some(trouble),
        };
        let mut trouble = None;
        self.records.clear();
        for (key, json) in records {
            match Journal::from_json(&json) {
                Ok(journal) => self.records.push((key, journal)),
                Err(cause) => trouble = Some(Unreadable::BadJournal(cause).in_storage()),
            }
        }
        trouble
    }

    /// One for each pupil.
    pub fn journals(&self) -> Vec<Journal> {
        let mut journals: Vec<Journal> = Vec::new();
        for (_, journal) in &self.records {
            match journals.iter_mut().find(|known| (self.is_same)(known, journal)) {
                Some(known) => *known = (self.join)(known, journal),
                None => journals.push(journal.clone()),
            }
        }
        journals
    }

    pub fn put(&mut self, journal: &Journal) -> Transaction {
        let own = self.records.iter().filter(|(_, known)| (self.is_same)(known, journal));
        let whole = own.fold(journal.clone(), |whole, (_, known)| (self.join)(known, &whole));
        let key = (self.clock.new_key)(self.prefix);
        let change = Transaction { keys: vec![key.clone()], value: whole.to_json(), ..self.remove(journal) };
        self.records.push((key, whole));
        change
    }

    pub fn remove(&mut self, journal: &Journal) -> Transaction {
        self.changes += 1;
        let own = self.records.extract_if(.., |(_, known)| (self.is_same)(known, journal));
        Transaction::delete(own.map(|(key, _)| key).collect())
    }
}
