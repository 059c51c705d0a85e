//! A problem as data: a function to write, the types of its parameters, and their constraints.
//!
//! [`Problem::read`] takes one from a statement in the notation that judges use. Which cases are allowed,
//! the cases to try, the ways to shrink one and the constraints' wording all derive from that.

mod answers;
mod bounds;
mod cases;
mod comparison;
mod definition;
mod domain;
mod expression;
mod literal;
mod places;
mod reading;
mod rules;
#[cfg(test)]
pub mod testing;
mod topic;
mod value;
mod wording;

pub use cases::{Cases, PASSES, any_magnitude, below};
pub use definition::{Example, Family, Problem, Promise};
pub use domain::{Domain, Parameter};
pub use reading::{Returns, Signature, plain_text};
pub use topic::Topic;
pub use value::{Args, LARGEST_SAFE_INTEGER, Value};
