//! Records in IndexedDB, each under its own key so that two tabs never write over each other's.

use futures_channel::oneshot;
use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{Database, DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, IdbTransaction};

use super::clock::{now, random};
use super::strings::text_of;
use crate::state::records::{Entry, Record, Unreadable};
use crate::words::{Message, message, sentences};

const DATABASE: &str = "pondhop";
const VERSION: u32 = 1;
const STORE: &str = "records";
/// Some browsers never answer at all when storage is blocked.
const PATIENCE_MILLIS: u32 = 4_000;

pub type Stored<T> = Result<T, Message>;

/// A key under `prefix` that no other tab will pick, and that sorts by age.
pub fn new_key(prefix: &str) -> String {
    format!("{prefix}{:015}-{:08x}", now(), random())
}

pub async fn get(key: &str) -> Stored<Option<Entry>> {
    let Some(record) = read(async |store| store.get(JsValue::from(key))?.await).await? else { return Ok(None) };
    let text = record.dyn_ref::<JsString>().map(|text| text_of(text).unwrap_or_else(|_| text.into()));
    Entry::from_json(&text.unwrap_or_default()).map(Some).map_err(Unreadable::in_storage)
}

pub async fn put(key: &str, entry: Entry) -> Stored<()> {
    let record = JsValue::from(entry.into_json());
    write(&|store| store.put(&record, Some(&key.into())).map(drop)).await
}

pub async fn delete(key: &str) -> Stored<()> {
    write(&|store| store.delete(JsValue::from(key)).map(drop)).await
}

/// The keys under `prefix`, in order.
pub async fn keys(prefix: &str) -> Stored<Vec<String>> {
    let keys = read(async |store| {
        let range = KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?;
        store.get_all_keys(Some(range.into()), None)?.await
    });
    Ok(keys.await?.iter().filter_map(JsValue::as_string).collect())
}

/// Every record under `prefixes` that can be read, newest first, and the trouble with any other.
pub async fn list(prefixes: &[&str]) -> (Vec<Record>, Option<Message>) {
    let mut records: Vec<Record> = Vec::new();
    let mut trouble = None;
    for prefix in prefixes {
        let found = match keys(prefix).await {
            Ok(found) => found,
            Err(fault) => return (records, Some(fault)),
        };
        for key in found {
            match get(&key).await {
                Ok(Some(entry)) => records
                    .insert(records.partition_point(|newer| newer.entry.time > entry.time), Record { key, entry }),
                Ok(None) => {}
                Err(fault) => trouble = Some(fault),
            }
        }
    }
    (records, trouble)
}

async fn read<T>(request: impl AsyncFnOnce(ObjectStore) -> Result<T, Error>) -> Stored<T> {
    let connection = Connection::open().await?;
    let transaction = connection.0.transaction(&[STORE], TransactionMode::ReadOnly).map_err(in_words)?;
    request(transaction.object_store(STORE).map_err(in_words)?).await.map_err(in_words)
}

async fn write(request: &dyn Fn(&ObjectStore) -> Result<(), Error>) -> Stored<()> {
    let connection = Connection::open().await?;
    let transaction = connection.0.transaction(&[STORE], TransactionMode::ReadWrite).map_err(in_words)?;
    let store = transaction.object_store(STORE).map_err(in_words)?;
    request(&store).map_err(in_words)?;
    if transaction.await.map_err(in_words)?.is_committed() {
        return Ok(());
    }
    Err(trouble(IdbTransaction::from(store.transaction()).error()))
}

/// None is held open, so a newer release in another tab is free to upgrade the database.
struct Connection(Database);

impl Connection {
    async fn open() -> Stored<Self> {
        let mut request = Factory::new().and_then(|factory| factory.open(DATABASE, Some(VERSION))).map_err(in_words)?;
        request.on_upgrade_needed(|event| {
            event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new())).ok();
        });
        // A request that is given up on still upgrades the database, so it must outlive the wait.
        let (sender, receiver) = oneshot::channel();
        spawn_local(async move { drop(sender.send(request.await.map(Self))) });
        match select(receiver, TimeoutFuture::new(PATIENCE_MILLIS)).await {
            Either::Left((Ok(opened), _)) => opened.map_err(in_words),
            _ => Err(trouble(None)),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.close();
    }
}

fn in_words(error: Error) -> Message {
    trouble(match error {
        Error::DomException(exception) => Some(exception),
        Error::UpdateFailed(thrown) | Error::TransactionOpenFailed(thrown) => thrown.dyn_into().ok(),
        _ => None,
    })
}

fn trouble(exception: Option<DomException>) -> Message {
    let cause = match exception.map(|exception| exception.name()).as_deref() {
        Some("QuotaExceededError") => {
            message!("This browser's storage is full. Delete some puzzles from the notebook.")
        }
        Some("VersionError") => message!(
            "This browser's storage belongs to a newer version of Pondhop, and is left as it is. \
             Reload the page to get that version."
        ),
        Some("NotFoundError" | "UnknownError") => message!("This browser's storage is damaged, and is left as it is."),
        _ => message!("This browser's storage is blocked."),
    };
    sentences(&[cause, message!("Pondhop still works, but cannot keep your puzzle: save it as a link or a file.")])
}
