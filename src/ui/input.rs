//! The puzzle as text: the box, files, and what the reader has to say.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, File, HtmlTextAreaElement};
use yew::prelude::*;

use super::desk::Desk;
use super::hooks::{use_after_render, use_local};
use super::widgets::{alert, button, file_button};
use crate::browser::{files, keeper};
use crate::puzzles::registry::kind;
use crate::words::{clipped, counted};
use crate::workbench::bench::{Action, Cause};
use crate::workbench::link::Link;

/// A box that holds more than this stalls the page at every edit, so it gets a summary instead.
const MOST_CELLS_SHOWN: usize = 12_000;
const MOST_BYTES_SHOWN: usize = 250_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub on_save: Callback<()>,
}

pub async fn open_file(file: File, send: Callback<Action>) {
    send.emit(files::read_puzzle(&file).await.map_or_else(Action::Refuse, |text| Action::Load(text.into())));
}

pub fn save_text(desk: &Desk) -> Callback<()> {
    let puzzle = desk.puzzle().clone();
    Callback::from(move |()| {
        files::save(&format!("{}.txt", puzzle.kind().slug), "text/plain", &format!("{puzzle}\n")).unwrap_or_default()
    })
}

/// The refusal, if there is one and it `belongs` here, with a way to the puzzle it was meant for.
pub fn refusal(desk: &Desk, belongs: fn(Cause) -> bool) -> Html {
    let Some(refusal) = desk.bench.refusal.as_ref().filter(|refusal| belongs(refusal.cause)) else {
        return Html::default();
    };
    let offer = refusal.fault.belongs_to.and_then(kind).map(|other| {
        let text = refusal.text.clone();
        button(
            &format!("Open it in “{}”", other.title),
            "",
            Some(Callback::from(move |()| keeper::visit(Link::to(other, text.to_string())))),
        )
    });
    alert(
        &refusal.fault.to_string(),
        offer.unwrap_or_default(),
        (refusal.cause != Cause::Typing).then(|| desk.on(Action::Dismiss)),
    )
}

#[component]
pub fn Input(Props { desk, on_save }: &Props) -> Html {
    let node = use_node_ref();
    let keystrokes = use_local(|| None);
    let (bench, puzzle) = (&desk.bench, desk.puzzle());
    let own_text = use_memo(puzzle.clone(), |puzzle| {
        (puzzle.size() * puzzle.kind().rows <= MOST_CELLS_SHOWN).then(|| puzzle.to_string())
    });
    let typed = bench.typed.as_deref().filter(|typed| typed.len() <= MOST_BYTES_SHOWN);
    let text = typed.or(own_text.as_deref()).map(str::to_owned);
    let summary = text.is_none().then(|| {
        let start = puzzle.piece(12).map(|piece| clipped(&piece.to_string(), 20)).unwrap_or_default();
        format!(
            "{}, too many to show here: {start} Edit them on the board, or paste another puzzle.",
            counted(puzzle.size(), bench.kind().unit)
        )
    });
    let (area, text) = (node.clone(), text.unwrap_or_default());
    let lines = (text.lines().take(4).count().max(1 + text.len() / 90)).min(4).to_string();
    use_after_render(Callback::from(move |()| {
        if let Some(area) = area.cast::<HtmlTextAreaElement>().filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    }));

    let enter = desk.send.reform(|(text, gesture): (String, _)| Action::Type(text.into(), gesture));
    let oninput = {
        let (desk, keystrokes) = (desk.clone(), keystrokes.clone());
        enter.reform(move |event: InputEvent| {
            // A run of keystrokes is undone as one, and a paste by itself.
            let is_keystroke =
                event.data().map_or_else(|| event.input_type().starts_with("delete"), |data| data.chars().count() == 1);
            let gesture = is_keystroke.then(|| *keystrokes.quietly().get_or_insert_with(|| desk.new_gesture()));
            (event.target_unchecked_into::<HtmlTextAreaElement>().value(), gesture)
        })
    };
    let onpaste = Callback::from(move |event: Event| {
        let pasted =
            event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(huge) = pasted.filter(|pasted| pasted.len() > MOST_BYTES_SHOWN) {
            event.prevent_default();
            enter.emit((huge, None));
        }
    });
    let send = desk.send.clone();
    let is_refused = bench.refusal.as_ref().is_some_and(|refusal| refusal.cause == Cause::Typing);
    let notes = if is_refused {
        String::new()
    } else {
        bench.notes.iter().take(6).map(String::as_str).collect::<Vec<_>>().join(" ")
    };
    html! {
        <section class="input" aria-label="The puzzle as text">
            <label for="puzzle-input">{ "Puzzle input" }</label>
            <textarea
                id="puzzle-input"
                ref={node}
                rows={lines}
                spellcheck="false"
                autocapitalize="off"
                placeholder={summary}
                aria-invalid={is_refused.then_some("true")}
                aria-describedby="reading"
                {oninput}
                {onpaste}
                onblur={keystrokes.on(|gesture, _| *gesture = None)}
            />
            <div class="row">
                { file_button("Open file", Callback::from(move |file| spawn_local(open_file(file, send.clone())))) }
                { button("Save", "", Some(on_save.clone())) }
            </div>
            <div id="reading" class="quiet">{ notes }{ refusal(desk, |cause| cause == Cause::Typing) }</div>
        </section>
    }
}
