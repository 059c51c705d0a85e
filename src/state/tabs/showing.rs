//! What the page asks of every tab.

use std::rc::Rc;

use crate::model::Sheet;
use crate::puzzles::{Outcome, Puzzle};
use crate::state::board::{Manner, Shot};
use crate::state::document::Document;
use crate::state::export::{Content, Export};
use crate::state::jobs::Jobs;
use crate::state::link::View;
use crate::state::player::Opening;
use crate::words::Message;

/// What a tab is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub document: &'a Document,
    pub view: &'a View,
    /// The answer, if it is up to date and may be shown.
    pub outcome: Option<&'a Outcome>,
}

impl<'a> Subject<'a> {
    pub fn puzzle(self) -> &'a Puzzle {
        self.document.puzzle()
    }
}

/// What the player plays.
#[derive(Clone, Copy)]
pub struct Timeline {
    pub last_step: usize,
    pub opening: Opening,
}

pub trait Showing {
    /// Catches up with the subject, and asks for the jobs that it needs. `None` while there is
    /// nothing to play.
    fn refresh(&mut self, subject: Subject, jobs: &mut Jobs) -> Option<Timeline>;

    /// What each board shows at the player's `step`.
    fn shots(&mut self, subject: Subject, jobs: &Jobs, step: usize) -> Vec<Shot>;

    fn manner(&self, subject: Subject) -> Manner;

    /// The data that goes with the board at `index`.
    fn sheet(&self, _index: usize) -> Option<Rc<dyn Sheet>> {
        None
    }

    /// What an exported picture says of the board at `index`.
    fn captions(&self, _subject: Subject, _index: usize) -> Vec<Message> {
        Vec::new()
    }

    /// What can be exported, apart from the board.
    fn exports(&self, _subject: Subject) -> Vec<Export> {
        Vec::new()
    }

    fn export(&self, _export: Export, _subject: Subject) -> Option<Content> {
        None
    }
}
