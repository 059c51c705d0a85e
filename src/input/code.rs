//! Telling a solution's source from a puzzle's input.

use super::error::InputError;
use crate::words::{Message, message};

/// A solution shows what it is well before this.
const SEARCHED_BYTES: usize = 8 << 10;
const OPENERS: [&str; 11] =
    ["def", "fn", "pub", "func", "fun", "function", "public", "private", "static", "async", "var"];
const STATEMENTS: [&str; 4] = ["return", "for", "while", "if"];

/// Calls whose arguments describe a list instead of being one.
pub(super) const GENERATORS: [&str; 8] = ["range", "arange", "linspace", "zeros", "ones", "full", "fill", "repeat"];

pub const LIST_IN_IT: Message = message!("The list in the code");

/// The refusal of `text`, if it defines a function.
pub fn code_refusal(text: &str) -> Option<InputError> {
    code_in(text, false)
}

/// A function that `has_list` and nothing to decide is a test, and so is input after all.
pub(super) fn code_in(text: &str, has_list: bool) -> Option<InputError> {
    let head = &text[..(0..=text.len().min(SEARCHED_BYTES)).rfind(|&end| text.is_char_boundary(end))?];
    if !head.contains('(') && !head.contains("Solution") {
        return None;
    }
    let signature = head.lines().map(str::trim).find(|line| is_signature(line))?;
    let start = signature.as_ptr().addr() - text.as_ptr().addr();
    let decides = head[start..].split(|other: char| !other.is_alphanumeric()).any(|word| STATEMENTS.contains(&word));
    let cause = message!("This is code, not a puzzle. Paste the input that it is run on.");
    (decides || !has_list).then(|| InputError::at(text, start, cause))
}

/// The call or the operator that makes a list of the bracket at `open`, in place of its being one.
pub(super) fn computed_by(text: &str, open: usize) -> Option<&str> {
    const LONGEST_LOOK_BACK: usize = 60;
    let start = (open.saturating_sub(LONGEST_LOOK_BACK)..=open).find(|&start| text.is_char_boundary(start))?;
    let before = text[start..open].rsplit(['\n', ';', '=', ',']).next()?.trim_end_matches(['(', ' ']);
    let word = before.rsplit(|other: char| !other.is_alphanumeric()).next()?;
    let is_sized_vector = text[open..].starts_with('(') && before.contains("vector<") && !before.contains('(');
    let operator = before
        .strip_suffix(['+', '*'])
        .filter(|operand| operand.trim_end().ends_with(|last: char| last == ']' || last.is_ascii_digit()));
    match operator {
        Some(operand) => Some(&before[operand.len()..]),
        None if is_sized_vector => before.find("vector").map(|at| &before[at..][.."vector".len()]),
        None => GENERATORS.contains(&word).then_some(word),
    }
}

fn is_signature(line: &str) -> bool {
    let first_word = line.split([' ', '(']).next().unwrap_or_default();
    let Some((before, after)) = line.split_once('(') else {
        return line.starts_with("class Solution") || line.starts_with("impl Solution");
    };
    // The parameters are names, where a call in a test has values.
    let has_names =
        after.trim_start().starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | ')' | '&'));
    let is_typed = before.split_whitespace().count() == 2
        && line.ends_with(')')
        && after.contains(['&', '*', '['])
        && !after.contains(|digit: char| digit.is_ascii_digit());
    let is_declared = OPENERS.contains(&first_word) && (!before.contains('=') || before.contains("function"));
    has_names && (is_declared || is_typed || [") {", "){", ") =>"].iter().any(|body| after.contains(body)))
}
