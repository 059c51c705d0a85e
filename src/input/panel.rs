//! The two answers in a judge's "Wrong Answer" panel.

/// They come last, and searching all of a huge list would cost as much as reading it.
const SEARCHED_BYTES: usize = 64 << 10;
const OUTPUT_LABELS: [&str; 6] = ["output", "your answer", "actual", "got", "输出", "輸出"];
const EXPECTED_LABELS: [&str; 4] = ["expected", "预期", "預期", "期望"];
/// What may stand between a label and its value.
const FILLERS: [&str; 8] = ["output", "answer", "result", "is", "输出", "輸出", "结果", "結果"];

/// Each is written as JSON would have it, with no spaces.
pub struct Panel {
    pub output: String,
    pub expected: Option<String>,
}

pub fn panel_of(text: &str) -> Option<Panel> {
    let start = (text.len().saturating_sub(SEARCHED_BYTES)..).find(|&start| text.is_char_boundary(start))?;
    let text = text[start..].to_ascii_lowercase();
    match labelled_value(&text, &EXPECTED_LABELS) {
        // "Expected output" holds both labels, so it is cut out.
        Some((before, expected, after)) => {
            let (_, output, _) =
                labelled_value(before, &OUTPUT_LABELS).or_else(|| labelled_value(after, &OUTPUT_LABELS))?;
            Some(Panel { output, expected: Some(expected) })
        }
        None => labelled_value(&text, &OUTPUT_LABELS).map(|(_, output, _)| Panel { output, expected: None }),
    }
}

/// What is before the label, the value, and what is after that.
fn labelled_value<'a>(text: &'a str, labels: &[&str]) -> Option<(&'a str, String, &'a str)> {
    labels.iter().find_map(|label| {
        let (before, mut rest) = text.split_once(label)?;
        loop {
            rest = rest.trim_start_matches(|other: char| other.is_whitespace() || ":：=`*\"".contains(other));
            let dashless =
                rest.strip_prefix('-').filter(|after| !after.starts_with(|first: char| first.is_ascii_digit()));
            match dashless.or_else(|| FILLERS.iter().find_map(|filler| rest.strip_prefix(filler))) {
                Some(shorter) => rest = shorter,
                None => break,
            }
        }
        let (value, after) = rest.split_at(value_length(rest)?);
        Some((before, value.split_whitespace().collect(), after))
    })
}

fn value_length(text: &str) -> Option<usize> {
    let length_of = |allowed: &str| text.find(|other| !allowed.contains(other)).unwrap_or(text.len());
    match text.bytes().next()? {
        b'[' => Some(text[..length_of("0123456789-,[] \r\n")].rfind(']')? + 1),
        b'-' | b'0'..=b'9' => Some(length_of("0123456789-")),
        _ => ["true", "false"].iter().find(|word| text.starts_with(**word)).map(|word| word.len()),
    }
}
