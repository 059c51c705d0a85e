//! Finding a small input on which some code fails.
//!
//! The judge never runs that code. A [`Hunt`](hunt::Hunt) yields a case and is told the result, so the code may
//! be one of our own strategies, or a learner's [`solution`] that runs elsewhere and answers later.

mod args;
mod cases;
mod exam;
mod hunt;
mod problem;
mod shrink;
pub mod solution;

pub use args::{Args, json_list};
pub use cases::{Generated, Generator, Recipe, Wish, below};
pub use exam::{Cases, Exam, Examined, Family, any_magnitude, lists_within, positions};
pub use hunt::{Search, Trial, run_hunt};
pub use problem::{Judged, Parameter, Problem, Returns};
pub use shrink::{Shrinkable, Shrinker};
