//! One puzzle's page: its state, what can happen to it, and how it then settles.

mod actions;
mod dialog_actions;
mod puzzle_page;
mod settle;
mod update;

pub use actions::{Action, DialogAction, Effect};
pub use puzzle_page::{PuzzlePage, Screen};
