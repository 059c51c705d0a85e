//! Telling a statement's description, examples and constraints apart.

use super::text::with_exponents;

const CONSTRAINTS: [&str; 13] = [
    "constraints",
    "constraint",
    "提示",
    "限制",
    "约束",
    "约束条件",
    "限制条件",
    "数据范围",
    "說明",
    "说明",
    "注意",
    "注",
    "note",
];
const EXAMPLES: [&str; 6] = ["example", "sample", "input", "示例", "样例", "输入"];
/// What a judge's page has after its constraints.
const AFTERWARDS: [&str; 30] = [
    "follow up",
    "follow-up",
    "followup",
    "进阶",
    "seen this question",
    "accepted",
    "submissions",
    "acceptance rate",
    "topics",
    "companies",
    "similar questions",
    "discussion",
    "expected complexit",
    "expected time",
    "expected auxiliary",
    "time complexity",
    "company tags",
    "topic tags",
    "your task",
    "hint",
    "面试中遇到过",
    "通过次数",
    "相关标签",
    "相关企业",
    "copyright",
    "注意:本题与",
    "注意:该题与",
    "注意:此题",
    "提升",
    "note: this question is the same",
];

pub(super) struct Sections<'a> {
    pub description: &'a [String],
    pub constraints: Vec<String>,
}

fn starts_with_any(line: &str, openings: &[&str]) -> bool {
    let line = line.to_lowercase();
    openings.iter().any(|opening| line.starts_with(opening))
}

fn opens_an_example(line: &str) -> bool {
    let label = line.split(':').next().unwrap_or_default();
    starts_with_any(label, &EXAMPLES)
        && label.split_whitespace().count() <= 3
        && !label.contains(['<', '=', '\''])
        && !label.contains(" consists")
}

/// What follows the heading on its own line, if it is one of the constraints.
fn after_heading(line: &str) -> Option<&str> {
    let (label, rest) = line.split_once(':').unwrap_or((line, ""));
    CONSTRAINTS.contains(&label.trim().to_lowercase().as_str()).then_some(rest.trim())
}

fn compares(line: &str) -> bool {
    line.contains("<=") || line.contains(" < ") || line.contains(".length")
}

impl<'a> Sections<'a> {
    /// Unless it `has_exponents` for sure, they may have been flattened.
    pub fn of(lines: &'a [String], has_exponents: bool) -> Self {
        let section = |start: usize| {
            let ends = |line: &&String| {
                starts_with_any(line, &AFTERWARDS) || opens_an_example(line) || line.starts_with("def ")
            };
            let first = after_heading(&lines[start]).map(str::to_owned);
            let all = first.into_iter().chain(lines[start + 1..].iter().take_while(|line| !ends(line)).cloned());
            Vec::from_iter(
                all.filter(|line| after_heading(line) != Some("") && line.chars().any(char::is_alphanumeric)),
            )
        };
        // A page's button for hints has the same name in Chinese, and a note may be about anything.
        let mut headings = Vec::from_iter((0..lines.len()).filter(|&at| after_heading(&lines[at]).is_some()));
        headings.drain(..headings.len().saturating_sub(20));
        let is_named = |&at: &usize| starts_with_any(&lines[at], &["constraint", "提示:", "限制", "约束", "数据范围"]);
        let named = headings.iter().copied().rfind(is_named);
        let heading = named.or(headings
            .into_iter()
            .rfind(|&at| section(at).iter().take(3).any(|line| compares(line) && line.len() < 80)));
        let bare = || {
            lines
                .iter()
                .filter(|line| compares(line) && line.starts_with(|first: char| first == '-' || first.is_ascii_digit()))
                .cloned()
                .collect()
        };
        let mut constraints = heading.map_or_else(bare, section);
        if !has_exponents && !constraints.iter().any(|line| line.contains('^')) {
            constraints = constraints.iter().map(|line| with_exponents(line)).collect();
        }
        let end = lines.iter().position(|line| opens_an_example(line)).into_iter().chain(heading).min();
        Self { description: &lines[..end.unwrap_or(lines.len())], constraints }
    }
}
