//! Keeps each page's document: in memory while the app is open, in the address, and in storage.
//!
//! Storage holds the puzzle that was last on each page, and a draft for each line of the user's
//! own work. A link or an example starts a new line, so it never writes over the old one.

use super::document::{Cause, Document};
use super::link::{Link, View};
use super::records::{DRAFTS, Entry, LAST, Unreadable};
use super::reducer::Reducer;
use crate::puzzles::Kind;

pub const DRAFTS_KEPT: usize = 20;
/// Browsers limit how often the address may change.
pub const REST_MILLIS: u32 = 500;
/// A larger puzzle is written only once edits settle, since writing it takes a frame or more.
const LARGEST_WRITTEN_AT_ONCE: usize = 2_000;

pub struct Autosave {
    pages: Vec<KeptPage>,
    /// The page with changes that are not yet written.
    unwritten: Option<Kind>,
    is_resting: bool,
    /// Makes a key under a prefix that no other tab will pick.
    new_key: fn(&str) -> String,
}

struct KeptPage {
    document: Document,
    view: View,
    /// False if its stored puzzle could not be read, and so must not be written over.
    may_store: bool,
    /// The revision and the name that storage holds.
    stored: (u32, String),
    /// A line of work, and the key of its draft.
    draft: Option<(u32, String)>,
}

pub enum Action {
    /// A page is open for the first time.
    Opened {
        document: Document,
        may_store: bool,
    },
    Changed(Document, View),
    Rested,
    /// Write whatever is waiting.
    Flush,
    /// The same, but the address is already another page's.
    Leave,
    AddressRefused(Kind),
}

pub enum Effect {
    /// Send [`Action::Rested`] after [`REST_MILLIS`], in place of any that is due.
    Rest,
    /// Only while the address is still that puzzle's.
    ReplaceAddress(Link),
    /// The entry's time is the browser's to fill in.
    Store { keys: Vec<String>, entry: Entry },
}

pub fn last_key(kind: Kind) -> String {
    format!("{LAST}{}", kind.about().slug)
}

/// The document that `entry` holds, which was stored as the last one of `kind`.
pub fn restored(kind: Kind, entry: Entry) -> Result<Document, Unreadable> {
    let puzzle = entry.read()?;
    if puzzle.kind() == kind { Ok(Document::new(puzzle, entry.name)) } else { Err(Unreadable::WrongContents) }
}

impl Autosave {
    pub fn new(new_key: fn(&str) -> String) -> Self {
        Self { pages: Vec::new(), unwritten: None, is_resting: false, new_key }
    }

    /// What was on the page of `kind`, if it has been open.
    pub fn document(&self, kind: Kind) -> Option<&Document> {
        self.pages.iter().map(|page| &page.document).find(|document| document.kind() == kind)
    }

    fn page(&mut self, kind: Kind) -> Option<&mut KeptPage> {
        self.pages.iter_mut().find(|page| page.document.kind() == kind)
    }

    fn take_note(&mut self, document: Document, view: View) -> Vec<Effect> {
        let kind = document.kind();
        let is_large = document.puzzle().size() > LARGEST_WRITTEN_AT_ONCE;
        let is_same_work = self.unwritten == Some(kind)
            && self.document(kind).is_some_and(|kept| kept.line_of_work == document.line_of_work);
        let mut effects = if is_same_work { Vec::new() } else { self.write(false) };
        let Some(page) = self.page(kind) else { return effects };
        page.document = document;
        page.view = view;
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
        let new_key = self.new_key;
        let Some(page) = self.unwritten.take().and_then(|kind| self.page(kind)) else { return Vec::new() };
        let keys = page.keys_to_write(new_key);
        let document = &page.document;
        let text = document.puzzle().to_string();
        let mut effects = Vec::new();
        // A link that could not be opened stays in the address, for the user to look at.
        if with_address && document.refusal.as_ref().is_none_or(|refusal| refusal.cause != Cause::Link) {
            effects.push(Effect::ReplaceAddress(Link {
                view: page.view.clone(),
                ..Link::to(document.kind(), text.clone())
            }));
        }
        if !keys.is_empty() {
            let puzzle = document.kind().about().slug.to_owned();
            effects.push(Effect::Store { keys, entry: Entry { puzzle, name: document.name.clone(), text, time: 0 } });
        }
        effects.push(self.rest());
        effects
    }
}

impl Reducer for Autosave {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Opened { document, may_store } => {
                self.pages.retain(|page| page.document.kind() != document.kind());
                self.pages.push(KeptPage {
                    document,
                    view: View::default(),
                    may_store,
                    stored: (0, String::new()),
                    draft: None,
                });
                Vec::new()
            }
            Action::Changed(_, view) if view.is_embedded => Vec::new(),
            Action::Changed(document, view) => self.take_note(document, view),
            Action::Rested => {
                self.is_resting = false;
                self.write(true)
            }
            Action::Flush => self.write(true),
            Action::Leave => self.write(false),
            Action::AddressRefused(kind) => {
                self.unwritten = Some(kind);
                Vec::new()
            }
        }
    }
}

impl KeptPage {
    fn keys_to_write(&mut self, new_key: fn(&str) -> String) -> Vec<String> {
        let document = &self.document;
        let current = (document.revision, document.name.clone());
        if self.stored == current {
            return Vec::new();
        }
        self.stored = current;
        let mut keys = Vec::new();
        if self.may_store {
            keys.push(last_key(document.kind()));
        }
        if document.is_own_work {
            let key = match self.draft.take() {
                Some((line, key)) if line == document.line_of_work => key,
                _ => new_key(&format!("{DRAFTS}{}/", document.kind().about().slug)),
            };
            keys.push(key.clone());
            self.draft = Some((document.line_of_work, key));
        }
        keys
    }
}
