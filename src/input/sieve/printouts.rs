//! What a program, a debugger or a comment puts around each value or each line.

use std::ops::Range;

use super::blank::{MOST_BYTES_SIEVED, only, without};
use super::numbers::number_spans;
use crate::input::code::GENERATORS;
use crate::input::grammar::Grammar;
use crate::input::number::literal;
use crate::input::token::{Kind, Lexer, Token};
use crate::words::{Message, excerpt, message};

/// Each of these shows itself at once, so a long clean list is never searched to its end.
const SEARCHED_BYTES: usize = 1 << 10;
const COMMENT_MARKS: [&str; 8] = ["///", "//", "/**", "/*", "*/", "* ", "#", "-- "];

/// `text` without them. `None` if it has none.
pub fn bare_values(text: &str, grammar: &Grammar, notes: &mut Vec<Message>) -> Option<String> {
    if text.len() > MOST_BYTES_SIEVED {
        return None;
    }
    let mut sieved = uncommented(text);
    if let Some(name) = wrapper(head(sieved.as_deref().unwrap_or(text)), grammar) {
        notes.push(message!("Took each value out of its “{name}(…)”.", name = excerpt(&name)));
        sieved = Some(unwrapped(sieved.as_deref().unwrap_or(text), &name));
    }
    let so_far = sieved.as_deref().unwrap_or(text);
    if may_hold_index(head(so_far))
        && indexed_values(head(so_far)).is_some()
        && let Some(mut kept) = indexed_values(so_far)
    {
        for number in number_spans(so_far, grammar) {
            kept.insert(kept.partition_point(|span| span.start < number.start), number);
        }
        sieved = Some(only(so_far, &kept));
    }
    sieved
}

/// Its start, up to the end of a line or a value if there is more.
fn head(text: &str) -> &str {
    let Some(start) = text.as_bytes().get(..SEARCHED_BYTES) else { return text };
    let last = |wanted: u8| start.iter().rposition(|&byte| byte == wanted);
    &text[..last(b',').max(last(b'\n')).unwrap_or(0)]
}

/// A quick test that spares a clean list being cut into tokens: some sign follows an index's digits.
fn may_hold_index(text: &str) -> bool {
    let from_first_digit = text.trim_start_matches(|other: char| other.is_ascii() && !other.is_ascii_digit());
    text.contains(['[', '=', ':'])
        && !from_first_digit.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' ' | b'-' | b'\r' | b'\n'))
}

/// Only where all of its numbers are in comments, as when an example is copied from above a solution.
fn uncommented(text: &str) -> Option<String> {
    let mut marks = Vec::new();
    let mut is_in_block = false;
    for line in text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()) {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let mark = COMMENT_MARKS.into_iter().find(|mark| line.starts_with(mark));
        if mark.is_none() && !is_in_block && line.contains(|digit: char| digit.is_ascii_digit()) {
            return None;
        }
        marks.extend(mark.map(|mark| start..start + mark.len()));
        is_in_block |= line.starts_with("/*");
        if line.ends_with("*/") {
            marks.push(start + line.len() - 2..start + line.len());
            is_in_block = false;
        } else if line.contains("*/") {
            return None;
        }
    }
    (!marks.is_empty()).then(|| without(text, &marks))
}

/// A call such as `np.int64(3)`: its name, and where it, its opening and its closing are.
struct Call<'a> {
    name: &'a str,
    start: usize,
    open: usize,
    close: usize,
}

fn calls_on_a_number(text: &str) -> impl Iterator<Item = Call<'_>> {
    const LONGEST: usize = 40;
    text.match_indices('(').filter_map(|(open, _)| {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.:".contains(byte);
        let start = open - text[..open].bytes().rev().take(LONGEST).take_while(is_in_name).count();
        let close = open + text[open..].bytes().take(LONGEST).position(|byte| byte == b')')?;
        let mut inside = Lexer { text: &text[open + 1..close], offset: 0 };
        let is_number = inside.take().is_numeric() && inside.take().kind == Kind::End;
        (is_number && start < open).then(|| Call { name: &text[start..open], start, open, close })
    })
}

/// The call that stands around neighbouring values. Two alone may be two lists, where two are wanted.
fn wrapper(text: &str, grammar: &Grammar) -> Option<String> {
    let calls: Vec<Call> = calls_on_a_number(text).collect();
    let are_neighbours = |pair: &&[Call]| {
        pair[0].name == pair[1].name && text[pair[0].close + 1..pair[1].start].trim().trim_matches(',').is_empty()
    };
    let name = calls.windows(2).filter(are_neighbours).nth(grammar.wanted.lists - 1)?[0].name;
    (!GENERATORS.iter().any(|generator| name.ends_with(generator))).then(|| name.to_owned())
}

fn unwrapped(text: &str, name: &str) -> String {
    let calls = calls_on_a_number(text).filter(|call| call.name == name);
    without(text, &calls.flat_map(|call| [call.start..call.open + 1, call.close..call.close + 1]).collect::<Vec<_>>())
}

/// Where the values are, if they follow their own indices: `[0] = 3`, `0: 3`, or R's `[1] 3 2 1`.
/// Whatever stands in a value's place is kept, for the scan to refuse.
fn indexed_values(text: &str) -> Option<Vec<Range<usize>>> {
    let mut lexer = Lexer { text, offset: 0 };
    let mut kept = Vec::new();
    let (mut first_index, mut count, mut labels) = (None, 0, 0);
    let mut is_r = false;
    let mut previous = Kind::Newline;
    loop {
        let may_be_label = matches!(previous, Kind::Newline | Kind::Separator(_) | Kind::Open(_) | Kind::Close(_))
            || previous == Kind::Word && lexer.peek().kind == Kind::Open(']');
        let Some((index, is_assigned)) = may_be_label.then(|| index_label(&mut lexer, previous)).flatten() else {
            let token = lexer.take();
            match token.kind {
                Kind::End => break,
                Kind::Ellipsis if labels > 0 => kept.push(token.span()),
                _ => {}
            }
            previous = token.kind;
            continue;
        };
        let first = *first_index.get_or_insert(index);
        is_r = !is_assigned;
        if is_r && index == 1 {
            count = 0;
        }
        if !(i64::from(is_r)..=1).contains(&first) || index != first + count {
            return None;
        }
        labels += 1;

        let values: Vec<Token> = match is_r {
            true => lexer.tokens().take_while(|token| !token.ends_line()).collect(),
            false => lexer.tokens().find(|token| token.kind != Kind::Newline).into_iter().collect(),
        };
        kept.push(values.first()?.offset..values.last()?.end());
        lexer.offset = values.last()?.end();
        count += values.len() as i64;
        previous = Kind::Close(']');
        // A label that heads a list, rather than one value, is no index.
        if matches!(values[0].kind, Kind::Open(_))
            || lexer.peek().is_numeric() && index_label(&mut { lexer }, previous).is_none()
        {
            return None;
        }
    }
    (labels > 1 || is_r && count > 1).then_some(kept)
}

/// Takes an index and says whether `=`, `:` or `=>` follows it. R's opens a line, and has none.
fn index_label(lexer: &mut Lexer, previous: Kind) -> Option<(i64, bool)> {
    let mut ahead = *lexer;
    let first = ahead.take();
    let is_bracketed = first.kind == Kind::Open(']');
    let index = literal(if is_bracketed { ahead.take().text } else { first.text })?;
    if is_bracketed && ahead.take().kind != Kind::Close(']') {
        return None;
    }
    let is_assigned = matches!(ahead.peek().kind, Kind::Assign | Kind::Arrow);
    if is_assigned {
        ahead.take();
    } else if !(is_bracketed && previous == Kind::Newline && ahead.peek().is_numeric()) {
        return None;
    }
    *lexer = ahead;
    Some((index, is_assigned))
}
