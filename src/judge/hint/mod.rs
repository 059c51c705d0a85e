//! Finding the line that is wrong, by trying small changes to it. A change is only offered once the mended code has
//! passed the whole examination.

mod change;
mod changes;
mod guards;
mod habits;
mod list;
mod ordering;
mod reshaping;
mod scope;
mod search;
mod swaps;
#[cfg(test)]
mod tests;
mod traps;
mod trial;

pub use change::Mend;
pub use search::{Hint, Workshop, hint};
