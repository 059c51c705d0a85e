//! The page's reducer: it hands each action to the part that it is for, and then settles.

use super::actions::{Action, Effect, Wording};
use super::jobs::READING;
use super::puzzle_page::{Destination, PuzzlePage};
use crate::puzzles::{Kind, TabId};
use crate::state::code::CodeAction;
use crate::state::puzzle::board::{BoardAction, CellClick};
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::tabs::{Request, TabAction};
use crate::state::shared::caught;
use crate::state::shared::jobs::{JobAction, JobId};
use crate::state::shared::link::Link;
use crate::state::shared::player::Command;
use crate::state::shared::reducer::Reducer;
use crate::state::shared::transcript::Notation;

impl Reducer for PuzzlePage {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        // Scrolling and pointing come many times a second, and change no frame.
        self.has_only_scrolled = false;
        if let Action::Board(index, BoardAction::Scroll { .. }) = action {
            let stretch = |page: &Self| {
                page.boards.get(index).map(|board| (board.viewport.left(), board.viewport.picture_left()))
            };
            let before = stretch(self);
            self.apply(action);
            self.has_only_scrolled = stretch(self) == before;
            return Vec::new();
        }
        if matches!(&action, Action::Board(_, action) if self.changes_only_the_view(action)) {
            self.apply(action);
            self.lay_out_boards();
            return Vec::new();
        }
        let mut effects = Vec::new();
        let may_bring_a_text = matches!(action, Action::Job(READING, _) | Action::FileCame(..));
        let revision = self.document.revision;
        self.take_turn(action, &mut effects);
        if !self.jobs.reading.state.is_running() {
            for action in std::mem::take(&mut self.waiting) {
                self.take_turn(action, &mut effects);
            }
        }
        if may_bring_a_text && self.document.revision != revision {
            effects.push(self.leave_cells());
        }
        effects
    }

    fn needs_render(&self) -> bool {
        !self.has_only_scrolled
    }
}

impl PuzzlePage {
    fn take_turn(&mut self, action: Action, effects: &mut Vec<Effect>) {
        self.is_copied = None;
        if let Some(action) = self.admit(action) {
            effects.extend(self.apply(action));
            self.settle(effects);
        }
        if self.is_due_to_run() {
            self.take_turn(CodeAction::Run.into(), effects);
        }
    }

    /// Only our example runs unasked.
    fn is_due_to_run(&mut self) -> bool {
        std::mem::take(&mut self.view.runs_example)
            && self.tabs.code().is_some_and(|code| *code.draft().source == *caught::SOURCE)
    }

    fn apply(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Show(screen) => self.screen = screen,
            Action::Document(action) => self.apply_to_document(action),
            Action::Hurry => self.hurry(),
            // `admit` keeps these two for itself.
            Action::AwaitFile(_) | Action::FileCame(..) => {}
            Action::OpenWhereMeant(refusal) => {
                let link = Link::to(Kind::named(refusal.fault.belongs_to?)?, refusal.text.to_string());
                if self.document.work().mistake == Some(refusal) {
                    self.document.apply(DocumentAction::DiscardMistake);
                }
                return Some(Effect::Visit(link.into()));
            }
            Action::OpenAsAnyProblem(source) => {
                if self.document.work().mistake.as_ref().is_some_and(|mistake| mistake.text == source) {
                    self.document.apply(DocumentAction::DiscardMistake);
                }
                return Some(Effect::VisitWithCode(source));
            }
            Action::MendPiece(piece) => {
                let text = self.document.work().mistake.as_ref()?.with_piece(&piece)?.into();
                self.receive(DocumentAction::Type { text, is_keystroke: false });
            }
            Action::GoToMistake => return self.document.work().mistake.as_ref()?.selection().map(Effect::Select),
            Action::Board(index, action) => self.apply_to_board(index, action),
            Action::Player(command) => self.command_player(command),
            Action::Tick => {
                self.awaited_tick = None;
                self.tabs.behaviour_mut().tick(&mut self.player, &mut self.document, self.screen.reduces_motion);
            }
            Action::Job(id, action) => self.apply_to_job(id, action),
            Action::BoardJobs(action) => {
                let ids: Vec<JobId> = self.board_jobs().iter().map(|job| job.id).collect();
                ids.into_iter().for_each(|id| self.apply_to_job(id, action.clone()));
            }
            Action::WriteSlice(Wording(language)) => return self.write_slice(&*language),
            Action::CancelWriting => self.writing.clear(),
            Action::FileSaved(saved) => self.save_failure = saved.err(),

            Action::OpenTab(tab) => self.view.open_tab(tab),
            Action::MoveToTab(tab) => {
                self.view.open_tab(tab);
                return Some(Effect::FocusTab(tab));
            }
            Action::ChooseListing(language) => {
                language.clone_into(&mut self.view.listing);
                return Some(Effect::RememberListing(language));
            }
            Action::Copy(text) => return Some(Effect::CopyListing(text)),
            Action::Copied(is_copied) => self.is_copied = Some(is_copied),
            Action::Toggle(switch) => self.view.toggle(switch),
            Action::HideAnswer => self.view.hides_answers = true,
            Action::ShowAnswer => {
                let shown = self.document.fingerprint().to_owned();
                self.view.hides_answers = false;
                self.revealed_line = Some(self.document.work().line);
                self.hidden.set(&shown, false);
                return Some(Effect::Reveal(shown));
            }

            Action::Tab(action) => return self.apply_to_tab(action),
            Action::Dialog(action) => return self.apply_to_dialog(action),
        }
        None
    }

    fn apply_to_document(&mut self, action: DocumentAction) {
        let tab = self.tabs.behaviour_mut();
        let has_own_history = tab.own_history(&self.document).is_some();
        match action {
            DocumentAction::Undo if has_own_history => tab.undo(&mut self.document),
            DocumentAction::Redo if has_own_history => tab.redo(&mut self.document),
            action => self.receive(action),
        }
    }

    /// The job may be the page's or the open tab's. One of a tab that has closed is gone.
    fn apply_to_job(&mut self, id: JobId, action: JobAction) {
        let mut jobs = self.jobs.all_mut().into_iter().chain(self.tabs.behaviour_mut().jobs_mut());
        if let Some(job) = jobs.find(|job| job.id == id) {
            job.apply(action);
        }
    }

    fn apply_to_tab(&mut self, action: TabAction) -> Option<Effect> {
        let leads_away =
            self.view.tab == TabId::Code && matches!(action, TabAction::OpenLesson(_) | TabAction::ShowMisstep(..));
        match self.tabs.apply(action, &mut self.document, &mut self.view) {
            Some(Request::GoToStep(step)) => self.player.obey(Command::Seek(step)),
            Some(Request::GoToStepWhenReady(step)) => self.linked_step = Some(step),
            Some(Request::Pause) => self.player.obey(Command::Seek(self.player.step)),
            Some(Request::Copy(transcript)) => self.start_writing(transcript, Notation::Text, Destination::Clipboard),
            Some(Request::Visit(link)) => return Some(Effect::Visit(link)),
            Some(Request::ReadCode) => return Some(Effect::ReadCode(self.document.kind())),
            None => {}
        }
        if leads_away {
            self.document.left_findings = self.tabs.code().and_then(|code| code.findings()).map(Into::into);
        }
        leads_away.then_some(Effect::LeaveAWayBack)
    }

    /// A step that is chosen while a worker is still finding the steps is taken once it has.
    fn command_player(&mut self, command: Command) {
        let has_no_steps = self.playing.as_ref().is_some_and(|playing| playing.last_step.is_none());
        let is_working = self.board_jobs().iter().any(|job| job.is_running());
        match command {
            // While the answer is hidden, each step is to be predicted.
            Command::Toggle | Command::Seek(1..) if self.view.hides_answers => {}
            Command::Seek(step) if has_no_steps && is_working => self.linked_step = Some(step),
            _ => self.player.obey(command),
        }
    }

    fn changes_only_the_view(&self, action: &BoardAction) -> bool {
        match action {
            BoardAction::Resize(_) | BoardAction::ScrollToColumn(_) | BoardAction::FocusArrived => true,
            BoardAction::Point(_) => !self.asks_by_pointing(),
            _ => false,
        }
    }

    /// Where there is nothing to play, pointing at a cell is enough to ask about it.
    fn asks_by_pointing(&self) -> bool {
        self.boards[0].mode.click == CellClick::Asks && self.puzzle().game().is_none()
    }

    fn apply_to_board(&mut self, index: usize, action: BoardAction) {
        let asked = match action {
            BoardAction::Point(Some(place)) if self.asks_by_pointing() && place.cell < self.puzzle().cells() => {
                Some(place)
            }
            _ => None,
        };
        let Some(board) = self.boards.get_mut(index) else { return };
        let is_scrolling = matches!(action, BoardAction::Scroll { .. } | BoardAction::ScrollToColumn(_));
        let offset = board.viewport.offset;
        let chosen = board.apply(action, &mut self.document).or(asked);
        board.is_scrolled_away |= is_scrolling && self.player.is_playing && board.viewport.offset != offset;
        if let Some(place) = chosen {
            self.tabs.behaviour_mut().choose(place, &mut self.document);
        }
    }
}
