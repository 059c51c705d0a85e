//! The state of a puzzle's page. Nothing in it knows which puzzle.

use std::rc::Rc;

use super::actions::{Action, Screen};
use super::jobs::Jobs;
use crate::draw::{Panel, legend};
use crate::model::Frame;
use crate::puzzles::{Outcome, Puzzle, Still, TabId};
use crate::state::code::CodeAction;
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::board::Board;
use crate::state::puzzle::dialogs::Dialog;
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::work::UserWork;
use crate::state::puzzle::tabs::{Subject, Tabs, offered_tabs};
use crate::state::shared::export::{Content, Export};
use crate::state::shared::jobs::JobState;
use crate::state::shared::kit_run::KitRun;
use crate::state::shared::link::View;
use crate::state::shared::player::{Opening, Player, USUAL_SPEED};
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::transcript::Transcription;
use crate::words::{Message, grouped, message};

pub struct PuzzlePage {
    pub document: Document,
    pub view: View,
    pub screen: Screen,
    pub jobs: Jobs,
    /// The answer, if it is up to date and may be shown.
    pub outcome: Option<Rc<Outcome>>,
    pub tabs: Tabs,
    /// One, or two side by side.
    pub boards: Vec<Board>,
    pub player: Player,
    pub dialog: Option<Dialog>,
    /// Why the last file was not saved. A long one may fail after its dialog has closed.
    pub save_failure: Option<Message>,
    /// Whether a listing was copied, until the next action.
    pub is_copied: Option<bool>,
    /// Whether the last action was a scroll that the picture on the page already covers.
    pub(super) has_only_scrolled: bool,
    pub(super) unread: Option<Unread>,
    /// Actions that wait until a long text or file has been read, oldest first.
    pub(super) waiting: Vec<Action>,
    /// The puzzle and the count of moves played when the reading began, to tell whether they have changed since.
    pub(super) before_reading: Option<(Puzzle, usize)>,
    /// Transcripts that are being written, in the order in which they were asked for.
    pub(super) writing: Vec<(Transcription, Destination)>,
    /// The step that the link or the user asked for, until there is something to play.
    pub(super) linked_step: Option<usize>,
    pub(super) playing: Option<Playing>,
    /// The revision, the step and the delay of the tick that is due, so that it is asked for only once.
    pub(super) awaited_tick: Option<(u32, usize, u32)>,
    pub(super) kept: Option<Kept>,
    pub(super) hidden: HiddenPuzzles,
    /// The line of work and the revision whose puzzle was last looked up in `hidden`.
    pub(super) looked_up: Option<(u32, u32)>,
    /// The line of work in which "Show answer" was last pressed.
    pub(super) revealed_line: Option<u32>,
    /// The lines of work that were left with their answers hidden, since the page opened.
    pub(super) hidden_lines: Vec<u32>,
}

/// A text that a worker is reading.
pub(super) struct Unread {
    pub text: Rc<str>,
    pub origin: Origin,
}

pub(super) enum Origin {
    Pasted,
    Loaded,
    /// Text with a mistake that came from storage, which is read again to find the fault.
    Restored,
}

/// Where a transcript goes once it is written.
pub(super) enum Destination {
    File(String),
    Clipboard,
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
    pub work: UserWork,
    pub is_code_displaced: bool,
    pub is_link_refused: bool,
    pub view: View,
    pub step: Option<usize>,
}

impl PuzzlePage {
    /// It has nothing to show until its first action.
    pub fn new(Snapshot { document, mut view, step }: Snapshot, hidden: HiddenPuzzles) -> Self {
        let opening =
            view.kit_run.take().map(|packed| Action::from(CodeAction::OpenKitRun(KitRun::from_link(&packed))));
        let mut page = Self {
            document,
            view,
            screen: Screen::default(),
            jobs: Jobs::default(),
            outcome: None,
            tabs: Tabs::default(),
            boards: vec![Board::default()],
            player: Player::new(0, Opening::AtStart, USUAL_SPEED),
            dialog: None,
            save_failure: None,
            is_copied: None,
            has_only_scrolled: false,
            unread: None,
            waiting: Vec::from_iter(opening),
            before_reading: None,
            writing: Vec::new(),
            linked_step: step,
            playing: None,
            awaited_tick: None,
            kept: None,
            hidden,
            looked_up: None,
            revealed_line: None,
            hidden_lines: Vec::new(),
        };
        page.find_restored_fault();
        page
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    /// What the board at `index` shows. Its sentence, its lit line and its variables are all taken from this.
    pub fn frame(&self, index: usize) -> &Frame {
        &self.boards[index].shown.frame
    }

    pub fn is_reading(&self) -> bool {
        self.jobs.reading.state.is_running() || !self.waiting.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        let own = self.tabs.behaviour().own_history(&self.document);
        self.is_reading() || own.map_or(self.document.can_undo(), |own| own.can_undo)
    }

    pub fn can_redo(&self) -> bool {
        self.tabs.behaviour().own_history(&self.document).map_or(self.document.can_redo(), |own| own.can_redo)
    }

    /// The jobs that the board or the answer may be waiting for, once there is a puzzle.
    pub fn board_jobs(&self) -> Vec<&JobState> {
        [vec![&self.jobs.solving.state], self.tabs.behaviour().board_jobs()].concat()
    }

    pub fn offered_tabs(&self) -> Vec<TabId> {
        offered_tabs(self.document.kind(), &self.view)
    }

    /// The answer, if the open tab draws it on the board.
    pub fn drawn_outcome(&self) -> Option<&Outcome> {
        self.outcome.as_deref().filter(|_| self.boards[0].mode.shows_answer)
    }

    pub fn exports(&self) -> Vec<Export> {
        let mut exports = self.tabs.behaviour().exports(self.subject());
        exports.insert(0, Export::Board);
        exports
    }

    pub(super) fn export(&self, export: Export) -> Option<Content> {
        if export != Export::Board {
            return self
                .exports()
                .contains(&export)
                .then(|| self.tabs.behaviour().export(export, self.subject()))
                .flatten();
        }
        let mut panels: Vec<Panel> = (0..self.boards.len()).map(|index| self.panel(index)).collect();
        let answer = self.drawn_outcome().map(|outcome| outcome.summary.sentence.clone());
        panels[0].captions.splice(..0, answer);
        let shown =
            self.boards.iter().map(|board| self.puzzle().legend(&board.shown.frame.marks, self.drawn_outcome()));
        let legends = shown.map(|meanings| legend::table(&meanings, self.puzzle().style()));
        let explained = panels
            .into_iter()
            .zip(legends)
            .flat_map(|(panel, picture)| [panel, Panel { captions: Vec::new(), picture }]);
        Some(Content::Pictures(explained.collect()))
    }

    /// The board at `index`, as it is shown.
    fn panel(&self, index: usize) -> Panel {
        let board = &self.boards[index];
        let marks = &board.shown.frame.marks;
        let still = Still {
            first_cell: board.viewport.first_cell(),
            strip: board.scene().strip,
            ..Still::new(marks, self.drawn_outcome())
        };
        let (picture, part) = self.puzzle().still(&still);
        let mut captions = self.tabs.behaviour().captions(self.subject(), index);
        if let Some(cells) = part {
            let [first, last, all] = [cells.start, cells.end - 1, self.puzzle().cells()].map(grouped);
            captions.push(message!("Cells {first} to {last} of {all}.", first, last, all));
        }
        Panel { captions, picture }
    }

    fn subject(&self) -> Subject<'_> {
        Subject { document: &self.document, view: &self.view, outcome: self.outcome.as_deref() }
    }
}
