//! Keeping a puzzle under a name, or as a file.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Props;
use crate::browser::now;
use crate::browser::storage::{self, SAVED};
use crate::ui::hooks::use_local;
use crate::ui::input::save_text;
use crate::ui::widgets::{alert, button, dialog, live, row, text_field};
use crate::workbench::bench::Action;
use crate::workbench::notebook::Entry;

#[component]
pub fn SaveDialog(Props { desk, on_close }: &Props) -> Html {
    let result = use_local(|| None);
    let (saved, saving) = (desk.clone(), result.clone());
    let save = Callback::from(move |()| {
        let entry = Entry {
            puzzle: saved.bench.kind().slug.to_owned(),
            name: saved.title().to_owned(),
            text: saved.puzzle().to_string(),
            time: now(),
        };
        let result = saving.clone();
        spawn_local(async move {
            let message = format!("“{}” is in your notebook.", entry.name);
            let stored = storage::put(&storage::new_key(SAVED), entry).await;
            result.update(|result| *result = Some(stored.map(|()| message)));
        });
    });
    let content = vec![
        text_field("Name", &desk.bench.name, Some(desk.send.reform(Action::Name))),
        row(vec![
            button("Save to the notebook", "primary", Some(save)),
            button("Save as a file", "", Some(save_text(desk))),
        ]),
        match &*result.get() {
            Some(Err(trouble)) => alert(trouble, Html::default(), None),
            Some(Ok(message)) => live(message),
            None => live(""),
        },
    ];
    dialog("Save", on_close.clone(), content)
}
