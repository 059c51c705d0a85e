//! The ways back and forward through what was done to a game.
//!
//! They are apart from the puzzle's own history, so that Undo on another tab takes back no move unseen.

use std::rc::Rc;

use crate::model::Move;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct GameHistory {
    pub(super) undo: Vec<Step>,
    pub(super) redo: Vec<Step>,
    /// Whether the puzzle's history has a later step, which left the game alone.
    pub(super) is_interrupted: bool,
}

/// The way to another game: the first moves are `kept`, and the `rest` follow.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Step {
    pub kept: usize,
    pub rest: Rc<[Move]>,
    pub solved_from: Option<usize>,
}

impl GameHistory {
    /// About how much memory it takes, in values.
    pub(super) fn values(&self) -> usize {
        self.undo.iter().map(|step| 2 * step.rest.len()).sum()
    }
}
