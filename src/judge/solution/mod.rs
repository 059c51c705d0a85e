//! Ruling on a learner's solution.
//!
//! [`Solution`] is their text, made ready to run. [`examine`] asks a [`Runner`] to run it on cases, and
//! comes to a [`Ruling`]. Java cannot be run in the page, so for that a [`kit`] is written instead.

mod examiner;
mod growth;
pub mod kit;
mod ladder;
mod language;
pub mod protocol;
mod recording;
mod ruling;
mod runner;
mod shrinking;
mod source;
mod starter;
mod trials;

pub use examiner::examine;
pub use growth::{Growth, Order};
pub use language::Language;
pub use protocol::Reply;
pub use recording::{Held, Recording};
pub use ruling::{Failure, Finding, Ruling};
pub use runner::{Batch, Fault, Halt, Limit, Phase, Ran, Runner};
pub use source::{Solution, defined_entry, no_entry};
pub use starter::starter;
