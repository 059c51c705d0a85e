//! What is around every page.

mod double_taps;
mod header;
mod shell;

pub use shell::start;
