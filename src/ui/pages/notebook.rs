//! The notebook's page.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use crate::browser::clock::CLOCK;
use crate::browser::locale::{local_time, say};
use crate::browser::storage;
use crate::browser::{autosave, files, problem_page};
use crate::judge::Language;
use crate::puzzles::Kind;
use crate::state::problem::Arrival;
use crate::state::puzzle::autosave::DRAFTS_KEPT;

use crate::state::notebook::{Action, Effect, Errand, Notebook};
use crate::state::shared::storage::records::{DRAFTS, PROBLEM, Record, SAVED};
use crate::ui::events::{picking, sending};
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{
    all, button, file_button, focused_row, live, name_field, notation, paragraph, part, row, storage_warning, text,
    trouble,
};
use crate::words::{Message, clipped, message, plural, units, verbatim};

#[component]
pub fn NotebookPage() -> Html {
    let store = use_store(|| Start::after(Notebook::new(CLOCK), Action::Refresh, Box::new(perform)));
    let (notebook, send) = (&*store.state(), &store.send);
    // Another tab or window may have changed it meanwhile.
    use_event(Target::Window, "visibilitychange", send.reform(|_| Action::Refresh));
    use_event(Target::Window, "focus", send.reform(|_| Action::Refresh));
    let tell = send.reform(|is_granted| Action::Persistence { is_granted });
    use_effect_with((), move |()| spawn_local(storage::ask_to_persist(move |is_granted| tell.emit(is_granted))));

    let list = |prefix, if_empty: Message| match notebook.under(prefix) {
        None => paragraph("quiet", &message!("Reading…")),
        Some(records) if records.is_empty() => paragraph("quiet", &if_empty),
        Some(records) => {
            html! { <ul class="entries">{ records.into_iter().map(|record| item(notebook, record, send)).collect::<Html>() }</ul> }
        }
    };
    let [exporting, importing] = [send.clone(), send.clone()];
    let on_export = Callback::from(move |()| spawn_local(export(exporting.clone())));
    let on_import = Callback::from(move |file| spawn_local(import(file, importing.clone())));
    let drafts =
        message!("What you edit or play is kept here by itself: the latest {most} of each puzzle.", most = DRAFTS_KEPT);
    all(vec![
        html! {
            <div class="heading">
                <div>
                    <h1>{ text(&message!("Notebook")) }</h1>
                    { paragraph("", &message!("Your puzzles, kept in this browser. An export holds all your work, to take elsewhere.")) }
                </div>
                <div class="row actions">
                    { button(&message!("Export notebook"), "once", Some(on_export)) }
                    { file_button(&message!("Import notebook"), on_import) }
                    <a class="button" href="#/worksheet">{ text(&message!("Worksheet")) }</a>
                </div>
            </div>
        },
        storage_warning(notebook.may_be_cleared),
        trouble(notebook.trouble.as_ref()),
        html! { <div class="news">{ live(&notebook.remark) }</div> },
        part(
            &message!("Saved"),
            vec![list(SAVED, message!("Nothing yet. On any puzzle's page, choose More, then Save."))],
        ),
        part(&message!("Recent work"), vec![paragraph("quiet", &drafts), list(DRAFTS, message!("Nothing yet."))]),
    ])
}

fn item(notebook: &Notebook, record: &Record, send: &Callback<Action>) -> Html {
    let Record { key, entry, progress } = record;
    let kind = Kind::named(&entry.puzzle);
    let of_kind = kind.map(|kind| kind.about().title.clone());
    let known_title = of_kind.or((entry.puzzle == PROBLEM).then_some(message!("Any problem")));
    let title = known_title.clone().unwrap_or_else(|| verbatim(&entry.puzzle));
    let heading = entry.text.lines().find(|line| entry.puzzle == PROBLEM && !line.trim().is_empty());
    let usual_name = heading.map_or(title.clone(), |heading| verbatim(clipped(heading.trim(), 60)));
    let name = if entry.name.is_empty() { usual_name } else { verbatim(&entry.name) };
    let progress = progress.clone().unwrap_or_default();
    let mut details = vec![local_time(entry.time)];
    details.extend(
        (!progress.played.is_empty()).then(|| message!("{moves} played", moves = units::moves(progress.played.len()))),
    );
    details.extend(progress.mistake.is_some().then_some(message!("text with a mistake")));
    if let Some(code) = record.own_code() {
        details.push(plural!("{count} line of code", "{count} lines of code", count = code.source.lines().count()));
        details.extend(Language::named(&code.language).map(|language| verbatim(language.name())));
        let problem = kind.filter(|kind| kind.problems().len() > 1).and_then(|kind| kind.problem(&code.problem));
        details.extend(problem.map(|problem| problem.title.clone()));
    }
    let details =
        details.into_iter().fold(title.clone(), |first, second| message!("{first} · {second}", first, second));

    let on = |action| Some(sending(send, action));
    let is_deleted = notebook.is_deleted(key);
    let buttons = match notebook.renaming.as_ref().filter(|(renamed, _)| renamed == key) {
        _ if is_deleted => {
            focused_row(vec![button(&message!("Undo delete"), "once", on(Action::Restore(key.clone())))])
        }
        Some((_, typed)) => renaming(typed, say(&title), send),
        None => row(vec![
            button(&message!("Open"), "primary", known_title.and(on(Action::Ask(Errand::Open(key.clone()))))),
            button(
                &if key.starts_with(SAVED) { message!("Rename") } else { message!("Name and save") },
                "",
                on(Action::Rename(key.clone())),
            ),
            button(&message!("Delete"), "once", on(Action::Ask(Errand::Delete(key.clone())))),
        ]),
    };
    html! {
        <li key={key.clone()} class={classes!("card", is_deleted.then_some("deleted"))}>
            <div>
                if is_deleted { { paragraph("", &message!("“{name}” is deleted.", name)) } } else { <h3>{ text(&name) }</h3> }
                { paragraph("quiet", &details) }
                { notation(&verbatim(clipped(&entry.text, 70))) }
                if let Some(mistake) = &progress.mistake { { notation(&verbatim(clipped(mistake, 70))) } }
            </div>
            { buttons }
        </li>
    }
}

fn renaming(typed: &str, title: String, send: &Callback<Action>) -> Html {
    let save = Action::SaveName(title);
    let on_save = sending(send, save.clone());
    let on_key = picking(send, move |key: String| match key.as_str() {
        "Enter" => Some(save.clone()),
        "Escape" => Some(Action::CancelName),
        _ => None,
    });
    focused_row(vec![
        name_field(&message!("Name"), typed, &send.reform(Action::TypeName), &on_key),
        button(&message!("Save"), "primary", Some(on_save)),
        button(&message!("Cancel"), "", Some(sending(send, Action::CancelName))),
    ])
}

fn perform(effect: Effect, send: &Callback<Action>) {
    let send = send.clone();
    match effect {
        Effect::Read(errand) => spawn_local(async move {
            let (records, trouble) =
                storage::list(&[SAVED, DRAFTS], "").await.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
            send.emit(Action::Read { records, trouble, errand });
        }),
        Effect::Change { changes, remark } => {
            let committed = storage::commit(changes);
            spawn_local(async move { send.emit(Action::Changed(committed.await.map(|()| remark))) });
        }
        Effect::Download(file) => {
            if let Err(cause) = files::save("pondhop-notebook.json", "application/json", &file) {
                send.emit(Action::Failed(cause));
            }
        }
        Effect::OpenProblem(record) => problem_page::visit(Arrival::Record(record)),
        Effect::Open(link, record) => autosave::visit(*link, Some(*record)),
    }
}

async fn export(send: Callback<Action>) {
    send.emit(storage::entries("").await.map_or_else(Action::Failed, Action::Export));
}

/// Without knowing what is held, an import could write over code that was written here.
async fn import(file: File, send: Callback<Action>) {
    let file = files::read(file).await.map_err(|fault| fault.to_message());
    send.emit(storage::entries("").await.map_or_else(Action::Failed, |held| Action::Import { file, held }));
}
