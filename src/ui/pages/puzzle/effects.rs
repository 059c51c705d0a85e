//! Carries out what a puzzle's page asks of the browser.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::locale;
use crate::browser::worker::Workers;
use crate::browser::{address, autosave, display, files, focus, hidden, problem_page, storage};
use crate::state::problem::Arrival;
use crate::state::puzzle::autosave::Action as AutosaveAction;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::interpretation::LONGEST_READ_AT_ONCE;
use crate::state::puzzle::page::{Action, DialogAction, Effect, READING, Wording};
use crate::state::puzzle::tabs::tree::TreeAction;
use crate::state::shared::jobs::WorkerOrder;
use crate::ui::pages::judge_client::JudgeClient;
use crate::ui::pages::saving::{save, saved};
use crate::ui::tabs::tab_element;

/// Dropping it, with the page, ends its workers and its timers.
#[derive(Default)]
pub struct Performer {
    workers: Workers,
    judge: JudgeClient,
    tick: Cell<Option<Timeout>>,
    slice: Cell<Option<Timeout>>,
}

impl Performer {
    pub fn perform(&self, effect: Effect, send: &Callback<Action>) {
        let send = send.clone();
        match effect {
            Effect::Job(job, order) => {
                if job == READING && matches!(order, WorkerOrder::Start) {
                    hurry_if_left(send.clone());
                }
                self.workers.obey(job, order, Rc::new(move |action| send.emit(Action::Job(job, action))));
            }
            Effect::Wait(millis) => self.tick.set(Some(Timeout::new(millis, move || send.emit(Action::Tick)))),
            Effect::Keep(shown) => autosave::send(AutosaveAction::Changed(*shown)),
            Effect::Reveal(fingerprint) => hidden::set(&fingerprint, false),
            Effect::Visit(link) => autosave::visit(*link, None),
            Effect::LeaveAWayBack => {
                autosave::send(AutosaveAction::Flush);
                address::add_an_entry();
                // Back does nothing between two entries with one address, so the new one's must not wait.
                autosave::send(AutosaveAction::Rested);
            }
            Effect::VisitWithCode(source) => problem_page::visit(Arrival::Code(source)),
            Effect::Select(units) => {
                if let Some(text_box) = display::find("#puzzle-input") {
                    focus::select(text_box.unchecked_ref(), units.start, units.end);
                }
            }
            Effect::FocusTab(tab) => focus::give(display::find(&format!("#{}", tab_element(tab)))),
            Effect::LeaveCells => focus::give_in_place(display::find("#panel:has([data-board] :focus)")),
            Effect::SaveText { name, media_type, text } => {
                send.emit(Action::FileSaved(files::save(&name, media_type, &text)))
            }
            Effect::AwaitSlice => {
                self.slice.set(Some(Timeout::new(0, move || send.emit(Action::WriteSlice(Wording(locale::current()))))))
            }
            Effect::SavePicture(file) => {
                spawn_local(async move { send.emit(Action::FileSaved(files::save_picture(file).await)) })
            }
            Effect::ReadCode(kind) => spawn_local(async move {
                autosave::send(AutosaveAction::Flush);
                send.emit(Action::Document(DocumentAction::CodeRead(autosave::stored_code(kind).await)));
            }),
            Effect::ReadNotebook => spawn_local(async move {
                send.emit(Action::Dialog(DialogAction::NotebookRead(saved().await)));
            }),
            Effect::SaveToNotebook { entry, origin, line, title } => spawn_local(async move {
                let tell = |action| send.emit(Action::Dialog(action));
                tell(DialogAction::Saved(line, save(*entry, origin, title).await));
                storage::ask_to_persist(|is_granted| tell(DialogAction::Persistence { is_granted })).await;
            }),
            Effect::RememberListing(language) => display::choose_listing(language),
            Effect::CopyListing(listing) => {
                spawn_local(async move { send.emit(Action::Copied(files::copy(&listing).await)) })
            }
            Effect::CopyLink(link) => {
                spawn_local(async move { send.emit(Action::Dialog(DialogAction::Copied(files::copy(&link).await))) })
            }
            Effect::Judge(request) => self.judge.perform(request, send.reform(Action::from)),
            Effect::CopyTreeLog(list) => spawn_local(async move {
                send.emit(Action::from(TreeAction::Copied(files::copy(&list).await)));
            }),
        }
    }
}

fn hurry_if_left(send: Callback<Action>) {
    autosave::before_flush(Box::new(move || send.emit(Action::Hurry)));
}

pub fn open_file(file: File, send: &Callback<Action>) {
    let (number, send) = (clock::random(), send.clone());
    if file.size() as usize > LONGEST_READ_AT_ONCE {
        send.emit(Action::AwaitFile(number));
        hurry_if_left(send.clone());
    }
    spawn_local(async move {
        let came = files::read_puzzle(file).await.map_or_else(DocumentAction::Refuse, DocumentAction::Load);
        send.emit(Action::FileCame(number, came));
    });
}
