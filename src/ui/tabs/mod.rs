//! The ways of looking at a puzzle. Each tab puts its own marks on the board.

mod answer;
mod compare;
mod lesson;
mod play;
mod study;
mod why;

use yew::prelude::*;

use super::desk::Desk;
use super::hooks::picking;
use super::pages::Page;
use crate::browser::display;

pub struct Tab {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub show: fn(Desk) -> Html,
}

static ANSWER: Tab = Tab { id: "", title: "Answer", show: |desk| html! { <answer::AnswerTab {desk} /> } };
static PLAY: Tab = Tab { id: "play", title: "Play it", show: |desk| html! { <play::PlayTab {desk} /> } };
static STUDY: [Tab; 3] = [
    Tab { id: "lesson", title: "Step through", show: |desk| html! { <lesson::LessonTab {desk} /> } },
    Tab { id: "compare", title: "Compare", show: |desk| html! { <compare::CompareTab {desk} /> } },
    Tab { id: "why", title: "Why", show: |desk| html! { <why::WhyTab {desk} /> } },
];

/// The tabs on offer, and the index of the one that is open. Those that would give the answer
/// away are left out while it is hidden.
fn offered(desk: &Desk) -> (Vec<&'static Tab>, usize) {
    let mut tabs = vec![&ANSWER];
    tabs.extend(desk.puzzle().game().map(|_| &PLAY));
    if !desk.view().hides_answers {
        tabs.extend(Page::of(desk.bench.kind()).tabs.iter().chain(&STUDY));
    }
    let open = tabs.iter().position(|tab| tab.id == desk.view().tab).unwrap_or(0);
    (tabs, open)
}

pub fn strip(desk: &Desk) -> Html {
    let (tabs, open) = offered(desk);
    let (ids, notes): (Vec<_>, _) = (tabs.iter().map(|tab| tab.id).collect(), desk.notes.clone());
    let choose = desk.on_view(move |view, index: usize| {
        notes.step.take();
        (view.tab, view.options) = (ids[index].to_owned(), String::new());
    });
    let count = tabs.len();
    let onkeydown = picking(&choose, move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowRight" => (open + 1) % count,
            "ArrowLeft" => (open + count - 1) % count,
            "Home" => 0,
            "End" => count - 1,
            _ => return None,
        };
        event.prevent_default();
        display::focus(None, &format!("#tab-{next}"));
        Some(next)
    });
    let tab = |(index, tab): (usize, &&Tab)| {
        html! {
            <button
                role="tab"
                id={format!("tab-{index}")}
                aria-selected={(index == open).to_string()}
                aria-controls="panel"
                tabindex={if index == open { "0" } else { "-1" }}
                onclick={choose.reform(move |_| index)}
            >
                { tab.title }
            </button>
        }
    };
    html! {
        <div role="tablist" aria-label="Views" {onkeydown}>{ tabs.iter().enumerate().map(tab).collect::<Html>() }</div>
    }
}

pub fn panel(desk: &Desk) -> Html {
    let (tabs, open) = offered(desk);
    let has_strip = !desk.view().is_embedded;
    html! {
        <div
            id="panel"
            role={has_strip.then_some("tabpanel")}
            aria-labelledby={has_strip.then(|| format!("tab-{open}"))}
        >
            { (tabs[open].show)(desk.clone()) }
        </div>
    }
}
