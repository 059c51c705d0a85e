//! The state of one puzzle's page, and everything that can happen to it.

use std::rc::Rc;

use super::document::{Document, Gesture};
use super::link::{Link, Source, View, checksum};
use crate::input::InputError;
use crate::puzzles::Puzzle;
use crate::puzzles::edit::Edit;
use crate::puzzles::registry::Kind;
use crate::trace::Move;

#[derive(Clone)]
pub enum Action {
    Edit(Vec<Edit>, Gesture),
    Revise(Edit, Gesture),
    /// The text box now holds this.
    Type(Rc<str>, Gesture),
    /// Text from elsewhere: an example, a file, a generator.
    Load(Rc<str>),
    Refuse(InputError),
    Dismiss,
    Undo,
    Redo,
    Show(View),
    /// These are now the moves played by hand.
    Play(Rc<[Move]>),
    Name(String),
}

#[derive(Clone, PartialEq)]
pub struct Refusal {
    pub fault: InputError,
    /// The text that was refused, to offer to the puzzle that it was meant for.
    pub text: Rc<str>,
    pub cause: Cause,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Typing,
    Link,
    Other,
}

#[derive(Clone)]
pub struct Bench {
    pub document: Document,
    /// The text box's content while it is the user's own rather than the puzzle's text.
    pub typed: Option<Rc<str>>,
    pub notes: Vec<String>,
    pub refusal: Option<Refusal>,
    pub view: View,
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

impl Bench {
    pub fn new(puzzle: Box<dyn Puzzle>) -> Self {
        Self {
            document: Document::new(puzzle.into()),
            typed: None,
            notes: Vec::new(),
            refusal: None,
            view: View::default(),
            played: Rc::default(),
            name: String::new(),
            revision: 0,
            edition: 0,
            line_of_work: 0,
            is_own_work: false,
        }
    }

    /// The bench that `link` opens, given the one that was `last` here. Whatever that held stays
    /// one Undo away.
    pub fn opened(link: &Link, last: Option<Self>) -> Self {
        let is_first_visit = last.is_none();
        let mut bench = last.unwrap_or_else(|| Self::new(link.kind.first_example()));
        (bench.view, bench.refusal, bench.typed) = (link.view.clone(), None, None);
        let refuse = |bench: &mut Self, message: &str| bench.update(Action::Refuse(InputError::new(message)));
        match &link.source {
            Source::Last => {}
            Source::Damaged(message) => refuse(&mut bench, message),
            Source::TooLong(sum) if *sum == checksum(&bench.puzzle().to_string()) => {}
            Source::TooLong(_) => refuse(
                &mut bench,
                "That puzzle was too long for a link, and it is not the one kept in this browser. Ask for it as a file.",
            ),
            Source::Text(text) => {
                bench.update(Action::Load(text.as_str().into()));
                if let Some(refusal) = &mut bench.refusal {
                    refusal.fault = refusal.fault.clone().followed_by("The link may be cut off or damaged.");
                    bench.typed = Some(refusal.text.clone());
                } else if is_first_visit {
                    bench.document = Document::new(bench.puzzle().clone());
                }
            }
        }
        if let Some(refusal) = &mut bench.refusal {
            refusal.cause = Cause::Link;
        }
        if !link.name.is_empty() {
            bench.name.clone_from(&link.name);
        }
        bench
    }

    pub fn puzzle(&self) -> &Rc<dyn Puzzle> {
        self.document.puzzle()
    }

    pub fn kind(&self) -> &'static Kind {
        self.puzzle().kind()
    }

    pub fn update(&mut self, action: Action) {
        let before = self.puzzle().clone();
        let is_load = matches!(action, Action::Load(_));
        match action {
            Action::Edit(edits, gesture) => self.change(|document| document.edit(&edits, gesture)),
            Action::Revise(edit, gesture) => self.change(|document| document.revise(&[edit], gesture)),
            Action::Undo => self.travel(Document::undo),
            Action::Redo => self.travel(Document::redo),
            Action::Type(text, gesture) => {
                self.read(&text, gesture, Cause::Typing);
                self.typed = Some(text);
            }
            Action::Load(text) => self.read(&text, None, Cause::Other),
            Action::Refuse(fault) => self.refusal = Some(Refusal { fault, text: "".into(), cause: Cause::Other }),
            Action::Dismiss => self.refusal = None,
            Action::Show(view) => self.view = view,
            Action::Play(played) => self.played = played,
            Action::Name(name) => self.name = name,
        }
        if !Rc::ptr_eq(&before, self.puzzle()) {
            (self.revision, self.played, self.is_own_work) = (self.revision + 1, Rc::default(), !is_load);
            if is_load {
                (self.line_of_work, self.name) = (self.line_of_work + 1, String::new());
            }
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Document) -> Result<(), String>) {
        match change(&mut self.document) {
            Ok(()) => (self.typed, self.notes, self.refusal) = (None, Vec::new(), None),
            Err(message) => self.update(Action::Refuse(InputError::new(message))),
        }
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        step(&mut self.document);
        (self.typed, self.notes, self.refusal) = (None, Vec::new(), None);
    }

    fn read(&mut self, text: &Rc<str>, gesture: Gesture, cause: Cause) {
        match self.kind().read(text) {
            Err(fault) => self.refusal = Some(Refusal { fault, text: text.clone(), cause }),
            Ok(reading) => {
                (self.typed, self.notes, self.refusal) = (None, reading.notes, None);
                let current = self.puzzle();
                if current.size() != reading.puzzle.size() || current.to_string() != reading.puzzle.to_string() {
                    self.document.replace(reading.puzzle.into(), gesture);
                    self.edition += u32::from(gesture.is_none());
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::link::Route;
    use super::*;

    fn open(address: &str, last: Option<Bench>) -> Bench {
        let Route::Puzzle(link) = Route::parse(address) else { panic!("{address} is no puzzle's address") };
        Bench::opened(&link, last)
    }

    #[test]
    fn refused_text_stays_in_the_box_and_the_last_good_puzzle_on_the_board() {
        let mut bench = open("#/jump?input=1,2", None);
        assert!(!bench.document.can_undo());
        bench.update(Action::Type("1,x".into(), None));
        assert_eq!((bench.puzzle().to_string().as_str(), bench.typed.as_deref()), ("[1,2]", Some("1,x")));
        bench.update(Action::Edit(vec![Edit::Remove { cell: 0 }], None));
        assert!(bench.refusal.is_none() && bench.typed.is_none());
    }

    #[test]
    fn a_link_leaves_earlier_work_one_undo_away() {
        let mut bench = open("#/jump", None);
        bench.update(Action::Type("4 4".into(), None));
        let work = (bench.line_of_work, bench.is_own_work);
        let mut bench = open("#/jump?input=1,2", Some(bench));
        assert_eq!([work, (bench.line_of_work, bench.is_own_work)], [(0, true), (1, false)]);
        bench.update(Action::Undo);
        assert_eq!(bench.puzzle().to_string(), "[4,4]");
    }

    #[test]
    fn an_address_for_a_huge_puzzle_never_passes_another_off_as_it() {
        let kept = || Some(open("#/jump?input=1,2", None));
        assert!(open(&format!("#/jump?kept={}", checksum("[1,2]")), kept()).refusal.is_none());
        assert!(open(&format!("#/jump?kept={}", checksum("[1,3]")), kept()).refusal.is_some());
    }
}
