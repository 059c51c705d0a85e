//! One board: what is in view, where the cursor is, and what the user is in the middle of.

mod actions;
mod board_state;
mod edits;
mod entry;
mod fit;
mod pointer;
mod typing;
mod viewport;

pub use actions::{BoardAction, CellChange};
pub use board_state::{Board, BoardMode, CellClick, ShownFrame};
pub use pointer::Grip;
pub use viewport::Viewport;
