//! A tab of a browser: a page with autosave behind it, and the storage and the address that it writes to.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use super::driver::{Driver, link};
use crate::puzzles::Kind;
use crate::state::Reducer;
use crate::state::notebook::saving;
use crate::state::puzzle::autosave::{Action, Autosave, Effect, last_key};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::{DocumentAction, WantedRecord};
use crate::state::puzzle::page::{self, DialogAction};
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::Link;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::{DRAFTS, EXERCISES, ExerciseRecord, Record, SAVED, code_id};
use crate::state::shared::storage::transaction::Transaction;

pub const CLOCK: Clock = Clock { now, new_key: |prefix| format!("{prefix}{:015}", now()) };

fn now() -> u64 {
    static TICKS: AtomicU64 = AtomicU64::new(1_000);
    TICKS.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Default)]
pub struct Storage {
    pub values: BTreeMap<String, String>,
    hidden: HiddenPuzzles,
}

impl Storage {
    pub fn commit(&mut self, change: Transaction) {
        let held = change.adds_to().and_then(|key| self.values.get(key)).cloned();
        let value = held.map_or(change.value.clone(), |held| change.added_to(held));
        self.values.extend(change.keys.into_iter().map(|key| (key, value.clone())));
        self.values.retain(|key, _| !change.deleted.contains(key));
    }

    /// Newest first.
    pub fn records(&self, prefix: &str) -> Vec<Record> {
        let values = self.values.iter().rev().filter(|(key, _)| key.starts_with(prefix));
        values.map(|(key, json)| Record::from_json(key, json).unwrap()).collect()
    }
}

pub struct Browser {
    pub driver: Driver,
    pub storage: Storage,
    pub address: String,
    /// What this tab has kept of each page.
    pub copies: BTreeMap<String, String>,
    autosave: Autosave,
}

impl Browser {
    pub fn open(address: &str) -> Self {
        Self::open_with(address, Storage::default())
    }

    pub fn open_with(address: &str, storage: Storage) -> Self {
        Self::open_in_tab(address, storage, BTreeMap::new())
    }

    fn open_in_tab(address: &str, storage: Storage, copies: BTreeMap<String, String>) -> Self {
        let (driver, autosave) = (Driver::open("#/jump"), Autosave::new(CLOCK));
        let mut browser = Self { driver, storage, copies, address: String::new(), autosave };
        browser.go_to(address);
        browser
    }

    pub fn go_to(&mut self, address: &str) {
        self.visit(link(address), None);
    }

    pub fn visit(&mut self, link: Link, record: Option<Record>) {
        self.send(Action::Flush);
        let last = self.autosave.document(link.kind).cloned().or_else(|| {
            let key = last_key(link.kind);
            let record = match self.copies.get(&key) {
                Some(copy) => {
                    Some(Record::from_json(&key, copy).unwrap_or_else(|_| self.storage.records(copy).remove(0)))
                }
                None => self.storage.records(&key).pop(),
            };
            let last = record.map(|record| Document::restored(link.kind, &record).unwrap());
            let document = last.clone().unwrap_or_else(|| Document::new(link.kind.first_example()));
            self.send(Action::Opened { document, may_store: true });
            last
        });
        let wanted = WantedRecord::for_link(&link, last.as_ref());
        let found = wanted.and_then(|wanted| self.storage.records(DRAFTS).into_iter().find(|record| wanted.is(record)));
        let found = record.or(found);
        self.address = link.address();
        self.driver = Driver::show(
            Document::opened(&link, last, found.as_ref(), self.stored_code(link.kind)),
            link,
            self.storage.hidden.clone(),
        );
        self.act(|_| {});
    }

    fn stored_code(&self, kind: Kind) -> Vec<Code> {
        let stored = kind
            .problems()
            .iter()
            .filter_map(|problem| self.storage.values.get(&format!("{EXERCISES}{}", code_id(problem.id))));
        stored.filter_map(|json| ExerciseRecord::from_json(json).unwrap().code).collect()
    }

    pub fn reload(&mut self) {
        self.send(Action::Flush);
        *self = Self::open_in_tab(&self.address, self.storage.clone(), self.copies.clone());
    }

    pub fn send(&mut self, action: Action) {
        while matches!(action, Action::Flush) && self.driver.page.is_reading() {
            self.act(|driver| driver.send(page::Action::Hurry));
        }
        for effect in self.autosave.update(action) {
            match effect {
                Effect::Rest => {}
                Effect::Pause => self.send(Action::Rested),
                Effect::ReplaceAddress(link) => self.address = link.address(),
                Effect::Store(_, change) | Effect::StoreCode(change) => self.storage.commit(change),
                Effect::KeepInTab(kind, copy) => _ = self.copies.insert(last_key(kind), copy),
                Effect::KeepHidden(fingerprint) => self.storage.hidden.set(&fingerprint, true),
            }
        }
    }

    pub fn act(&mut self, act: impl FnOnce(&mut Driver)) {
        act(&mut self.driver);
        let mut effects = std::mem::take(&mut self.driver.effects);
        // A browser reads only once the rest are done.
        effects.sort_by_key(|effect| matches!(effect, page::Effect::ReadCode(_)));
        for effect in effects {
            match effect {
                page::Effect::Keep(shown) => self.send(Action::Changed(*shown)),
                page::Effect::ReadCode(kind) => {
                    self.send(Action::Flush);
                    let stored = self.stored_code(kind);
                    self.driver.send(page::Action::Document(DocumentAction::CodeRead(stored)));
                    self.act((|_| {}) as fn(&mut Driver));
                }
                page::Effect::ReadNotebook => self.tell_dialog(DialogAction::NotebookRead(self.storage.records(SAVED))),
                page::Effect::SaveToNotebook { entry, origin, line, .. } => {
                    let saved = saving::save(*entry, origin.as_ref(), "Jump", &self.storage.records(SAVED), CLOCK);
                    let saved = saved.map(|(saved_as, changes)| {
                        changes.into_iter().for_each(|change| self.storage.commit(change));
                        saved_as
                    });
                    self.tell_dialog(DialogAction::Saved(line, saved));
                }
                page::Effect::Reveal(fingerprint) => self.storage.hidden.set(&fingerprint, false),
                _ => {}
            }
        }
    }

    pub fn tell_dialog(&mut self, action: DialogAction) {
        self.act(|driver| driver.send(page::Action::Dialog(action)));
    }

    /// What the notebook lists as recent work, oldest first.
    pub fn drafts(&mut self) -> Vec<String> {
        self.send(Action::Flush);
        let listed = |Record { entry, progress, .. }| {
            progress.and_then(|progress| progress.mistake).map_or(entry.text, |text| text.to_string())
        };
        self.storage.records(DRAFTS).into_iter().rev().map(listed).collect()
    }
}
