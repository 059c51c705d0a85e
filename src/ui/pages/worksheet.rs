//! The worksheet's page: what to put on it, the sheet, and its answer key.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::recipe;
use crate::browser::language::say;
use crate::browser::{clock, display, storage};
use crate::puzzles::KINDS;
use crate::state::records::SAVED;
use crate::state::worksheet::{Action, Exercise, Worksheet};
use crate::ui::events::sending;
use crate::ui::hooks::{Start, use_store};
use crate::ui::widgets::{
    Icon, all, button, columns, figure, icon_button, menu, paragraph, part, row, select, text, text_field, trouble,
};
use crate::words::{Message, message, verbatim};

#[component]
pub fn WorksheetPage() -> Html {
    let store = use_store(|| Start::quiet(Worksheet::new(say(&message!("Pondhop puzzles")), clock::random_seed())));
    let (worksheet, send) = (&*store.state(), &store.send);
    let reading = send.clone();
    use_effect_with((), move |()| spawn_local(read_notebook(reading)));

    let has_exercises = !worksheet.exercises.is_empty();
    let title = verbatim(&worksheet.title);
    html! {
        <>
            <div class="unprinted">
                <div class="heading">
                    <div>
                        <h1>{ text(&message!("Worksheet")) }</h1>
                        { paragraph("", &message!("Add puzzles, then print. The answer key goes on a page of its own.")) }
                    </div>
                    { button(&message!("Print"), "primary", has_exercises.then(|| Callback::from(|()| display::print()))) }
                </div>
                { controls(worksheet, send) }
            </div>
            if has_exercises {
                { paper(worksheet, &title, &|index, exercise| question(index, exercise, send)) }
                { paper(worksheet, &message!("Answer key: {title}", title), &answer) }
            }
        </>
    }
}

async fn read_notebook(send: Callback<Action>) {
    let (records, trouble) = storage::list(&[SAVED]).await;
    send.emit(Action::NotebookRead { saved: records.into_iter().map(|record| record.entry).collect(), trouble });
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
    let generated = vec![
        recipe::fields(worksheet.kind, worksheet.recipe, &send.reform(Action::Recipe)),
        row(vec![button(&message!("Add a random puzzle"), "", Some(sending(send, Action::AddRandom)))]),
    ];
    let choices = columns("", vec![part(&message!("Choose"), chosen), part(&message!("Generate"), generated)]);
    all(vec![choices, trouble(worksheet.trouble.as_ref())])
}

fn paper(worksheet: &Worksheet, title: &Message, item: &dyn Fn(usize, &Exercise) -> Vec<Html>) -> Html {
    let items =
        worksheet.exercises.iter().enumerate().map(|(index, exercise)| html! { <li>{ item(index, exercise) }</li> });
    html! { <section class="card paper-sheet"><h2>{ text(title) }</h2><ol>{ items.collect::<Html>() }</ol></section> }
}

fn question(index: usize, exercise: &Exercise, send: &Callback<Action>) -> Vec<Html> {
    let remove = icon_button(
        Icon::Close,
        &message!("Remove puzzle {number}", number = index + 1),
        Some(sending(send, Action::Remove(index))),
    );
    vec![
        heading(index, exercise, remove),
        paragraph("", &exercise.rule),
        figure(&exercise.question, "printed", Some(&exercise.name)),
        paragraph("blank", &message!("Your answer, and why:")),
    ]
}

fn answer(index: usize, exercise: &Exercise) -> Vec<Html> {
    vec![
        heading(index, exercise, Html::default()),
        paragraph("", &exercise.answer),
        figure(&exercise.key, "printed", Some(&exercise.name)),
    ]
}

fn heading(index: usize, exercise: &Exercise, button: Html) -> Html {
    let title = message!("{number}. {name}", number = index + 1, name = exercise.name);
    html! { <div class="row spread"><h3>{ text(&title) }</h3>{ button }</div> }
}
