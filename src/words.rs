//! Numbers and lists as a sentence writes them.

use std::fmt::{self, Display};

/// How many items a sentence names before it trails off.
const MOST_LISTED: usize = 12;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    group_digits(&number.to_string())
}

fn group_digits(digits: &str) -> String {
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        let starts_group = (digits.len() - index).is_multiple_of(3);
        if starts_group && text.ends_with(|last: char| last.is_ascii_digit()) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 jump`, `2,000 jumps`.
pub fn counted(count: usize, noun: &str) -> String {
    counted_decimal(&count.to_string(), noun)
}

/// [`counted`], for a count that may be too long for a sentence.
pub fn counted_decimal(digits: &str, noun: &str) -> String {
    match digits.len() {
        _ if digits == "1" => format!("1 {noun}"),
        ..=24 => format!("{} {noun}s", group_digits(digits)),
        length => format!("about {}.{} × 10^{} {noun}s", &digits[..1], &digits[1..3], length - 1),
    }
}

/// `1, 2, 3`, trailing off after a dozen.
pub fn series<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    join(first_dozen(items), "")
}

/// `1, 2 or 3`, trailing off after a dozen.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    join(first_dozen(items), conjunction)
}

fn first_dozen<T: Display>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().take(MOST_LISTED + 1).map(|item| item.to_string()).collect()
}

fn join(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((_, rest)) if items.len() > MOST_LISTED => format!("{} and more", rest.join(", ")),
        Some((last, rest)) if !rest.is_empty() && !conjunction.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.join(", "),
    }
}

/// The first `most` characters, with an ellipsis if any were cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([grouped(999), grouped(1000), grouped(-123_456)], ["999", "1,000", "-123,456"]);
        assert_eq!(counted_decimal(&"12".repeat(20), "route"), "about 1.21 × 10^39 routes");
    }

    #[test]
    fn long_lists_trail_off() {
        assert_eq!(listed(5..8, "or"), "5, 6 or 7");
        assert!(listed(0.., "or").ends_with("10, 11 and more"));
    }
}
