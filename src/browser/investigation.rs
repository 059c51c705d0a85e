//! What the investigation's two pages keep. The keys are stated in `docs/formats.md`.

use super::web_storage::WebStorage;
use super::{address, storage};
use crate::investigation::Setup;
use crate::state::class::investigation::{Reading, Seat, Stored};

const PUPILS_LESSON: &str = "pondhop.lesson.v1";
const TEACHERS_LESSON: &str = "pondhop.class.v1";
const LATEST_SEAT: &str = "pondhop.seat.v1";

pub async fn read(prefix: &str, reading: Reading) -> Stored {
    Stored { reading, records: records(prefix).await }
}

async fn records(prefix: &str) -> storage::Stored<Vec<(String, String)>> {
    'listing: loop {
        let mut records = Vec::new();
        for key in storage::keys(prefix).await? {
            // One that has gone may have moved to a key that is not listed yet.
            let Some(value) = storage::get(&key).await? else { continue 'listing };
            records.push((key, value));
        }
        return Ok(records);
    }
}

/// The parameters that set a pupil's lesson: the address's own, or else those of the last teacher's link.
pub fn pupils_lesson(query: &str) -> String {
    if !Setup::is_in(query) {
        return WebStorage::Local.get(PUPILS_LESSON).unwrap_or_default();
    }
    WebStorage::Local.set(PUPILS_LESSON, &Setup::parse(query).0.query());
    query.to_owned()
}

/// The same for the teacher, whose tabs may each have a lesson of their own.
pub fn teachers_lesson(query: &str) -> String {
    if !Setup::is_in(query) {
        let kept = WebStorage::Session.get(TEACHERS_LESSON).or_else(|| WebStorage::Local.get(TEACHERS_LESSON));
        return kept.unwrap_or_default();
    }
    keep_teachers_lesson(&Setup::parse(query).0);
    query.to_owned()
}

pub fn keep_teachers_lesson(setup: &Setup) {
    let lesson = setup.query();
    // Reloading an old tab does not make its lesson the latest.
    if WebStorage::Session.get(TEACHERS_LESSON).as_ref() != Some(&lesson) {
        WebStorage::Session.set(TEACHERS_LESSON, &lesson);
        WebStorage::Local.set(TEACHERS_LESSON, &lesson);
    }
}

/// A seat belongs to an entry of the history, which a reload keeps and a link does not. A tab has only one, so Back
/// never leads into the work of an earlier pupil.
pub fn seat() -> Option<Seat> {
    let (entry, seat): (String, Option<Seat>) = serde_json::from_str(&WebStorage::Session.get(LATEST_SEAT)?).ok()?;
    seat.filter(|_| address::entry_id() == Some(entry))
}

pub fn keep_seat(seat: Option<&Seat>) {
    WebStorage::Session.set(LATEST_SEAT, &serde_json::to_string(&(address::entry_id(), seat)).unwrap_or_default());
}
