//! Gathers the numbers in a text into lists, each with the name that stood before it.

mod labels;
mod lines;
mod scanner;
mod values;

pub use lines::{MOST_WORDS, scan};
pub use scanner::Scan;
