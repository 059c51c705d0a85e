//! The address bar.
//!
//! An address cannot be changed once a reload or Back has begun, so it may be an edit or two behind.
//! Each entry of the history therefore gets an id, under which its latest address is always kept.

use std::cell::RefCell;

use gloo::utils::{history, window};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::clock::new_key;
use super::web_storage::WebStorage;

const PREFIX: &str = "pondhop.address.v1/";

const LAST_SHOWN: &str = "pondhop.address.v1";

thread_local! {
    /// The id of the entry that the page shows, and its hash as last seen.
    static SHOWN: RefCell<(String, String)> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Of the current entry of the history, once a page has arrived at it.
pub fn entry_id() -> Option<String> {
    history().state().ok()?.as_string()
}

/// What follows the `#`, with it, as it was when this entry of the history was last left.
pub fn latest_hash() -> String {
    entry_id().and_then(|id| WebStorage::Session.get(&id)).unwrap_or_else(hash)
}

/// Chromium reloads an entry without its id if its address changed after the reload began.
pub fn recover_after_reload() {
    let navigation = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let kind = navigation.and_then(|navigation| Reflect::get(&navigation, &"type".into()).ok());
    if kind.is_some_and(|kind| kind == "reload")
        && entry_id().is_none()
        && let Some(id) = WebStorage::Session.get(LAST_SHOWN)
        && WebStorage::Session.get(&id).is_some_and(|latest| latest.split('?').next() == hash().split('?').next())
    {
        history().replace_state(&id.into(), "").ok();
    }
}

/// A new entry has no id until its page is ready. A reload meanwhile must not take it for the one that was left.
pub fn set_out() {
    if entry_id().is_none() {
        WebStorage::Session.remove(LAST_SHOWN);
    }
}

/// The page now shows the current entry of the history.
pub fn arrive() {
    let id = entry_id().unwrap_or_else(|| {
        let id = new_key(PREFIX);
        history().replace_state(&id.as_str().into(), "").ok();
        id
    });
    WebStorage::Session.set(LAST_SHOWN, &id);
    SHOWN.set((id, hash()));
}

/// The page stays, and goes on in a new entry of the history.
pub fn add_an_entry() {
    history().push_state(&JsValue::NULL, "").ok();
    arrive();
}

/// The address of the app, without the `#` and what follows it.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Goes to `hash`, as a click on a link would.
pub fn go_to(hash: &str) {
    window().location().set_hash(hash).ok();
}

/// Rewrites the entry that the page shows. Browsers refuse when this is done too often.
pub fn replace(new_hash: &str) -> Result<(), JsValue> {
    let (id, seen) = SHOWN.with_borrow(Clone::clone);
    if !WebStorage::Session.set(&id, new_hash) {
        WebStorage::Session.remove(&id);
    }
    let is_still_here = hash() == seen;
    if is_still_here && seen != new_hash {
        history().replace_state_with_url(&id.as_str().into(), "", Some(new_hash))?;
        SHOWN.set((id, hash()));
    }
    Ok(())
}
