//! What goes with a puzzle on its page: its name, the game on it, the person's code, and text that is not yet a puzzle.

use std::rc::Rc;

use super::alternatives::Alternatives;
use super::game_history::GameHistory;
use crate::input::InputError;
use crate::model::Move;
use crate::state::shared::kept_code::Code;
use crate::state::shared::storage::records::SavedAs;

#[derive(Clone, Default, PartialEq)]
pub struct UserWork {
    /// Editing carries on a *line of work*. A puzzle from elsewhere starts another, with its own draft.
    pub line: u32,
    /// The key of the draft that this line carries on from an earlier visit.
    pub earlier_draft: Option<String>,
    /// Whether the user has changed the puzzle in this line.
    pub is_own: bool,
    pub name: String,
    pub saved_as: Option<SavedAs>,
    /// The moves played by hand.
    pub played: Rc<[Move]>,
    /// The index of the first of them that "Solve from here" made.
    pub solved_from: Option<usize>,
    pub game: Rc<GameHistory>,
    /// The text box's content, while it is refused.
    pub mistake: Option<Refusal>,
    /// What else the latest text may mean. They outlast edits on the board.
    pub alternatives: Option<Rc<Alternatives>>,
    /// The index of the alternative that is on the board, until it is edited.
    pub chosen: Option<usize>,
    /// The person's solution. It stays in the editor as puzzles come and go, so each line inherits it.
    pub code: Option<Code>,
    /// Whether the code was written in this line.
    pub owns_code: bool,
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub fault: InputError,
    /// Empty if it was not text that was refused.
    pub text: Rc<str>,
    /// The byte of the text at which the fault is. Finding it takes a pass over the text.
    pub offset: Option<u32>,
}

impl Refusal {
    pub fn without_text(fault: InputError) -> Self {
        Self { fault, text: "".into(), offset: None }
    }
}

/// Equal texts have equal faults. Pointers are compared first, since a long text is compared at every render.
impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.text, &other.text) || self.text == other.text
    }
}

/// What a change took away besides its puzzle, and so what its Undo brings back.
#[derive(Clone, Copy, Default)]
pub(super) struct Moved {
    pub mistake: bool,
    pub code: bool,
}

impl UserWork {
    /// Whether its code came in a link, and has not been edited.
    pub fn has_a_friends_code(&self) -> bool {
        !self.owns_code && self.code.as_ref().is_some_and(|code| code.is_from_a_link)
    }

    /// The text with a mistake in it, unless the box was merely emptied.
    pub fn text_to_mend(&self) -> Option<&Rc<str>> {
        self.mistake.as_ref().map(|mistake| &mistake.text).filter(|text| !text.trim().is_empty())
    }

    /// Takes up `other` on Undo or Redo, and returns what it leaves for the way back. Text with a
    /// mistake stays in the box, and code in its editor, unless this is the step that `moved` them.
    pub(super) fn exchange(&mut self, mut other: Self, moved: Moved) -> Self {
        let mut left = self.clone();
        if !moved.mistake {
            other.mistake = left.mistake.take();
        }
        if !moved.code {
            other.code = self.code.take();
        }
        if other.line == self.line {
            other.name = std::mem::take(&mut self.name);
            other.saved_as = self.saved_as.take();
            other.is_own = self.is_own;
            other.owns_code = self.owns_code;
        }
        *self = other;
        left
    }
}
