//! What is around every page.

mod header;
mod shell;

pub use shell::start;
