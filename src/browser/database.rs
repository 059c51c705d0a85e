//! The IndexedDB database: opening it, repairing it, and single transactions on it.

use std::cell::Cell;

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, IdbTransaction};

use super::clock::{needs_pauses, pause_for};
use super::strings::copied_apart;
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, message, sentences};

const NAME: &str = "pondhop";
const VERSION: u32 = 1;
const STORE: &str = "records";
/// Some browsers never answer at all when storage is blocked.
const PATIENCE_MILLIS: u32 = 4_000;

thread_local! {
    /// Whether a request to open it has been given up on, and has yet to be answered.
    static IS_STALLED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// Worth trying again at once.
    Passing,
    Stalled,
    Full,
    Newer,
    Damaged,
    Blocked,
}

/// None is held open, so a newer release in another tab is free to upgrade the database.
pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, Failure> {
        if IS_STALLED.get() {
            return Err(Failure::Stalled);
        }
        // A request that is given up on still upgrades the database, so it must outlive the wait.
        let (sender, receiver) = oneshot::channel();
        spawn_local(async move {
            drop(sender.send(Self::open_whole().await));
            IS_STALLED.set(false);
        });
        if let Either::Left((Ok(opened), _)) = select(receiver, TimeoutFuture::new(PATIENCE_MILLIS)).await {
            return Ok(opened?);
        }
        IS_STALLED.set(true);
        Err(Failure::Stalled)
    }

    /// A database whose first upgrade was cut short has no store, and so nothing to lose.
    async fn open_whole() -> Result<Self, Error> {
        let database = Self::connect().await?;
        if !database.0.store_names().is_empty() {
            return Ok(database);
        }
        drop(database);
        Factory::new()?.delete(NAME)?.await?;
        Self::connect().await
    }

    async fn connect() -> Result<Self, Error> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new())).ok();
        });
        request.await.map(Self)
    }

    /// The keys that start with `prefix`, in order.
    pub async fn keys(&self, prefix: &str) -> Result<Vec<String>, Failure> {
        let range = KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?;
        let keys = self.store()?.get_all_keys(Some(range.into()), None)?.await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    /// A value that is not text reads as empty.
    pub async fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        let Some(value) = self.store()?.get(JsValue::from(key))?.await? else { return Ok(None) };
        Ok(Some(if let Some(text) = value.dyn_ref::<JsString>() { copied_apart(text).await } else { String::new() }))
    }

    pub async fn commit(&self, change: &Transaction) -> Result<(), Failure> {
        let mut value = JsValue::from(&change.value);
        pause_for(change.value.len()).await;
        let transaction = self.0.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(STORE)?;
        if let Some(key) = change.adds_to()
            && let Some(held) = store.get(JsValue::from(key))?.await?.and_then(|held| held.as_string())
        {
            value = change.added_to(held).into();
        }
        for key in &change.keys {
            let request = store.put(&value, Some(&key.into()))?;
            // A timer would let the transaction end, but its own request does not.
            if needs_pauses(change.value.len()) {
                request.await?;
            }
        }
        for key in &change.deleted {
            store.delete(JsValue::from(key))?;
        }
        if transaction.await?.is_committed() {
            return Ok(());
        }
        Err(IdbTransaction::from(store.transaction()).error().map_or(Failure::Passing, Failure::from))
    }

    fn store(&self) -> Result<ObjectStore, Error> {
        self.0.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::DomException(exception) => exception.into(),
            Error::IndexedDbOpenFailed(thrown)
            | Error::TransactionOpenFailed(thrown)
            | Error::GetFailed(thrown)
            | Error::GetAllKeysFailed(thrown)
            | Error::UpdateFailed(thrown)
            | Error::DeleteFailed(thrown) => thrown.dyn_into::<DomException>().map_or(Self::Blocked, Self::from),
            _ => Self::Blocked,
        }
    }
}

impl From<DomException> for Failure {
    fn from(exception: DomException) -> Self {
        match exception.name().as_str() {
            "UnknownError" | "AbortError" | "TimeoutError" | "InvalidStateError" => Self::Passing,
            "QuotaExceededError" => Self::Full,
            "VersionError" => Self::Newer,
            "NotFoundError" => Self::Damaged,
            _ => Self::Blocked,
        }
    }
}

impl Failure {
    pub fn to_message(self) -> Message {
        let cause = match self {
            Self::Passing | Self::Stalled => message!("This browser's storage is not answering just now."),
            Self::Full => message!("This browser's storage is full. Delete some puzzles from the notebook."),
            Self::Newer => message!(
                "This browser's storage belongs to a newer version of Pondhop, and is left as it is. \
                 Reload the page to get that version."
            ),
            Self::Damaged => message!("This browser's storage is damaged, and is left as it is."),
            Self::Blocked => message!("This browser's storage is blocked."),
        };
        sentences(&[cause, message!("Pondhop still works, but cannot keep your puzzle: save it as a link or a file.")])
    }
}
