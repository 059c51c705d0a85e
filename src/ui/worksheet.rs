//! A sheet of puzzles to print, with its answer key on a page of its own.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::dialogs::recipe_fields;
use super::hooks::{Local, use_local};
use super::widgets::{
    Icon, alert, button, columns, figure, icon_button, menu, paragraph, part, row, select, text_field,
};
use crate::browser::display;
use crate::browser::storage::{self, SAVED};
use crate::picture::boards::Look;
use crate::picture::{Picture, solution};
use crate::puzzles::Puzzle;
use crate::puzzles::generate::Recipe;
use crate::puzzles::registry::KINDS;
use crate::trace::Marks;
use crate::workbench::notebook::Entry;

/// More does not fit across a page at a size that can be read.
const MOST_COLUMNS: usize = 40;
const MOST_TASKS: usize = 12;

struct Task {
    name: String,
    rule: &'static str,
    question: Picture,
    key: Picture,
    answer: String,
}

#[derive(Default)]
struct State {
    title: String,
    tasks: Vec<Task>,
    kind: usize,
    saved: Vec<Rc<Entry>>,
    trouble: Option<String>,
}

impl State {
    fn add(&mut self, name: &str, puzzle: Result<Box<dyn Puzzle>, String>) {
        let has_room = if self.tasks.len() < MOST_TASKS {
            Ok(())
        } else {
            Err(format!("A worksheet holds {MOST_TASKS} puzzles."))
        };
        self.trouble =
            has_room.and(puzzle).and_then(|puzzle| task(name, &*puzzle)).map(|task| self.tasks.push(task)).err();
    }
}

fn too_long() -> String {
    format!("That puzzle is too long for paper, which takes {MOST_COLUMNS} cells.")
}

fn task(name: &str, puzzle: &dyn Puzzle) -> Result<Task, String> {
    let (kind, look) = (puzzle.kind(), Look::of(puzzle.kind()));
    let start = Marks { frog: puzzle.game().and_then(|game| game.marks(&[]).frog), ..Marks::default() };
    let (question, None) = look.still_of(MOST_COLUMNS, puzzle, None, &start, 0) else {
        return Err(too_long());
    };
    let outcome = puzzle.outcome();
    let key = match puzzle.downcast() {
        Some(board) => solution::draw(board, &outcome.moves),
        None => look.still(puzzle, Some(&outcome), &puzzle.frame(&outcome, puzzle.last_step(&outcome)).marks, 0).0,
    };
    let name = [kind.title, name, &(look.setting_in_words)(puzzle.setting())]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ");
    Ok(Task { name, rule: kind.rule, question, key, answer: outcome.sentence })
}

#[component]
pub fn Worksheet() -> Html {
    let state = use_local(|| State { title: "Pondhop puzzles".to_owned(), ..State::default() });
    let recipe = use_local(|| Recipe::usual(KINDS[0]));
    let loading = state.clone();
    use_effect_with((), move |()| {
        spawn_local(async move {
            let (entries, trouble) = storage::list(&[SAVED]).await;
            loading.update(|state| {
                (state.saved, state.trouble) = (entries.into_iter().map(|(_, entry)| entry.into()).collect(), trouble)
            });
        });
    });

    let now = state.get();
    let page = |is_key: bool| {
        let item = |(index, task): (usize, &Task)| {
            let remove = (!is_key).then(|| {
                icon_button(
                    Icon::Close,
                    &format!("Remove puzzle {}", index + 1),
                    Some(state.on(move |state, ()| drop(state.tasks.remove(index)))),
                )
            });
            let (text, picture) = if is_key { (task.answer.as_str(), &task.key) } else { (task.rule, &task.question) };
            html! {
                <li>
                    <div class="row spread"><h3>{ format!("{}. {}", index + 1, task.name) }</h3>{ remove }</div>
                    { paragraph("", text) }
                    { figure(picture, "printed", Some(&task.name)) }
                    if !is_key { { paragraph("blank", "Your answer, and why:") } }
                </li>
            }
        };
        let title = if is_key { format!("Answer key: {}", now.title) } else { now.title.clone() };
        html! {
            <section class="card paper-sheet">
                <h2>{ title }</h2>
                <ol>{ now.tasks.iter().enumerate().map(item).collect::<Html>() }</ol>
            </section>
        }
    };
    html! {
        <>
            <div class="unprinted">
                <div class="heading">
                    <div>
                        <h1>{ "Worksheet" }</h1>
                        <p>{ "Add puzzles, then print. The answer key goes on a page of its own." }</p>
                    </div>
                    { button("Print", "primary", (!now.tasks.is_empty()).then(|| Callback::from(|()| display::print()))) }
                </div>
                { controls(&state, &recipe) }
            </div>
            if !now.tasks.is_empty() { { page(false) }{ page(true) } }
        </>
    }
}

fn controls(state: &Local<State>, recipe: &Local<Recipe>) -> Html {
    let now = state.get();
    let kind = KINDS[now.kind];
    let (reset, drawn) = (recipe.clone(), recipe.clone());
    let choose_kind = state.on(move |state, index: usize| {
        state.kind = index;
        *reset.quietly() = Recipe::usual(KINDS[index]);
    });
    let generate = state.on(move |state, ()| {
        let mut recipe = drawn.quietly();
        state.add("", if recipe.size > MOST_COLUMNS { Err(too_long()) } else { kind.generate(*recipe) });
        recipe.seed = recipe.seed.wrapping_add(1);
    });
    // An example's title hints at its answer, so it stays off the sheet.
    let examples = kind.examples.iter().map(|example| {
        (
            example.title,
            state.on(move |state, ()| {
                state.add("", kind.read(example.text).map(|reading| reading.puzzle).map_err(|fault| fault.to_string()))
            }),
        )
    });
    let saved = now.saved.iter().map(|entry| {
        let added = entry.clone();
        (
            entry.name.as_str(),
            state.on(move |state, ()| {
                state.add(&added.name, added.read().map_err(|reason| storage::unreadable(&reason)))
            }),
        )
    });
    let from_notebook = if now.saved.is_empty() {
        paragraph("quiet", "Puzzles that you save to the notebook can be added here too.")
    } else {
        menu("Add from the notebook", saved.collect())
    };
    let chosen = vec![
        text_field("Title", &now.title, Some(state.on(|state, title| state.title = title))),
        select("Puzzle", true, KINDS.map(|kind| kind.title.to_owned()).into(), now.kind, choose_kind),
        row(vec![menu("Add an example", examples.collect()), from_notebook]),
    ];
    let generated = vec![recipe_fields(kind, recipe), row(vec![button("Add a random puzzle", "", Some(generate))])];
    let trouble = now.trouble.as_ref().map(|trouble| alert(trouble, Html::default(), None));
    html! { <>{ columns("", vec![part("Choose", chosen), part("Generate", generated)]) }{ trouble }</> }
}
