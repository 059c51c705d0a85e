//! The bar at the top of every page, and the list of keys that it opens.

use yew::prelude::*;

use crate::browser::autosave;
use crate::browser::language::say;
use crate::draw::{Picture, art};
use crate::puzzles::{KINDS, Kind};
use crate::state::autosave::Action as AutosaveAction;
use crate::state::keys::KEY_LIST;
use crate::state::link::Route;
use crate::state::shell::{Action, Shell, Theme};
use crate::ui::events::sending;
use crate::ui::widgets::{Icon, dialog, fact, facts, figure, icon_button, part, text};
use crate::words::message;

pub fn header(shell: &Shell, send: &Callback<Action>) -> Html {
    let route = shell.visit.as_ref().map(|visit| &visit.route);
    let link = |kind: &Kind| {
        let is_current = matches!(route, Some(Route::Puzzle(link)) if link.kind == *kind);
        html! {
            <a href={format!("#/{}", kind.about().slug)} aria-current={is_current.then_some("page")}>
                { text(&kind.about().short_title) }
            </a>
        }
    };
    let (theme_icon, theme) = match shell.theme {
        Theme::System => (Icon::Contrast, message!("Theme: system. Change to light")),
        Theme::Light => (Icon::Sun, message!("Theme: light. Change to dark")),
        Theme::Dark => (Icon::Moon, message!("Theme: dark. Change to system")),
    };
    let projection = if shell.is_projected { message!("Leave full screen") } else { message!("Full screen") };
    let logo = figure(&Picture { width: 52, height: 46, root: art::frog().at(24, 43) }, "logo", None);
    let on = |action| Some(sending(send, action));
    html! {
        // Writing the address before a link is followed lets the browser's own history list the latest edit.
        <header class="top" onclick={|_| autosave::send(AutosaveAction::Flush)}>
            <a class="brand" href="#/">{ logo }{ text(&message!("Pondhop")) }</a>
            <nav aria-label={say(&message!("Puzzles"))}>{ KINDS.iter().map(link).collect::<Html>() }</nav>
            <div class="row">
                <a class="button plain" href="#/notebook" aria-current={(route == Some(&Route::Notebook)).then_some("page")}>
                    { text(&message!("Notebook")) }
                </a>
                { icon_button(theme_icon, &theme, on(Action::NextTheme)) }
                { icon_button(Icon::Expand, &projection, on(Action::ToggleProjection)) }
                { icon_button(Icon::Question, &message!("Keyboard shortcuts"), on(Action::ShowKeys(true))) }
            </div>
            if shell.shows_keys { { key_list(sending(send, Action::ShowKeys(false))) } }
        </header>
    }
}

fn key_list(on_close: Callback<()>) -> Html {
    let groups = KEY_LIST.iter().map(|(title, keys)| {
        let keys: Vec<_> = keys.iter().map(|(key, effect)| fact(key, effect)).collect();
        part(title, vec![facts(&keys)])
    });
    dialog(&message!("Keyboard shortcuts"), on_close, groups.collect())
}
