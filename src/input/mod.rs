//! Reading lists of numbers from pasted text. It names no puzzle.
//!
//! [`find`] is the way in, and takes these steps:
//!
//! 1. A [`table`] is read by rows and cells, and [`columns`] chooses among its columns.
//! 2. Any other text has what is known to be no value blanked out by a [`sieve`]. [`token`] cuts the
//!    rest into numbers, words and punctuation, and [`scan`] gathers the numbers into named lists.
//! 3. [`cases`] groups the lists into puzzles' worth, and [`block`] does so for bare lines of numbers.
//! 4. A puzzle takes what it needs from each case's [`Fields`].
//!
//! No number is dropped or added in silence: whatever is guessed or left out is written down as a
//! note, and where there is another reading, that is found too.

mod block;
mod cases;
mod code;
mod columns;
mod error;
mod example;
mod fields;
mod find;
mod found;
mod grammar;
mod heading;
mod limits;
mod list;
mod number;
mod panel;
mod scan;
mod sieve;
mod standard_input;
mod table;
mod token;
mod write;

pub use code::code_refusal;
pub use error::InputError;
pub use example::{example_inputs, output_start};
pub use fields::{Fields, Pair};
pub use find::find;
pub use grammar::{Grammar, Name, Wanted};
pub use heading::heading_note;
pub use limits::{MAX_BYTES, MAX_CASES, MAX_SOURCE_BYTES, MAX_VALUE, check_is_text, check_size};
pub use list::List;
pub use number::{digit, is_minus, literal, whole_number};
pub use panel::{Panel, panel_of};
pub use write::write_list;
