//! Making a puzzle to order, or a file of test cases.

use std::rc::Rc;

use yew::prelude::*;

use super::Props;
use crate::browser::{files, random};
use crate::puzzles::generate::Recipe;
use crate::puzzles::registry::Kind;
use crate::ui::hooks::{Local, use_errand, use_local};
use crate::ui::widgets::{alert, button, dialog, job_status, number_field, paragraph, row, select};
use crate::workbench::bench::Action;
use crate::workbench::task::{Reply, Task};

impl Recipe {
    pub fn usual(kind: &Kind) -> Self {
        Self { size: kind.maker.usual_size, seed: random() % 10_000, wish: kind.maker.wishes[0] }
    }
}

pub fn recipe_fields(kind: &Kind, recipe: &Local<Recipe>) -> Html {
    let Recipe { size, seed, wish } = *recipe.get();
    let (wishes, names): (Vec<_>, Vec<_>) = kind.wishes().into_iter().unzip();
    let chosen = wishes.iter().position(|&other| other == wish).unwrap_or(0);
    row(vec![
        number_field(
            &format!("Size in {}s", kind.unit),
            Some(size as i64),
            recipe.on(|recipe, size: i64| recipe.size = size.clamp(0, i32::MAX.into()) as usize),
        ),
        number_field(
            "Seed",
            Some(seed.into()),
            recipe.on(|recipe, seed: i64| recipe.seed = seed.clamp(0, u32::MAX.into()) as u32),
        ),
        select("Kind", true, names, chosen, recipe.on(move |recipe, index: usize| recipe.wish = wishes[index])),
    ])
}

#[component]
pub fn RandomDialog(Props { desk, on_close }: &Props) -> Html {
    let kind = desk.bench.kind();
    let recipe = use_local(|| Recipe::usual(kind));
    let trouble = use_local(|| None);
    let (send, close) = (desk.send.clone(), on_close.clone());
    let errand = use_errand(
        desk.puzzle(),
        trouble.on(move |trouble, (task, reply): (Task, Rc<Reply>)| {
            *trouble = None;
            match (task, &*reply) {
                (Task::Generate(_), Reply::Made { text, .. }) => {
                    send.emit(Action::Load(text.as_str().into()));
                    close.emit(());
                }
                (_, Reply::Made { text, .. }) => {
                    files::save(&format!("{}-tests.jsonl", kind.slug), "application/jsonl", text).unwrap_or_default()
                }
                (_, Reply::Nothing(reason)) => *trouble = Some(reason.clone()),
                _ => {}
            }
        }),
    );
    let ask = |task: fn(Recipe) -> Task| {
        let recipe = recipe.clone();
        Some(errand.start.reform(move |()| task(*recipe.get())))
    };
    let content = vec![
        recipe_fields(kind, &recipe),
        row(vec![
            button("Make the puzzle", "primary", ask(Task::Generate)),
            button("Download test cases", "", ask(Task::TestCases)),
        ]),
        job_status(&errand.job),
        trouble.get().as_ref().map(|trouble| alert(trouble, Html::default(), None)).unwrap_or_default(),
        paragraph(
            "quiet",
            "The same size, seed and kind always give the same puzzle. \
             The test cases are JSON Lines with their right answers, edge cases and strategy-breakers included.",
        ),
    ];
    dialog("Random puzzle", on_close.clone(), content)
}
