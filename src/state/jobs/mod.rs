//! Work that may be long: done at once if it is quick, and otherwise in a worker.

mod job;
pub mod queries;
mod runner;

pub use job::{Job, JobId, Jobs};
pub use runner::{JobAction, Order, Runner, Status};
