//! Finding the line that is wrong, by trying small changes to it. A change is only offered once the mended code has
//! passed the whole examination.

mod base_cases;
mod change;
mod changes;
mod checks;
mod directions;
mod grids;
mod guards;
mod habits;
mod in_step;
mod indents;
mod lines;
mod list;
mod misreadings;
mod missing;
mod ordering;
mod reasons;
mod reshaping;
mod rounds;
mod scope;
mod search;
mod swaps;
#[cfg(test)]
mod tests;
mod traps;
mod trial;

pub use change::{Extent, Mend};
pub use search::{Hint, Workshop, hint};
