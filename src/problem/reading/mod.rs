//! Reading a problem from its statement, as that comes off a judge's page.
//!
//! [`text`] takes off the markup, and [`sections`] finds the examples and the constraints. The examples and the
//! solutions' signatures give the types. Each line of the constraints is read as [`notation`] or as [`prose`], and
//! narrows the parameters. The [`description`] may promise more, and what is still open is [guessed](guesses).

mod comparing;
mod constraints;
mod description;
mod examples;
mod facts;
mod guesses;
mod names;
mod narrowing;
mod notation;
mod prose;
mod sections;
mod sentence;
mod signature;
mod statement;
#[cfg(test)]
mod tests;
mod text;
mod vocabulary;

pub use signature::{Returns, Signature};
pub use text::plain_text;
