//! What is refused before it is read.

use super::error::InputError;
use crate::words::message;

/// The most text that is read, pasted or from a file.
pub const MAX_BYTES: usize = 32 << 20;

/// The most that a solution's source may hold.
pub const MAX_SOURCE_BYTES: usize = 64 << 10;

pub const MAX_CASES: usize = 1_000;
/// The largest magnitude of a value: every one is exact as a JavaScript number.
pub const MAX_VALUE: i64 = (1 << 53) - 1;

/// Refuses text or a file by its size alone, before anything is copied or decoded.
pub fn check_size(bytes: usize) -> Result<(), InputError> {
    if bytes > MAX_BYTES {
        return Err(InputError::new(message!("This is more than 32 MiB of text, the most that Pondhop reads.")));
    }
    Ok(())
}

/// Refuses what a workbook or a picture decodes to, where a stray digit could pass for a puzzle.
pub fn check_is_text(text: &str) -> Result<(), InputError> {
    if text.bytes().take(4096).any(|byte| byte < b'\t') {
        return Err(InputError::new(message!(
            "This file is not UTF-8 text. From a spreadsheet, save it as CSV in UTF-8, or copy the cells and paste them."
        )));
    }
    Ok(())
}
