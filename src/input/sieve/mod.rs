//! Blanking out what is no value, so that the scan reads the rest as it would a clean text.
//!
//! Every character that stays keeps its offset, its line and its column.

mod blank;
mod numbers;
mod printouts;
mod prose;
mod survey;

pub use numbers::named_numbers;
pub use printouts::bare_values;
pub use prose::clear_lists;
