//! Whole pages, driven as a person and a browser would drive them.

mod browser;
mod driver;
mod gestures;
mod jobs;
mod keeping;
mod offers;
mod play;
mod sequences;
mod text_box;
mod typing;
mod viewing;

pub use browser::{CLOCK, Storage};
pub use driver::link;
