//! Tells titles, column headers and type annotations from values.

use super::example::is_output_label;
use super::token::{Kind, Lexer, Token};
use crate::words::{Message, excerpt, message};

/// No heading is longer, in tokens.
const LONGEST_HEADING: usize = 400;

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
            Kind::Word => words += usize::from(!token.is_placeholder()),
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

/// The names in a header line, such as `sensor1,sensor2`.
pub fn column_names(line: &str, is_known: &dyn Fn(&str) -> bool) -> Vec<String> {
    let line = line.trim().trim_matches('|').trim_end_matches([',', ';']);
    let by_spaces: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).map(normalised).collect();
    if by_spaces.iter().all(|name| is_known(name)) {
        return by_spaces;
    }
    let mut names: Vec<_> = line.split([',', ';', '\t', '|', '，']).map(normalised).collect();
    // Of empty names on the left, only one can head an index column.
    names.drain(..names.iter().take_while(|name| name.is_empty()).count().saturating_sub(1));
    names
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
