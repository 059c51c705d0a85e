//! A long text is read in a worker. What follows on from the text, such as another text, Undo or Save,
//! waits its turn. What is aimed at the board acts at once, on the puzzle that the user can see.

use std::rc::Rc;

use super::actions::{Action, DialogAction, Effect};
use super::jobs::READING;
use super::puzzle_page::{Origin, PuzzlePage, Unread};
use crate::state::puzzle::board::BoardAction;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::interpretation::LONGEST_READ_AT_ONCE;
use crate::state::puzzle::queries::Read;
use crate::state::shared::jobs::{JobAction, Status};

impl PuzzlePage {
    /// The answer is out of date from the moment that another text arrives.
    pub fn answer_status(&self) -> Status {
        if self.is_reading() { Status::Running(0) } else { self.jobs.solving.state.status }
    }

    /// Gives `action` back, unless it has to wait.
    pub(super) fn admit(&mut self, action: Action) -> Option<Action> {
        if matches!(action, Action::Board(_, BoardAction::Click { .. }) | Action::Job(READING, JobAction::Cancel)) {
            // The user has turned to something else, and a dialog would take them by surprise.
            self.waiting.retain(|waiting| !opens_dialog(waiting));
        }
        match action {
            Action::FileCame(number, came) => {
                let is_its_place = |place: &&mut Action| matches!(place, Action::AwaitFile(own) if *own == number);
                match self.waiting.iter_mut().find(is_its_place) {
                    Some(place) => *place = Action::Document(came),
                    None => return self.admit(Action::Document(came)),
                }
            }
            Action::AwaitFile(_) => self.waiting.push(action),
            Action::Document(DocumentAction::TakeAlternative(_)) => return Some(action),
            Action::Document(DocumentAction::Undo) if self.is_edited_meanwhile() => return Some(action),
            Action::Document(_) | Action::Dialog(_) | Action::OpenWhereMeant(_) | Action::MendPiece(_)
                if self.is_reading() =>
            {
                self.waiting.push(action)
            }
            _ => return Some(action),
        }
        None
    }

    pub(super) fn note_start_of_reading(&mut self) {
        if !self.is_reading() {
            self.before_reading = None;
        } else if self.before_reading.is_none() {
            self.before_reading = Some((self.puzzle().clone(), self.document.played().len()));
        }
    }

    fn is_edited_meanwhile(&self) -> bool {
        let before = self.before_reading.as_ref();
        before
            .is_some_and(|(puzzle, moves)| self.document.differs_from(puzzle) || *moves < self.document.played().len())
    }

    /// The user did not choose the moment at which a text arrived, so their next key is not meant for it.
    pub(super) fn leave_cells(&mut self) -> Effect {
        for board in &mut self.boards {
            board.awaits_focus = false;
        }
        Effect::LeaveCells
    }

    /// A file that has not come loses its place, since it is safe on its disk.
    pub(super) fn hurry(&mut self) {
        for action in &mut self.waiting {
            if matches!(action, Action::AwaitFile(_)) {
                *action = Action::Hurry;
            }
        }
        self.jobs.reading.state.apply(JobAction::Hurry);
    }

    /// Applies `action`, or starts to read its text. A keystroke is never put off, since the box would
    /// be set back to the text before it.
    pub(super) fn receive(&mut self, action: DocumentAction) {
        match action {
            DocumentAction::Type { text, is_keystroke: false } if is_long(&text) => self.read(text, Origin::Pasted),
            DocumentAction::Load(text) if is_long(&text) => self.read(text, Origin::Loaded),
            _ => self.document.apply(action),
        }
    }

    pub(super) fn find_restored_fault(&mut self) {
        let mistake = self.document.work().mistake.as_ref();
        if let Some(mistake) = mistake.filter(|mistake| mistake.offset.is_none() && is_long(&mistake.text)) {
            self.read(mistake.text.clone(), Origin::Restored);
        }
    }

    fn read(&mut self, text: Rc<str>, origin: Origin) {
        self.jobs.reading.start(&self.document.kind().first_example(), Read(text.clone()));
        self.unread = Some(Unread { text, origin });
    }

    pub(super) fn collect_reading(&mut self) {
        let Some(interpretation) = self.jobs.reading.fresh() else { return };
        let Some(Unread { text, origin }) = self.unread.take() else { return };
        self.jobs.reading.stop();
        let (has_edits, revision) = (self.is_edited_meanwhile(), self.document.revision);
        self.before_reading = None;
        match origin {
            Origin::Pasted => self.document.type_text(text, false, &interpretation),
            Origin::Loaded => self.document.take_loaded(text, &interpretation),
            Origin::Restored if self.document.work().mistake.is_none() => {}
            Origin::Restored => self.document.history.work.mistake = interpretation.taken(&text).err(),
        }
        if has_edits && self.document.revision != revision {
            self.document.note_replaced_edits();
        }
    }

    /// A text whose reading was cancelled can be tried again until something else is done.
    pub(super) fn forget_cancelled_text(&mut self) {
        if !self.is_reading() && self.unread.take().is_some() {
            self.jobs.reading.stop();
        }
    }
}

fn opens_dialog(action: &Action) -> bool {
    use DialogAction::{OpenExport, OpenRandom, OpenSave, OpenShare};
    matches!(action, Action::Dialog(OpenExport | OpenRandom { .. } | OpenSave | OpenShare { .. }))
}

fn is_long(text: &str) -> bool {
    text.len() > LONGEST_READ_AT_ONCE
}
