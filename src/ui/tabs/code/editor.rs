//! CodeMirror, or a plain text box where that cannot be had.

use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser::editor::{Editor, Library};
use crate::browser::locale::say;
use crate::judge::Language;
use crate::state::code::{Destination, Edit};
use crate::ui::hooks::use_locale;
use crate::ui::widgets::fetching;
use crate::words::{Message, message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub source: Rc<str>,
    pub language: Language,
    /// Only the first is used.
    #[prop_or_default]
    pub is_read_only: bool,
    #[prop_or_default]
    pub running: Option<usize>,
    /// If it is empty, a line is missing before its start.
    #[prop_or_default]
    pub faulty: Option<Range<usize>>,
    /// Only the first is used. It is given `None` for an edit that was refused as too long.
    pub on_edit: Callback<Option<Edit>>,
    /// Only the first is used. It hears of a line that is chosen while one is running.
    #[prop_or_default]
    pub on_line: Callback<Destination>,
}

enum Loading {
    Awaited,
    Absent,
    Here(Library),
}

#[component]
pub fn EditorView(props: &Props) -> Html {
    use_locale();
    let loading = use_state(|| Loading::Awaited);
    let editor = use_mut_ref(|| None::<Editor>);
    let node = use_node_ref();
    let label = say(&props.label);

    let (supplied, made) = (loading.setter(), editor.clone());
    use_effect_with((), move |()| {
        spawn_local(async move { supplied.set(Library::load().await.map_or(Loading::Absent, Loading::Here)) });
        move || made.take().iter().for_each(Editor::destroy)
    });
    let library = if let Loading::Here(library) = &*loading { Some(library.clone()) } else { None };
    let (parent, name, source, on_edit) = (node.clone(), label.clone(), props.source.clone(), props.on_edit.clone());
    let on_line = props.on_line.clone();
    let Props { language, is_read_only, running, .. } = *props;
    let faulty = props.faulty.clone().unwrap_or_default();
    use_effect(move || {
        let (Some(library), Some(parent)) = (library, parent.cast::<Element>()) else { return };
        let hear =
            move |text: Option<String>, inserted| on_edit.emit(text.map(|text| Edit { source: text.into(), inserted }));
        let run_to = move |line, is_backwards| on_line.emit(Destination::Line { line, is_backwards });
        let make = || library.editor(&parent, &source, is_read_only, hear, run_to);
        let shown = editor.borrow_mut().get_or_insert_with(make).clone();
        shown.show(&name, &source, language.id(), running.unwrap_or(0), faulty.start, faulty.len());
    });

    let typed = |event: InputEvent| {
        let source = event.target_unchecked_into::<HtmlTextAreaElement>().value().into();
        Some(Edit { source, inserted: event.data().unwrap_or_default() })
    };
    match *loading {
        Loading::Awaited => {
            html! { <div key="awaited" class="editor">{ fetching(&message!("Fetching the editor…"), None) }</div> }
        }
        Loading::Here(_) => html! { <div key="here" class="editor" translate="no" ref={node} /> },
        Loading::Absent => html! {
            <textarea
                class="editor"
                aria-label={label}
                readonly={is_read_only}
                spellcheck="false"
                autocapitalize="off"
                value={props.source.to_string()}
                oninput={props.on_edit.reform(typed)}
            />
        },
    }
}
