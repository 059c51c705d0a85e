//! Everything that can change, and what changes it.
//!
//! An action goes into a [`Reducer`], and out come new state and a list of effects. The page only
//! shows the one and carries out the other, so all of this is tested without a browser.

pub mod app;
pub mod class;
pub mod code;
pub mod course;
pub mod notebook;
pub mod problem;
pub mod problems;
pub mod puzzle;
pub mod shared;
#[cfg(test)]
mod tests;

pub use shared::reducer::Reducer;
