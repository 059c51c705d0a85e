//! A live board within a chapter.

use yew::prelude::*;

use crate::browser::clock;
use crate::state::course::{Action, Slot};
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::page::{self, PuzzlePage};
use crate::state::puzzle::tabs::Tab;
use crate::ui::page_view::PageView;
use crate::ui::tabs::{method, workspace};
use crate::ui::widgets::{Icon, button, icon_button, text_field, trouble};
use crate::words::{Message, message};

/// More would stall a field of one line.
const LARGEST_SHOWN: usize = 2_000;

pub fn board(slot: &Slot, index: usize, extras: &[String], send: &Callback<Action>) -> Html {
    let Some(page) = &slot.page else { return Html::default() };
    let to_page = send.reform(move |action| Action::Page(index, action));
    let view = PageView { page, send: &to_page };
    let has = |extra: &str| extras.iter().any(|own| own == extra);
    let lessons = if let Tab::Lessons(tab) = page.tabs.open() { Some(tab) } else { None };
    html! {
        <div class="live" data-slot={index.to_string()}>
            { sketch(view, slot.generation, extras) }
            { input(view, renewal(&message!("Reset"), index, send)) }
            { lessons.filter(|tab| has("ladder") && !tab.ladder.rungs.is_empty()).map(|tab| method::ladder(view, tab)) }
            { lessons.and_then(|tab| tab.race.as_ref()).filter(|_| has("race")).map(|race| method::race(view, race)) }
        </div>
    }
}

/// The style sheet shows only the parts that are named among the `extras`.
pub fn sketch(view: PageView, generation: u32, extras: &[String]) -> Html {
    let classes = extras.iter().map(|extra| format!("with-{extra}"));
    html! { <div><div key={generation} class={classes!("sketch", classes.collect::<Vec<_>>())}>{ workspace(view) }</div></div> }
}

pub fn renewal(label: &Message, index: usize, send: &Callback<Action>) -> Html {
    button(label, "plain once", Some(send.reform(move |()| Action::Renew(index, clock::random()))))
}

/// The puzzle as text, with Undo and some more `buttons`.
pub fn input(view: PageView, buttons: Html) -> Html {
    let document = &view.page.document;
    let typing = |text: String| page::Action::Document(DocumentAction::Type { text: text.into(), is_keystroke: true });
    let undo = view.on_if(view.page.can_undo(), page::Action::Document(DocumentAction::Undo));
    let refusal = document.refusal.as_ref().map(|refusal| refusal.fault.to_message());
    html! {
        <>
            <div class="row entry">
                { text_field(&message!("Puzzle input"), shown(view.page), &view.send.reform(typing)) }
                { icon_button(Icon::Undo, &message!("Undo"), undo) }
                { buttons }
            </div>
            { trouble(document.mistake_message().as_ref()) }
            { trouble(refusal.as_ref()) }
        </>
    }
}

fn shown(page: &PuzzlePage) -> &str {
    let document = &page.document;
    let typed = document.work().mistake.as_ref().map(|mistake| &mistake.text).or(document.typed.as_ref());
    match typed {
        Some(text) => text,
        None if page.puzzle().size() <= LARGEST_SHOWN => document.text(),
        None => "",
    }
}
