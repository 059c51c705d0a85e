//! Carries out what a puzzle's page asks of the browser.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::clock::CLOCK;
use crate::browser::language::{self, say};
use crate::browser::worker::WorkerSlot;
use crate::browser::{autosave, display, files, focus, hidden, storage};
use crate::state::autosave::Action as AutosaveAction;
use crate::state::document::DocumentAction;
use crate::state::jobs::JobId;
use crate::state::page::{Action, DialogAction, Effect};
use crate::state::records::{Entry, SAVED};
use crate::state::saving;
use crate::state::tabs::tree::TreeAction;
use crate::ui::tabs::tab_element;
use crate::words::Message;

/// Dropping it, with the page, ends its workers and its clock.
#[derive(Default)]
pub struct Performer {
    workers: RefCell<BTreeMap<JobId, WorkerSlot>>,
    tick: Cell<Option<Timeout>>,
}

impl Performer {
    pub fn perform(&self, effect: Effect, send: &Callback<Action>) {
        let send = send.clone();
        match effect {
            Effect::Job(job, order) => {
                let tell = Rc::new(move |action| send.emit(Action::Job(job, action)));
                self.workers.borrow_mut().entry(job).or_default().obey(order, tell);
            }
            Effect::Wait(millis) => self.tick.set(Some(Timeout::new(millis, move || send.emit(Action::Tick)))),
            Effect::Keep(shown) => autosave::send(AutosaveAction::Changed(*shown)),
            Effect::Reveal(fingerprint) => hidden::set(&fingerprint, false),
            Effect::Visit(link) => autosave::visit(link, None),
            Effect::Select(units) => {
                if let Some(text_box) = display::find("#puzzle-input") {
                    focus::select(text_box.unchecked_ref(), units.start, units.end);
                }
            }
            Effect::FocusTab(tab) => focus::give(display::find(&format!("#{}", tab_element(tab)))),
            Effect::SaveText { name, media_type, text } => files::save(&name, media_type, &text).unwrap_or_default(),
            Effect::SaveExport(file) => spawn_local(async move {
                let has_failed = files::save_export(file).await.is_err();
                send.emit(Action::Dialog(DialogAction::Exported { has_failed }));
            }),
            Effect::ReadNotebook => spawn_local(async move {
                send.emit(Action::Dialog(DialogAction::NotebookRead(storage::list(&[SAVED], "").await.0)));
            }),
            Effect::SaveToNotebook { entry, title } => spawn_local(save(entry, title, send.reform(Action::Dialog))),
            Effect::CopyLink(link) => {
                spawn_local(async move { send.emit(Action::Dialog(DialogAction::Copied(files::copy(&link).await))) })
            }
            Effect::CopyTreeLog { title, transcript } => spawn_local(async move {
                let list = transcript.to_text(&title, &*language::current());
                send.emit(Action::Tree(TreeAction::Copied(files::copy(&list).await)));
            }),
        }
    }
}

/// It reads the notebook afresh, since another window may have saved under the same name.
async fn save(entry: Entry, title: Message, send: Callback<DialogAction>) {
    let (saved, _) = storage::list(&[SAVED], "").await;
    let (name, changes) = saving::save(entry, &say(&title), &saved, CLOCK);
    send.emit(DialogAction::Saved(storage::commit(changes).await.map(|()| name)));
    storage::ask_to_persist(|is_granted| send.emit(DialogAction::Persistence { is_granted })).await;
}

pub fn open_file(file: File, send: &Callback<Action>) {
    let send = send.reform(Action::Document);
    spawn_local(async move {
        send.emit(
            files::read_puzzle(file)
                .await
                .map_or_else(DocumentAction::Refuse, |text| DocumentAction::Load(text.into())),
        );
    });
}
