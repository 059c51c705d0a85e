//! Tables, read by rows and cells.

mod cell;
mod layout;
mod read;
mod rows;

pub use read::{Table, read};
