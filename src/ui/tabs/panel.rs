//! The strip of tabs, and the panel of the one that is open.

use yew::prelude::*;

use super::layout::TabLayout;
use super::{code, lessons, patterns, play, stage, tree, why};
use crate::browser::locale::say;
use crate::puzzles::TabId;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::{Tab, tab_title};
use crate::ui::page_view::PageView;
use crate::ui::widgets::text;
use crate::words::message;

/// The `id` of a tab's button.
pub fn tab_element(tab: TabId) -> String {
    format!("tab-{}", tab.in_strip() as usize)
}

pub fn strip(view: PageView) -> Html {
    let button = |tab: TabId| {
        let is_open = tab == view.page.tabs.id().in_strip();
        html! {
            <button
                role="tab"
                id={tab_element(tab)}
                aria-selected={is_open.to_string()}
                aria-controls="panel"
                tabindex={if is_open { "0" } else { "-1" }}
                onclick={view.send.reform(move |_| Action::OpenTab(tab))}
            >
                { text(&tab_title(tab)) }
            </button>
        }
    };
    html! {
        <div role="tablist" aria-label={say(&message!("Views"))}>
            { view.page.offered_tabs().into_iter().map(button).collect::<Html>() }
        </div>
    }
}

fn layout(view: PageView) -> TabLayout {
    match view.page.tabs.open() {
        Tab::Answer(_) => {
            TabLayout::new("alone", vec![stage::rule(view), stage::card(view, Html::default(), Html::default())])
        }
        Tab::Play(tab) => play::tab(view, tab),
        Tab::Tree(tab) => tree::tab(view, tab),
        Tab::Patterns(tab) => patterns::tab(view, tab),
        Tab::Lessons(tab) => lessons::tab(view, tab),
        Tab::Why(tab) => why::tab(view, tab),
        Tab::Code(tab) => code::tab(view, tab),
    }
}

/// Only what fills the screen, for a board that is part of another page.
pub fn workspace(view: PageView) -> Html {
    let TabLayout { class, screen, .. } = layout(view);
    html! { <div class={classes!("workspace", class)}>{ screen }</div> }
}

/// The part that fills the screen, and any that follows it.
pub fn panel(view: PageView) -> (Html, Option<Html>) {
    let TabLayout { class, screen, more } = layout(view);
    let has_strip = !view.page.view.is_embedded;
    // Named after its tab, "Algorithms", it would be mistaken for the field "Algorithm" inside it.
    let (name, key) = (say(&view.page.document.kind().about().title), view.page.tabs.id() as usize);
    let panel = html! {
        <div id="panel" role={has_strip.then_some("tabpanel")} aria-label={has_strip.then_some(name)}>
            <div key={key} class={classes!("workspace", class)}>{ screen }</div>
        </div>
    };
    (panel, more.map(|more| html! { <div key={key} class="more">{ more }</div> }))
}
