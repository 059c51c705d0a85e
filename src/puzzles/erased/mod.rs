//! The one place where a puzzle's own types are hidden.
//!
//! Each file has an object-safe twin of one typed trait, implemented for every puzzle at once.

mod crossing;
mod drawing;
mod judging;
mod packing;
mod puzzle;
mod scripting;
mod solving;
mod teaching;

pub use drawing::Still;
pub use puzzle::{AnyEdit, Kind, Puzzle};
pub use scripting::Json;
pub use solving::Outcome;
pub use teaching::Run;
