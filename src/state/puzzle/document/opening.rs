//! Opening a page's document: from a link, from storage, or from both.

use std::rc::Rc;

use super::changes::Document;
use super::history::History;
use super::interpretation::{Interpretation, LONGEST_READ_AT_ONCE};
use super::work::{Refusal, UserWork};
use crate::input::InputError;
use crate::puzzles::{BuiltIn, Kind, Puzzle};
use crate::state::code::{Assignment, Draft};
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
    /// The latest draft with code of the person's for this problem.
    CodeFor(Kind, &'static BuiltIn),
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
            Linked::Last => {
                let work = last?.work();
                let wants_other_code = work.has_a_friends_code() || starter_for(link, work.code.as_ref()).is_some();
                wants_other_code.then_some(Self::CodeFor(link.kind, link.problem?))
            }
            Linked::Damaged(_) => None,
        }
    }

    pub fn is(&self, record: &Record) -> bool {
        match self {
            Self::Draft(text) => record.entry.text == *text,
            Self::Checksum(sum) => checksum(&record.entry.text) == *sum,
            Self::CodeFor(kind, problem) => {
                let draft = Draft::of(Assignment::all_of(*kind), record.entry.code.as_ref());
                record.progress.as_ref().is_some_and(|progress| progress.owns_code)
                    && draft.problem == Some(Assignment::BuiltIn(problem))
            }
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

/// `None` unless the link asks for another problem than the `code` in the editor is for, or there is none and it asks
/// for a language.
fn starter_for(link: &Link, code: Option<&Code>) -> Option<Code> {
    let (wanted, draft) = (Some(Assignment::BuiltIn(link.problem?)), Draft::of(Assignment::all_of(link.kind), code));
    let blank = Draft { source: Rc::default(), is_from_a_link: false, ..draft.clone() };
    let language = link.language.filter(|_| code.is_none()).unwrap_or(draft.language);
    (draft.problem != wanted || draft.language != language).then(|| blank.chosen(language, wanted).code())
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

    /// The document that `link` opens, given the one that was `last` here and any record that was
    /// `found` of its puzzle. Whatever the last one held stays one Undo away.
    pub fn opened(link: &Link, last: Option<Self>, found: Option<&Record>) -> Self {
        let is_first_visit = last.is_none();
        let mut document = last.unwrap_or_else(|| Self::new(link.kind.first_example()));
        document.run = None;
        document.note_change(&document.puzzle().clone());

        // A problem's own code comes before any that the page only brought along.
        let has_own_code = found.is_some() && link.puzzle == Linked::Last && link.problem.is_some();
        let linked_code = link.code.clone().filter(|code| code.is_from_a_link || !has_own_code);
        match (found.and_then(|record| record.open(link.kind).ok()), &link.puzzle) {
            (Some((puzzle, mut work)), _) => {
                // A puzzle from elsewhere leaves the editor alone, so a draft with other code must stay as it is.
                let code = linked_code.clone().or(document.work().code.clone().filter(|_| !has_own_code));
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

        let code = linked_code.or_else(|| starter_for(link, document.work().code.as_ref()));
        let is_other_code = !Code::is_same_program(code.as_ref(), document.work().code.as_ref());
        if let Some(code) = code.filter(|_| !document.is_link_refused && is_other_code) {
            let notes = std::mem::take(&mut document.notes);
            document.replace_code(code, false);
            document.notes = notes;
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
