//! The teacher's page: its store, the link that sets the lesson, and the ways to gather hand-ins.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use super::class_table;
use super::refresh::use_refresh;
use crate::browser::locale::{self, say};
use crate::browser::{address, clock, files, investigation, storage};
use crate::draw::charts::qr_code;
use crate::input::InputError;
use crate::investigation::{Challenge, LARGEST_TEAM};
use crate::state::class::investigation::class::{Action, Class, Effect, Source};
use crate::state::shared::player::Command;
use crate::state::shared::storage::records::HAND_INS;
use crate::ui::events::sending;
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{
    alert, button, columns, copy_field, dialog, figure, files_button, live, paragraph, part, row, stack, switch, text,
    toast,
};
use crate::words::{Message, excerpt, message, sentences, series, verbatim};

/// Enough to name everyone in a full class.
const MOST_REMARKS: usize = 1_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: String,
}

#[component]
pub fn ClassPage(props: &Props) -> Html {
    let store = use_store(|| {
        let tick = Cell::new(None);
        Start::after(
            Class::new(&props.query, &investigation::teachers_lesson(&props.query), clock::CLOCK),
            Action::Refresh,
            Box::new(move |effect, send| perform(effect, send, &tick)),
        )
    });
    let (class, send) = (&*store.state(), &store.send);
    use_refresh(send.reform(|_| Action::Refresh));
    use_effect_with(class.is_read, |_| class_table::show_scanned());
    use_event(Target::Window, "dragover", Callback::from(|event: Event| event.prevent_default()));
    let dropped = send.clone();
    use_event(Target::Window, "drop", Callback::from(move |event: Event| drop_files(&event, &dropped)));
    if !class.is_read {
        return paragraph("quiet", &message!("Reading…"));
    }
    let put_back = button(&message!("Put it back"), "", Some(sending(send, Action::PutBack)));
    let (tools, table) =
        (columns("", vec![setting(class, send), gathering(class, send)]), class_table::table(class, send));
    let (first, second) = if class.is_scanned { (table, tools) } else { (tools, table) };
    html! {
        <div class="class">
            <div class="heading">
                <div>
                    <h1>{ text(&message!("Your class")) }</h1>
                    if !class.is_scanned {
                        { paragraph("", &message!("Set the frogs investigation with one link, and gather what the pupils hand in. It all stays in this browser.")) }
                    }
                </div>
            </div>
            if class.gathered.is_from_address { { scanned(class) } }
            { first }
            { second }
            { class_table::replay(class, send) }
            if let Some(trouble) = &class.trouble {
                { toast(alert(trouble, Html::default(), Some(sending(send, Action::Trouble(None))))) }
            } else if !class.removed.is_empty() {
                { toast(row(vec![live(&message!("Removed.")), put_back])) }
            }
        </div>
    }
}

fn perform(effect: Effect, send: &Callback<Action>, tick: &Cell<Option<Timeout>>) {
    let send = send.clone();
    match effect {
        Effect::Read(reading) => {
            spawn_local(async move { send.emit(Action::Read(investigation::read(HAND_INS, reading).await)) })
        }
        Effect::Store(changes) => {
            storage::commit_or(changes, Box::new(move |cause| send.emit(Action::Trouble(Some(cause)))))
        }
        Effect::KeepLesson(setup) => {
            investigation::keep_teachers_lesson(&setup);
            address::replace(&format!("#/class?{}", setup.query())).ok();
        }
        Effect::Wait(millis) => tick.set(Some(Timeout::new(millis, move || send.emit(Action::Player(Command::Tick))))),
    }
}

fn drop_files(event: &Event, send: &Callback<Action>) {
    let dropped = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|dropped| dropped.files());
    if let Some(list) = dropped.filter(|list| list.length() > 0) {
        event.prevent_default();
        open_files(files::listed(&list), send);
    }
}

fn open_files(chosen: Vec<File>, send: &Callback<Action>) {
    let send = send.clone();
    spawn_local(async move {
        let mut texts = Vec::new();
        for file in chosen {
            let name = file.name();
            let text = files::read_within_limit(file).await;
            let left_out = |fault: InputError| {
                message!("“{name}” is left out. {cause}", name = excerpt(&name), cause = fault.to_message())
            };
            texts.push((Source::File(name.clone()), text.map_err(left_out)));
        }
        send.emit(Action::Gather(texts));
    });
}

fn setting(class: &Class, send: &Callback<Action>) -> Html {
    let setup = &class.setup;
    let hash = setup.link(&locale::tag());
    let link = format!("{}{hash}", address::site());
    let order = match &setup.challenges[..] {
        [] => message!("Choose teams, in the order to play them. With none, pupils start from one a side."),
        chosen => message!(
            "In order: {teams}",
            teams = series(chosen.iter().map(|teams| verbatim(format!("{}+{}", teams.frogs, teams.toads))))
        ),
    };
    let code = qr_code(&link).map(|code| figure(&code, "code-square", Some(&message!("QR code of the link"))));
    let shown = vec![code.unwrap_or_default(), html! { <p class="digits centred" translate="no">{ &link }</p> }];
    let words = stack(vec![
        paragraph("quiet", &order),
        switch(&message!("Pupils may ask for hints"), !setup.hides_hints, &send.reform(Action::Hints)),
        button(&message!("Show the QR code"), "primary", Some(sending(send, Action::ShowCode(true)))),
        html! { <a class="button" href={hash}>{ text(&message!("Try it as a pupil")) }</a> },
        html! { <a class="button plain" href="#/worksheet">{ text(&message!("Print a worksheet")) }</a> },
    ]);
    part(
        &message!("Set the lesson"),
        vec![
            columns("flowing", vec![squares(class, send), words]),
            copy_field(&message!("Link for the pupils"), &link),
            html! { if class.shows_code { { dialog(&message!("The frogs investigation"), sending(send, Action::ShowCode(false)), shown) } } },
        ],
    )
}

fn squares(class: &Class, send: &Callback<Action>) -> Html {
    let square = |challenge: Challenge| {
        let place = class.setup.challenges.iter().position(|&chosen| chosen == challenge);
        html! {
            <button
                class="button"
                aria-label={say(&challenge.name())}
                aria-pressed={place.is_some().to_string()}
                onclick={send.reform(move |_| Action::Toggle(challenge))}
            >
                { format!("{}+{}", challenge.frogs, challenge.toads) }
            </button>
        }
    };
    let all = (1..=LARGEST_TEAM).flat_map(|frogs| (1..=LARGEST_TEAM).map(move |toads| Challenge::of(frogs, toads)));
    html! { <div class="squares" role="group" aria-label={say(&message!("Frogs and toads"))}>{ all.map(square).collect::<Html>() }</div> }
}

fn gathering(class: &Class, send: &Callback<Action>) -> Html {
    let oninput =
        send.reform(|event: InputEvent| Action::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let opening = send.clone();
    let is_said_here = !class.gathered.is_from_address;
    part(
        &message!("Gather the hand-ins"),
        vec![
            paragraph(
                "quiet",
                &message!("Paste any number of links, open the files, or scan a pupil's QR code with this device."),
            ),
            html! {
                <label class="field wide">
                    { text(&message!("Hand-ins")) }
                    <textarea rows="5" spellcheck="false" value={class.pasted.clone()} {oninput} />
                </label>
            },
            row(vec![
                button(&message!("Add them"), "primary once", Some(sending(send, Action::GatherPasted))),
                files_button(&message!("Open files"), Callback::from(move |files| open_files(files, &opening))),
                live(&if is_said_here { class.gathered.news() } else { Message::Nothing }),
            ]),
            html! { if is_said_here { { remarks(class) } } },
        ],
    )
}

/// What came of a scan is the first thing on the page, since a phone shows little else.
fn scanned(class: &Class) -> Html {
    let added = class.gathered.last.as_ref().filter(|_| class.gathered.added > 0);
    let name = added.map(|journal| message!("It is from “{name}”.", name = journal.shown_name()));
    html! {
        <div class="part arrival">
            if let Some(name) = name { <p class="scanned" role="status">{ text(&sentences(&[class.gathered.news(), name])) }</p> }
            { remarks(class) }
        </div>
    }
}

fn remarks(class: &Class) -> Html {
    let remarks = class.gathered.remarks();
    let remark = |remark: &Message| html! { <li>{ text(remark) }</li> };
    let unshown = remarks.len().saturating_sub(MOST_REMARKS);
    let more = (unshown > 0).then(|| remark(&message!("And {unshown} more.", unshown)));
    html! {
        if !remarks.is_empty() {
            <div class="flaw" role="alert" tabindex="0">
                <ul>{ remarks.iter().copied().take(MOST_REMARKS).map(remark).collect::<Html>() }{ more }</ul>
            </div>
        }
    }
}
