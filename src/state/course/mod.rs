//! Reading a chapter of the course: its live boards, its exercises, and what has been done of them.

mod reader;
mod slot;

pub use reader::{Action, Effect, Reader};
pub use slot::{Exercise, Slot};
