//! Carries out what [`Autosave`] asks for, and opens each page on what it kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::storage::{self, Stored};
use super::{address, clock};
use crate::puzzles::Kind;
use crate::state::Reducer;
use crate::state::autosave::{Action, Autosave, DRAFTS_KEPT, Effect, REST_MILLIS, last_key, restored};
use crate::state::document::Document;
use crate::state::link::{Link, Route};
use crate::state::records::{DRAFTS, Entry, Unreadable};
use crate::words::Message;

type Listener = Rc<dyn Fn(Message)>;

thread_local! {
    static AUTOSAVE: RefCell<Autosave> = RefCell::new(Autosave::new(storage::new_key));
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// A link that may be too long for the address, on its way to its page.
    static HANDED_OVER: Cell<Option<Link>> = const { Cell::new(None) };
    static ON_TROUBLE: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

pub fn send(action: Action) {
    for effect in AUTOSAVE.with_borrow_mut(|autosave| autosave.update(action)) {
        match effect {
            Effect::Rest => REST.set(Some(Timeout::new(REST_MILLIS, || send(Action::Rested)))),
            Effect::ReplaceAddress(link) => replace_address(&link),
            Effect::Store { keys, entry } => {
                let entry = Entry { time: clock::now(), ..entry };
                spawn_local(async move { store(keys, entry).await.unwrap_or_else(report) });
            }
        }
    }
}

pub fn on_trouble(listener: impl Fn(Message) + 'static) {
    ON_TROUBLE.set(Some(Rc::new(listener)));
}

/// Goes to `link`, however long its puzzle is.
pub fn visit(link: Link) {
    send(Action::Flush);
    let hash = link.address();
    HANDED_OVER.set(Some(link));
    address::go_to(&hash);
}

/// The document for `link`, over whatever was last on its page.
pub async fn open(link: &Link) -> Document {
    let handed_over = HANDED_OVER.take().filter(|handed| handed.kind == link.kind);
    let link = handed_over.as_ref().unwrap_or(link);
    if link.view.is_embedded {
        return Document::opened(link, None);
    }
    if let Some(last) = AUTOSAVE.with_borrow(|autosave| autosave.document(link.kind).cloned()) {
        return Document::opened(link, Some(last));
    }
    let last = load(link.kind).await.map_err(report);
    let may_store = last.is_ok();
    let document = Document::opened(link, last.unwrap_or_default());
    send(Action::Opened { document: document.clone(), may_store });
    document
}

async fn load(kind: Kind) -> Stored<Option<Document>> {
    let entry = storage::get(&last_key(kind)).await?;
    entry.map(|entry| restored(kind, entry)).transpose().map_err(Unreadable::in_storage)
}

fn report(trouble: Message) {
    if let Some(listener) = ON_TROUBLE.with_borrow(Clone::clone) {
        listener(trouble);
    }
}

fn replace_address(link: &Link) {
    let page = Route::parse(address::hash().split('?').next().unwrap_or_default());
    let is_here = matches!(page, Route::Puzzle(here) if here.kind == link.kind);
    if is_here && address::replace(&link.address()).is_err() {
        send(Action::AddressRefused(link.kind));
    }
}

async fn store(keys: Vec<String>, entry: Entry) -> Stored<()> {
    for key in &keys {
        storage::put(key, entry.clone()).await?;
    }
    if keys.iter().any(|key| key.starts_with(DRAFTS)) {
        for old in storage::keys(&format!("{DRAFTS}{}/", entry.puzzle)).await?.iter().rev().skip(DRAFTS_KEPT) {
            // One that cannot be read may be a newer version's, and is not ours to remove.
            if !keys.contains(old) && storage::get(old).await.is_ok() {
                storage::delete(old).await?;
            }
        }
    }
    Ok(())
}
