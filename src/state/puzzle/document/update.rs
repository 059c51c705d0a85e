//! What can be done to a document, apart from editing its board.

use std::rc::Rc;

use super::changes::{Document, FreshMistake};
use super::history::History;
use super::interpretation::Interpretation;
use super::work::{Refusal, UserWork};
use crate::input::InputError;
use crate::state::shared::kept_code::Code;

#[derive(Clone, Debug)]
pub enum DocumentAction {
    /// The text box now holds `text`.
    Type {
        text: Rc<str>,
        is_keystroke: bool,
    },
    LeaveTextBox,
    /// Text from elsewhere: an example, a file, a generator.
    Load(Rc<str>),
    /// Another case or reading of the latest text, by its index.
    TakeAlternative(usize),
    Refuse(InputError),
    Dismiss,
    DiscardMistake,
    /// The refused text is a solution.
    TakeMistakeAsCode,
    Undo,
    Redo,
    /// Puts back the person's code, where other code has taken its place.
    BringBackCode,
    KeepThisCode,
    /// What storage holds for the page's problems.
    CodeRead(Vec<Code>),
    Name(String),
}

impl Document {
    pub fn apply(&mut self, action: DocumentAction) {
        match action {
            DocumentAction::Type { text, is_keystroke } => {
                self.type_text(text.clone(), is_keystroke, &Interpretation::of(self.kind(), &text));
            }
            DocumentAction::LeaveTextBox => self.run = None,
            DocumentAction::Load(text) => self.load(&text),
            DocumentAction::TakeAlternative(index) => self.take_alternative(index),
            DocumentAction::Refuse(fault) => self.refusal = Some(Refusal::without_text(fault)),
            DocumentAction::Dismiss => {
                self.refusal = None;
                self.is_link_refused = false;
            }
            DocumentAction::DiscardMistake => self.discard_mistake(),
            DocumentAction::TakeMistakeAsCode => self.take_mistake_as_code(),
            DocumentAction::Undo => self.undo(),
            DocumentAction::Redo => self.change(&mut History::redo),
            DocumentAction::BringBackCode => self.bring_back_code(),
            DocumentAction::KeepThisCode => self.keep_this_code(),
            DocumentAction::CodeRead(stored) => _ = self.catch_up(stored),
            DocumentAction::Name(name) => self.history.work.name = name,
        }
    }

    fn undo(&mut self) {
        match self.fresh_mistake.take() {
            Some(FreshMistake { undo_group, earlier }) => {
                self.change(&mut |history| history.undo_mistake(undo_group, earlier.clone()));
                self.is_retyped &= self.work().mistake.is_some();
            }
            None => self.change(&mut History::undo),
        }
    }

    pub(in crate::state) fn load(&mut self, text: &str) {
        self.take_loaded(text.into(), &Interpretation::of(self.kind(), text));
    }

    pub(in crate::state) fn take_loaded(&mut self, text: Rc<str>, interpretation: &Interpretation) {
        match (interpretation.taken(&text), interpretation.alternatives(self.kind(), &text)) {
            (Ok(reading), alternatives) => {
                if self.differs_from(&reading.puzzle) || self.work().mistake.is_some() {
                    self.start_line(reading.puzzle, UserWork::default(), None);
                }
                self.note_change(&self.puzzle().clone());
                self.show_reading(reading.notes, alternatives);
            }
            (Err(refusal), alternatives) => {
                self.refusal = Some(refusal);
                if alternatives.is_some() {
                    self.history.work.alternatives = alternatives;
                    self.history.work.chosen = None;
                }
            }
        }
    }

    /// It is no work of the user's own until it is edited, so looking through cases makes no drafts.
    fn take_alternative(&mut self, index: usize) {
        let UserWork { alternatives, name, .. } = self.work().clone();
        let Some(Ok(puzzle)) =
            alternatives.as_ref().and_then(|alternatives| Some(alternatives.all.get(index)?.puzzle.clone()))
        else {
            return;
        };
        // The text that is being read stays in the box.
        let typed = self.typed.take();
        self.start_line(puzzle, UserWork { alternatives, chosen: Some(index), name, ..UserWork::default() }, None);
        self.typed = typed;
    }

    fn take_mistake_as_code(&mut self) {
        let Some(Refusal { text, .. }) = self.refusal.take().or_else(|| self.history.work.mistake.take()) else {
            return;
        };
        self.mistakes_settled += 1;
        self.history.work.alternatives = None;
        self.replace_code(Code { source: text, ..Code::default() }, true);
    }

    fn discard_mistake(&mut self) {
        let work = UserWork { mistake: None, alternatives: None, ..self.work().clone() };
        self.mistakes_settled += 1;
        self.change(&mut |history| history.replace(history.puzzle().clone(), work.clone(), None));
        self.game_history().is_interrupted = true;
    }
}
