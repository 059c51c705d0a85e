//! Whole pages, driven as a person and a browser would drive them.

mod alternatives;
mod browser;
mod code;
mod course;
mod driver;
mod gestures;
mod hiding;
mod investigation;
mod jobs;
mod keeping;
mod lessons;
mod long_lessons;
mod long_texts;
mod notebook;
mod play;
mod problem;
mod sequences;
mod text_box;
mod typing;
mod viewing;
mod writing;

pub use browser::{CLOCK, Storage};
pub use driver::link;
