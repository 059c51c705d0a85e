//! Spaces in place of text.

use std::ops::Range;

use crate::input::token::WIDE_BLANK;

/// Sieving is slow beside the scan, so longer text must be clean, and is refused quickly if it is not.
pub const MOST_BYTES_SIEVED: usize = 4 << 20;

/// `text` with `spans` blanked. They must be in order.
pub fn without(text: &str, spans: &[Range<usize>]) -> String {
    let mut sieved = String::with_capacity(text.len());
    for span in spans {
        let start = span.start.max(sieved.len());
        sieved += &text[sieved.len()..start];
        sieved.extend(text[start..span.end.max(start)].chars().map(blank));
    }
    sieved += &text[sieved.len()..];
    sieved
}

/// `text` with all but `spans` blanked. They must be in order.
pub fn only(text: &str, spans: &[Range<usize>]) -> String {
    let starts = [0].into_iter().chain(spans.iter().map(|span| span.end));
    let ends = spans.iter().map(|span| span.start).chain([text.len()]);
    without(text, &starts.zip(ends).map(|(start, end)| start..end).collect::<Vec<_>>())
}

/// A space of as many bytes.
fn blank(character: char) -> char {
    match character {
        '\n' | '\r' => character,
        _ => [' ', '\u{a0}', '\u{2003}', WIDE_BLANK][character.len_utf8() - 1],
    }
}
