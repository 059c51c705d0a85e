//! Carries out what [`Autosave`] asks for, and opens each page on what it kept.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::clock::{CLOCK, pause_for};
use super::storage::{self, Stored};
use super::web_storage::WebStorage;
use super::{address, hidden};
use crate::puzzles::Kind;
use crate::state::Reducer;
use crate::state::puzzle::autosave::{Action, Autosave, DRAFTS_KEPT, Effect, REST_MILLIS, last_key};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::WantedRecord;
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::Link;
use crate::state::shared::storage::records::{
    DRAFTS, EXERCISES, ExerciseRecord, Record, SAVED, Unreadable, code_id, drafts_of, fingerprint,
};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::Message;

type Listener = Rc<dyn Fn(Message)>;

thread_local! {
    static AUTOSAVE: RefCell<Autosave> = RefCell::new(Autosave::new(CLOCK));
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// A link that may be too long for the address, and any record of it, on the way to their page.
    static PENDING_LINK: Cell<Option<(Link, Option<Record>)>> = const { Cell::new(None) };
    static HURRY: Cell<Option<Box<dyn Fn()>>> = const { Cell::new(None) };
    static ON_TROUBLE: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

pub fn send(action: Action) {
    // One text may be waiting behind another.
    while matches!(action, Action::Flush)
        && let Some(hurry) = HURRY.take()
    {
        hurry();
    }
    for effect in AUTOSAVE.with_borrow_mut(|autosave| autosave.update(action)) {
        match effect {
            Effect::Rest => REST.set(Some(Timeout::new(REST_MILLIS, || send(Action::Rested)))),
            Effect::Pause => REST.set(Some(Timeout::new(0, || send(Action::Rested)))),
            Effect::ReplaceAddress(link) => {
                if address::replace(&link.address()).is_err() {
                    send(Action::AddressRefused(link.kind));
                }
            }
            Effect::Store(kind, change) => store(kind.about().slug, change),
            Effect::StoreCode(change) => storage::commit_or(vec![change], Box::new(report)),
            Effect::KeepInTab(kind, copy) => keep_in_tab(kind.about().slug, &copy),
            Effect::KeepHidden(fingerprint) => hidden::set(&fingerprint, true),
        }
    }
}

/// `hurry` is called before the next flush, so that a page which is left as it reads a text loses nothing.
pub fn before_flush(hurry: Box<dyn Fn()>) {
    HURRY.set(Some(hurry));
}

pub fn on_trouble(listener: impl Fn(Message) + 'static) {
    ON_TROUBLE.set(Some(Rc::new(listener)));
}

/// Goes to `link`, however long its puzzle is.
pub fn visit(link: Link, record: Option<Record>) {
    send(Action::Flush);
    let hash = link.address();
    PENDING_LINK.set(Some((link, record)));
    address::go_to(&hash);
}

/// The document for `link`, over whatever was last on its page. The link gains what its address could not hold.
pub async fn open(link: &mut Link) -> Document {
    let pending = PENDING_LINK.take().filter(|(pending, _)| pending.kind == link.kind);
    let mut record = None;
    if let Some(pending) = pending {
        (*link, record) = pending;
    }
    if link.view.is_embedded {
        return Document::of_link(link);
    }
    let last = match AUTOSAVE.with_borrow(|autosave| autosave.document(link.kind).cloned()) {
        None => load_last(link.kind).await,
        in_memory => in_memory,
    };
    if record.is_none()
        && let Some(wanted) = WantedRecord::for_link(link, last.as_ref())
    {
        record = find(link.kind, &wanted).await;
    }
    Document::opened(link, last, record.as_ref(), stored_code(link.kind).await)
}

pub async fn stored_code(kind: Kind) -> Vec<Code> {
    let mut codes = Vec::new();
    for problem in kind.problems() {
        let json =
            storage::get(&format!("{EXERCISES}{}", code_id(problem.id))).await.map_err(report).unwrap_or_default();
        match json.map(|json| ExerciseRecord::from_json(&json)) {
            Some(Ok(record)) => codes.extend(record.code),
            Some(Err(unreadable)) => report(unreadable.in_storage()),
            None => {}
        }
    }
    codes
}

/// Makes a change to the drafts of the page with `slug`.
pub fn store(slug: &'static str, change: Transaction) {
    let committed = storage::commit(vec![change]);
    spawn_local(async move {
        match committed.await {
            Ok(()) => prune_drafts(slug).await.unwrap_or_else(report),
            Err(trouble) => report(trouble),
        }
    });
}

fn tab_key(slug: &str) -> String {
    format!("pondhop.page.v1/{slug}")
}

pub(super) fn keep_in_tab(slug: &str, copy: &str) {
    if !WebStorage::Session.set(&tab_key(slug), copy) {
        WebStorage::Session.remove(&tab_key(slug));
    }
}

/// The record of what this tab last had on the page with `slug`.
pub(super) async fn tab_copy(slug: &str) -> Option<String> {
    match WebStorage::Session.get(&tab_key(slug)) {
        Some(draft) if draft.starts_with(DRAFTS) => storage::get(&draft).await.map_err(report).unwrap_or_default(),
        copy => copy.filter(|copy| !copy.is_empty()),
    }
}

/// What this tab last had on the page, or else what any tab had.
async fn load_last(kind: Kind) -> Option<Document> {
    let key = last_key(kind);
    let stored = storage::get(&key).await.map_err(report).unwrap_or_default();
    let own = tab_copy(kind.about().slug).await;
    // The shared record is read in any case, since one that cannot be must not be written over.
    let (mut last, mut may_store) = (None, true);
    let is_own_too = own == stored;
    for json in stored.into_iter().chain(own.filter(|_| !is_own_too)) {
        match restore(kind, &key, &json).await {
            Ok(document) => last = Some(document),
            Err(unreadable) => {
                may_store = false;
                report(unreadable.in_storage());
            }
        }
    }
    send(Action::Opened { document: last.clone().unwrap_or_else(|| Document::new(kind.first_example())), may_store });
    last
}

async fn restore(kind: Kind, key: &str, json: &str) -> Result<Document, Unreadable> {
    let record = Record::from_json(key, json)?;
    pause_for(json.len()).await;
    let document = Document::restored(kind, &record)?;
    loop {
        pause_for(json.len()).await;
        if !document.work_ahead() {
            return Ok(document);
        }
    }
}

async fn find(kind: Kind, wanted: &WantedRecord) -> Option<Record> {
    let slug = kind.about().slug;
    let listed = match wanted {
        WantedRecord::Draft(text) => storage::list(&[&drafts_of(slug)], &fingerprint(slug, text)).await,
        WantedRecord::Checksum(_) => storage::list(&[&drafts_of(slug), SAVED], "").await,
    };
    let (records, unreadable) = listed.map_err(report).ok()?;
    let found = records.into_iter().find(|record| record.entry.puzzle == slug && wanted.is(record));
    // The record that cannot be read may be the one that is wanted.
    if let (None, Some(trouble)) = (&found, unreadable) {
        report(trouble);
    }
    found
}

pub fn report(trouble: Message) {
    if let Some(listener) = ON_TROUBLE.with_borrow(Clone::clone) {
        listener(trouble);
    }
}

/// Removes the drafts that the newest repeats, and those beyond the number that is kept.
async fn prune_drafts(slug: &str) -> Stored<()> {
    let keys = storage::keys(&drafts_of(slug)).await?;
    let Some((newest, older)) = keys.split_last() else { return Ok(()) };
    let mut spent = Vec::new();
    for (age, key) in (1..).zip(older.iter().rev()) {
        let may_repeat = key.rsplit('-').next() == newest.rsplit('-').next();
        // One that cannot be read may be a newer version's, and is not ours to remove.
        if (age >= DRAFTS_KEPT || may_repeat)
            && let Some(draft) = read(key).await?
            && (age >= DRAFTS_KEPT || read(newest).await?.is_some_and(|newest| newest.holds_all_of(&draft)))
        {
            spent.push(key.clone());
        }
    }
    if spent.is_empty() { Ok(()) } else { storage::commit(vec![Transaction::delete(spent)]).await }
}

async fn read(key: &str) -> Stored<Option<Record>> {
    Ok(storage::get(key).await?.and_then(|json| Record::from_json(key, &json).ok()))
}
