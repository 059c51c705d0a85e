//! Reading and changing what is stored, one request at a time and in the order asked.

use std::cell::Cell;
use std::collections::BTreeMap;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::database::{Database, Failure};
use super::queue::{Place, Queue};
use super::rescue::{self, RescueCopy};
use crate::state::shared::storage::records::{EXERCISES, ExerciseRecord, Record};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::Message;

/// The pause before each further try after a passing failure.
const RETRY_MILLIS: [u32; 3] = [50, 200, 800];

pub type Stored<T> = Result<T, Message>;

thread_local! {
    static REQUESTS: Queue = const { Queue::new() };
    static HAS_ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

struct Turn {
    place: Place,
    retries: usize,
}

impl Turn {
    fn take() -> Self {
        Self { place: REQUESTS.with(Queue::join), retries: 0 }
    }

    async fn run<T>(mut self, request: impl AsyncFn(&Database) -> Result<T, Failure>) -> Result<T, Failure> {
        loop {
            let result = match self.connect().await {
                Ok(database) => request(&database).await,
                Err(failure) => Err(failure),
            };
            if !matches!(result, Err(Failure::Passing)) || self.retries == RETRY_MILLIS.len() {
                return result;
            }
            TimeoutFuture::new(RETRY_MILLIS[self.retries]).await;
            self.retries += 1;
        }
    }

    async fn connect(&mut self) -> Result<Database, Failure> {
        self.place.wait().await;
        let database = Database::open().await?;
        rescue::replay(&database).await;
        Ok(database)
    }
}

pub async fn get(key: &str) -> Stored<Option<String>> {
    Turn::take().run(async |database| database.get(key).await).await.map_err(Failure::to_message)
}

/// The keys under `prefix`, oldest first.
pub async fn keys(prefix: &str) -> Stored<Vec<String>> {
    Turn::take().run(async |database| database.keys(prefix).await).await.map_err(Failure::to_message)
}

/// Every record that can be read and whose key starts with a `prefix` and ends with `suffix`, newest
/// first, and the trouble with any other.
pub async fn list(prefixes: &[&str], suffix: &str) -> Stored<(Vec<Record>, Option<Message>)> {
    let read = async |database: &Database| {
        let mut records: Vec<Record> = Vec::new();
        let mut trouble = None;
        for prefix in prefixes {
            for key in database.keys(prefix).await?.iter().filter(|key| key.ends_with(suffix)) {
                match database.get(key).await?.map(|json| Record::from_json(key, &json)) {
                    Some(Ok(record)) => {
                        records.insert(records.partition_point(|newer| newer.entry.time > record.entry.time), record);
                    }
                    Some(Err(unreadable)) => trouble = Some(unreadable.in_storage()),
                    None => {}
                }
            }
        }
        Ok((records, trouble))
    };
    Turn::take().run(read).await.map_err(Failure::to_message)
}

/// Each key under `prefix`, with its value.
pub async fn entries(prefix: &str) -> Stored<BTreeMap<String, String>> {
    let read = async |database: &Database| {
        let mut entries = BTreeMap::new();
        for key in database.keys(prefix).await? {
            entries.extend(database.get(&key).await?.map(|value| (key, value)));
        }
        Ok(entries)
    };
    Turn::take().run(read).await.map_err(Failure::to_message)
}

/// What has been done of the course's exercises, and the trouble with any record that cannot be read.
pub async fn exercise_records() -> Stored<(Vec<ExerciseRecord>, Option<Message>)> {
    let (mut exercise_records, mut trouble) = (Vec::new(), None);
    for json in entries(EXERCISES).await?.into_values() {
        match ExerciseRecord::from_json(&json) {
            Ok(exercise_record) => exercise_records.push(exercise_record),
            Err(unreadable) => trouble = Some(unreadable.in_storage()),
        }
    }
    Ok((exercise_records, trouble))
}

/// The changes are in the queue, and safe from a reload, as soon as this is called.
pub fn commit(changes: Vec<Transaction>) -> impl Future<Output = Stored<()>> {
    if changes.iter().any(Transaction::keeps_work) && !HAS_ASKED_TO_PERSIST.replace(true) {
        spawn_local(ask_to_persist(drop));
    }
    let queued: Vec<_> = changes.into_iter().map(|change| (RescueCopy::of(&change), Turn::take(), change)).collect();
    async move {
        for (copy, turn, change) in queued {
            let result = turn.run(async |database| database.commit(&change).await).await;
            if !matches!(result, Err(Failure::Passing | Failure::Stalled)) {
                copy.discard();
            }
            result.map_err(Failure::to_message)?;
        }
        Ok(())
    }
}

/// [`commit`], for when only a failure is of interest.
pub fn commit_or(changes: Vec<Transaction>, on_trouble: Box<dyn FnOnce(Message)>) {
    let committed = commit(changes);
    spawn_local(async move { committed.await.unwrap_or_else(on_trouble) });
}

/// Asks the browser never to clear the storage by itself. `tell` hears whether it has agreed: at
/// once, and again after asking, since Firefox leaves the question to the user.
pub async fn ask_to_persist(tell: impl Fn(bool)) {
    let manager = window().navigator().storage();
    // Pages served without HTTPS have none.
    if manager.is_undefined() {
        return tell(false);
    }
    for ask in [web_sys::StorageManager::persisted, web_sys::StorageManager::persist] {
        let Ok(answer) = ask(&manager) else { return tell(false) };
        tell(JsFuture::from(answer).await.is_ok_and(|is_granted| is_granted.is_truthy()));
    }
}
