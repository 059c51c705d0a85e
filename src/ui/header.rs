//! The bar at the top of every page.

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dialogs::keys;
use super::hooks::{Target, closest, use_event, use_local};
use super::widgets::{Icon, icon_button, logo};
use crate::browser::display::{self, THEMES};
use crate::browser::keeper;
use crate::puzzles::registry::KINDS;
use crate::workbench::link::Route;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Option<Route>,
    pub is_projected: bool,
    pub on_project: Callback<bool>,
}

#[component]
pub fn Header(props: &Props) -> Html {
    let shows_keys = use_local(|| false);
    let asked = shows_keys.clone();
    use_event(
        Target::Window,
        "keydown",
        Callback::from(move |event: Event| {
            if event.unchecked_ref::<KeyboardEvent>().key() == "?"
                && closest(&event, "textarea, dialog, input[type=text]:not([data-cell])").is_none()
            {
                event.prevent_default();
                asked.update(|shown| *shown = true);
            }
        }),
    );

    let current = match &props.route {
        Some(Route::Puzzle(link)) => link.kind.slug,
        Some(Route::Notebook) => "notebook",
        _ => "",
    };
    let places = KINDS.iter().map(|kind| (kind.slug, kind.short_title));
    let link = |(slug, title): (&str, &str)| {
        html! {
            <a href={format!("#/{slug}")} aria-current={(slug == current).then_some("page")}>{ title }</a>
        }
    };
    let (theme, is_projected) = (display::theme(), props.is_projected);
    let next_theme = (theme + 1) % THEMES.len();
    let theme_label = format!("Theme: {}. Change to {}", THEMES[theme], THEMES[next_theme]);
    html! {
        // Writing the address before a link is followed keeps the latest edit in Back.
        <header class="top" onclick={|_| keeper::flush()}>
            <a class="brand" href="#/">{ logo() }{ "Pondhop" }</a>
            <nav aria-label="Puzzles">{ places.map(link).collect::<Html>() }</nav>
            <div class="row">
                <a class="button plain" href="#/notebook" aria-current={(current == "notebook").then_some("page")}>
                    { "Notebook" }
                </a>
                { icon_button([Icon::Contrast, Icon::Sun, Icon::Moon][theme], &theme_label, Some(shows_keys.on(move |_, ()| display::choose_theme(next_theme)))) }
                { icon_button(Icon::Expand, if is_projected { "Leave full screen" } else { "Full screen" }, Some(props.on_project.reform(move |()| !is_projected))) }
                { icon_button(Icon::Question, "Keyboard shortcuts", Some(shows_keys.on(|shown, ()| *shown = true))) }
            </div>
            if *shows_keys.get() { { keys::dialog(shows_keys.on(|shown, ()| *shown = false)) } }
        </header>
    }
}
