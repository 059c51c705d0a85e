//! Finding a small input on which some code fails.
//!
//! The judge never runs that code. A [`Hunt`](hunt::Hunt) yields a case and is told the result, so the code may
//! be one of our own strategies, or run elsewhere and answer later.

mod cases;
mod hunt;
mod shrink;

pub use cases::{Generated, Generator, Recipe, Wish, below};
pub use hunt::{Search, Trial, run_hunt};
pub use shrink::{Shrinkable, Shrinker};
