//! A puzzle's page. Nothing in it knows which puzzle.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::desk::{Desk, Notes, Parts};
use super::dialogs::{RandomDialog, SaveDialog, ShareDialog};
use super::hooks::{Target, closest, use_event, use_job, use_local};
use super::input::{Input, open_file, refusal};
use super::tabs;
use super::widgets::{Icon, button, icon_button, menu};
use crate::browser::keeper;
use crate::workbench::bench::{Action, Bench, Cause};
use crate::workbench::task::Task;

pub struct Opened {
    pub bench: Bench,
    pub step: Option<usize>,
}

impl PartialEq for Opened {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub opened: Rc<Opened>,
    pub is_projected: bool,
}

#[derive(Clone, Copy)]
enum Dialog {
    Random,
    Save,
    Share,
}

#[component]
pub fn Workbench(props: &Props) -> Html {
    let bench = use_local(|| {
        keeper::keep(&props.opened.bench);
        props.opened.bench.clone()
    });
    let notes = use_memo((), |()| Notes { linked_step: props.opened.step.into(), ..Notes::default() });
    let dialog = use_local(|| None);
    let send = bench.on(|bench, action| {
        bench.update(action);
        keeper::keep(bench);
    });
    let bench = bench.get().clone();
    let solving = use_job(bench.puzzle(), (!bench.view.hides_answers).then_some(Task::Solve));
    let desk = Desk(Rc::new(Parts { bench, solving, send, notes, is_projected: props.is_projected }));
    use_event(Target::Window, "keydown", history_keys(desk.send.clone()));
    use_event(Target::Window, "dragover", Callback::from(|event: Event| event.prevent_default()));
    use_event(Target::Window, "drop", drop_file(desk.send.clone()));

    let notice = refusal(&desk, |cause| cause != Cause::Typing);
    if desk.view().is_embedded {
        return html! { <><h1 class="unseen">{ desk.title() }</h1>{ notice }{ tabs::panel(&desk) }</> };
    }
    let open = |wanted: Dialog| dialog.on(move |dialog, ()| *dialog = Some(wanted));
    let on_close = dialog.on(|dialog, ()| *dialog = None);
    let (kind, document) = (desk.bench.kind(), &desk.bench.document);
    let examples = kind.examples.iter().map(|example| (example.title, desk.on(Action::Load(example.text.into()))));
    html! {
        <>
            <div class="heading">
                <div>
                    <h1>{ kind.title }if !desk.bench.name.is_empty() { <span class="name">{ desk.title() }</span> }</h1>
                    <p>{ kind.rule }</p>
                </div>
                <div class="row actions">
                    { icon_button(Icon::Undo, "Undo", document.can_undo().then(|| desk.on(Action::Undo))) }
                    { icon_button(Icon::Redo, "Redo", document.can_redo().then(|| desk.on(Action::Redo))) }
                    { menu("Examples", examples.collect()) }
                    { button("Random", "", Some(open(Dialog::Random))) }
                    { button("Share", "primary", Some(open(Dialog::Share))) }
                </div>
            </div>
            { notice }
            { tabs::strip(&desk) }
            { tabs::panel(&desk) }
            <Input desk={desk.clone()} on_save={open(Dialog::Save)} />
            { match *dialog.get() {
                    Some(Dialog::Random) => html! { <RandomDialog {desk} {on_close} /> },
                    Some(Dialog::Save) => html! { <SaveDialog {desk} {on_close} /> },
                    Some(Dialog::Share) => html! { <ShareDialog {desk} {on_close} /> },
                    None => Html::default(),
                } }
        </>
    }
}

/// Ctrl+Z and Ctrl+Y, except in a field that has its own.
fn history_keys(send: Callback<Action>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let keys = event.unchecked_ref::<KeyboardEvent>();
        let action = match keys.key().as_str() {
            _ if !(keys.ctrl_key() || keys.meta_key()) || closest(&event, "textarea, dialog").is_some() => {
                return;
            }
            "z" | "Z" if !keys.shift_key() => Action::Undo,
            "z" | "Z" | "y" => Action::Redo,
            _ => return,
        };
        event.prevent_default();
        send.emit(action);
    })
}

fn drop_file(send: Callback<Action>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        if let Some(file) =
            event.unchecked_ref::<DragEvent>().data_transfer().and_then(|dropped| dropped.files()?.get(0))
        {
            event.prevent_default();
            spawn_local(open_file(file, send.clone()));
        }
    })
}
