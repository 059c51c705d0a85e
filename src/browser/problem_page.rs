//! Going to the page for any problem, and reading what storage has for it.

use std::cell::Cell;

use super::autosave::{self, keep_in_tab, report, tab_copy};
use super::{address, storage};
use crate::state::problem::{Arrival, Found, last_key, wanted_line};
use crate::state::puzzle::autosave::Action;
use crate::state::shared::storage::records::{PROBLEM, Record, drafts_of};

thread_local! {
    /// What is too long for an address, on its way to the page.
    static PENDING: Cell<Option<Arrival>> = const { Cell::new(None) };
}

pub fn visit(arrival: Arrival) {
    autosave::send(Action::Flush);
    PENDING.set(Some(arrival));
    address::go_to(&format!("#/{PROBLEM}"));
}

pub fn keep(copy: &str) {
    keep_in_tab(PROBLEM, copy);
}

/// `query` is what follows the `?` of the address.
pub async fn open(query: String) -> (Arrival, Found) {
    let key = last_key();
    let read = |json: &String| Record::from_json(&key, json).map_err(|unreadable| report(unreadable.in_storage())).ok();
    let stored = storage::get(&key).await.map_err(report).unwrap_or_default();
    let (last, own) = (stored.as_ref().and_then(read), tab_copy(PROBLEM).await.as_ref().and_then(read));
    let mut wanted = None;
    if let Some(line) = wanted_line(&query) {
        let listed = storage::list(&[&drafts_of(PROBLEM)], &format!("-{line}")).await;
        wanted = listed.map_err(report).ok().and_then(|(records, _)| records.into_iter().next());
    }
    let found = Found { own, is_last_unreadable: stored.is_some() && last.is_none(), last, wanted };
    (PENDING.take().unwrap_or(Arrival::Address(query)), found)
}
