//! The notebook: its page, and saving to it from any other.

pub mod file;
mod reducer;
pub mod saving;

pub use reducer::{Action, Effect, Errand, Notebook};
