//! Records in IndexedDB, each under its own key so that two tabs never write over each other's.

use js_sys::{Array, Function, JsString, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use crate::workbench::notebook::Entry;

const DATABASE: &str = "pondhop";
const VERSION: u32 = 1;
const STORE: &str = "records";
/// Some browsers never answer at all when storage is blocked.
const PATIENCE_MILLIS: i32 = 4_000;

pub const SAVED: &str = "saved/";
pub const DRAFTS: &str = "draft/";

/// An error is a sentence for the user.
pub type Stored<T> = Result<T, String>;

/// A key under `prefix` that no other tab will pick, and that sorts by age.
pub fn new_key(prefix: &str) -> String {
    format!("{prefix}{:015}-{:08x}", super::now(), super::random())
}

pub async fn get(key: &str) -> Stored<Option<Entry>> {
    let record = transact(IdbTransactionMode::Readonly, &|store| store.get(&key.into())).await?;
    if record.is_undefined() {
        return Ok(None);
    }
    let text = record.dyn_ref::<JsString>().map(|text| super::text_of(text).unwrap_or_else(|_| text.into()));
    Entry::from_record(&text.unwrap_or_default()).map(Some).map_err(|reason| unreadable(&reason))
}

/// The sentence for a record that cannot be opened, given a `reason` from [`Entry`].
pub fn unreadable(reason: &str) -> String {
    format!("A puzzle in this browser's storage {reason}. It is left as it is.")
}

pub async fn put(key: &str, entry: Entry) -> Stored<()> {
    let record = JsValue::from(entry.into_record());
    transact(IdbTransactionMode::Readwrite, &|store| store.put_with_key(&record, &key.into())).await.map(drop)
}

pub async fn delete(key: &str) -> Stored<()> {
    transact(IdbTransactionMode::Readwrite, &|store| store.delete(&key.into())).await.map(drop)
}

/// The keys under `prefix`, in order.
pub async fn keys(prefix: &str) -> Stored<Vec<String>> {
    let list = |store: &IdbObjectStore| {
        store.get_all_keys_with_key(&IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into())
    };
    Ok(Array::from(&transact(IdbTransactionMode::Readonly, &list).await?)
        .iter()
        .filter_map(|key| key.as_string())
        .collect())
}

/// Every entry under `prefixes` that can be read, newest first, and the trouble with any other.
pub async fn list(prefixes: &[&str]) -> (Vec<(String, Entry)>, Option<String>) {
    let (mut entries, mut trouble): (Vec<(String, Entry)>, _) = (Vec::new(), None);
    for prefix in prefixes {
        let found = match keys(prefix).await {
            Ok(found) => found,
            Err(fault) => return (entries, Some(fault)),
        };
        for key in found {
            match get(&key).await {
                Ok(Some(entry)) => {
                    entries.insert(entries.partition_point(|(_, other)| other.time > entry.time), (key, entry))
                }
                unread => trouble = unread.err().or(trouble),
            }
        }
    }
    (entries, trouble)
}

type Operation<'a> = &'a dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>;

/// No connection is held open, so a newer release in another tab is free to upgrade the database.
async fn transact(mode: IdbTransactionMode, operation: Operation<'_>) -> Stored<JsValue> {
    let database = open().await.map_err(in_words)?;
    let result = run(&database, mode, operation).await;
    database.close();
    result.map_err(in_words)
}

async fn run(database: &IdbDatabase, mode: IdbTransactionMode, operation: Operation<'_>) -> Result<JsValue, JsValue> {
    let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
    let request = operation(&transaction.object_store(STORE)?)?;
    let ended = settled(&|resolve, reject| {
        transaction.set_oncomplete(Some(resolve));
        transaction.set_onabort(Some(reject));
    });
    ended.await.map_err(|_| transaction.error())?;
    request.result()
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let window = gloo::utils::window();
    let request = window.indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, VERSION)?;
    let upgrading = request.clone();
    let upgrade = Closure::<dyn Fn()>::new(move || {
        upgrading
            .result()
            .and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE))
            .ok();
    });
    request.set_onupgradeneeded(Some(upgrade.as_ref().unchecked_ref()));
    let opened = settled(&|resolve, reject| {
        request.set_onsuccess(Some(resolve));
        request.set_onerror(Some(reject));
        window.set_timeout_with_callback_and_timeout_and_arguments_0(reject, PATIENCE_MILLIS).ok();
    });
    let outcome = opened.await;
    request.set_onupgradeneeded(None);
    outcome.map_err(|_| request.error().ok().flatten())?;
    Ok(request.result()?.unchecked_into())
}

fn settled(listen: &dyn Fn(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |resolve, reject| listen(&resolve, &reject)).into()
}

fn in_words(error: JsValue) -> String {
    let cause = match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => "is full. Delete some puzzles from the notebook",
        Some("VersionError") => {
            "belongs to a newer version of Pondhop, and is left as it is. Reload the page to get that version"
        }
        Some("NotFoundError" | "UnknownError") => "is damaged, and is left as it is",
        _ => "is blocked",
    };
    format!(
        "This browser's storage {cause}. Pondhop still works, but cannot keep your puzzle: save it as a link or a file."
    )
}
