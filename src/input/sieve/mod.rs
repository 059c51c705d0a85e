//! Blanking out what is no value, so that the scan reads the rest as it would a clean text.
//!
//! Every character that stays keeps its offset, its line and its column.

mod blank;
mod printouts;
mod prose;

pub use printouts::bare_values;
pub use prose::{clear_lists, named_numbers};
