//! Ruling on a solution of any problem. The judge knows no puzzle, runs no code and reads no clock.
//!
//! [`examine`] takes a solution through the [`plan`] of cases. A [`Runner`] runs it, an [`Oracle`] gives
//! the right answers, and a failing case is shrunk before it goes into the [`Ruling`]. Java cannot be run
//! in the page, so for that the same plan is written into a [`kit`].
//!
//! Budgets are written in milliseconds of a usual machine, and [`Language::steps_in`] turns each into steps.

mod astray;
mod calls;
mod carry_over;
mod condition;
mod difference;
mod examination;
mod examine;
mod growth;
mod hard_cases;
mod held;
mod hint;
mod identity;
pub mod kit;
mod kit_phrases;
mod language;
mod likeness;
mod limits;
mod noting;
mod oracle;
mod outline;
mod pasted;
mod plan;
pub mod protocol;
mod recording;
mod ruling;
mod runner;
mod search;
mod shortening;
mod signatures;
mod sites;
mod solution;
mod starter;
mod syntax;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use astray::{Astray, Mended, astray};
pub use calls::Calls;
pub use examine::examine;
pub use growth::{Growth, Order};
pub use held::{Held, Shape};
pub use hint::{Extent, Hint, Mend, Workshop, hint};
pub use identity::{Mismatch, mismatch};
pub use language::Language;
pub use likeness::{answers_alike, sample_answers};
pub use oracle::{Nobody, Oracle, Solver, Trusted};
pub use outline::Outline;
pub use protocol::Reply;
pub use recording::Recording;
pub use ruling::{Earlier, Failure, Finding, Ruling};
pub use runner::{Batch, Fault, Halt, Limit, Loaded, Phase, RunResult, Runner};
pub use search::{Shrunk, shortest_failing, shrunk};
pub use signatures::{ACCEPTS, VALID, read_problem};
pub use sites::{Access, NoteRole, Pointer, Reach, Sites};
pub use solution::{Solution, no_entry, not_supported};
pub use starter::starter;
pub use syntax::Syntax;
