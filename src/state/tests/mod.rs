//! Whole pages, driven as a person and a browser would drive them.

mod autosave;
mod driver;
mod gestures;
mod jobs;
mod play;
mod sequences;
mod typing;

pub use driver::link;
