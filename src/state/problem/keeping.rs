//! Keeps the page's document, as [a puzzle's is kept](crate::state::puzzle::autosave): as what was last on the page,
//! as a draft for each line of work, and as this tab's own copy. The address names the line, so Back finds it again.

use super::actions::Effect;
use super::document::Document;
use crate::state::puzzle::autosave::LONGEST_TAB_COPY;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{LAST, PROBLEM, drafts_of};
use crate::state::shared::storage::transaction::Transaction;

pub fn last_key() -> String {
    format!("{LAST}{PROBLEM}")
}

pub struct Keeper {
    /// False if what was last on the page could not be read.
    pub may_store_last: bool,
    pub has_unwritten: bool,
    pub is_resting: bool,
    clock: Clock,
}

impl Keeper {
    pub fn new(clock: Clock) -> Self {
        Self { may_store_last: false, has_unwritten: false, is_resting: false, clock }
    }

    /// Writes any change, and then rests, so that typing does not write at every key.
    pub fn write(&mut self, document: &mut Document) -> Vec<Effect> {
        if !std::mem::take(&mut self.has_unwritten) {
            return Vec::new();
        }
        let Clock { now, new_key } = self.clock;
        let line = document.line().map_or_else(|| new_key("").replace('-', ""), str::to_owned);
        let needs_draft = document.is_own && !document.work.is_empty();
        let draft = needs_draft.then(|| format!("{}-{line}", new_key(&drafts_of(PROBLEM))));
        let superseded = std::mem::replace(&mut document.draft, draft.clone());
        let keys = self.may_store_last.then(last_key).into_iter().chain(draft).collect();
        let value = document.record(now());
        self.is_resting = true;
        let mut effects =
            vec![Effect::Store(Transaction { keys, value, ..Transaction::delete(Vec::from_iter(superseded)) })];
        effects.extend(self.mark_the_place(document));
        effects.push(Effect::Rest);
        effects
    }

    /// What brings `document` back on a reload, or on Back.
    pub fn mark_the_place(&self, document: &Document) -> [Effect; 2] {
        let record = Some(document.record((self.clock.now)())).filter(|record| record.len() <= LONGEST_TAB_COPY);
        let query = document.line().map(|line| format!("?kept={line}")).unwrap_or_default();
        [
            Effect::KeepInTab(record.or(document.draft.clone()).unwrap_or_default()),
            Effect::ReplaceAddress(format!("#/{PROBLEM}{query}")),
        ]
    }
}
