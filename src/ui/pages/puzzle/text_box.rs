//! The puzzle as text: the box, files, and what the reader has to say.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::effects::open_file;
use crate::browser::language::say;
use crate::puzzles::{Kind, Puzzle};
use crate::state::document::{Cause, DocumentAction, Refusal};
use crate::state::page::{Action, DialogAction};
use crate::ui::events::picking;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{alert, button, file_button, text};
use crate::words::{Message, clipped, message, sentences, verbatim};

/// A box that holds more than this stalls the page at every edit, so it gets a summary instead.
const MOST_VALUES_SHOWN: usize = 12_000;
const MOST_BYTES_SHOWN: usize = 250_000;
const MOST_NOTES: usize = 6;

/// The refusal of anything but what was typed, which has its place under the box.
pub fn notice(view: PageView) -> Html {
    let refusal = view.page.document.refusal.as_ref().filter(|refusal| refusal.cause != Cause::Typing);
    refusal.map(|refusal| refused(view, refusal)).unwrap_or_default()
}

pub fn section(view: PageView) -> Html {
    let document = &view.page.document;
    let refusal = document.refusal.as_ref().filter(|refusal| refusal.cause == Cause::Typing);
    let reading = match refusal {
        Some(refusal) => refused(view, refusal),
        None => text(&sentences(&document.notes[..document.notes.len().min(MOST_NOTES)])),
    };
    let opening = view.send.clone();
    html! {
        <section class="input" aria-label={say(&message!("The puzzle as text"))}>
            <label for="puzzle-input">{ text(&message!("Puzzle input")) }</label>
            <TextBox
                puzzle={document.puzzle().clone()}
                typed={document.typed.clone()}
                is_refused={refusal.is_some()}
                send={view.send.clone()}
            />
            <div class="row">
                { file_button(&message!("Open file"), Callback::from(move |file| open_file(file, &opening))) }
                { button(&message!("Save"), "", view.on(Action::Dialog(DialogAction::OpenSave))) }
            </div>
            <div id="reading" class="quiet">{ reading }</div>
        </section>
    }
}

/// With a way to the puzzle that the text was meant for.
fn refused(view: PageView, refusal: &Refusal) -> Html {
    let offer = refusal.fault.belongs_to.and_then(Kind::named).map(|other| {
        button(&message!("Open it in “{title}”", title = other.about().title), "", view.on(Action::OpenWhereMeant))
    });
    let dismiss = view.on_if(refusal.cause != Cause::Typing, Action::Document(DocumentAction::Dismiss));
    alert(&refusal.fault.to_message(), offer.unwrap_or_default(), dismiss)
}

#[derive(Properties, PartialEq)]
struct Props {
    puzzle: Puzzle,
    typed: Option<Rc<str>>,
    is_refused: bool,
    send: Callback<Action>,
}

/// A component, so that the puzzle is written out again only when it has changed.
#[component]
fn TextBox(Props { puzzle, typed, is_refused, send }: &Props) -> Html {
    let shown = match typed {
        Some(typed) if typed.len() <= MOST_BYTES_SHOWN => Some(typed.to_string()),
        _ => (puzzle.size() * puzzle.rows() <= MOST_VALUES_SHOWN).then(|| puzzle.to_string()),
    };
    let placeholder = shown.is_none().then(|| say(&summary(puzzle)));
    let value = shown.unwrap_or_default();
    let rows = value.lines().take(4).count().max(1 + value.len() / 90).min(4);
    let send = send.reform(Action::Document);
    html! {
        <textarea
            id="puzzle-input"
            rows={rows.to_string()}
            spellcheck="false"
            autocapitalize="off"
            {placeholder}
            aria-invalid={is_refused.then_some("true")}
            aria-describedby="reading"
            {value}
            oninput={send.reform(type_text)}
            onpaste={picking(&send, paste_huge)}
            onblur={send.reform(|_| DocumentAction::LeaveTextBox)}
        />
    }
}

fn summary(puzzle: &Puzzle) -> Message {
    message!(
        "{size}, too many to show here: {start} Edit them on the board, or paste another puzzle.",
        size = (puzzle.kind().about().count)(puzzle.size()),
        start = verbatim(puzzle.piece(12).map(|piece| clipped(&piece.to_string(), 20)).unwrap_or_default())
    )
}

fn type_text(event: InputEvent) -> DocumentAction {
    let is_keystroke =
        event.data().map_or_else(|| event.input_type().starts_with("delete"), |data| data.chars().count() == 1);
    DocumentAction::Type { text: event.target_unchecked_into::<HtmlTextAreaElement>().value().into(), is_keystroke }
}

/// Text too long for the box goes past it.
fn paste_huge(event: Event) -> Option<DocumentAction> {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok();
    let huge = pasted.filter(|pasted| pasted.len() > MOST_BYTES_SHOWN)?;
    event.prevent_default();
    Some(DocumentAction::Type { text: huge.into(), is_keystroke: false })
}
