//! Adding texts' hand-ins to those of a class, and saying what came of each.

use std::collections::BTreeSet;

use super::hand_in::{self, Found};
use crate::investigation::Journal;
use crate::words::{Message, excerpt, grouped, message, plural};

pub const LARGEST_CLASS: usize = 500;
/// In one text. More would hold up the page.
const MOST_LINKS: usize = 20_000;

/// Where a text came from.
#[derive(Clone)]
pub enum Source {
    Pasted,
    Address,
    File(String),
}

/// What came of one paste, scan or choice of files.
#[derive(Default)]
pub struct Gathered {
    /// Those that are new, or newer than the one that they replace.
    pub taken: Vec<Journal>,
    /// The last that could be read.
    pub last: Option<Journal>,
    pub is_from_address: bool,
    pub added: usize,
    left_out: Vec<Message>,
    notes: Vec<Message>,
    /// A mail thread quotes each link many times, and once is enough to say so.
    said: BTreeSet<String>,
}

/// Sound or damaged.
pub fn has_hand_ins(text: &str) -> bool {
    hand_in::find_all(&hand_in::unwrapped(text)).next().is_some()
}

impl Gathered {
    /// Of each text, or why it could not be read.
    pub fn of(texts: Vec<(Source, Result<String, Message>)>, class: &mut Vec<Journal>) -> Self {
        let mut gathered = Self::default();
        for (source, text) in texts {
            gathered.is_from_address = matches!(source, Source::Address);
            match text {
                Ok(text) => gathered.read(&text, &source, class),
                Err(cause) => gathered.leave_out(cause),
            }
        }
        gathered
    }

    pub fn news(&self) -> Message {
        match self.added {
            0 => Message::Nothing,
            count => plural!("{count} hand-in was added.", "{count} hand-ins were added.", count = count),
        }
    }

    /// All that needs the teacher's eye, with what is left out first.
    pub fn remarks(&self) -> Vec<&Message> {
        self.left_out.iter().chain(&self.notes).collect()
    }

    fn leave_out(&mut self, remark: Message) {
        if self.said.insert(remark.english()) {
            self.left_out.push(remark);
        }
    }

    fn note(&mut self, remark: Message) {
        if self.said.insert(remark.english()) {
            self.notes.push(remark);
        }
    }

    fn read(&mut self, text: &str, source: &Source, class: &mut Vec<Journal>) {
        let mut count = 0;
        for Found { line, from, journal } in hand_in::find_all(&hand_in::unwrapped(text)) {
            count += 1;
            let place = match source {
                Source::Pasted => message!("line {line}", line),
                Source::Address => message!("this link"),
                Source::File(name) => message!("“{name}”, line {line}", name = excerpt(name), line),
            };
            if count > MOST_LINKS {
                let most = grouped(MOST_LINKS);
                let rest = message!("Only {most} links are read at once. Add the rest, from {place}.", most, place);
                return self.left_out.insert(0, rest);
            }
            match (journal, from) {
                (Ok(journal), _) => self.add(journal, class),
                (Err(cause), Some(from)) => self.leave_out(message!(
                    "The hand-in of “{from}” ({place}) is left out. {cause}",
                    from,
                    place,
                    cause
                )),
                (Err(cause), None) => {
                    self.leave_out(message!("A hand-in ({place}) is left out. {cause}", place, cause))
                }
            }
        }
        match source {
            Source::Pasted if count == 0 => self.leave_out(message!("There is no hand-in in that text.")),
            Source::File(name) if count == 0 => {
                self.leave_out(message!("There is no hand-in in “{name}”.", name = excerpt(name)))
            }
            _ => {}
        }
    }

    fn add(&mut self, journal: Journal, class: &mut Vec<Journal>) {
        let name = journal.shown_name();
        self.last = Some(journal.clone());
        if let Some(known) = class.iter_mut().find(|known| known.is_same_pupil(&journal)) {
            if *known == journal {
                return self.note(message!("The hand-in of “{name}” is here already.", name));
            }
            self.note(message!("“{name}” handed in twice. The later work is kept.", name));
            if known.time <= journal.time {
                *known = journal.clone();
                self.taken.retain(|earlier| !earlier.is_same_pupil(&journal));
                self.taken.push(journal);
            }
            return;
        }
        if class.len() >= LARGEST_CLASS {
            let cause = message!("A class holds {most} hand-ins.", most = LARGEST_CLASS);
            return self.leave_out(message!("“{name}” is left out. {cause}", name, cause));
        }
        if let Some(other) = class.iter().find(|known| known.id == journal.id) {
            let other = other.shown_name();
            self.note(message!("“{name}” and “{other}” handed in from the same work. Both are kept.", name, other));
        } else if class.iter().any(|known| known.name == journal.name) {
            self.note(message!("There are different hand-ins under the name “{name}”. All are kept.", name));
        }
        self.added += 1;
        class.push(journal.clone());
        self.taken.push(journal);
    }
}
