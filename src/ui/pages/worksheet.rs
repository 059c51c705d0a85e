//! The worksheet's page: its store, and what to put on the sheet.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{paper, recipe};
use crate::browser::locale::say;
use crate::browser::worker::Workers;
use crate::browser::{clock, display, hidden, storage};
use crate::puzzles::KINDS;
use crate::state::class::worksheet::{Action, Effect, Stored, Worksheet};
use crate::state::shared::jobs::JobState;
use crate::state::shared::storage::records::{KeptWorksheet, PROBLEM, SAVED, Unreadable, WORKSHEET};
use crate::state::shared::storage::transaction::Transaction;
use crate::ui::events::sending;
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{
    all, button, columns, job_status, live, menu, paragraph, part, row, select, text, text_field, toast, trouble,
};
use crate::words::{Message, message, verbatim};

#[component]
pub fn WorksheetPage() -> Html {
    let store = use_store(|| {
        let blank = Worksheet::new(say(&message!("Pondhop puzzles")), clock::random_seed());
        let workers = Workers::default();
        Start::after(blank, Action::Refresh, Box::new(move |effect, send| perform(effect, send, &workers)))
    });
    let (worksheet, send) = (&*store.state(), &store.send);
    // Another tab's rescue copy comes and goes with each change that it makes.
    use_event(Target::Window, "storage", send.reform(|_| Action::Refresh));
    use_event(Target::Window, "focus", send.reform(|_| Action::Refresh));
    if !worksheet.is_read {
        return paragraph("quiet", &message!("Reading…"));
    }

    let has_exercises = !worksheet.exercises.is_empty();
    let may_print = has_exercises && !worksheet.solving.state.is_running();

    html! {
        <>
            <div class="unprinted">
                <div class="heading">
                    <div>
                        <h1>{ text(&message!("Worksheet")) }</h1>
                        { paragraph("", &message!("Add puzzles, then print. The answer key goes on a page of its own.")) }
                    </div>
                    { button(&message!("Print"), "primary", may_print.then(|| Callback::from(|()| display::print()))) }
                </div>
                { controls(worksheet, send) }
            </div>
            if has_exercises {
                { paper::questions(worksheet, send) }
                { paper::key(worksheet) }
            }
            if worksheet.removed.is_some() {
                { toast(row(vec![live(&message!("Removed.")), button(&message!("Put it back"), "", Some(sending(send, Action::PutBack)))])) }
            }
        </>
    }
}

fn perform(effect: Effect, send: &Callback<Action>, workers: &Workers) {
    let send = send.clone();
    match effect {
        Effect::Job(job, order) => workers.obey(job, order, Rc::new(move |action| send.emit(Action::Job(job, action)))),
        Effect::Read => spawn_local(async move { send.emit(Action::Read(read().await)) }),
        Effect::Store(kept) => {
            let change =
                Transaction { keys: vec![WORKSHEET.to_owned()], value: kept.into_json(), ..Transaction::default() };
            storage::commit_or(vec![change], Box::new(move |cause| send.emit(Action::Trouble(cause))));
        }
    }
}

async fn read() -> Stored {
    let open = |json: String| KeptWorksheet::from_json(&json).map_err(Unreadable::in_storage);
    let worksheet = storage::get(WORKSHEET).await.and_then(|json| json.map(open).transpose());
    let (records, trouble) = storage::list(&[SAVED], "").await.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
    Stored {
        worksheet,
        saved: records.into_iter().map(|record| record.entry).filter(|entry| entry.puzzle != PROBLEM).collect(),
        hidden: hidden::puzzles(),
        trouble,
    }
}

fn controls(worksheet: &Worksheet, send: &Callback<Action>) -> Html {
    let examples = worksheet.kind.about().examples;
    let example_titles: Vec<Message> = examples.iter().map(|example| example.title.clone()).collect();
    let add_example = menu(
        &message!("Add an example"),
        &example_titles,
        &send.reform(|index: usize| Action::AddExample(examples[index].text)),
    );
    let add_saved = match worksheet.saved.iter().map(|entry| verbatim(&entry.name)).collect::<Vec<_>>() {
        names if names.is_empty() => {
            paragraph("quiet", &message!("Puzzles that you save to the notebook can be added here too."))
        }
        names => menu(&message!("Add from the notebook"), &names, &send.reform(Action::AddSaved)),
    };
    let kinds: Vec<Message> = KINDS.iter().map(|kind| kind.about().title.clone()).collect();
    let kind = KINDS.iter().position(|&kind| kind == worksheet.kind).unwrap_or(0);
    let chosen = vec![
        text_field(&message!("Title"), &worksheet.title, &send.reform(Action::Title)),
        select(&message!("Puzzle"), true, &kinds, kind, send.reform(|index: usize| Action::ChooseKind(KINDS[index]))),
        row(vec![add_example, add_saved]),
    ];
    let is_generating = worksheet.generating.state.is_running();
    let generated = vec![
        recipe::fields(worksheet.kind, worksheet.recipe, &send.reform(Action::Recipe)),
        row(vec![button(
            &message!("Add a random puzzle"),
            "",
            (!is_generating).then(|| sending(send, Action::AddRandom)),
        )]),
    ];
    let choices = columns("", vec![part(&message!("Choose"), chosen), part(&message!("Generate"), generated)]);
    let status = |job: &JobState| {
        let id = job.id;
        job_status(job, &send.reform(move |action| Action::Job(id, action)))
    };
    all(vec![
        choices,
        status(&worksheet.generating.state),
        status(&worksheet.solving.state),
        trouble(worksheet.trouble.as_ref()),
    ])
}
