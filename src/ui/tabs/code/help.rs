//! "Where is the mistake?": one button, which gives away a little more each time.

use yew::prelude::*;

use super::progress::waiting;
use crate::state::code::{CodeAction, CodeState, Help, Job, Report, Shown};
use crate::ui::events::sending;
use crate::ui::widgets::{button, text_with_code};
use crate::words::message;

pub fn help(code: &CodeState, send: &Callback<CodeAction>) -> Html {
    if code.current_report().and_then(Report::failure_to_mend).is_none() {
        return Html::default();
    }
    let help = code.current_help();
    let offer = help.map_or(Some(message!("Where is the mistake?")), Help::offer);
    let change = help.filter(|help| help.shown == Shown::Change).and_then(Help::mend).zip(code.submission().ok());
    let change = change.map(|(mend, submission)| {
        let lines = Vec::from_iter(mend.changed_lines(&submission.solution.source));
        // A change may be one of indentation alone.
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let shown = lines.iter().flat_map(|&(old, new)| [old, new]).filter(|line| !line.is_empty());
        let margin = shown.map(indent).min().unwrap_or(0);
        let lines =
            Vec::from_iter(lines.iter().map(|&(old, new)| [old, new].map(|line| line.get(margin..).unwrap_or(""))));
        let removed = lines.iter().map(|[old, new]| html! { <del>{ marked(old, new) }</del> });
        let added = lines.iter().map(|[old, new]| html! { if !new.is_empty() { <ins>{ marked(new, old) }</ins> } });
        html! { <pre translate="no">{ removed.chain(added).collect::<Html>() }</pre> }
    });
    html! {
        <div class="help" data-testid="help">
            if code.task.as_ref().is_some_and(|task| task.job == Job::Hinting) {
                { waiting(code, send) }
            } else {
                { offer.map(|offer| button(&offer, "primary once", Some(sending(send, CodeAction::Help)))) }
            }
            <p role="status">{ help.map(|help| text_with_code(&help.says())) }</p>
            { change }
        </div>
    }
}

/// `line`, with the part in which it differs from `other` marked.
fn marked(line: &str, other: &str) -> Html {
    fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(one, other)| one == other).map(|(letter, _)| letter.len_utf8()).sum()
    }
    let (before, rest) = line.split_at(shared(line.chars().zip(other.chars())));
    let same_end = shared(rest.chars().rev().zip(other[before.len()..].chars().rev()));
    let (own, after) = rest.split_at(rest.len() - same_end);
    html! { <>{ before }<mark>{ own }</mark>{ after }</> }
}
