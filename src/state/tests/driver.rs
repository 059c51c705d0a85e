//! A puzzle's page, and as much of a browser as its reducer can tell.

use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngSeed};

use crate::draw::CELL;
use crate::model::Place;
use crate::state::Reducer;
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::board::{Board, BoardAction, Grip};
use crate::state::puzzle::document::{Document, DocumentAction};
use crate::state::puzzle::keys::{self, Focus, Key};
use crate::state::puzzle::page::{Action, Effect, PuzzlePage, Screen};
use crate::state::puzzle::queries;
use crate::state::shared::jobs::{JobAction, JobId, WorkerOrder};
use crate::state::shared::link::{Link, Route};
use crate::state::shared::storage::hidden::HiddenPuzzles;

pub const WIDTH: f64 = 1_000.0;

pub fn link(address: &str) -> Link {
    let Route::Puzzle(link) = Route::parse(address) else { panic!("{address} is not a puzzle's address") };
    *link
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(403), failure_persistence: None, ..Config::default() }
}

/// What a job's worker owes the page.
pub enum Owed {
    Ready,
    Reply(Vec<u8>),
}

pub struct Driver {
    pub page: PuzzlePage,
    /// It follows the cursor only when the page is rendered.
    pub focus: Focus,
    pub owed: BTreeMap<JobId, Owed>,
    pub is_tick_due: bool,
    /// Those that this browser does not carry out itself.
    pub effects: Vec<Effect>,
}

impl Driver {
    pub fn open(address: &str) -> Self {
        let link = link(address);
        Self::show(Document::of_link(&link), link, HiddenPuzzles::default())
    }

    pub fn show(document: Document, link: Link, hidden: HiddenPuzzles) -> Self {
        let page = PuzzlePage::new(Snapshot { document, view: link.view, step: link.step }, hidden);
        let mut driver =
            Self { page, focus: Focus::Nowhere, owed: BTreeMap::new(), is_tick_due: false, effects: Vec::new() };
        driver.send(Action::Show(Screen::default()));
        driver.on_board(BoardAction::Resize([WIDTH, 256.0]));
        driver
    }

    pub fn send(&mut self, action: Action) {
        for effect in self.page.update(action) {
            match effect {
                Effect::Job(job, WorkerOrder::Start) => assert!(self.owed.insert(job, Owed::Ready).is_none()),
                Effect::Job(job, WorkerOrder::Send(request)) => {
                    assert!(self.owed.insert(job, Owed::Reply(request)).is_none());
                }
                Effect::Job(job, WorkerOrder::End) => drop(self.owed.remove(&job)),
                Effect::Wait(_) => self.is_tick_due = true,
                other => self.effects.push(other),
            }
        }
    }

    pub fn on_board(&mut self, action: BoardAction) {
        self.send(Action::Board(0, action));
    }

    pub fn scroll(&mut self, to: i32) {
        self.on_board(BoardAction::Scroll { to, order: self.board().viewport.scroll_orders });
    }

    pub fn on_document(&mut self, action: DocumentAction) {
        self.send(Action::Document(action));
    }

    pub fn paste(&mut self, text: &str) {
        self.on_document(DocumentAction::Type { text: text.into(), is_keystroke: false });
    }

    pub fn type_text(&mut self, text: &str) {
        self.on_document(DocumentAction::Type { text: text.into(), is_keystroke: true });
    }

    pub fn board(&self) -> &Board {
        &self.page.boards[0]
    }

    pub fn text(&self) -> String {
        self.page.puzzle().to_string()
    }

    pub fn says(&self) -> String {
        self.board().shown.frame.says.english()
    }

    pub fn refusal(&self) -> String {
        self.page.document.refusal.as_ref().map(|refusal| refusal.fault.to_string()).unwrap_or_default()
    }

    pub fn render(&mut self) {
        if let Some(index) = self.page.boards.iter().position(|board| board.awaits_focus) {
            self.focus = Focus::Cells(index);
            self.send(Action::Board(index, BoardAction::FocusArrived));
        }
    }

    /// The middle of `cell`, in pixels of the board's window.
    pub fn middle(&self, cell: usize) -> [f64; 2] {
        let (scene, viewport) = (self.board().scene(), &self.board().viewport);
        let in_stretch = viewport.pixels(scene.x(cell) - scene.left);
        [f64::from(viewport.left() + in_stretch - viewport.scroll), f64::from(CELL)]
    }

    pub fn grip(&mut self, cell: usize, is_mouse: bool) {
        let grip = Grip::Cell(Place { row: 0, cell });
        self.on_board(BoardAction::Grip { grip, at: self.middle(cell), is_mouse });
    }

    pub fn click(&mut self, cell: usize) {
        let place = Place { row: 0, cell };
        if self.board().is_editable() {
            self.grip(cell, true);
        }
        self.focus = Focus::Cells(0);
        self.on_board(BoardAction::Focus(place));
        self.on_board(BoardAction::Release);
        self.on_board(BoardAction::Click { place, is_by_pointer: true });
    }

    /// Presses keys such as `7`, `Enter` and `Ctrl+z`, with no render between them.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split(' ') {
            let name = chord.trim_start_matches("Ctrl+");
            let key = Key { name: name.to_owned(), has_command: name != chord, ..Key::default() };
            match keys::action_for(&self.page, &key, self.focus) {
                Some(action) => self.send(action),
                None => self.edit_field(name),
            }
        }
    }

    /// What a browser does with a key that is left to it, while the caret is at the end of a field.
    fn edit_field(&mut self, key: &str) {
        let Some(mut text) = self.board().typed().map(str::to_owned) else { return };
        match key {
            "Backspace" => drop(text.pop()),
            _ if key.chars().count() == 1 => text += key,
            _ => return,
        }
        self.on_board(BoardAction::Retype(self.board().cursor, text));
    }

    /// Has one worker do the next thing that it owes.
    pub fn hear_from_worker(&mut self) {
        let Some((job, owed)) = self.owed.pop_first() else { return };
        let action = match owed {
            Owed::Ready => JobAction::WorkerReady,
            Owed::Reply(request) => JobAction::Reply(queries::serve(&request).unwrap()),
        };
        self.send(Action::Job(job, action));
    }

    pub fn finish_jobs(&mut self) {
        while !self.owed.is_empty() {
            self.hear_from_worker();
        }
    }

    pub fn finish_ticks(&mut self) {
        while std::mem::take(&mut self.is_tick_due) {
            self.send(Action::Tick);
        }
    }
}
