//! The numbers that a text gives by name, as in `k = 3`, wherever they stand.

use std::ops::Range;

use super::blank::only;
use crate::input::grammar::Grammar;
use crate::input::heading::normalised;
use crate::input::scan::MOST_WORDS;
use crate::input::token::{Kind, Lexer, Token};

/// `text` with only the puzzle's named numbers left, of those outside a `table`.
pub fn named_numbers(text: &str, table: &Range<usize>, grammar: &Grammar) -> Option<String> {
    let below =
        number_spans(&text[table.end..], grammar).into_iter().map(|span| table.end + span.start..table.end + span.end);
    let spans: Vec<Range<usize>> = number_spans(&text[..table.start], grammar).into_iter().chain(below).collect();
    (!spans.is_empty()).then(|| only(text, &spans))
}

pub(super) fn number_spans(text: &str, grammar: &Grammar) -> Vec<Range<usize>> {
    let words = Lexer { text, offset: 0 }.tokens().filter(|token| token.kind == Kind::Word).take(MOST_WORDS);
    words.filter_map(|word| named_number(text, word, grammar)).collect()
}

pub(super) fn named_number(text: &str, word: Token, grammar: &Grammar) -> Option<Range<usize>> {
    let name = normalised(word.text);
    if !grammar.is_own(&name) || !grammar.names_number(&name) {
        return None;
    }
    let mut ahead = Lexer { text, offset: word.end() }.tokens().filter(|token| token.kind != Kind::Newline);
    let (link, number) = (ahead.next()?, ahead.next().filter(Token::is_numeric)?);
    let mut after = Lexer { text, offset: number.end() };
    if matches!(after.take().text, "-" | "+" | "*" | "/") && after.take().is_numeric() {
        return None;
    }
    if link.text == "is" {
        return Some(number.span());
    }
    let opens_line = text[..word.offset].chars().next_back().is_none_or(|last| matches!(last, '\n' | '\r'));
    (link.kind == Kind::Assign || matches!(link.kind, Kind::Separator(_)) && opens_line)
        .then(|| word.offset..number.end())
}
