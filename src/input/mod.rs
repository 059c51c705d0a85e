//! Reading lists of numbers from pasted text. It names no puzzle.
//!
//! Text goes through three stages: [`token`] cuts it into numbers, words and punctuation,
//! [`scan`] gathers the numbers into named lists, and a puzzle takes the ones it needs from
//! [`Fields`]. Whatever is guessed on the way is written down as a note for the user.

mod error;
mod example;
mod fields;
mod grammar;
mod heading;
mod limits;
mod list;
mod number;
mod scan;
mod token;
mod write;

pub use error::InputError;
pub use example::{input_part, output_start};
pub use fields::{Fields, Pair};
pub use grammar::{Grammar, Name};
pub use heading::heading_note;
pub use limits::{MAX_BYTES, MAX_VALUE, check_is_text, check_size};
pub use list::List;
pub use number::whole_number;
pub use scan::scan;
pub use write::write_list;
