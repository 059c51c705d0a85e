//! One reader of pasted text, for every puzzle.
//!
//! Text goes through three stages: [`token`] cuts it into numbers, words and punctuation,
//! [`scan`] gathers the numbers into named fields, and a puzzle takes the lists it needs from
//! [`Fields`]. Whatever is guessed on the way is written down as a note for the user.

mod decode;
mod error;
mod example;
mod fields;
mod heading;
mod list;
mod number;
mod scan;
mod token;

pub use decode::decode;
pub use error::InputError;
pub use example::{input_part, output_start};
pub use fields::Fields;
pub use list::List;
pub use number::whole_number;
pub use scan::{Grammar, Name, scan};

/// The most text that is read, pasted or from a file.
pub const MAX_BYTES: usize = 32 << 20;

/// The largest magnitude of a value: every one is exact as a JavaScript number.
pub const MAX_VALUE: i64 = (1 << 53) - 1;

/// What was read, and how, wherever the text could have meant something else.
#[derive(Debug)]
pub struct Reading<T> {
    pub puzzle: T,
    pub notes: Vec<String>,
}

/// Refuses text or a file by its size alone, before anything is copied or decoded.
pub fn check_size(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_BYTES {
        return Err(InputError::new("This is more than 32 MiB of text, the most that Pondhop reads."));
    }
    Ok(())
}
