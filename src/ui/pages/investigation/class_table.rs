//! A class's predictions, results and rules, and the replay of one game.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::pond::{PondView, record};
use crate::browser::locale::{self, say};
use crate::browser::{display, files};
use crate::investigation::{Challenge, Journal};
use crate::state::class::investigation::class::{Action, Class, Who};
use crate::state::class::investigation::{columns, csv, names};
use crate::ui::events::sending;
use crate::ui::tabs::player_controls;
use crate::ui::widgets::{Icon, button, dialog, icon_button, paragraph, part, row, text};
use crate::words::{Message, message, plural};

pub fn table(class: &Class, send: &Callback<Action>) -> Html {
    if class.hand_ins.is_empty() {
        return Html::default();
    }
    let challenges = columns(&class.hand_ins);
    let scanned = class.gathered.last.as_ref().filter(|_| class.gathered.is_from_address);
    let line = |(journal, name): (&Journal, Message)| {
        let is_scanned = scanned.is_some_and(|scanned| scanned.is_same_pupil(journal));
        let twin = class.hand_ins.iter().find(|other| other.id == journal.id && other.name != journal.name);
        let rule = journal.best_rule().map(|(rule, holds)| {
            let (class, verdict) =
                if holds { ("right", message!("holds")) } else { ("wrong", message!("does not hold")) };
            html! { <><code translate="no">{ rule }</code>{ " " }<b {class}>{ text(&verdict) }</b></> }
        });
        html! {
            <tr data-testid="hand-in" aria-current={is_scanned.then_some("true")}>
                <th scope="row">
                    <span translate="no">{ text(&name) }</span>
                    { twin.map(|other| html! { <small>{ text(&message!("same work as “{other}”", other = other.shown_name())) }</small> }) }
                </th>
                { challenges.iter().map(|&challenge| html! { <td>{ result(journal, &name, challenge, send) }</td> }).collect::<Html>() }
                <td class="rule-given">{ rule }</td>
                <td class="once">{ icon_button(Icon::Close, &message!("Remove the work of {name}", name), Some(sending(send, Action::Remove(Some(Who::of(journal)))))) }</td>
            </tr>
        }
    };
    let headings = [message!("Pupil")].into_iter().chain(challenges.iter().map(|challenge| challenge.name()));
    let journals = class.hand_ins.clone();
    let save = send.reform(move |()| {
        Action::Trouble(files::save("class.csv", "text/csv", &csv(&journals, &*locale::current())).err())
    });
    let title = plural!("{count} hand-in", "{count} hand-ins", count = class.hand_ins.len());
    part(
        &title,
        vec![
            row(vec![
                button(&message!("Save as CSV"), "once", Some(save)),
                button(&message!("Remove all"), "once", Some(sending(send, Action::Ask(true)))),
                html! { if class.is_asking { { confirmation(send) } } },
                paragraph(
                    "quiet",
                    &message!(
                        "Each entry is a prediction, and then the moves that it took. Press those to replay the game."
                    ),
                ),
            ]),
            html! {
                <div class="card roll" tabindex="0" role="group" aria-label={say(&title)}>
                    <table class="results">
                        <thead>
                            <tr>
                                { headings.map(|name| html! { <th scope="col">{ text(&name) }</th> }).collect::<Html>() }
                                <th scope="col" class="rule-given">{ text(&message!("Rule")) }</th>
                                <td />
                            </tr>
                        </thead>
                        <tbody>{ class.hand_ins.iter().zip(names(&class.hand_ins)).map(line).collect::<Html>() }</tbody>
                    </table>
                </div>
            },
        ],
    )
}

/// Scrolls the table, and not the page, to the hand-in that was scanned.
pub fn show_scanned() {
    let (Some(roll), Some(row)) = (display::find(".roll"), display::find(".roll tr[aria-current]")) else { return };
    let headings = display::find(".roll thead").map_or(0, |headings| headings.client_height());
    roll.scroll_to_with_x_and_y(0.0, (row.unchecked_ref::<HtmlElement>().offset_top() - headings).into());
}

fn confirmation(send: &Callback<Action>) -> Html {
    let warning =
        message!("Once you leave this page, they cannot be put back. Save the CSV first if you need the results.");
    let remove = button(&message!("Remove all"), "primary", Some(sending(send, Action::Remove(None))));
    dialog(&message!("Remove all"), sending(send, Action::Ask(false)), vec![paragraph("", &warning), remove])
}

fn result(journal: &Journal, name: &Message, challenge: Challenge, send: &Callback<Action>) -> Option<Html> {
    let attempt = journal.attempt(challenge)?;
    let moves = attempt.won.as_ref().map(Vec::len);
    let label = message!("Replay the game of {name}: {teams}", name, teams = challenge.name());
    let unfinished = attempt.unfinished().map(|game| game.made.len());
    let who = Who::of(journal);
    let replay = send.reform(move |_| Action::Replay(Some((who.clone(), challenge))));
    Some(html! {
        <>
            <span class={(moves.is_some() && attempt.prediction == moves).then_some("right")}>{ attempt.prediction.map_or("–".to_owned(), |moves| moves.to_string()) }</span>
            { " → " }
            if let Some(moves) = moves.or(unfinished) {
                <button class={classes!("button", unfinished.map(|_| "unfinished"))} title={say(&label)} onclick={replay}>{ moves }</button>
            } else {
                { "–" }
            }
            if unfinished.is_some() { <small>{ text(&message!("unfinished")) }</small> }
            if attempt.hints > 0 { <small>{ text(&hints(attempt.hints)) }</small> }
        </>
    })
}

fn hints(count: usize) -> Message {
    plural!("{count} hint", "{count} hints", count = count)
}

pub fn replay(class: &Class, send: &Callback<Action>) -> Option<Html> {
    let replay = class.replay.as_ref()?;
    let game = replay.shown();
    let title = message!("{first} · {second}", first = replay.name, second = game.challenge.name());
    let content = vec![
        html! { <PondView game={game.clone()} animation={replay.animation} /> },
        html! { <div class="controls">{ player_controls(&replay.player, &send.reform(Action::Player)) }</div> },
        record(&game),
    ];
    Some(dialog(&title, sending(send, Action::Replay(None)), content))
}
