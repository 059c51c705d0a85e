//! Finding a statement's examples.

use crate::problem::literal::{Given, values};
use crate::problem::value::Value;

const INPUTS: [&str; 2] = ["Input", "输入"];
const OUTPUTS: [&str; 2] = ["Output", "输出"];
/// What may stand between a call and its answer. In a console's session, that is only the end of the line.
const ARROWS: [&str; 9] = ["==>", "=>", "==", "->", "➞", "→", "returns", "should return", "="];
const MOST_EXAMPLES: usize = 20;

/// An example as it is written, before its values have types.
#[derive(Default)]
pub(super) struct Written {
    pub inputs: Vec<Given>,
    pub outputs: Vec<Value>,
    /// What counts of a list that is changed in place, as in `2, nums = [1,2,_]`.
    pub kept: Option<Value>,
}

/// What follows each of the `labels`, where that has a colon or a line to itself.
fn labelled<'a>(text: &'a str, labels: [&'a str; 2]) -> impl Iterator<Item = (usize, &'a str)> {
    labels.into_iter().flat_map(move |label| {
        text.match_indices(label).filter_map(move |(at, _)| {
            let rest = text[at + label.len()..].trim_start_matches(' ');
            let is_alone = text[..at].ends_with('\n') && rest.starts_with('\n');
            Some((at, rest.strip_prefix(':').or(is_alone.then_some(rest))?))
        })
    })
}

/// The text of each input, and all that follows it up to the next.
fn inputs(text: &str) -> Vec<(&str, &str)> {
    let starts = Vec::from_iter(labelled(text, INPUTS).take(MOST_EXAMPLES).map(|(_, rest)| rest));
    let parts =
        starts.into_iter().map(|rest| &rest[..labelled(rest, INPUTS).map(|(at, _)| at).min().unwrap_or(rest.len())]);
    parts.filter_map(|part| Some(part.split_at(labelled(part, OUTPUTS).map(|(at, _)| at).min()?))).collect()
}

/// Those under the labels of a judge, or else calls of any of the `entries`.
pub(super) fn examples(text: &str, entries: &[&str]) -> Vec<Written> {
    let of_a_judge = inputs(text).into_iter().filter_map(|(input, rest)| {
        let (inputs, unread) = values(input);
        let outputs = labelled(rest, OUTPUTS).filter_map(|(_, output)| answer(output)).collect();
        let kept = labelled(rest, OUTPUTS).find_map(|(_, output)| kept(output));
        (unread.is_empty() && !inputs.is_empty()).then_some(Written { inputs, outputs, kept })
    });
    let mut found = Vec::from_iter(of_a_judge);
    for entry in entries {
        if found.is_empty() {
            found.extend(text.match_indices(&format!("{entry}(")).take(MOST_EXAMPLES).filter_map(|(at, call)| {
                let (inputs, rest) = values(&text[at + call.len()..]);
                let rest = rest.strip_prefix(')')?.trim_start_matches([' ', '#']);
                let in_a_console = rest.strip_prefix('\n').filter(|_| text[..at].ends_with(">>> "));
                let output = in_a_console.or(ARROWS.iter().find_map(|arrow| rest.strip_prefix(arrow)));
                (!inputs.is_empty()).then(|| Written {
                    inputs,
                    outputs: output.and_then(answer).into_iter().collect(),
                    kept: None,
                })
            }));
        }
    }
    found
}

/// Those that a sentence gives by name, as in "For n = 3 it is 6". They only show the types.
pub(super) fn mentioned(text: &str, first_parameter: &str) -> Vec<Written> {
    let opening = format!(" {first_parameter} =");
    let inputs = text
        .match_indices(&opening)
        .take(MOST_EXAMPLES)
        .map(|(at, _)| values(text[at..].lines().next().unwrap_or_default()).0);
    inputs.filter(|inputs| !inputs.is_empty()).map(|inputs| Written { inputs, ..Written::default() }).collect()
}

/// `None` unless it is a value by itself. Some judges print a list with no brackets.
fn answer(mut text: &str) -> Option<Value> {
    let value = crate::problem::literal::value(&mut text).ok()?;
    let rest = text.split('\n').next().unwrap_or_default().trim_start_matches([',', ' ']);
    (!rest.starts_with(|next: char| next.is_ascii_digit() || "-+*/[\"'".contains(next))).then_some(value)
}

fn kept(output: &str) -> Option<Value> {
    let (_, items) = output.trim_start().lines().next()?.split_once('[')?;
    answer(&format!("[{}]", items.split(['_', ']']).next()?))
}

/// Whether the examples call a class's methods one after another.
pub(super) fn are_of_a_class(text: &str) -> bool {
    inputs(text)
        .iter()
        .any(|(input, rest)| input.trim_start().starts_with("[\"") && input.contains("[[") && rest.contains("[null"))
}

/// Whether they write a tree level by level.
pub(super) fn are_of_nodes(text: &str) -> bool {
    inputs(text).iter().any(|(input, _)| input.contains(",null") || input.contains(", null"))
}
