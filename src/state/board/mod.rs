//! One board: what is in view, where the cursor is, and what the user is in the middle of.

mod actions;
mod cursor;
mod pointer;
mod typing;
mod viewport;

pub use actions::{BoardAction, Change};
pub use cursor::{Board, Choosing, Manner, Shot};
pub use pointer::Grip;
pub use viewport::Viewport;
