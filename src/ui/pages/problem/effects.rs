//! Carries out what the page asks of the browser.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::{address, autosave, files, problem_page, storage};
use crate::state::problem::{Action, Effect};
use crate::state::puzzle::autosave::REST_MILLIS;
use crate::state::shared::player::Command;
use crate::state::shared::storage::records::PROBLEM;
use crate::ui::pages::judge_client::JudgeClient;
use crate::ui::pages::saving;

/// Dropping it, with the page, ends its runs and its timers.
#[derive(Default)]
pub struct Performer {
    judge: JudgeClient,
    trials: JudgeClient,
    tick: Cell<Option<Timeout>>,
    rest: Cell<Option<Timeout>>,
}

impl Performer {
    pub fn perform(&self, effect: Effect, send: &Callback<Action>) {
        let send = send.clone();
        match effect {
            Effect::Judge(request) => self.judge.perform(request, send.reform(Action::Code)),
            Effect::Try(request) => self.trials.perform(request, send.reform(Action::Tried)),
            Effect::Wait(millis) => {
                self.tick.set(Some(Timeout::new(millis, move || send.emit(Action::Player(Command::Tick)))))
            }
            Effect::Rest => {
                let flush = send.reform(|()| Action::Flush);
                autosave::before_flush(Box::new(move || flush.emit(())));
                self.rest.set(Some(Timeout::new(REST_MILLIS, move || send.emit(Action::Rested))));
            }
            Effect::Store(change) => autosave::store(PROBLEM, change),
            Effect::KeepInTab(copy) => problem_page::keep(&copy),
            // One that the browser refuses is still remembered for this entry of the history.
            Effect::ReplaceAddress(hash) => drop(address::replace(&hash)),
            Effect::ReadNotebook => spawn_local(async move { send.emit(Action::NotebookRead(saving::saved().await)) }),
            Effect::SaveToNotebook { entry, origin, title } => spawn_local(async move {
                send.emit(Action::Saved(saving::save(*entry, origin, title).await));
                storage::ask_to_persist(|is_granted| send.emit(Action::Persistence { is_granted })).await;
            }),
            Effect::SaveFile { name, text } => {
                send.emit(Action::Trouble(files::save(&name, "application/json", &text).err()))
            }
            Effect::CopyLink(link) => spawn_local(async move { send.emit(Action::Copied(files::copy(&link).await)) }),
        }
    }
}

pub fn open_file(file: File, send: &Callback<Action>) {
    let send = send.clone();
    spawn_local(async move {
        send.emit(Action::OpenFile(files::read_within_limit(file).await.map_err(|fault| fault.to_message())));
    });
}
