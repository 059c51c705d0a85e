//! The notebook's page.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::language::local_time;
use crate::browser::storage::{self, Stored};
use crate::browser::{autosave, files};
use crate::puzzles::Kind;
use crate::state::autosave::DRAFTS_KEPT;
use crate::state::notebook::{Action, Effect, Notebook, Write};
use crate::state::records::{DRAFTS, Record, SAVED};
use crate::ui::events::sending;
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{all, button, file_button, live, notation, paragraph, part, row, text, text_field, trouble};
use crate::words::{Message, clipped, message, verbatim};

#[component]
pub fn NotebookPage() -> Html {
    let store = use_store(|| Start::after(Notebook::default(), Action::Refresh, Box::new(perform)));
    let (notebook, send) = (&*store.state(), &store.send);
    // Another tab may have changed it meanwhile.
    use_event(Target::Window, "visibilitychange", send.reform(|_| Action::Refresh));

    let list = |prefix, if_empty: Message| match notebook
        .under(prefix)
        .map(|record| item(notebook, record, send))
        .collect::<Vec<_>>()
    {
        _ if notebook.records.is_none() => paragraph("quiet", &message!("Reading…")),
        items if items.is_empty() => paragraph("quiet", &if_empty),
        items => html! { <ul class="entries">{ items }</ul> },
    };
    let export = notebook.under(SAVED).next().map(|_| sending(send, Action::Export));
    let importing = send.clone();
    let restore =
        notebook.deleted.last().map(|_| button(&message!("Undo delete"), "", Some(sending(send, Action::Restore))));
    let drafts =
        message!("What you edit is kept here by itself: the latest {most} of each puzzle.", most = DRAFTS_KEPT);
    all(vec![
        html! {
            <div class="heading">
                <div>
                    <h1>{ text(&message!("Notebook")) }</h1>
                    { paragraph("", &message!("Your puzzles, kept in this browser. Export them to take them elsewhere.")) }
                </div>
                <div class="row actions">
                    { button(&message!("Export notebook"), "", export) }
                    { file_button(&message!("Import notebook"), Callback::from(move |file| spawn_local(import(file, importing.clone())))) }
                    <a class="button" href="#/worksheet">{ text(&message!("Worksheet")) }</a>
                </div>
            </div>
        },
        trouble(notebook.trouble.as_ref()),
        row(vec![live(&notebook.remark), restore.unwrap_or_default()]),
        part(&message!("Saved"), vec![list(SAVED, message!("Nothing yet. On any puzzle's page, press Save."))]),
        part(&message!("Recent work"), vec![paragraph("quiet", &drafts), list(DRAFTS, message!("Nothing yet."))]),
    ])
}

fn item(notebook: &Notebook, Record { key, entry }: &Record, send: &Callback<Action>) -> Html {
    let kind = Kind::named(&entry.puzzle);
    let title = kind.map_or_else(|| verbatim(&entry.puzzle), |kind| kind.about().title.clone());
    let name = if entry.name.is_empty() { title.clone() } else { verbatim(&entry.name) };
    let on = |action| Some(sending(send, action));
    let buttons = match notebook.renaming.as_ref().filter(|(renamed, _)| renamed == key) {
        Some((_, typed)) => vec![
            text_field(&message!("Name"), typed, &send.reform(Action::TypeName)),
            button(&message!("Save"), "primary", on(Action::SaveName)),
            button(&message!("Cancel"), "", on(Action::CancelName)),
        ],
        None => vec![
            button(&message!("Open"), "primary", kind.and(on(Action::Open(key.clone())))),
            button(
                &if key.starts_with(SAVED) { message!("Rename") } else { message!("Name and save") },
                "",
                on(Action::Rename(key.clone())),
            ),
            button(&message!("Delete"), "", on(Action::Delete(key.clone()))),
        ],
    };
    html! {
        <li key={key.clone()} class="card">
            <div>
                <h3>{ text(&name) }</h3>
                { paragraph("quiet", &message!("{first} · {second}", first = title, second = local_time(entry.time))) }
                { notation(&verbatim(clipped(&entry.text, 70))) }
            </div>
            { row(buttons) }
        </li>
    }
}

fn perform(effect: Effect, send: &Callback<Action>) {
    let send = send.clone();
    match effect {
        Effect::Read => spawn_local(async move {
            let (records, trouble) = storage::list(&[SAVED, DRAFTS]).await;
            send.emit(Action::Read { records, trouble });
        }),
        Effect::Change { writes, remark } => {
            spawn_local(async move { send.emit(Action::Changed(write_all(writes).await.map(|()| remark))) })
        }
        Effect::Download(file) => files::save("pondhop-notebook.json", "application/json", &file).unwrap_or_default(),
        Effect::Visit(link) => autosave::visit(link),
    }
}

async fn write_all(writes: Vec<Write>) -> Stored<()> {
    for write in writes {
        match write {
            Write::Put(Record { key, entry }) => storage::put(&key, entry).await?,
            Write::Save(entry) => storage::put(&storage::new_key(SAVED), entry).await?,
            Write::Delete(key) => storage::delete(&key).await?,
        }
    }
    Ok(())
}

async fn import(file: File, send: Callback<Action>) {
    let file = files::read(file).await.map_err(|fault| fault.to_message());
    let (saved, _) = storage::list(&[SAVED]).await;
    send.emit(Action::Import { file, saved });
}
