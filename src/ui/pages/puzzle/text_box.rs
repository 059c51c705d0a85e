//! The puzzle as text: the box, files, and what the reader has to say.

use std::rc::Rc;

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::alternatives;
use super::effects::open_file;
use crate::browser::clock;
use crate::browser::locale::say;
use crate::browser::strings;
use crate::input::{MAX_SOURCE_BYTES, code_refusal};
use crate::puzzles::{Kind, Puzzle, TabId};
use crate::state::code::is_of_an_unknown_problem;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::work::Refusal;
use crate::state::puzzle::page::{Action, DialogAction};
use crate::state::puzzle::tabs::TabAction;
use crate::ui::events::picking;
use crate::ui::hooks::use_locale;
use crate::ui::page_view::PageView;
use crate::ui::tabs::code::any_problem_button;
use crate::ui::tabs::{answer, leads};
use crate::ui::widgets::{alert, all, button, file_button, mending_field, menu, menu_of, row, text, toast};
use crate::words::{Message, clipped, message, sentences, verbatim};

/// A box that holds more than this stalls the page at every edit, so it gets a summary instead.
const MOST_VALUES_SHOWN: usize = 12_000;
const MOST_BYTES_SHOWN: usize = 250_000;
const MOST_NOTES: usize = 6;

/// The refusal of an edit, a file or a link. Refused text has its place under the box, if there is one.
pub fn notice(view: PageView) -> Html {
    let document = &view.page.document;
    let homeless = document.work().mistake.as_ref().filter(|_| view.page.view.is_embedded);
    let Some(refusal) = document.refusal.as_ref().or(homeless) else { return Html::default() };
    let dismiss = view.on_if(document.refusal.is_some(), Action::Document(DocumentAction::Dismiss));
    let said = document.mistake_message().filter(|_| document.refusal.is_none());
    toast(alert(&said.unwrap_or_else(|| refusal.fault.to_message()), way_to_its_puzzle(view, refusal), dismiss))
}

pub fn section(view: PageView) -> Html {
    let document = &view.page.document;
    let mistake = document.work().mistake.as_ref();
    let reading = match mistake {
        Some(mistake) => ways_to_mend(view, mistake),
        None if view.page.is_reading() => text(&message!("Reading the text…")),
        None => text(&sentences(&document.notes[..document.notes.len().min(MOST_NOTES)])),
    };

    html! {
        <section class={classes!("input", mistake.map(|_| "refused"))} aria-label={say(&message!("The puzzle as text"))}>
            <label for="puzzle-input">{ text(&message!("Puzzle input")) }</label>
            <TextBox
                puzzle={document.puzzle().clone()}
                typed={document.typed.clone()}
                mistake={mistake.cloned()}
                send={view.send.clone()}
            />
            { sources(view) }
            <div class="reading">
                <div class="findings">
                    if !leads(view.page) { { answer(view) } }
                    <div id="reading" class="quiet">{ reading }</div>
                </div>
                { alternatives::section(view) }
            </div>
        </section>
    }
}

/// The other ways to come by a puzzle, and to keep one.
fn sources(view: PageView) -> Html {
    let examples = view.page.document.kind().about().examples;
    let titles: Vec<Message> = examples.iter().map(|example| example.title.clone()).collect();
    let load = view.send.reform(|index: usize| Action::Document(DocumentAction::Load(examples[index].text.into())));
    let random = view.send.reform(|()| Action::Dialog(DialogAction::OpenRandom { seed: clock::random_seed() }));
    let opening = view.send.clone();
    let rest = all(vec![
        button(&message!("Random"), "plain", Some(random)),
        file_button(&message!("Open file"), Callback::from(move |file| open_file(file, &opening))),
        button(&message!("Save"), "plain", view.on(Action::Dialog(DialogAction::OpenSave))),
        button(&message!("Export"), "plain", view.on(Action::Dialog(DialogAction::OpenExport))),
        button(&message!("Hide the answers"), "plain", view.on_if(!view.page.view.hides_answers, Action::HideAnswer)),
    ]);
    row(vec![menu(&message!("Examples"), &titles, &load), menu_of(&message!("More"), rest)])
}

fn way_to_its_puzzle(view: PageView, refusal: &Refusal) -> Html {
    let is_solution = refusal.text.len() <= MAX_SOURCE_BYTES && code_refusal(&refusal.text).is_some();
    if is_solution && view.page.offered_tabs().contains(&TabId::Code) {
        let is_unknown = is_of_an_unknown_problem(&refusal.text);
        let open = view.on(Action::Tab(TabAction::OpenMistakeAsCode));
        return html! {
            <>
                if is_unknown { { any_problem_button(view, refusal.text.clone()) } }
                { button(&message!("Open it in “Your code”"), if is_unknown { "" } else { "primary" }, open) }
            </>
        };
    }
    let Some(other) = refusal.fault.belongs_to.and_then(Kind::named) else { return Html::default() };
    let label = message!("Open it in “{title}”", title = other.about().title);
    button(&label, "", view.on(Action::OpenWhereMeant(refusal.clone())))
}

fn ways_to_mend(view: PageView, mistake: &Refusal) -> Html {
    let mut ways = vec![way_to_its_puzzle(view, mistake)];
    if mistake.fits_the_box() {
        let has_place = mistake.fault.line().is_some();
        ways.extend(has_place.then(|| button(&message!("Go to the mistake"), "", view.on(Action::GoToMistake))));
    } else if let Some(piece) = mistake.piece() {
        let label = message!("Mend it here, and press Enter");
        ways.push(mending_field(&label, &mistake.text[piece], &view.send.reform(Action::MendPiece)));
    }
    ways.push(button(&message!("Discard the text"), "", view.on(Action::Document(DocumentAction::DiscardMistake))));
    let has_text = view.page.document.work().text_to_mend().is_some();
    alert(
        &view.page.document.mistake_message().unwrap_or_default(),
        if has_text { row(ways) } else { Html::default() },
        None,
    )
}

#[derive(Properties, PartialEq)]
struct Props {
    puzzle: Puzzle,
    typed: Option<Rc<str>>,
    mistake: Option<Refusal>,
    send: Callback<Action>,
}

/// A component, so that the puzzle is written out again only when it has changed.
#[component]
fn TextBox(Props { puzzle, typed, mistake, send }: &Props) -> Html {
    use_locale();
    let shown = match (mistake, typed) {
        (Some(mistake), _) if mistake.fits_the_box() => Ok(mistake.text.to_string()),
        (Some(_), _) => Err(message!("Your text is kept, but it is too long to show here.")),
        (None, Some(typed)) if typed.len() <= MOST_BYTES_SHOWN => Ok(typed.to_string()),
        _ if puzzle.size() * puzzle.rows() <= MOST_VALUES_SHOWN => Ok(puzzle.to_string()),
        _ => Err(summary(puzzle)),
    };
    let placeholder = shown.as_ref().err().map(say);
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
            aria-invalid={mistake.as_ref().map(|_| "true")}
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
    let is_one_key = event.data().is_some_and(|data| data.chars().count() == 1);
    let is_keystroke = is_one_key
        || event.is_composing()
        || !event.input_type().starts_with("insert")
        || event.input_type() == "insertLineBreak";
    DocumentAction::Type { text: event.target_unchecked_into::<HtmlTextAreaElement>().value().into(), is_keystroke }
}

/// Text too long for the box goes past it, with whatever the box held around the selection.
fn paste_huge(event: Event) -> Option<DocumentAction> {
    let huge = strings::pasted(event.unchecked_ref()).filter(|pasted| pasted.len() > MOST_BYTES_SHOWN)?;
    event.prevent_default();
    let text_box: HtmlTextAreaElement = event.target_unchecked_into();
    let held = JsString::from(text_box.value());
    let before = String::from(held.slice(0, text_box.selection_start().ok()??));
    let after = String::from(held.slice(text_box.selection_end().ok()??, held.length()));
    Some(DocumentAction::Type { text: [before, huge, after].concat().into(), is_keystroke: false })
}
