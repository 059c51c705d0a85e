//! The bar at the top of every page, and the list of keys that it opens.

use yew::prelude::*;

use super::events::{closest, sending};
use super::widgets::{Icon, button, dialog, fact, facts, figure, icon_button, menu_of, part, text};
use crate::browser::autosave;
use crate::browser::locale::{self, say};
use crate::draw::{Picture, art};
use crate::puzzles::{KINDS, Kind};
use crate::state::app::shell::{Action, Shell, Theme};
use crate::state::puzzle::autosave::Action as AutosaveAction;
use crate::state::puzzle::keys::KEY_LIST;
use crate::state::shared::link::Route;
use crate::words::{Message, message};

/// The two ends of a puzzle's bar, between which its page puts its own tabs and buttons.
#[derive(Clone, PartialEq)]
pub struct BarEnds {
    pub start: Html,
    pub end: Html,
}

/// For a page that is not a puzzle's.
pub fn header(shell: &Shell, send: &Callback<Action>) -> Html {
    let content = html! {
        <>
            { brand() }
            <nav class="row" aria-label={say(&message!("Puzzles"))}>
                { link(shell, "problems", &message!("Problems"), "button plain") }
                { link(shell, "learn", &message!("Learn"), "button plain") }
                { menu_of(&message!("More"), rest_of_site(shell, send)) }
                { projection(shell, send) }
            </nav>
        </>
    };
    bar("masthead", content)
}

/// The puzzles' pages would give a pupil's answers away, so it has no links to them.
pub fn pupils_header(shell: &Shell, send: &Callback<Action>) -> Html {
    let teacher = link(shell, "class", &message!("For the teacher"), "button plain");
    bar(
        "masthead",
        html! { <>{ brand() }<div class="row">{ menu_of(&message!("More"), html! { <>{ teacher }{ settings(shell, send) }</> }) }{ projection(shell, send) }</div></> },
    )
}

fn settings(shell: &Shell, send: &Callback<Action>) -> Html {
    let locale = |tag: String| {
        let (name, is_current) = (locale::name_of(&tag), tag == locale::tag());
        html! {
            <button
                class="button plain"
                lang={tag.clone()}
                translate="no"
                aria-current={is_current.then_some("true")}
                onclick={send.reform(move |_| Action::ChooseLocale(tag.clone()))}
            >
                { name }
            </button>
        }
    };
    html! {
        <>
            <hr />
            <div class="languages" role="group" aria-label={say(&message!("Language of the page"))}>
                { locale::tags().into_iter().map(locale).collect::<Html>() }
            </div>
            { button(&theme(shell), "plain", Some(sending(send, Action::NextTheme))) }
        </>
    }
}

fn rest_of_site(shell: &Shell, send: &Callback<Action>) -> Html {
    html! {
        <>
            { link(shell, "problem", &message!("Any problem"), "button plain") }
            { link(shell, "notebook", &message!("Notebook"), "button plain") }
            { link(shell, "investigate", &message!("The frogs investigation"), "button plain") }
            { link(shell, "class", &message!("Your class"), "button plain") }
            { link(shell, "worksheet", &message!("Worksheet"), "button plain") }
            { settings(shell, send) }
            { button(&message!("Keyboard shortcuts"), "plain", Some(sending(send, Action::ShowKeys(true)))) }
        </>
    }
}

/// A puzzle's page needs the room, so the rest of the site is in a menu under the puzzle's name.
pub fn ends(kind: Kind, shell: &Shell, send: &Callback<Action>) -> BarEnds {
    let puzzles = KINDS.iter().map(|kind| link(shell, kind.about().slug, &kind.about().title, "button plain"));
    let items = html! {
        <>
            { puzzles.collect::<Html>() }
            { link(shell, "problems", &message!("All problems"), "button plain") }
            <hr />
            { link(shell, "learn", &message!("Learn"), "button plain") }
            { rest_of_site(shell, send) }
        </>
    };
    let menu =
        html! { <nav aria-label={say(&message!("Puzzles"))}>{ menu_of(&kind.about().short_title, items) }</nav> };
    BarEnds { start: html! { <>{ brand() }{ menu }</> }, end: projection(shell, send) }
}

pub fn bar(class: &'static str, content: Html) -> Html {
    // Writing the address before a link is followed lets the browser's own history list the latest edit.
    let flush = |event: MouseEvent| {
        if closest(&event, "a").is_some() {
            autosave::send(AutosaveAction::Flush);
        }
    };
    html! { <header {class} onclick={flush}>{ content }</header> }
}

fn brand() -> Html {
    let logo = figure(&Picture { width: 52, height: 46, root: art::frog().at(24, 43) }, "logo", None);
    html! { <a class="brand" href="#/">{ logo }<span>{ text(&message!("Pondhop")) }</span></a> }
}

fn link(shell: &Shell, path: &str, label: &Message, class: &'static str) -> Html {
    let is_current = match shell.visit.as_ref().map(|visit| &visit.route) {
        Some(Route::Puzzle(link)) => link.kind.about().slug == path,
        Some(Route::Problem(_)) => path == "problem",
        route => route == Some(&Route::parse(path)),
    };
    html! { <a {class} href={format!("#/{path}")} aria-current={is_current.then_some("page")}>{ text(label) }</a> }
}

fn theme(shell: &Shell) -> Message {
    match shell.theme {
        Theme::System => message!("Theme: system. Change to light"),
        Theme::Light => message!("Theme: light. Change to dark"),
        Theme::Dark => message!("Theme: dark. Change to system"),
    }
}

fn projection(shell: &Shell, send: &Callback<Action>) -> Html {
    let toggle = Some(sending(send, Action::ToggleProjection));
    match shell.is_projected {
        true => icon_button(Icon::Contract, &message!("Leave full screen"), toggle),
        false => {
            html! { <span class="for-a-large-screen">{ icon_button(Icon::Expand, &message!("Full screen"), toggle) }</span> }
        }
    }
}

pub fn key_list(on_close: Callback<()>) -> Html {
    let groups = KEY_LIST.iter().map(|(title, keys)| {
        let keys: Vec<_> = keys.iter().map(|(key, effect)| fact(key, effect)).collect();
        part(title, vec![facts(&keys)])
    });
    dialog(&message!("Keyboard shortcuts"), on_close, groups.collect())
}
