//! The state of a puzzle's page. Nothing in it knows which puzzle.

use std::rc::Rc;

use crate::puzzles::{Outcome, Puzzle, Still, TabId};
use crate::state::board::Board;
use crate::state::dialogs::Dialog;
use crate::state::document::{Cause, Document};
use crate::state::export::{Content, Export};
use crate::state::jobs::Jobs;
use crate::state::link::View;
use crate::state::player::{Opening, Player, USUAL_SPEED};
use crate::state::tabs::{Subject, Tab, offered_tabs};
use crate::words::{grouped, message};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    pub reduces_motion: bool,
    pub is_projected: bool,
}

pub struct PuzzlePage {
    pub document: Document,
    pub view: View,
    pub screen: Screen,
    pub jobs: Jobs,
    /// The answer, if it is up to date and may be shown.
    pub outcome: Option<Rc<Outcome>>,
    pub tab_id: TabId,
    pub tab: Tab,
    /// One, or two side by side.
    pub boards: Vec<Board>,
    pub player: Player,
    pub dialog: Option<Dialog>,
    /// The step that the link asked for, until there is something to play.
    pub(super) linked_step: Option<usize>,
    pub(super) playing: Option<Playing>,
    /// What the tick that is due was asked for at: a revision, a step and its milliseconds.
    pub(super) awaited_tick: Option<(u32, usize, u32)>,
    pub(super) kept: Option<Kept>,
}

/// What the player was set up for. It starts afresh whenever this changes.
#[derive(PartialEq)]
pub(super) struct Playing {
    pub revision: u32,
    pub view: View,
    pub last_step: Option<usize>,
}

/// What autosave was last told of.
#[derive(PartialEq)]
pub(super) struct Kept {
    pub revision: u32,
    pub name: String,
    pub moves_played: usize,
    pub refusal: Option<Cause>,
    pub view: View,
}

impl PuzzlePage {
    /// It has nothing to show until its first action.
    pub fn new(document: Document, view: View, step: Option<usize>) -> Self {
        Self {
            document,
            view,
            screen: Screen::default(),
            jobs: Jobs::default(),
            outcome: None,
            tab_id: TabId::Answer,
            tab: Tab::new(TabId::Answer),
            boards: vec![Board::default()],
            player: Player::new(0, Opening::AtStart, USUAL_SPEED),
            dialog: None,
            linked_step: step,
            playing: None,
            awaited_tick: None,
            kept: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    pub fn offered_tabs(&self) -> Vec<TabId> {
        offered_tabs(self.document.kind(), &self.view)
    }

    /// The answer, if the open tab draws it on the board.
    pub fn drawn_outcome(&self) -> Option<&Outcome> {
        self.outcome.as_deref().filter(|_| self.boards[0].manner.spoils)
    }

    pub fn exports(&self) -> Vec<Export> {
        [vec![Export::Board], self.tab.showing().exports(self.subject())].concat()
    }

    pub(super) fn export(&self, export: Export) -> Option<Content> {
        if export != Export::Board {
            return self
                .exports()
                .contains(&export)
                .then(|| self.tab.showing().export(export, self.subject()))
                .flatten();
        }
        let board = &self.boards[0];
        let outcome = self.drawn_outcome();
        let still = Still { first_cell: board.viewport.first_cell(), ..Still::new(&board.shot.frame.marks, outcome) };
        let (picture, part) = self.puzzle().still(&still);
        let part = part.map(|cells| {
            let (first, last, all) = (grouped(cells.start), grouped(cells.end - 1), grouped(self.puzzle().cells()));
            message!("Cells {first} to {last} of {all}.", first, last, all)
        });
        let answer = outcome.map(|outcome| outcome.summary.sentence.clone());
        Some(Content::Picture(picture, answer.into_iter().chain(part).collect()))
    }

    fn subject(&self) -> Subject<'_> {
        Subject { document: &self.document, view: &self.view, outcome: self.outcome.as_deref() }
    }
}
