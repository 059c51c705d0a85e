//! The frogs investigation: a pupil's games, predictions and rules, and what can be seen in them.

mod game;
mod joining;
mod journal;
mod patterns;
pub mod pictures;
mod rule;
mod setup;
mod verdict;

pub use game::{Challenge, Game, LARGEST_TEAM};
pub use journal::{Attempt, Journal, LONGEST_NAME};
pub use patterns::{Run, runs};
pub use rule::Rule;
pub use setup::Setup;
pub use verdict::Verdict;
