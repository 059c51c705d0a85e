//! Saving a puzzle to the notebook. A saved puzzle is known by its key, and never by its name.

use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{Entry, Record, SAVED, SavedAs, drafts_of};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::{Message, message, verbatim};

/// What saving a puzzle would do.
pub enum Target<'a> {
    New,
    Update(&'a Record),
    /// Another saved puzzle has its name.
    Taken(&'a Record),
}

/// `origin` is the saved puzzle that `entry` was opened from, or last saved as. Given another name, it is a new one.
pub fn target<'a>(entry: &Entry, origin: Option<&SavedAs>, saved: &'a [Record]) -> Target<'a> {
    let name = entry.name.trim();
    let is_own = |record: &&Record| {
        origin.is_some_and(|origin| origin.key == record.key && [&*origin.name, &*record.entry.name].contains(&name))
    };
    let is_copy = |record: &&Record| {
        let Entry { puzzle, text, code, problem, .. } = &record.entry;
        let is_named_alike = record.entry.name == name || name.is_empty();
        is_named_alike
            && (puzzle, text, problem) == (&entry.puzzle, &entry.text, &entry.problem)
            && (entry.code.is_none() || *code == entry.code)
    };
    match saved.iter().find(is_own).or_else(|| saved.iter().find(is_copy)) {
        Some(record) => Target::Update(record),
        None => namesake(saved, &entry.puzzle, name).map_or(Target::New, Target::Taken),
    }
}

pub fn namesake<'a>(saved: &'a [Record], slug: &str, name: &str) -> Option<&'a Record> {
    saved.iter().find(|record| record.entry.puzzle == slug && record.entry.name == name && !name.is_empty())
}

pub fn name_is_taken(name: &str) -> Message {
    message!("The notebook has another puzzle called “{name}”. Choose another name.", name = verbatim(name))
}

/// One with no name is given `title` and a number. What an update replaces goes to the recent work.
pub fn save(
    mut entry: Entry,
    origin: Option<&SavedAs>,
    title: &str,
    saved: &[Record],
    clock: Clock,
) -> Result<(SavedAs, Vec<Transaction>), Message> {
    let mut changes = Vec::new();
    let key = match target(&entry, origin, saved) {
        Target::Taken(other) => return Err(name_is_taken(&other.entry.name)),
        Target::New => {
            entry.name = entry.name.trim().to_owned();
            (clock.new_key)(SAVED)
        }
        Target::Update(old) => {
            entry.name.clone_from(&old.entry.name);
            // Saving from another tab than the code's leaves the saved code alone.
            entry.code = entry.code.or(old.entry.code.clone());
            if !old.entry.is_same_puzzle(&entry) {
                changes.push(Transaction::put((clock.new_key)(&drafts_of(&entry.puzzle)), old.entry.clone(), None));
            }
            old.key.clone()
        }
    };
    if entry.name.is_empty() {
        entry.name = free_name(saved, &entry.puzzle, title);
    }
    let saved_as = SavedAs { key: key.clone(), name: entry.name.clone() };
    changes.push(Transaction::put(key, Entry { time: (clock.now)(), ..entry }, None));
    Ok((saved_as, changes))
}

pub fn free_name(saved: &[Record], slug: &str, title: &str) -> String {
    let mut numbered = (1_usize..).map(|number| format!("{title} {number}"));
    numbered.find(|name| namesake(saved, slug, name).is_none()).unwrap_or_default()
}
