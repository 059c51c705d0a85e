//! Tells titles, column headers and type annotations from values.

use std::ops::Range;

use super::example::is_output_label;
use super::token::{Kind, Lexer, Token};
use crate::words::{Message, all_of, excerpt, message};

/// No heading is longer, in tokens.
const LONGEST_HEADING: usize = 400;
/// Words that make a value vague, rather than a line a title.
const HEDGES: [&str; 8] = ["about", "approx", "around", "ca", "circa", "over", "under", "maybe"];
/// More than a list in a message names.
const MOST_NAMED: usize = 13;

/// A name as it is compared: `Sensor_1` is `sensor1`.
pub fn normalised(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase()).collect()
}

pub fn heading_note(line: &str) -> Message {
    message!("Read “{line}” as a heading.", line = excerpt(line))
}

/// If the line at `lexer` is prose, such as `Week 3` or `55. Jump Game`, where it ends.
pub fn title_end(mut lexer: Lexer) -> Option<usize> {
    let opens_with_number = lexer.peek().is_numeric();
    let (mut words, mut numbers) = (0, 0);
    for _ in 0..LONGEST_HEADING {
        let token = lexer.take();
        match token.kind {
            Kind::Word => {
                words += usize::from(!token.is_placeholder() && !HEDGES.contains(&normalised(token.text).as_str()))
            }
            // A number in a cell of its own makes it a row of values, whatever else is in it.
            Kind::Number(_) if lexer.text[..token.offset].ends_with([',', ';', '\t']) => {
                return None;
            }
            Kind::Number(_) => numbers += 1,
            Kind::Open(']' | '}') if lexer.peek().is_numeric() => return None,
            _ if token.ends_line() => {
                let is_prose = if opens_with_number { words >= 2 && numbers <= 1 } else { words >= numbers.max(1) };
                return is_prose.then_some(token.offset);
            }
            _ => {}
        }
    }
    None
}

/// Whether a column or a row called `name` numbers the others.
pub fn is_index_name(name: &str) -> bool {
    const NAMES: [&str; 16] = [
        "i", "n", "id", "idx", "index", "indexes", "indices", "no", "nr", "row", "unnamed0", "索引", "下标", "序号",
        "序號", "編號",
    ];
    NAMES.contains(&name)
}

pub fn is_time_name(name: &str) -> bool {
    ["t", "ts", "day", "year", "step", "时间", "時間"].contains(&name)
        || name.starts_with("time")
        || name.starts_with("date")
}

/// Names the numbers of `text` that lie outside the `used` spans, if there are any.
pub fn left_out_note(text: &str, used: &[Range<usize>]) -> Option<Message> {
    let mut numbers = Vec::new();
    let mut at = 0;
    while at < text.len() && numbers.len() < MOST_NAMED {
        let (start, end) = used
            .iter()
            .filter(|span| span.end > at)
            .map(|span| (span.start.max(at), span.end))
            .min()
            .unwrap_or((text.len(), text.len()));
        // The 64 of `int64` is no number.
        let words = text[at..start]
            .split(|other: char| !other.is_ascii_alphanumeric() && other != '.')
            .map(|word| word.trim_matches('.'));
        numbers.extend(
            words.filter(|word| word.starts_with(|first: char| first.is_ascii_digit())).take(MOST_NAMED).map(excerpt),
        );
        at = end;
    }
    (!numbers.is_empty())
        .then(|| message!("Left out the other numbers in the text: {numbers}.", numbers = all_of(numbers)))
}

/// If the `[` just taken belongs to a type, as in `int a[6] =`, `[]int{` or `[i32; 6] =`, or to
/// an index, where that bracket ends.
pub fn type_bracket_end(open: Token, mut lexer: Lexer) -> Option<usize> {
    let before = &lexer.text[..open.offset];
    let follows_word = before.ends_with(|last: char| last.is_ascii_alphanumeric());
    let mut token = lexer.take();
    if token.kind == Kind::Word && lexer.peek().kind == Kind::Separator(';') {
        lexer.take();
        token = lexer.take();
    }
    let is_empty = token.kind == Kind::Close(']');
    let is_length = matches!(token.kind, Kind::Number(_) | Kind::Ellipsis) && lexer.take().kind == Kind::Close(']');
    if !is_empty && !is_length {
        return None;
    }
    let next = lexer.peek();
    let is_type = match next.kind {
        Kind::Assign | Kind::Open('}') => true,
        Kind::Word if next.offset == lexer.offset => !is_output_label(next.text),
        _ => follows_word,
    };
    is_type.then_some(lexer.offset)
}
