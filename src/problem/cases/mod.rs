//! Making cases from a problem's constraints, and making a case simpler.
//!
//! One order says what is simpler: fewer items first, and then values nearer to zero. Tiny cases come in
//! that order, and shrinking only ever goes down it.

mod build;
mod edges;
mod outside;
mod random;
mod shrink;
mod tiny;

pub use build::Cases;
pub(super) use build::MOST_ITEMS;
pub(super) use edges::LARGEST_SIZE;
pub use random::{any_magnitude, below};
pub use shrink::PASSES;
