//! What the page asks of every tab, and what a tab may ask of the page.

use std::rc::Rc;

use crate::model::{Place, Sheet};
use crate::puzzles::{Outcome, Puzzle};
use crate::state::puzzle::board::{BoardMode, ShownFrame};
use crate::state::puzzle::document::Document;
use crate::state::shared::export::{Content, Export};
use crate::state::shared::jobs::JobState;
use crate::state::shared::link::{Link, View};
use crate::state::shared::player::{Command, Opening, Player};
use crate::state::shared::transcript::Transcript;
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

/// What a tab asks of the page after one of its own actions.
pub enum Request {
    GoToStep(usize),
    /// Go to this step once the tab has its next timeline, as after a change of algorithm.
    GoToStepWhenReady(usize),
    Pause,
    Copy(Transcript),
    Visit(Box<Link>),
    ReadCode,
}

/// When the next tick is due.
pub struct Pace {
    /// The step that the tick will move on from.
    pub step: usize,
    pub millis: u32,
}

/// What Undo and Redo can do in a tab that has taken them over from the document.
pub struct OwnHistory {
    pub can_undo: bool,
    pub can_redo: bool,
}

impl Pace {
    pub fn of(player: &Player) -> Option<Self> {
        player.is_playing.then(|| Self { step: player.step, millis: player.tick_millis() })
    }
}

pub trait TabBehaviour {
    /// Puts into the document whatever its jobs have made for that. It comes before [`Self::refresh`].
    fn apply_replies(&mut self, _document: &mut Document) {}

    /// Catches up with the subject, and starts the jobs that it needs. `None` while there is nothing to play.
    fn refresh(&mut self, subject: Subject) -> Option<Timeline>;

    /// What each board shows at the player's `step`.
    fn frames(&mut self, subject: Subject, step: usize) -> Vec<ShownFrame>;

    fn board_mode(&self, subject: Subject) -> BoardMode;

    /// All its jobs. The page passes on their orders and their replies, and stops them when the tab closes.
    fn jobs_mut(&mut self) -> Vec<&mut JobState> {
        Vec::new()
    }

    /// Those of its jobs without which the board has nothing to show.
    fn board_jobs(&self) -> Vec<&JobState> {
        Vec::new()
    }

    /// A cell was chosen, on a board where that is no edit.
    fn choose(&mut self, _place: Place, _document: &mut Document) {}

    /// `None` while nothing moves by itself.
    fn pace(&self, player: &Player, _document: &Document, _reduces_motion: bool) -> Option<Pace> {
        Pace::of(player)
    }

    fn tick(&mut self, player: &mut Player, _document: &mut Document, _reduces_motion: bool) {
        player.obey(Command::Tick);
    }

    /// `None` leaves Undo and Redo to the document. Otherwise they go to the next two methods.
    fn own_history(&self, _document: &Document) -> Option<OwnHistory> {
        None
    }

    fn undo(&mut self, _document: &mut Document) {}

    fn redo(&mut self, _document: &mut Document) {}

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
