//! Finding arithmetic that has wrapped round, which Java does in silence.

use super::run::Run;
use super::sentence::worked_out;
use crate::words::{Message, code, message};

/// The first step that works out a number past 32 bits, where the run also holds what that wraps round to.
pub fn first_overflow(run: &Run, source: &str) -> Option<(usize, Message)> {
    (0..run.steps.len()).find_map(|step| {
        let (sum, wrapped) = wrapping(&worked_out(run, source, step)?[1])?;
        let said = message!(
            "{sum} does not fit in an int, and wraps round to {wrapped}.",
            sum = code(&sum),
            wrapped = code(&wrapped)
        );
        run.values.iter().any(|held| held.text == wrapped).then_some((step, said))
    })
}

/// The first operation on two numbers in `text` that 32 bits cannot hold, and what they make of it.
fn wrapping(text: &str) -> Option<(String, String)> {
    let words = Vec::from_iter(text.split([' ', '(', ')', ',', ';']).filter(|word| !word.is_empty()));
    words.windows(3).find_map(|words| {
        let (left, right) = (words[0].parse::<i32>().ok()?, words[2].parse::<i32>().ok()?);
        let (wrapped, has_wrapped) = match words[1] {
            "+" => left.overflowing_add(right),
            "-" => left.overflowing_sub(right),
            "*" => left.overflowing_mul(right),
            _ => return None,
        };
        has_wrapped.then(|| (words.join(" "), wrapped.to_string()))
    })
}

#[test]
fn only_an_operation_past_32_bits_wraps() {
    let found = wrapping("Math.min(7 - 1, 2147483647 + 1)");
    assert_eq!(found, Some(("2147483647 + 1".to_owned(), "-2147483648".to_owned())));
    assert_eq!(wrapping("2147483646 + 1 < 2147483647"), None);
}
