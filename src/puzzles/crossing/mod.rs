//! Makes a puzzle of any crossing: one that has an answer and "Your code", and no lessons.

mod answer;
mod drawing;
mod listing;
mod rules;
mod styles;
mod text;

pub use listing::{LISTINGS, Listing};
pub use rules::CrossingPuzzle;
