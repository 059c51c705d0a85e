//! Keeps each page's document: in memory while the app is open, in the address, and in storage.
//!
//! Storage holds what was last on each page, and a draft for each line of work that could not be had
//! again from elsewhere. A draft moves to a new key at each write, so two tabs that carry on the same
//! one never write over each other. Each tab also keeps its own copy of what it shows, for a reload.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::document::Document;
use super::document::work::UserWork;
use crate::puzzles::{Kind, TabId};
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::{LONGEST_COMPRESSED, LONGEST_LINK, Link, Linked, View};
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{Entry, ExerciseRecord, LAST, Progress, code_id, drafts_of};
use crate::state::shared::storage::transaction::Transaction;

pub const DRAFTS_KEPT: usize = 50;
/// Browsers limit how often the address may change.
pub const REST_MILLIS: u32 = 500;
/// A larger puzzle or game is written only once edits settle, since writing it takes a frame or more.
const LARGEST_WRITTEN_AT_ONCE: usize = 2_000;

/// In bytes. A longer text with several cases or readings would crowd the puzzle out of its rescue copy.
const LONGEST_SOURCE: usize = 1 << 20;

/// In bytes. A tab has about 5 MB for all its pages.
pub const LONGEST_TAB_COPY: usize = 1 << 18;

/// What a page shows.
#[derive(Clone)]
pub struct Snapshot {
    pub document: Document,
    pub view: View,
    /// The player's step, if the user chose it.
    pub step: Option<usize>,
}

pub struct Autosave {
    pages: Vec<KeptPage>,
    /// The page with changes that are not yet written.
    unwritten: Option<Kind>,
    is_resting: bool,
    clock: Clock,
}

struct KeptPage {
    shown: Snapshot,
    /// False if its stored puzzle could not be read, and so must not be written over.
    may_store: bool,
    /// The revision and the work that storage holds.
    stored: (u32, UserWork),
    /// The code that this visit has stored for each problem.
    stored_code: BTreeMap<Rc<str>, Code>,
    /// The key of each line's draft, once this visit has written or removed it.
    drafts: BTreeMap<u32, Option<String>>,
}

pub enum Action {
    /// A page is open for the first time, and this is what storage has for it.
    Opened {
        document: Document,
        may_store: bool,
    },
    Changed(Snapshot),
    Rested,
    /// Write whatever is waiting.
    Flush,
    AddressRefused(Kind),
}

pub enum Effect {
    /// Send [`Action::Rested`] after [`REST_MILLIS`], in place of any that is due.
    Rest,
    /// Send [`Action::Rested`] as soon as the browser has had its turn.
    Pause,
    ReplaceAddress(Box<Link>),
    Store(Kind, Transaction),
    StoreCode(Transaction),
    /// What a reload of this tab opens: the page's record, or the key of its draft where that is long.
    KeepInTab(Kind, String),
    /// Remember that the answer of the puzzle with this fingerprint is hidden.
    KeepHidden(String),
}

pub fn last_key(kind: Kind) -> String {
    format!("{LAST}{}", kind.about().slug)
}

impl Autosave {
    pub fn new(clock: Clock) -> Self {
        Self { pages: Vec::new(), unwritten: None, is_resting: false, clock }
    }

    /// What was on the page of `kind`, if it has been open.
    pub fn document(&self, kind: Kind) -> Option<&Document> {
        self.pages.iter().map(|page| &page.shown.document).find(|document| document.kind() == kind)
    }

    fn page(&mut self, kind: Kind) -> Option<&mut KeptPage> {
        self.pages.iter_mut().find(|page| page.shown.document.kind() == kind)
    }

    fn take_note(&mut self, shown: Snapshot) -> Vec<Effect> {
        let document = &shown.document;
        let kind = document.kind();
        let is_large = document.puzzle().size() + document.played().len() > LARGEST_WRITTEN_AT_ONCE;
        let mut effects = if self.unwritten == Some(kind) { Vec::new() } else { self.write(false) };

        let Some(earlier) = self.page(kind).map(|page| &mut page.shown.document) else { return effects };
        let is_new_line = earlier.work().line != document.work().line;
        if is_new_line {
            // Text that has become the new puzzle is no part of the old one's draft.
            if earlier.mistakes_settled != document.mistakes_settled {
                earlier.history.work.mistake = None;
            }
            self.unwritten = Some(kind);
            effects.extend(self.write(false));
        }

        if let Some(page) = self.page(kind) {
            page.shown = shown;
        }
        self.unwritten = Some(kind);
        if is_large {
            effects.push(self.rest());
        } else if !self.is_resting {
            effects.extend(self.write(true));
        }
        effects
    }

    fn rest(&mut self) -> Effect {
        self.is_resting = true;
        Effect::Rest
    }

    fn write(&mut self, with_address: bool) -> Vec<Effect> {
        let clock = self.clock;
        let Some(page) = self.unwritten.take().and_then(|kind| self.page(kind)) else { return Vec::new() };
        let Snapshot { document, view, step } = page.shown.clone();
        let kind = document.kind();

        let mut effects = Vec::new();
        if view.hides_answers {
            effects.push(Effect::KeepHidden(document.fingerprint().to_owned()));
        }
        let earlier_code = page.stored.1.code.clone();
        if let Some(transaction) = page.transaction(clock) {
            effects.extend([Effect::Store(kind, transaction), page.tab_copy(clock)]);
        }
        effects.extend(page.new_code(earlier_code.unwrap_or_default()).into_iter().map(Effect::StoreCode));
        if with_address && !document.is_link_refused {
            let puzzle = match document.text() {
                text if text.len() > LONGEST_COMPRESSED => Linked::TooLong(document.checksum().to_owned()),
                text => Linked::Text(text.to_owned()),
            };
            // Back must return to the problem that was open.
            let has_a_choice = view.tab == TabId::Code && kind.problems().len() > 1;
            let problem = if has_a_choice { kind.problem(&document.editors_code().problem) } else { None };
            effects.push(Effect::ReplaceAddress(
                Link { puzzle, view, step, problem, ..Link::to(kind, String::new()) }.into(),
            ));
            effects.push(self.rest());
        }
        effects
    }
}

impl Reducer for Autosave {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Opened { document, may_store } => {
                if self.page(document.kind()).is_some() {
                    return Vec::new();
                }
                let stored = (document.revision, document.work().clone());
                let shown = Snapshot { document, view: View::default(), step: None };
                let page = KeptPage { shown, may_store, stored, stored_code: BTreeMap::new(), drafts: BTreeMap::new() };
                let copy = page.tab_copy(self.clock);
                self.pages.push(page);
                vec![copy]
            }
            Action::Changed(shown) if shown.view.is_embedded => Vec::new(),
            Action::Changed(shown) => self.take_note(shown),
            Action::Rested if self.unwritten.and_then(|kind| self.document(kind)).is_some_and(Document::work_ahead) => {
                vec![Effect::Pause]
            }
            Action::Rested => {
                self.is_resting = false;
                self.write(true)
            }
            Action::Flush => self.write(true),
            Action::AddressRefused(kind) => {
                self.unwritten = Some(kind);
                Vec::new()
            }
        }
    }
}

impl KeptPage {
    /// `None` if storage is up to date.
    fn transaction(&mut self, clock: Clock) -> Option<Transaction> {
        let document = &self.shown.document;
        let work = document.work();
        let current = (document.revision, work.clone());
        if self.stored == current {
            return None;
        }
        self.stored = current;

        let (slug, text) = (document.kind().about().slug, document.text());
        let needs_draft =
            work.is_own || !work.played.is_empty() || work.text_to_mend().is_some() || text.len() > LONGEST_LINK;
        let draft = needs_draft.then(|| format!("{}-{}", (clock.new_key)(&drafts_of(slug)), document.fingerprint()));
        let superseded = self.drafts.insert(work.line, draft.clone()).unwrap_or(work.earlier_draft.clone());

        let keys = self.may_store.then(|| last_key(document.kind())).into_iter().chain(draft.clone()).collect();
        Some(Transaction { keys, value: self.record(clock, draft), ..Transaction::delete(Vec::from_iter(superseded)) })
    }

    fn new_code(&mut self, earlier: Code) -> Vec<Transaction> {
        let written = &self.shown.document.own_code.written;
        let stored = std::mem::replace(&mut self.stored_code, written.clone());
        let transaction = |(problem, code): (&Rc<str>, &Code)| {
            let record = ExerciseRecord { id: code_id(problem), code: Some(code.clone()), ..ExerciseRecord::default() };
            let removed = earlier.tests.iter().map(|test| test.input.clone()).filter(|input| !code.has_test(input));
            Transaction { removed_tests: Some(removed.collect()), ..Transaction::put_exercise(record) }
        };
        let new = written.iter().filter(|&(problem, code)| stored.get(problem) != Some(code));
        new.map(transaction).collect()
    }

    fn tab_copy(&self, clock: Clock) -> Effect {
        let document = &self.shown.document;
        let work = document.work();
        let draft = self.drafts.get(&work.line).unwrap_or(&work.earlier_draft).clone();
        let texts = work.text_to_mend().into_iter().chain(work.alternatives.as_ref().map(|other| &other.source));
        let length = document.text().len() + 16 * work.played.len() + texts.map(|text| text.len()).sum::<usize>();
        let copy = if length <= LONGEST_TAB_COPY { self.record(clock, draft) } else { draft.unwrap_or_default() };
        Effect::KeepInTab(document.kind(), copy)
    }

    /// The page's stored record, as JSON.
    fn record(&self, clock: Clock, draft: Option<String>) -> String {
        let document = &self.shown.document;
        let work = document.work();
        let source = work.alternatives.as_ref().map(|alternatives| alternatives.source.clone());
        let progress = Progress {
            is_own: work.is_own,
            owns_code: work.owns_code,
            played: work.played.clone(),
            solved_from: work.solved_from,
            mistake: work.text_to_mend().cloned(),
            source: source.filter(|source| source.len() <= LONGEST_SOURCE),
            chosen: work.chosen,
            draft,
            saved_as: work.saved_as.clone(),
            has_run: false,
        };
        Entry { time: (clock.now)(), code: work.code.clone(), ..document.entry() }.into_json(Some(progress))
    }
}
