//! What the user has made on one puzzle's page. It outlasts a visit to another.

use std::rc::Rc;

use super::history::{Gesture, History};
use super::link::{Link, Linked, checksum};
use crate::input::InputError;
use crate::model::Move;
use crate::puzzles::{AnyEdit, Kind, Puzzle};
use crate::words::{Message, message, verbatim};

#[derive(Clone)]
pub struct Document {
    history: History,
    /// The text box's content while it is the user's own rather than the puzzle's text.
    pub typed: Option<Rc<str>>,
    /// The run of keystrokes in the text box, which is undone as one.
    keystrokes: Option<Gesture>,
    /// How the text was read.
    pub notes: Vec<Message>,
    pub refusal: Option<Refusal>,
    /// The moves played by hand.
    pub played: Rc<[Move]>,
    pub name: String,
    /// Rises whenever the puzzle changes.
    pub revision: u32,
    /// Rises whenever it is replaced at a stroke, rather than edited or typed key by key.
    pub edition: u32,
    /// Rises whenever something from elsewhere takes the board, which starts a new line of work.
    pub line_of_work: u32,
    /// Whether the user has changed the puzzle in this line of work.
    pub is_own_work: bool,
}

#[derive(Clone, PartialEq)]
pub struct Refusal {
    pub fault: InputError,
    /// The text that was refused, to offer to the puzzle that it was meant for.
    pub text: Rc<str>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Typing,
    Link,
    Other,
}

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
    Refuse(InputError),
    Dismiss,
    Undo,
    Redo,
    Name(String),
}

impl Document {
    pub fn new(puzzle: Puzzle, name: String) -> Self {
        Self {
            history: History::new(puzzle),
            typed: None,
            keystrokes: None,
            notes: Vec::new(),
            refusal: None,
            played: Rc::default(),
            name,
            revision: 0,
            edition: 0,
            line_of_work: 0,
            is_own_work: false,
        }
    }

    /// The document that `link` opens, given the one that was `last` here. Whatever that held stays
    /// one Undo away.
    pub fn opened(link: &Link, last: Option<Self>) -> Self {
        let is_first_visit = last.is_none();
        let mut document = last.unwrap_or_else(|| Self::new(link.kind.first_example(), String::new()));
        document.refusal = None;
        document.typed = None;
        document.keystrokes = None;
        match &link.puzzle {
            Linked::Last => {}
            Linked::Damaged(cause) => document.refuse(cause.clone()),
            Linked::TooLong(sum) if *sum == checksum(&document.puzzle().to_string()) => {}
            Linked::TooLong(_) => document.refuse(message!(
                "That puzzle was too long for a link, and it is not the one kept in this browser. Ask for it as a file."
            )),
            Linked::Text(text) => {
                document.load(text);
                if let Some(refusal) = &mut document.refusal {
                    refusal.fault = refusal.fault.clone().followed_by(message!("The link may be cut off or damaged."));
                    document.typed = Some(refusal.text.clone());
                } else if is_first_visit {
                    document.history = History::new(document.puzzle().clone());
                }
            }
        }
        if let Some(refusal) = &mut document.refusal {
            refusal.cause = Cause::Link;
        }
        if !link.name.is_empty() {
            document.name.clone_from(&link.name);
        }
        document
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.puzzle()
    }

    pub fn kind(&self) -> Kind {
        self.puzzle().kind()
    }

    /// The puzzle's name if it has one, and else its kind's.
    pub fn title(&self) -> Message {
        if self.name.is_empty() { self.kind().about().title.clone() } else { verbatim(&self.name) }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn apply(&mut self, action: DocumentAction) {
        match action {
            DocumentAction::Type { text, is_keystroke } => self.type_text(text, is_keystroke),
            DocumentAction::LeaveTextBox => self.keystrokes = None,
            DocumentAction::Load(text) => self.load(&text),
            DocumentAction::Refuse(fault) => {
                self.refusal = Some(Refusal { fault, text: "".into(), cause: Cause::Other })
            }
            DocumentAction::Dismiss => self.refusal = None,
            DocumentAction::Undo => self.change(&mut History::undo),
            DocumentAction::Redo => self.change(&mut History::redo),
            DocumentAction::Name(name) => self.name = name,
        }
    }

    pub(super) fn new_gesture(&mut self) -> Gesture {
        self.history.new_gesture()
    }

    pub(super) fn refuse(&mut self, cause: Message) {
        self.apply(DocumentAction::Refuse(InputError::new(cause)));
    }

    /// Makes `edits`, or shows why not.
    pub(super) fn edit(&mut self, edits: &[AnyEdit], gesture: Option<Gesture>) {
        if let Err(cause) = self.try_edit(edits, gesture) {
            self.refuse(cause);
        }
    }

    pub(super) fn try_edit(&mut self, edits: &[AnyEdit], gesture: Option<Gesture>) -> Result<(), Message> {
        let before = self.puzzle().clone();
        self.history.edit(edits, gesture)?;
        self.note_change(&before);
        Ok(())
    }

    /// See [`History::revise`].
    pub(super) fn revise(&mut self, edits: &[AnyEdit], gesture: Gesture) {
        let before = self.puzzle().clone();
        match self.history.revise(edits, gesture) {
            Ok(()) => self.note_change(&before),
            Err(cause) => self.refuse(cause),
        }
    }

    pub(super) fn abandon(&mut self, gesture: Gesture) {
        self.change(&mut |history| history.abandon(gesture));
    }

    /// Unlike a load, it counts as the user's own edit.
    pub(super) fn remake(&mut self, puzzle: Puzzle) {
        self.change(&mut |history| history.replace(puzzle.clone(), None));
    }

    pub(super) fn load(&mut self, text: &str) {
        let revision = self.revision;
        self.read(text, None, Cause::Other);
        if self.revision != revision {
            self.line_of_work += 1;
            self.is_own_work = false;
            self.name.clear();
        }
    }

    fn type_text(&mut self, text: Rc<str>, is_keystroke: bool) {
        if is_keystroke && self.keystrokes.is_none() {
            self.keystrokes = Some(self.new_gesture());
        }
        self.read(&text, self.keystrokes.filter(|_| is_keystroke), Cause::Typing);
        self.typed = Some(text);
    }

    fn read(&mut self, text: &str, gesture: Option<Gesture>, cause: Cause) {
        let reading = match self.kind().read(text) {
            Ok(reading) => reading,
            Err(fault) => return self.refusal = Some(Refusal { fault, text: text.into(), cause }),
        };
        let before = self.puzzle().clone();
        if before.size() != reading.puzzle.size() || before.to_string() != reading.puzzle.to_string() {
            self.history.replace(reading.puzzle, gesture);
            self.edition += u32::from(gesture.is_none());
        }
        self.note_change(&before);
        self.notes = reading.notes;
    }

    fn change(&mut self, change: &mut dyn FnMut(&mut History)) {
        let before = self.puzzle().clone();
        change(&mut self.history);
        self.note_change(&before);
    }

    /// The text box follows the board again.
    fn note_change(&mut self, before: &Puzzle) {
        self.typed = None;
        self.notes.clear();
        self.refusal = None;
        if before != self.puzzle() {
            self.revision += 1;
            self.played = Rc::default();
            self.is_own_work = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Edit;
    use crate::state::tests::link;

    fn open(address: &str, last: Option<Document>) -> Document {
        Document::opened(&link(address), last)
    }

    fn paste(document: &mut Document, text: &str) {
        document.apply(DocumentAction::Type { text: text.into(), is_keystroke: false });
    }

    #[test]
    fn refused_text_stays_in_the_box_and_the_last_good_puzzle_on_the_board() {
        let mut document = open("#/jump?input=1,2", None);
        assert!(!document.can_undo());
        paste(&mut document, "1,x");
        assert_eq!((document.puzzle().to_string().as_str(), document.typed.as_deref()), ("[1,2]", Some("1,x")));
        document.edit(&[Edit::Remove { cell: 0 }], None);
        assert!(document.refusal.is_none() && document.typed.is_none());
    }

    #[test]
    fn a_link_leaves_earlier_work_one_undo_away() {
        let mut document = open("#/jump", None);
        paste(&mut document, "4 4");
        assert_eq!((document.line_of_work, document.is_own_work), (0, true));
        let mut document = open("#/jump?input=1,2", Some(document));
        assert_eq!((document.line_of_work, document.is_own_work), (1, false));
        document.apply(DocumentAction::Undo);
        assert_eq!(document.puzzle().to_string(), "[4,4]");
    }

    #[test]
    fn an_address_for_a_huge_puzzle_never_passes_another_off_as_it() {
        let kept = || Some(open("#/jump?input=1,2", None));
        assert!(open(&format!("#/jump?kept={}", checksum("[1,2]")), kept()).refusal.is_none());
        assert!(open(&format!("#/jump?kept={}", checksum("[1,3]")), kept()).refusal.is_some());
    }
}
