//! A list as the text that reads back as it.

use std::fmt;

/// Writes `[1,2,3]` in one piece, which is several times faster than formatting each value.
pub fn write_list<T: itoa::Integer>(out: &mut fmt::Formatter, values: impl IntoIterator<Item = T>) -> fmt::Result {
    let mut digits = itoa::Buffer::new();
    let mut text = String::new();
    for value in values {
        text.push_str(digits.format(value));
        text.push(',');
    }
    write!(out, "[{}]", text.trim_end_matches(','))
}
