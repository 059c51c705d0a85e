//! What the user has made on one puzzle's page. It outlasts a visit to another.

use std::rc::Rc;

use super::history::{Gesture, History};
use super::work::{Refusal, Work};
use crate::input::InputError;
use crate::model::Move;
use crate::puzzles::{AnyEdit, Kind, Puzzle};
use crate::words::{Message, verbatim};

/// In bytes. Less than this is typed again sooner than it is found.
const SHORTEST_SET_ASIDE: usize = 16;

#[derive(Clone)]
pub struct Document {
    pub(super) history: History,
    /// The text box's content while it is the user's own way of writing the puzzle.
    pub typed: Option<Rc<str>>,
    /// The run of keystrokes in the text box, which is undone as one.
    keystrokes: Option<Gesture>,
    /// Whether most of the box's text has been replaced since it was last read, as for another puzzle.
    is_retyped: bool,
    /// How the text was read.
    pub notes: Vec<Message>,
    /// Of the latest edit, file or link.
    pub refusal: Option<Refusal>,
    /// While it is, the link stays in the address for the user to look at.
    pub is_link_refused: bool,
    /// Rises whenever the puzzle changes.
    pub revision: u32,
    /// Rises whenever it is replaced at a stroke, which sends the view back to its first cell.
    pub edition: u32,
    /// Rises whenever text with a mistake is mended or given up, and so need not be kept.
    pub mistakes_settled: u32,
    lines_of_work: u32,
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
    DiscardMistake,
    Undo,
    Redo,
    Name(String),
}

impl Document {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            history: History::new(puzzle),
            typed: None,
            keystrokes: None,
            is_retyped: false,
            notes: Vec::new(),
            refusal: None,
            is_link_refused: false,
            revision: 0,
            edition: 0,
            mistakes_settled: 0,
            lines_of_work: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.history.puzzle()
    }

    pub fn work(&self) -> &Work {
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
            DocumentAction::Refuse(fault) => self.refusal = Some(Refusal { fault, text: "".into() }),
            DocumentAction::Dismiss => {
                self.refusal = None;
                self.is_link_refused = false;
            }
            DocumentAction::DiscardMistake => self.discard_mistake(),
            DocumentAction::Undo => self.change(&mut History::undo),
            DocumentAction::Redo => self.change(&mut History::redo),
            DocumentAction::Name(name) => self.history.work.name = name,
        }
    }

    pub(super) fn play(&mut self, moves: Rc<[Move]>) {
        self.history.work.played = moves;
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
        self.change(&mut |history| history.rewrite(puzzle.clone(), None));
    }

    pub(super) fn load(&mut self, text: &str) {
        match self.kind().read(text) {
            Ok(reading) => {
                if self.differs_from(&reading.puzzle) || self.work().mistake.is_some() {
                    self.start_line(reading.puzzle, Work::default(), None);
                }
                self.note_change(&self.puzzle().clone());
                self.notes = reading.notes;
            }
            Err(fault) => self.refusal = Some(Refusal { fault, text: text.into() }),
        }
    }

    pub(super) fn differs_from(&self, other: &Puzzle) -> bool {
        self.puzzle().size() != other.size() || self.puzzle().to_string() != other.to_string()
    }

    /// What was here stays one Undo away.
    pub(super) fn start_line(&mut self, puzzle: Puzzle, work: Work, gesture: Option<Gesture>) {
        self.lines_of_work += 1;
        self.edition += u32::from(gesture.is_none());
        let work = Work { line: self.lines_of_work, ..work };
        self.change(&mut |history| history.replace(puzzle.clone(), work.clone(), gesture));
    }

    fn discard_mistake(&mut self) {
        let work = Work { mistake: None, ..self.work().clone() };
        self.mistakes_settled += 1;
        self.change(&mut |history| history.replace(history.puzzle().clone(), work.clone(), None));
    }

    fn type_text(&mut self, text: Rc<str>, is_keystroke: bool) {
        if is_keystroke && self.keystrokes.is_none() {
            self.keystrokes = Some(self.new_gesture());
        }
        let gesture = self.keystrokes.filter(|_| is_keystroke);
        let mistake = self.work().mistake.as_ref().map(|mistake| mistake.text.clone());
        let before = mistake.clone().or(self.typed.take()).unwrap_or_else(|| self.puzzle().to_string().into());
        let is_replaced = keeps_little_of(&before, &text);
        let is_retyped = std::mem::take(&mut self.is_retyped) || is_replaced;
        // A long text with a mistake that is written over, rather than mended, stays with its line of work.
        let sets_aside = is_replaced && mistake.is_some() && before.len() > SHORTEST_SET_ASIDE;
        self.note_change(&self.puzzle().clone());

        match self.kind().read(&text) {
            Ok(reading) => {
                if sets_aside {
                    self.start_line(reading.puzzle, Work { is_own: true, ..Work::default() }, gesture);
                } else {
                    self.history.work.mistake = None;
                    self.mistakes_settled += u32::from(mistake.is_some());
                    self.take_typed(reading.puzzle, is_retyped, gesture);
                }
                self.notes = reading.notes;
                self.typed = Some(text);
            }
            Err(fault) => {
                if sets_aside {
                    self.start_line(self.puzzle().clone(), Work::default(), gesture);
                }
                self.is_retyped = is_retyped;
                self.history.work.mistake = Some(Refusal { fault, text });
            }
        }
    }

    /// A paste or another puzzle starts a line of work, so that it never takes the place of a draft.
    fn take_typed(&mut self, puzzle: Puzzle, is_retyped: bool, keystrokes: Option<Gesture>) {
        if !self.differs_from(&puzzle) {
            return;
        }
        if is_retyped || keystrokes.is_none() {
            let name = if is_retyped { String::new() } else { self.work().name.clone() };
            self.start_line(puzzle, Work { is_own: true, name, ..Work::default() }, keystrokes);
        } else {
            self.change(&mut |history| history.rewrite(puzzle.clone(), keystrokes));
        }
    }

    fn change(&mut self, change: &mut dyn FnMut(&mut History)) {
        let before = self.puzzle().clone();
        change(&mut self.history);
        self.note_change(&before);
    }

    /// The text box follows the board again, unless it holds something to mend.
    pub(super) fn note_change(&mut self, before: &Puzzle) {
        self.typed = None;
        self.notes.clear();
        self.refusal = None;
        self.is_link_refused = false;
        if self.work().text_to_mend().is_none() {
            self.history.work.mistake = None;
        }
        if before != self.puzzle() {
            self.revision += 1;
            self.is_retyped = false;
        }
    }
}

/// Whether less than half of `old` is left at the two ends of `new`.
fn keeps_little_of(old: &str, new: &str) -> bool {
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (start + end) < old.len()
}
