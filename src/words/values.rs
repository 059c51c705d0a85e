//! Numbers, lists and quoted text, as values of a message.

use std::fmt::Display;

use super::message::{Joint, Message, Value, message};

/// How many items a list names before it trails off.
const MOST_LISTED: usize = 12;
/// A count with more digits is rounded.
pub const MOST_DIGITS: usize = 24;

/// Text that no language changes. Never use it for words of Pondhop's own.
pub fn verbatim(text: impl Into<String>) -> Message {
    Message::Verbatim(text.into())
}

/// A piece of a program within a sentence. The page sets what is between backticks in the type of code.
pub fn code(text: &str) -> Message {
    verbatim(format!("`{}`", clipped(text, 80).replace('`', "'")))
}

/// As much of a user's text as a sentence can quote.
pub fn excerpt(text: &str) -> Message {
    verbatim(clipped(text, 30))
}

/// The first `most` characters, with an ellipsis if any were cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// In English, `1,234,567`.
pub fn grouped(number: impl Display) -> Message {
    Message::Quantity(number.to_string())
}

/// [`grouped`], for decimal `digits` that may be too many for a sentence.
pub fn huge_count(digits: &str) -> Message {
    if digits.len() <= MOST_DIGITS {
        return grouped(digits);
    }
    message!(
        "about {whole}.{fraction} × 10^{exponent}",
        whole = verbatim(&digits[..1]),
        fraction = verbatim(&digits[1..3]),
        exponent = digits.len() - 1
    )
}

/// In English, `1, 2, 3`.
pub fn series(items: impl IntoIterator<Item = impl Value>) -> Message {
    list(Joint::Comma, &mut items.into_iter().map(|item| item.to_message()))
}

/// In English, `1, 2 and 3`.
pub fn all_of(items: impl IntoIterator<Item = impl Value>) -> Message {
    list(Joint::And, &mut items.into_iter().map(|item| item.to_message()))
}

/// In English, `1, 2 or 3`.
pub fn any_of(items: impl IntoIterator<Item = impl Value>) -> Message {
    list(Joint::Or, &mut items.into_iter().map(|item| item.to_message()))
}

/// `1,2,3`, for where there is no room for words.
pub fn packed<'a>(numbers: impl Iterator<Item = &'a usize>) -> Message {
    verbatim(numbers.take(MOST_LISTED).map(usize::to_string).collect::<Vec<_>>().join(","))
}

fn list(joint: Joint, items: &mut dyn Iterator<Item = Message>) -> Message {
    let listed = items.take(MOST_LISTED).collect();
    match items.next() {
        Some(_) => message!("{items} and more", items = Message::List(Joint::Comma, listed)),
        None => Message::List(joint, listed),
    }
}

/// Whole sentences, one after another. Not every language puts a space between them.
pub fn sentences(parts: &[Message]) -> Message {
    let said = parts.iter().filter(|part| !matches!(part, Message::Nothing)).cloned();
    said.reduce(|first, second| message!("{first} {second}", first, second)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes_or_rounded() {
        let numbers = [grouped(999), grouped(-123_456), huge_count(&"12".repeat(20))];
        assert_eq!(numbers.map(|number| number.english()), ["999", "-123,456", "about 1.21 × 10^39"]);
    }

    #[test]
    fn long_lists_trail_off() {
        assert_eq!(any_of(5..8_usize).english(), "5, 6 or 7");
        assert!(all_of(0..12_usize).english().ends_with("10 and 11"));
        assert!(any_of(0_usize..).english().ends_with("10, 11 and more"));
    }

    #[test]
    fn nothing_takes_no_room_between_sentences() {
        assert_eq!(sentences(&[Message::Nothing, verbatim("A."), Message::Nothing, verbatim("B.")]).english(), "A. B.");
    }
}
