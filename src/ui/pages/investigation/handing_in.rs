//! The pupil's dialogs: who is playing, and handing in.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::locale::local_time;
use crate::browser::{address, files};
use crate::draw::charts::qr_code;
use crate::investigation::Journal;
use crate::state::class::investigation::pupil::{Action, Dialog, Pupil};
use crate::state::class::investigation::{file_name, hand_in_link};
use crate::ui::events::sending;
use crate::ui::widgets::{
    Icon, button, copy_field, dialog, figure, icon_button, live, name_field, paragraph, row, text, text_field, trouble,
};
use crate::words::{Message, message, plural, verbatim};

pub fn open_dialog(pupil: &Pupil, send: &Callback<Action>) -> Option<Html> {
    let (title, mut content) = match pupil.dialog? {
        Dialog::Pupils => (message!("Who is playing?"), pupils(pupil, send)),
        Dialog::HandIn => (message!("Hand in"), hand_in(pupil, send)),
    };
    content.push(trouble(pupil.trouble.as_ref()));
    Some(dialog(&title, sending(send, Action::Show(None)), content))
}

fn pupils(pupil: &Pupil, send: &Callback<Action>) -> Vec<Html> {
    let entry = |journal: &Journal| {
        let name = journal.shown_name();
        let remove = (journal.id != pupil.journal.id).then(|| sending(send, Action::Remove(journal.id.clone())));
        let about = plural!(
            "{count} win · {time}",
            "{count} wins · {time}",
            count = journal.wins().len(),
            time = local_time(journal.time)
        );
        html! {
            <li class="card" key={journal.id.clone()}>
                <div><b translate="no">{ text(&name) }</b>{ paragraph("quiet", &about) }</div>
                <div class="row once">
                    { button(&message!("Carry on"), "", Some(sending(send, Action::Switch(Some(journal.id.clone()))))) }
                    { icon_button(Icon::Close, &message!("Remove the work of {name}", name), remove) }
                </div>
            </li>
        }
    };
    let put_back = |removed: &Journal| {
        row(vec![
            live(&message!("The work of {name} is removed.", name = removed.shown_name())),
            button(&message!("Put it back"), "", Some(sending(send, Action::PutBack))),
        ])
    };
    let others = pupil.others();
    let everyone = [&pupil.journal].into_iter().filter(|journal| !journal.is_blank()).chain(&others);
    let start = send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Switch(None)
    });
    vec![
        html! {
            <form class="part" onsubmit={start}>
                { text_field(&message!("Your name"), &pupil.typed_name, &send.reform(Action::TypeName)) }
                <button class="button primary once">{ text(&message!("Someone new")) }</button>
            </form>
        },
        paragraph("quiet", &message!("Someone new starts afresh. Everyone's work stays here, to carry on with.")),
        html! { <ul class="entries">{ everyone.map(entry).collect::<Html>() }</ul> },
        pupil.removed.last().map(put_back).unwrap_or_default(),
    ]
}

fn hand_in(pupil: &Pupil, send: &Callback<Action>) -> Vec<Html> {
    let (label, typed, on_input) = (message!("Your name"), &pupil.typed_name, send.reform(Action::TypeName));
    let change_pupil = button(
        &message!("Not your work? Change pupil"),
        "plain",
        Some(sending(send, Action::Show(Some(Dialog::Pupils)))),
    );
    if typed.trim().is_empty() {
        return vec![
            name_field(&label, typed, &on_input, &Callback::noop()),
            paragraph("", &message!("Type your name, or any name that your teacher will know.")),
            change_pupil,
        ];
    }
    if typed.trim() != pupil.journal.name.trim() {
        let (owner, name) = (pupil.journal.shown_name(), verbatim(typed.trim()));
        let choice = |label: Message, class, action| button(&label, class, Some(sending(send, action)));
        return vec![
            text_field(&label, typed, &on_input),
            live(&message!("This is the work of “{owner}”. Are you someone else?", owner)),
            choice(message!("Yes: start afresh as “{name}”", name), "primary once", Action::Switch(None)),
            choice(message!("No: I am correcting my name"), "once", Action::Rename),
            change_pupil,
        ];
    }
    let link = hand_in_link(&address::site(), &pupil.journal);
    let (copied, saved, name, tell) = (link.clone(), format!("{link}\n"), file_name(&pupil.journal), send.clone());
    let copy = Callback::from(move |()| {
        let (link, tell) = (copied.clone(), tell.clone());
        spawn_local(async move { tell.emit(Action::Copied(files::copy(&link).await)) });
    });
    let save = send.reform(move |()| Action::Trouble(files::save(&name, "text/plain", &saved).err()));
    vec![
        // The dialog does not open on it, since a tablet's keyboard would cover the QR code.
        text_field(&label, typed, &on_input),
        match qr_code(&link) {
            Some(code) => figure(&code, "code-square", Some(&message!("QR code of the link"))),
            None => paragraph("quiet", &message!("This link is too long for a QR code.")),
        },
        paragraph("", &message!("Show this to your teacher, or send the link or the file.")),
        row(vec![
            button(&message!("Copy the link"), "primary", Some(copy)),
            button(&message!("Save as a file"), "once", Some(save)),
            live(&match pupil.is_copied {
                Some(true) => message!("The link is copied."),
                Some(false) => message!("Copy the link below."),
                None => Message::Nothing,
            }),
        ]),
        copy_field(&message!("Link"), &link),
        change_pupil,
    ]
}
