//! The notebook: puzzles saved under a name, and recent work that was not.

use std::pin::Pin;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::hooks::{Local, Target, use_event, use_local};
use super::widgets::{alert, all, button, file_button, live, paragraph, part, row, text_field};
use crate::browser::keeper::{self, DRAFTS_KEPT};
use crate::browser::storage::{self, DRAFTS, SAVED, Stored};
use crate::browser::{files, local_time};
use crate::puzzles::registry::kind;
use crate::words::{clipped, counted};
use crate::workbench::link::Link;
use crate::workbench::notebook::{self, Entry};

#[derive(Default)]
struct State {
    /// Newest first, with their keys. `None` until they have been read.
    entries: Option<Vec<(String, Entry)>>,
    trouble: Option<String>,
    remark: String,
    /// Deleted entries that can be put back, the latest last.
    deleted: Vec<(String, Entry)>,
    /// The key of the entry being renamed, and the name so far.
    renaming: Option<(String, String)>,
}

/// Does `work`, shows its remark or its trouble, and reads the notebook afresh.
fn change(state: &Local<State>, work: impl Future<Output = Stored<String>> + 'static) {
    spawn_local(finish(state.clone(), Box::pin(work)));
}

async fn finish(state: Local<State>, work: Pin<Box<dyn Future<Output = Stored<String>>>>) {
    let done = work.await;
    let (entries, trouble) = storage::list(&[SAVED, DRAFTS]).await;
    state.update(|state| {
        (state.entries, state.trouble) = (Some(entries), done.as_ref().err().cloned().or(trouble));
        state.remark = done.unwrap_or_default();
    });
}

fn put(state: &Local<State>, key: String, entry: Entry, remark: &'static str) {
    change(state, async move {
        let remark = format!("“{}” {remark}.", entry.name);
        storage::put(&key, entry).await.map(|()| remark)
    });
}

async fn import(file: File) -> Stored<String> {
    let entries = notebook::import(&files::read(&file).await.map_err(|fault| fault.to_string())?)?;
    let (known, _) = storage::list(&[SAVED]).await;
    let total = entries.len();
    let new: Vec<Entry> =
        entries.into_iter().filter(|entry| !known.iter().any(|(_, other)| other.is_same_puzzle(entry))).collect();
    let known = if new.len() < total { " The rest were here already." } else { "" };
    let remark = format!("Imported {}.{known}", counted(new.len(), "puzzle"));
    for entry in new {
        storage::put(&storage::new_key(SAVED), entry).await?;
    }
    Ok(remark)
}

#[component]
pub fn Notebook() -> Html {
    let state = use_local(State::default);
    let refreshed = state.clone();
    let refresh = Callback::from(move |()| {
        let (state, before) = (
            refreshed.clone(),
            refreshed.get().trouble.clone().map_or_else(|| Ok(refreshed.get().remark.clone()), Err),
        );
        change(&state, async { before });
    });
    // Another tab may have changed it meanwhile.
    use_event(Target::Window, "visibilitychange", refresh.reform(|_| ()));
    use_effect_with((), move |()| refresh.emit(()));

    let now = state.get();
    let under = |prefix: &'static str| now.entries.iter().flatten().filter(move |(key, _)| key.starts_with(prefix));
    let list = |prefix, if_empty| match under(prefix).map(|(key, entry)| item(&state, key, entry)).collect::<Vec<_>>() {
        items if items.is_empty() => paragraph("quiet", if now.entries.is_some() { if_empty } else { "Reading…" }),
        items => html! { <ul class="entries">{ items }</ul> },
    };
    let exported = state.clone();
    let export = Callback::from(move |()| {
        let saved = exported
            .get()
            .entries
            .iter()
            .flatten()
            .filter(|(key, _)| key.starts_with(SAVED))
            .map(|(_, entry)| entry.clone())
            .collect();
        files::save("pondhop-notebook.json", "application/json", &notebook::export(saved)).unwrap_or_default();
    });
    let (imported, restored) = (state.clone(), state.clone());
    let restore = Callback::from(move |()| {
        if let Some((key, entry)) = restored.update(|state| state.deleted.pop()) {
            put(&restored, key, entry, "is back");
        }
    });
    all(vec![
        html! {
            <div class="heading">
                <div><h1>{ "Notebook" }</h1><p>{ "Your puzzles, kept in this browser. Export them to take them elsewhere." }</p></div>
                <div class="row actions">
                    { button("Export notebook", "", under(SAVED).next().map(|_| export)) }
                    { file_button("Import notebook", Callback::from(move |file| change(&imported, import(file)))) }
                    <a class="button" href="#/worksheet">{ "Worksheet" }</a>
                </div>
            </div>
        },
        now.trouble.as_ref().map(|trouble| alert(trouble, Html::default(), None)).unwrap_or_default(),
        row(vec![
            live(&now.remark),
            now.deleted.last().map(|_| button("Undo delete", "", Some(restore))).unwrap_or_default(),
        ]),
        part("Saved", vec![list(SAVED, "Nothing yet. On any puzzle's page, press Save.")]),
        part(
            "Recent work",
            vec![
                paragraph(
                    "quiet",
                    &format!("What you edit is kept here by itself: the latest {DRAFTS_KEPT} of each puzzle."),
                ),
                list(DRAFTS, "Nothing yet."),
            ],
        ),
    ])
}

fn item(state: &Local<State>, key: &str, entry: &Entry) -> Html {
    let kind = kind(&entry.puzzle);
    let title = kind.map_or(entry.puzzle.as_str(), |kind| kind.title);
    let name = if entry.name.is_empty() { title } else { &entry.name };
    // Entries may be megabytes, so a handler looks its own up when it is called.
    let act = |action: fn(&Local<State>, String, Entry)| {
        let (state, key) = (state.clone(), key.to_owned());
        Some(Callback::from(move |()| {
            let found = state.get().entries.iter().flatten().find(|(other, _)| *other == key).cloned();
            found.into_iter().for_each(|(key, entry)| action(&state, key, entry));
        }))
    };
    let buttons = match state.get().renaming.as_ref().filter(|(renamed, _)| renamed == key) {
        Some((_, typed)) => vec![
            text_field(
                "Name",
                typed,
                Some(state.on(|state, typed| state.renaming.iter_mut().for_each(|(_, name)| name.clone_from(&typed)))),
            ),
            button("Save", "primary", act(save_renamed)),
            button("Cancel", "", Some(state.on(|state, ()| state.renaming = None))),
        ],
        None => vec![
            button("Open", "primary", kind.and(act(open))),
            button(
                if key.starts_with(SAVED) { "Rename" } else { "Name and save" },
                "",
                act(|state, key, entry| state.update(|state| state.renaming = Some((key, entry.name)))),
            ),
            button("Delete", "", act(delete)),
        ],
    };
    html! {
        <li key={key} class="card">
            <div>
                <h3>{ name }</h3>
                { paragraph("quiet", &format!("{title} · {}", local_time(entry.time))) }
                { paragraph("digits", &clipped(&entry.text, 70)) }
            </div>
            { row(buttons) }
        </li>
    }
}

fn open(_: &Local<State>, _: String, entry: Entry) {
    if let Some(kind) = kind(&entry.puzzle) {
        keeper::visit(Link { name: entry.name, ..Link::to(kind, entry.text) });
    }
}

fn save_renamed(state: &Local<State>, key: String, entry: Entry) {
    let name = state.update(|state| state.renaming.take()).map(|(_, name)| name).unwrap_or_default();
    put(state, if key.starts_with(SAVED) { key } else { storage::new_key(SAVED) }, Entry { name, ..entry }, "is saved");
}

fn delete(state: &Local<State>, key: String, entry: Entry) {
    state.quietly().deleted.push((key.clone(), entry));
    change(state, async move { storage::delete(&key).await.map(|()| "Deleted.".to_owned()) });
}
