//! Finds the input inside a judge's whole example.

use std::ops::Range;

use super::limits::MAX_CASES;

const INPUT_LABELS: [&str; 3] = ["input", "输入", "輸入"];
const OUTPUT_LABELS: [&str; 24] = [
    "want",
    "got",
    "actual",
    "return",
    "copy",
    "返回值",
    "复制",
    "複製",
    "預期結果",
    "output",
    "explanation",
    "expected",
    "answer",
    "result",
    "constraints",
    "stdout",
    "输出",
    "輸出",
    "解释",
    "解釋",
    "说明",
    "說明",
    "预期结果",
    "提示",
];

/// A problem's statement is never longer, and searching all of a huge list would cost as much
/// as reading it.
const SEARCHED_BYTES: usize = 16 << 10;

/// What follows each `Input:` label, up to the next. None, if there is no such label.
pub fn example_inputs(text: &str) -> Vec<Range<usize>> {
    let searched = (0..=text.len().min(SEARCHED_BYTES)).rfind(|&end| text.is_char_boundary(end));
    let head = &text[..searched.unwrap_or(0)];
    // Clean input is mostly digits, and this much quicker test rules it out.
    let may_have_label = !head.is_ascii() || head.contains('p') || head.contains('P');
    let mut label = may_have_label.then(|| find_label(head, &INPUT_LABELS)).flatten();
    let mut inputs = Vec::new();
    while let Some(Range { end: start, .. }) = label.filter(|_| inputs.len() <= MAX_CASES) {
        label = find_label(&text[start..], &INPUT_LABELS).map(|next| start + next.start..start + next.end);
        inputs.push(start..label.as_ref().map_or(text.len(), |next| next.start));
    }
    inputs
}

/// Where an `Output:` label starts, for readers that do not go word by word.
pub fn output_start(text: &str) -> Option<usize> {
    find_label(text, &OUTPUT_LABELS).map(|label| label.start)
}

/// Whether `word` announces something that follows the input.
pub(super) fn is_output_label(word: &str) -> bool {
    OUTPUT_LABELS.iter().any(|label| word.eq_ignore_ascii_case(label))
}

/// The first of `labels` that a colon or the end of its line follows, with that colon.
fn find_label(text: &str, labels: &[&str]) -> Option<Range<usize>> {
    let is_padding = |character: char| matches!(character, '*' | '_' | ' ' | '\u{a0}');
    let mut word_starts = text.char_indices().filter(|&(start, first)| {
        !first.is_ascii_digit() && first != ',' && !text[..start].ends_with(|last: char| last.is_ascii_alphanumeric())
    });
    word_starts.find_map(|(start, _)| {
        let label = labels
            .iter()
            .find(|label| text.get(start..start + label.len()).is_some_and(|word| word.eq_ignore_ascii_case(label)))?;
        let rest = text[start + label.len()..].trim_start_matches(is_padding);
        // As in `Sample Input 2:`.
        let unnumbered = rest.trim_start_matches(|other: char| other.is_ascii_digit() || other == '#');
        let rest = if unnumbered.starts_with([':', '：']) { unnumbered } else { rest };
        let opens_line =
            || text[..start].trim_end_matches(is_padding).chars().next_back().is_none_or(|last| last == '\n');
        let after = match rest.strip_prefix([':', '：']) {
            Some(after) => after.strip_prefix("**").unwrap_or(after),
            None if rest.starts_with(['\r', '\n']) && opens_line() => rest,
            None => return None,
        };
        Some(start..text.len() - after.len())
    })
}
