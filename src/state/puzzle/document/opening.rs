//! Opening a page's document: from a link, from storage, or from both.

use std::rc::Rc;

use super::changes::Document;
use super::history::History;
use super::interpretation::{Interpretation, LONGEST_READ_AT_ONCE};
use super::work::{Refusal, UserWork};
use crate::input::InputError;
use crate::puzzles::{Kind, Puzzle};
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::{Link, Linked, checksum};
use crate::state::shared::storage::records::{DRAFTS, Record, Unreadable};
use crate::words::message;

/// A record that may hold more of a link's puzzle than the link does.
pub enum WantedRecord {
    /// The latest draft with this text.
    Draft(String),
    /// Any record whose text has this checksum.
    Checksum(String),
}

impl WantedRecord {
    /// `None` if the document that was `last` on the page will do.
    pub fn for_link(link: &Link, last: Option<&Document>) -> Option<Self> {
        match &link.puzzle {
            Linked::Text(text) => {
                let readings = link.kind.read_all(text);
                // A draft would hide the link's other cases and readings.
                let is_plain = readings.cases.len() + readings.others.len() == 1;
                let text = readings.taken().ok().filter(|_| is_plain)?.puzzle.to_string();
                (last.map(Document::text) != Some(&text)).then_some(Self::Draft(text))
            }
            Linked::TooLong(sum) => last.is_none_or(|last| last.checksum() != sum).then(|| Self::Checksum(sum.clone())),
            Linked::Last | Linked::Damaged(_) => None,
        }
    }

    pub fn is(&self, record: &Record) -> bool {
        match self {
            Self::Draft(text) => record.entry.text == *text,
            Self::Checksum(sum) => checksum(&record.entry.text) == *sum,
        }
    }
}

impl Record {
    fn open(&self, kind: Kind) -> Result<(Puzzle, UserWork), Unreadable> {
        let puzzle = self.entry.read()?;
        let progress = self.progress.clone().unwrap_or_default();
        let is_playable = progress.played.is_empty() || puzzle.game().is_some_and(|game| game.allows(&progress.played));
        if puzzle.kind() != kind || !is_playable {
            return Err(Unreadable::WrongContents);
        }
        let is_draft = self.key.starts_with(DRAFTS);
        let work = UserWork {
            line: 0,
            earlier_draft: if is_draft { Some(self.key.clone()) } else { progress.draft },
            is_own: if self.progress.is_some() { progress.is_own } else { is_draft },
            name: self.entry.name.clone(),
            saved_as: self.saved_as(),
            played: progress.played,
            solved_from: progress.solved_from,
            game: Rc::default(),
            alternatives: progress
                .source
                .and_then(|source| Interpretation::of(kind, &source).alternatives(kind, &source)),
            chosen: progress.chosen,
            mistake: progress.mistake.and_then(|text| restored_mistake(kind, text)),
            code: self.entry.code.clone(),
            owns_code: progress.owns_code,
        };
        Ok((puzzle, work))
    }
}

/// The page has a worker find the fault in a long text.
fn restored_mistake(kind: Kind, text: Rc<str>) -> Option<Refusal> {
    if text.len() > LONGEST_READ_AT_ONCE {
        return Some(Refusal { fault: InputError::new(message!("This text has a mistake.")), text, offset: None });
    }
    Interpretation::of(kind, &text).taken(&text).err()
}

impl Document {
    /// The document that was last on the page of `kind`.
    pub fn restored(kind: Kind, record: &Record) -> Result<Self, Unreadable> {
        let (puzzle, work) = record.open(kind)?;
        let mut document = Self::new(puzzle);
        document.is_retyped = work.mistake.is_some();
        document.history.work = work;
        Ok(document)
    }

    /// The document of a page that stores nothing.
    pub fn of_link(link: &Link) -> Self {
        Self::opened(link, None, None, Vec::new())
    }

    /// The document that `link` opens, given the one that was `last` here, any record that was `found` of its puzzle,
    /// and the `stored` code of its problems. Whatever the last one held stays one Undo away.
    pub fn opened(link: &Link, last: Option<Self>, found: Option<&Record>, stored: Vec<Code>) -> Self {
        let is_first_visit = last.is_none();
        let mut document = last.unwrap_or_else(|| Self::new(link.kind.first_example()));
        document.run = None;
        document.note_change(&document.puzzle().clone());
        document.take_up_stored_code(stored);

        match (found.and_then(|record| record.open(link.kind).ok()), &link.puzzle) {
            (Some((puzzle, mut work)), _) => {
                // A puzzle from elsewhere leaves the editor alone, so a draft with other code must stay as it is.
                let code = link.code.clone().or(document.work().code.clone());
                if code.is_some() && !Code::is_same_program(code.as_ref(), work.code.as_ref()) {
                    work.earlier_draft = work.earlier_draft.filter(|_| !work.owns_code);
                    work = UserWork { code, owns_code: false, ..work };
                }
                document.start_line(puzzle, work, None);
            }
            (None, Linked::Last) => {}
            (None, Linked::Text(text)) => document.open_text(text),
            (None, Linked::TooLong(sum)) if sum == document.checksum() => {}
            (None, Linked::TooLong(_)) => document.refuse(message!(
                "That puzzle was too long for a link, and it is not kept in this browser. Ask for it as a file."
            )),
            (None, Linked::Damaged(cause)) => document.refuse(cause.clone()),
        }
        document.is_link_refused |= document.refusal.is_some();

        let shown = document.work().code.clone();
        match (&link.code, link.problem) {
            _ if document.is_link_refused => {}
            (Some(code), _) if !Code::is_same_program(Some(code), shown.as_ref()) => {
                document.replace_code(code.clone(), false)
            }
            // The page's own address has a puzzle, and a reload must leave the editor as it is.
            (None, Some(problem)) if link.puzzle == Linked::Last || *document.editors_code().problem != *problem.id => {
                document.choose_problem(problem, false, link.language)
            }
            _ => {}
        }

        let is_links_own = !document.is_link_refused && (link.puzzle != Linked::Last || is_first_visit);
        if is_links_own && !link.name.is_empty() {
            document.history.work.name.clone_from(&link.name);
        }
        if is_first_visit {
            let work = document.work().clone();
            document.history = History::new(document.puzzle().clone());
            document.history.work = work;
        }
        document
    }

    fn open_text(&mut self, text: &str) {
        let (interpretation, text) = (Interpretation::of(self.kind(), text), text.into());
        match (interpretation.taken(&text), interpretation.alternatives(self.kind(), &text)) {
            (Ok(reading), alternatives) => {
                if self.differs_from(&reading.puzzle) {
                    self.start_line(reading.puzzle, UserWork::default(), None);
                }
                // The address of a puzzle that is reloaded has only its plain text.
                if alternatives.is_some() {
                    self.show_reading(reading.notes, alternatives);
                } else {
                    self.notes = reading.notes;
                }
            }
            (Err(mut refusal), _) => {
                refusal.fault = refusal.fault.followed_by(message!("The link may be cut off or damaged."));
                // The link's text is offered for mending, but not in place of the user's own.
                if self.work().text_to_mend().is_none_or(|own| *own == refusal.text) && !text.trim().is_empty() {
                    self.history.work.mistake = Some(refusal);
                } else {
                    self.refusal = Some(refusal);
                }
                self.is_link_refused = true;
            }
        }
    }
}
