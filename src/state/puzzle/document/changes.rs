//! A document, and the changes that every way of editing it comes down to.

use std::cell::OnceCell;
use std::rc::Rc;

use super::alternatives::Alternatives;
use super::history::{History, UndoGroup};
use super::own_code::OwnCode;
use super::work::{Refusal, UserWork};
use crate::input::InputError;
use crate::model::Move;
use crate::puzzles::{AnyEdit, Kind, Puzzle};
use crate::state::code::Findings;
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::checksum;
use crate::state::shared::storage::records::{Entry, fingerprint};
use crate::words::{Message, verbatim};

const LARGEST_WRITTEN_IN_ONE_TASK: usize = 100_000;

/// A run of keystrokes in the text box, which is undone as one.
#[derive(Clone, Copy)]
pub(super) struct TypingRun {
    pub undo_group: UndoGroup,
    /// Whether it has started a line of work.
    pub has_own_line: bool,
}

/// Refused text that is the last thing to have been typed, and so is what Undo takes back.
#[derive(Clone)]
pub(super) struct FreshMistake {
    pub undo_group: UndoGroup,
    /// The refused text that the box held before.
    pub earlier: Option<Refusal>,
}

/// A puzzle's text and what is worked out from that, each when it is first needed.
#[derive(Default)]
struct Written {
    text: OnceCell<String>,
    fingerprint: OnceCell<String>,
    checksum: OnceCell<String>,
}

#[derive(Clone)]
pub struct Document {
    pub(in crate::state) history: History,
    pub(in crate::state) own_code: OwnCode,
    /// The text box's content while it is the user's own way of writing the puzzle.
    pub typed: Option<Rc<str>>,
    pub(super) run: Option<TypingRun>,
    /// Whether the refused text in the box is of another puzzle than the board's.
    pub(super) is_retyped: bool,
    pub(super) fresh_mistake: Option<FreshMistake>,
    /// Whether the board has changed since the box's text was refused. Unknown for text from storage or a link.
    pub(super) is_edited_since_mistake: Option<bool>,
    /// How the text was read.
    pub notes: Vec<Message>,
    /// Why the latest edit, file or link was refused.
    pub refusal: Option<Refusal>,
    /// A refused link stays in the address bar, for the user to look at.
    pub is_link_refused: bool,
    /// Rises whenever the puzzle changes.
    pub revision: u32,
    /// Rises whenever the whole puzzle is replaced, which sends the view back to its first cell.
    pub replacements: u32,
    /// Rises whenever text with a mistake is mended or given up, and so need not be kept.
    pub mistakes_settled: u32,
    /// What was left for a lesson. Back makes the page anew, which takes it up again.
    pub(in crate::state) left_findings: Option<Rc<Findings>>,
    lines_of_work: u32,
    /// Shared between clones, so that a long puzzle is written out once for both the page and autosave.
    written: Rc<Written>,
}

impl Document {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            history: History::new(puzzle),
            own_code: OwnCode::default(),
            typed: None,
            run: None,
            is_retyped: false,
            fresh_mistake: None,
            is_edited_since_mistake: None,
            notes: Vec::new(),
            refusal: None,
            is_link_refused: false,
            revision: 0,
            replacements: 0,
            mistakes_settled: 0,
            left_findings: None,
            lines_of_work: 0,
            written: Rc::default(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.puzzle()
    }

    /// The puzzle's own text.
    pub fn text(&self) -> &str {
        self.written.text.get_or_init(|| self.puzzle().to_string())
    }

    pub fn fingerprint(&self) -> &str {
        self.written.fingerprint.get_or_init(|| fingerprint(self.kind().about().slug, self.text()))
    }

    pub fn checksum(&self) -> &str {
        self.written.checksum.get_or_init(|| checksum(self.text()))
    }

    /// Works out one more of those three, so that a long puzzle's need not come in one task. False
    /// if there was none left, or the puzzle is too short for it to matter.
    pub fn work_ahead(&self) -> bool {
        let Written { text, fingerprint, checksum } = &*self.written;
        match (text.get(), fingerprint.get(), checksum.get()) {
            _ if self.puzzle().size() <= LARGEST_WRITTEN_IN_ONE_TASK => return false,
            (None, ..) => self.text(),
            (_, None, _) => self.fingerprint(),
            (.., None) => self.checksum(),
            _ => return false,
        };
        true
    }

    pub fn work(&self) -> &UserWork {
        &self.history.work
    }

    pub fn played(&self) -> &Rc<[Move]> {
        &self.work().played
    }

    pub fn kind(&self) -> Kind {
        self.puzzle().kind()
    }

    /// The puzzle's name if it has one, and else its kind's.
    pub fn title(&self) -> Message {
        let name = &self.work().name;
        if name.is_empty() { self.kind().about().title.clone() } else { verbatim(name) }
    }

    /// Its name and its text, as the notebook lists them.
    pub fn entry(&self) -> Entry {
        let puzzle = self.kind().about().slug.to_owned();
        Entry { puzzle, name: self.work().name.clone(), text: self.text().to_owned(), ..Entry::default() }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.fresh_mistake.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(in crate::state) fn new_undo_group(&mut self) -> UndoGroup {
        self.history.new_undo_group()
    }

    pub(in crate::state) fn refuse(&mut self, cause: Message) {
        self.refusal = Some(Refusal::without_text(InputError::new(cause)));
    }

    /// Makes `edits`, or shows why not.
    pub(in crate::state) fn edit(&mut self, edits: &[AnyEdit], undo_group: Option<UndoGroup>) {
        if let Err(cause) = self.try_edit(edits, undo_group) {
            self.refuse(cause);
        }
    }

    pub(in crate::state) fn try_edit(
        &mut self,
        edits: &[AnyEdit],
        undo_group: Option<UndoGroup>,
    ) -> Result<(), Message> {
        let before = self.puzzle().clone();
        self.history.edit(edits, undo_group)?;
        self.note_change(&before);
        Ok(())
    }

    /// See [`History::revise`].
    pub(in crate::state) fn revise(&mut self, edits: &[AnyEdit], undo_group: UndoGroup) {
        let before = self.puzzle().clone();
        match self.history.revise(edits, undo_group) {
            Ok(()) => self.note_change(&before),
            Err(cause) => self.refuse(cause),
        }
    }

    pub(in crate::state) fn abandon(&mut self, undo_group: UndoGroup) {
        self.change(&mut |history| history.abandon(undo_group));
    }

    /// Replaces the whole puzzle. Unlike a load, this counts as an edit, and stays in the same line of work.
    pub(in crate::state) fn remake(&mut self, puzzle: Puzzle) {
        self.change(&mut |history| history.rewrite(puzzle.clone(), None));
    }

    pub(super) fn show_reading(&mut self, notes: Vec<Message>, alternatives: Option<Rc<Alternatives>>) {
        self.notes = notes;
        self.history.work.chosen = alternatives.is_some().then_some(0);
        self.history.work.alternatives = alternatives;
    }

    pub(in crate::state) fn differs_from(&self, other: &Puzzle) -> bool {
        self.puzzle().size() != other.size() || self.puzzle().pack() != other.pack()
    }

    /// Starts a new line of work on `puzzle`. The last one stays one Undo away.
    pub(in crate::state) fn start_line(&mut self, puzzle: Puzzle, work: UserWork, undo_group: Option<UndoGroup>) {
        self.lines_of_work += 1;
        self.replacements += u32::from(undo_group.is_none());
        let work = UserWork { line: self.lines_of_work, code: work.code.or(self.work().code.clone()), ..work };
        self.change(&mut |history| history.replace(puzzle.clone(), work.clone(), undo_group));
    }

    pub(super) fn change(&mut self, change: &mut dyn FnMut(&mut History)) {
        let (before, code) = (self.puzzle().clone(), self.work().code.clone());
        change(&mut self.history);
        if !Code::is_same_program(code.as_ref(), self.work().code.as_ref()) {
            self.note_other_code();
        }
        self.note_change(&before);
    }

    /// The text box follows the board again, unless it holds something to mend.
    pub(super) fn note_change(&mut self, before: &Puzzle) {
        self.typed = None;
        self.notes.clear();
        self.refusal = None;
        self.is_link_refused = false;
        self.fresh_mistake = None;
        if self.work().text_to_mend().is_none() {
            self.history.work.mistake = None;
        }
        if before != self.puzzle() {
            self.revision += 1;
            self.written = Rc::default();
            self.is_retyped = self.work().mistake.is_some();
            self.is_edited_since_mistake = self.is_retyped.then_some(true);
        }
    }
}
