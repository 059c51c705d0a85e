//! The page for any problem: its statement, a trusted solution, the person's own, and an input on a board.

mod actions;
mod document;
pub mod edits;
mod example;
mod input;
mod keeping;
mod page;
mod trial;
mod update;
mod work;

pub use actions::{Action, Effect};
pub use document::{Arrival, Found, wanted_line};
pub use keeping::last_key;
pub use page::{Dialog, ProblemPage, Share, Understanding};
