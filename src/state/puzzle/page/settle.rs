//! After each action, everything that follows from it: the answer, the tab, the player, the boards.

use super::actions::Effect;
use super::puzzle_page::{Kept, Playing, PuzzlePage};
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::queries::{Solve, SolveCases};
use crate::state::puzzle::tabs::{Subject, Timeline};
use crate::state::shared::jobs::JobState;
use crate::state::shared::link::View;
use crate::state::shared::player::{Opening, Player, USUAL_SPEED};

impl PuzzlePage {
    pub(super) fn settle(&mut self, effects: &mut Vec<Effect>) {
        self.collect_reading();
        self.note_start_of_reading();
        effects.extend(self.collect_generated());
        self.tabs.behaviour_mut().apply_replies(&mut self.document);
        self.hide_if_hidden_before();
        self.jobs.solving.want(self.document.puzzle(), (!self.view.hides_answers).then_some(Solve));
        self.outcome = self.jobs.solving.fresh();
        self.solve_cases();
        self.open_chosen_tab();
        self.show_frames();
        self.lay_out_boards();
        effects.extend(self.tabs.take_judge_requests().into_iter().map(Effect::Judge));
        effects.extend(self.ask_for_tick());
        effects.extend(self.ask_for_slice());
        effects.extend(self.ask_to_keep());
        let own_orders = self.jobs.all_mut().into_iter().flat_map(JobState::take_orders);
        effects.extend(own_orders.chain(self.tabs.take_orders()).map(|(id, order)| Effect::Job(id, order)));
    }

    pub(super) fn lay_out_boards(&mut self) {
        // Boards that are compared have one scale, so that their columns line up.
        let style = self.document.puzzle().style();
        let tallest = self.boards.iter().map(|board| style.height_of(&board.scene())).max().unwrap_or(0);
        for board in &mut self.boards {
            board.lay_out(&self.document, tallest);
        }
    }

    /// A hidden puzzle is hidden however it comes to be on the board, and its edits stay so. Only
    /// "Show answer" ends that, for the rest of the line of work.
    fn hide_if_hidden_before(&mut self) {
        /// A larger puzzle is slow to look up at every edit, and is not reached by editing another.
        const LARGEST_REACHED_BY_EDITS: usize = 10_000;
        let (line, revision) = (self.document.work().line, self.document.revision);
        let is_new = match self.looked_up.replace((line, revision)) {
            Some((same, earlier)) if same == line => {
                earlier != revision
                    && self.revealed_line != Some(line)
                    && self.puzzle().size() <= LARGEST_REACHED_BY_EDITS
            }
            _ => true,
        };
        if is_new && !self.view.hides_answers {
            self.view.hides_answers = self.hidden_lines.contains(&line) || self.hidden.contains(self.document.puzzle());
        }
        self.hidden_lines.retain(|&other| other != line);
        self.hidden_lines.extend(self.view.hides_answers.then_some(line));
    }

    fn solve_cases(&mut self) {
        match self
            .document
            .work()
            .alternatives
            .as_ref()
            .filter(|alternatives| alternatives.cases > 1 && !self.view.hides_answers)
        {
            Some(alternatives) => {
                let query = SolveCases {
                    text: alternatives.source.clone(),
                    is_quick: alternatives.are_quick(),
                    hidden: self.hidden.clone(),
                };
                self.jobs.solving_cases.want(&alternatives.subject, Some(query));
            }
            None => self.jobs.solving_cases.stop(),
        }
    }

    fn open_chosen_tab(&mut self) {
        if self.tabs.follow(Subject { document: &self.document, view: &self.view, outcome: self.outcome.as_deref() }) {
            self.boards = vec![self.boards[0].successor()];
            self.player.speed = USUAL_SPEED;
        }
    }

    fn show_frames(&mut self) {
        let outcome = self.outcome.clone();
        let subject = Subject { document: &self.document, view: &self.view, outcome: outcome.as_deref() };
        let tab = self.tabs.behaviour_mut();
        let timeline = tab.refresh(subject);

        let last_step = timeline.map(|timeline| timeline.last_step);
        // Another language of listing shows the same step.
        let view = View { listing: String::new(), ..self.view.clone() };
        let playing = Some(Playing { revision: self.document.revision, view, last_step });
        let goes_on = self.playing == playing;
        if !goes_on {
            let opening = opening(timeline, &mut self.linked_step, self.screen.reduces_motion);
            self.player = Player::new(last_step.unwrap_or(0), opening, self.player.speed);
            self.playing = playing;
        }

        let frames = tab.frames(subject, self.player.step);
        let mode = tab.board_mode(subject);
        self.boards.resize(frames.len(), self.boards[0].successor());
        for (index, (board, shown)) in self.boards.iter_mut().zip(frames).enumerate() {
            board.sheet = tab.sheet(index);
            board.explain(
                subject.puzzle().legend(&shown.frame.marks, subject.outcome.filter(|_| mode.shows_answer)),
                goes_on,
            );
            board.mode = mode;
            board.catch_up(&self.document);
            board.is_scrolled_away &= goes_on && self.player.is_playing;
            board.show(shown, goes_on, (mode.follows || self.player.is_led) && !board.is_scrolled_away);
        }
    }

    fn ask_for_tick(&mut self) -> Option<Effect> {
        let pace = self.tabs.behaviour().pace(&self.player, &self.document, self.screen.reduces_motion);
        let wanted = pace.as_ref().map(|pace| (self.document.revision, pace.step, pace.millis));
        if wanted == self.awaited_tick {
            return None;
        }
        self.awaited_tick = wanted;
        pace.map(|pace| Effect::Wait(pace.millis))
    }

    fn ask_to_keep(&mut self) -> Option<Effect> {
        let document = &self.document;
        // While it plays, the step is only passing.
        let step = self.linked_step.or(self.player.chosen_step().filter(|&step| step > 0 && !self.player.is_playing));
        let kept = Some(Kept {
            revision: document.revision,
            work: document.work().clone(),
            is_code_displaced: document.displaced_code().is_some(),
            is_link_refused: document.is_link_refused,
            view: self.view.clone(),
            step,
        });
        if kept == self.kept {
            return None;
        }
        self.kept = kept;
        self.forget_cancelled_text();
        Some(Effect::Keep(Box::new(Snapshot { document: self.document.clone(), view: self.view.clone(), step })))
    }
}

/// A link's step is used up by the first thing that there is to play.
fn opening(timeline: Option<Timeline>, linked_step: &mut Option<usize>, reduces_motion: bool) -> Opening {
    let Some(Timeline { opening, .. }) = timeline else { return Opening::AtStart };
    match linked_step.take() {
        Some(step) => Opening::At(step),
        None if reduces_motion && matches!(opening, Opening::Preview | Opening::Playing) => Opening::AtEnd,
        None => opening,
    }
}
