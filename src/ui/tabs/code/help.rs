//! "Where is the mistake?": one button, which gives away a little more each time.

use yew::prelude::*;

use super::progress::waiting;
use crate::browser::{display, focus};
use crate::judge::Mend;
use crate::state::code::{CodeAction, CodeState, Help, Job, Notice, Report, Shown};
use crate::ui::events::sending;
use crate::ui::widgets::{button, text_with_code};
use crate::words::{Message, message};

pub fn help(code: &CodeState, to_the_method: &Html, send: &Callback<CodeAction>) -> Html {
    if code.current_report().and_then(Report::failure_to_mend).is_none() {
        return Html::default();
    }
    let help = code.current_help();
    let is_searching = code.task.as_ref().is_some_and(|task| task.job == Job::Hinting);
    let offer = help.map_or(Some(message!("Where is the mistake?")), Help::offer).filter(|_| !is_searching);
    let was_asked_for = help.is_some() || matches!(code.notice, Some(Notice::Stopped));
    let change = help.filter(|help| help.shown == Shown::Change).and_then(Help::mend).zip(code.submission().ok());
    let change = change.map(|(mend, submission)| difference(mend, &submission.solution.source));
    let at_the_faulty_step = code.playback.as_ref().is_some_and(|playback| {
        playback.stepping.faulty_step.as_ref().is_some_and(|faulty| faulty.step == playback.step_view.step)
    });
    let is_told_by_the_step = |help: &Help| at_the_faulty_step && help.shown == Shown::Step && help.lines().is_none();
    let shows_the_method = help.is_some_and(|help| help.shown == Shown::Change && help.mend().is_none());
    html! {
        <HelpBox next={offer.clone().filter(|_| was_asked_for)}>
            if is_searching {
                { waiting(code, send) }
            } else if let Some(offer) = &offer {
                { button(offer, "primary once", Some(sending(send, CodeAction::Help))) }
            } else if shows_the_method && code.draft().our_solution().is_some() {
                { button(&message!("Step through ours"), "primary once", Some(sending(send, CodeAction::StepThroughOurs))) }
            } else if shows_the_method {
                { to_the_method.clone() }
            }
            <p role="status">{ help.filter(|help| !is_told_by_the_step(help)).map(|help| text_with_code(&help.says())) }</p>
            { change }
        </HelpBox>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    /// The button's label, once help has been asked for.
    next: Option<Message>,
    children: Html,
}

/// A search or a recording takes the button away. The next one gets the focus, unless that has gone elsewhere since.
#[component]
fn HelpBox(Props { next, children }: &Props) -> Html {
    let node = use_node_ref();
    let drawn = node.clone();
    use_effect_with(next.clone(), move |next| {
        if let Some(help) = drawn.cast::<web_sys::Element>().filter(|help| next.is_some() && focus::is_around(help)) {
            focus::give_in_place(help.query_selector("button").ok().flatten());
            display::reveal(&help);
        }
    });
    html! { <div class="help" data-testid="help" ref={node}>{ children.clone() }</div> }
}

/// A line that is only added is shown under the one that it follows, so that its margin can be seen.
fn difference(mend: &Mend, source: &str) -> Html {
    let [old, new] = mend.difference(source);
    let above =
        source.lines().take(mend.lines.start - 1).filter(|line| old.is_empty() && !line.trim().is_empty()).last();
    let indent = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin =
        old.iter().chain(&new).chain(&above).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let shown = |line: &str, others: &[&str]| match (others, line.get(margin..).unwrap_or("")) {
        ([other], line) if old.len() == new.len() => marked(line, other.get(margin..).unwrap_or("")),
        (_, line) => html! { line },
    };
    let kept = above.map(|line| html! { <span>{ shown(line, &[]) }</span> });
    let removed = old.iter().map(|line| html! { <del>{ shown(line, &new) }</del> });
    let added = new.iter().map(|line| html! { <ins>{ shown(line, &old) }</ins> });
    html! { <pre translate="no">{ kept.into_iter().chain(removed).chain(added).collect::<Html>() }</pre> }
}

/// `line`, with the words in which it differs from `other` marked.
fn marked(line: &str, other: &str) -> Html {
    let [own, others] = [line, other].map(words);
    let start = own.iter().zip(&others).take_while(|(one, other)| one == other).count();
    let pairs = own[start..].iter().rev().zip(others[start..].iter().rev());
    let end = own.len() - pairs.take_while(|(one, other)| one == other).count();
    html! { <>{ own[..start].concat() }<mark>{ own[start..end].concat() }</mark>{ own[end..].concat() }</> }
}

/// Each name, number or operator, and each other character.
fn words(line: &str) -> Vec<String> {
    let is_a_word = |pair: [char; 2]| pair.iter().all(|&letter| letter.is_alphanumeric() || letter == '_');
    let is_an_operator = |pair: [char; 2]| pair.iter().all(|&letter| "<>=!+-*/&|".contains(letter));
    let letters = Vec::from_iter(line.chars());
    letters
        .chunk_by(|&one, &next| is_a_word([one, next]) || is_an_operator([one, next]))
        .map(String::from_iter)
        .collect()
}
