//! Changing the game that is played by hand, and Undo and Redo while it is shown.

use std::rc::Rc;

use super::changes::Document;
use super::game_history::{GameHistory, Step};
use super::history::{MOST_CHANGES, MOST_VALUES};
use super::update::DocumentAction;
use crate::model::Move;

impl Document {
    /// Keeps the first moves and makes the `rest`, as one step for Undo.
    pub(in crate::state) fn play(&mut self, kept: usize, rest: &[Move]) {
        let back = self.follow(Step { kept, rest: rest.into(), solved_from: self.work().solved_from });
        self.fresh_mistake = None;
        self.history.forget_redo();
        let game = self.game_history();
        game.undo.push(back);
        game.redo.clear();
        game.is_interrupted = false;
        while game.undo.len() > MOST_CHANGES || game.values() > MOST_VALUES && game.undo.len() > 1 {
            game.undo.remove(0);
        }
    }

    /// Makes more moves, as part of the last step.
    pub(in crate::state) fn play_on(&mut self, more: &[Move]) {
        self.history.work.played = [self.played(), more].concat().into();
    }

    pub(in crate::state) fn can_undo_in_game(&self) -> bool {
        if self.is_game_latest() {
            !self.played().is_empty() || !self.work().game.undo.is_empty()
        } else {
            self.can_undo()
        }
    }

    pub(in crate::state) fn can_redo_in_game(&self) -> bool {
        !self.work().game.redo.is_empty() || self.can_redo()
    }

    /// Once a game has begun, Undo stops at its start and leaves the puzzle alone.
    pub(in crate::state) fn undo_in_game(&mut self) {
        if !self.is_game_latest() {
            return self.apply(DocumentAction::Undo);
        }
        // A game from storage has its moves, and no history.
        let (kept, solved_from) = (self.played().len().checked_sub(1), self.work().solved_from);
        let last_move = kept.map(|kept| Step { kept, rest: Rc::default(), solved_from });
        if let Some(back) = self.game_history().undo.pop().or(last_move) {
            let forward = self.follow(back);
            self.game_history().redo.push(forward);
        }
    }

    pub(in crate::state) fn redo_in_game(&mut self) {
        let Some(forward) = self.game_history().redo.pop() else { return self.apply(DocumentAction::Redo) };
        let back = self.follow(forward);
        self.game_history().undo.push(back);
    }

    pub(super) fn game_history(&mut self) -> &mut GameHistory {
        Rc::make_mut(&mut self.history.work.game)
    }

    fn is_game_latest(&self) -> bool {
        let GameHistory { undo, redo, is_interrupted } = &*self.work().game;
        let has_begun = !self.played().is_empty() || !undo.is_empty() || !redo.is_empty();
        has_begun && !is_interrupted && self.fresh_mistake.is_none()
    }

    /// Takes `step`, and returns its opposite.
    fn follow(&mut self, Step { kept, rest, solved_from }: Step) -> Step {
        let work = &mut self.history.work;
        let back = Step { kept, rest: work.played[kept..].into(), solved_from: work.solved_from };
        work.played = [&work.played[..kept], &rest].concat().into();
        work.solved_from = solved_from;
        back
    }
}
