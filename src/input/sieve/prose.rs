//! The lists that stand out in a question, a test, a judge's verdict or any other text.
//!
//! A list that has a fault of its own is kept with the rest, for the scan to refuse. So a doubtful list
//! is never passed over in favour of another.

use std::ops::Range;

use super::blank::{MOST_BYTES_SIEVED, without};
use super::numbers::number_spans;
use super::survey::{Run, Shape, Survey};
use crate::input::grammar::Grammar;
use crate::input::token::{Kind, Lexer, Token};

/// `text` with all else blanked. `None` if nothing stands out.
pub fn clear_lists(text: &str, grammar: &Grammar) -> Option<String> {
    if text.len() > MOST_BYTES_SIEVED {
        return None;
    }
    let survey = Survey::of(text, grammar)?;
    let longest = |shape| survey.lists.iter().filter(|list| list.shape == shape).map(|list| list.length).max();
    let longest_bare =
        longest(Shape::Line).max(longest(Shape::InSentence)).max(longest(Shape::Loose)).filter(|&length| length > 2);
    let shape = [Shape::Brackets, Shape::Parentheses]
        .into_iter()
        .find(|&shape| longest(shape) > None && longest(shape) >= longest_bare);
    match shape {
        Some(shape) => Some(survey.only(shape)),
        None if longest(Shape::Line) >= longest(Shape::InSentence) => without_outer_sentences(text, grammar),
        // Bare lists would run together, so there must be just the one, or each must have a label.
        None => {
            let bare: Vec<&Run> =
                survey.lists.iter().filter(|list| list.length > 2 || list.shape == Shape::Line).collect();
            let is_labelled = |list: &&Run| list.shape == Shape::InSentence && list.is_named;
            (bare.len() == 1 || bare.iter().all(is_labelled)).then(|| survey.only(Shape::InSentence))
        }
    }
}

/// `text` without the sentences above its first line of values and below its last. A lone word right
/// next to them stays, since it may stand for a value.
fn without_outer_sentences(text: &str, grammar: &Grammar) -> Option<String> {
    let is_prose = |line: &str| {
        let tokens: Vec<Token> = Lexer { text: line, offset: 0 }
            .tokens()
            .filter(|token| !matches!(token.kind, Kind::Separator(_)))
            .take(200)
            .collect();
        let words = tokens.iter().filter(|token| token.kind == Kind::Word && !token.is_placeholder());
        // Chinese has no spaces between its words.
        let words: usize = words
            .map(|word| {
                if word.text.is_ascii() {
                    usize::from(word.text.len() > 1)
                } else {
                    word.text.chars().count().div_ceil(2)
                }
            })
            .sum();
        let has_run = tokens.windows(2).any(|pair| pair.iter().all(Token::is_numeric));
        words >= 2 && !has_run && number_spans(line, grammar).is_empty()
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let has_values = |line: &&str| line.contains(|digit: char| digit.is_ascii_digit()) && !is_prose(line);
    let (first, last) = (lines.iter().position(has_values)?, lines.iter().rposition(has_values)?);
    let span_of = |line: &&str| {
        line.as_ptr().addr() - text.as_ptr().addr()..line.as_ptr().addr() - text.as_ptr().addr() + line.len()
    };

    let mut spans: Vec<Range<usize>> = lines[..first].iter().filter(|line| is_prose(line)).map(span_of).collect();
    let below = lines[last + 1..].first().filter(|line| line.trim().is_empty() || is_prose(line));
    spans.extend(below.map(|line| span_of(line).start..text.len()));
    (!spans.is_empty()).then(|| without(text, &spans))
}
