//! The page's store, the events that reach it from anywhere, and its outline.

use std::cell::Ref;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::effects::{Performer, open_file};
use super::{dialogs, text_box};

use crate::browser::{address, display, hidden};
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::board::BoardAction;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::keys::{self, Focus};
use crate::state::puzzle::page::{Action, DialogAction, PuzzlePage, Screen};
use crate::ui::board::bring_focus_to_cursor;
use crate::ui::events::{focus_of, key_of, place_of};
use crate::ui::header::{BarEnds, bar};
use crate::ui::hooks::{Shared, Start, Store, Target, use_after_render, use_event, use_store};
use crate::ui::page_view::PageView;
use crate::ui::tabs;
use crate::ui::widgets::{Icon, button, icon_button, text};
use crate::words::message;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub opened: Shared<Snapshot>,
    pub ends: BarEnds,
    /// Opens the page's address afresh.
    pub on_reset: Callback<()>,
}

#[component]
pub fn PuzzleView(props: &Props) -> Html {
    let store = use_store(|| {
        let opened = (*props.opened.0).clone();
        let performer = Performer::default();
        let perform = Box::new(move |effect, send: &_| performer.perform(effect, send));
        Start::after(PuzzlePage::new(opened, hidden::puzzles()), show(), perform)
    });
    let on = |handle: fn(&Store<PuzzlePage>, Event)| {
        let store = Rc::clone(&store);
        Callback::from(move |event| handle(&store, event))
    };
    use_event(Target::Window, "keydown", on(|store, event| press_key(&|| store.state(), &store.send, &event)));
    use_event(Target::Window, "dragover", on(|_, event| event.prevent_default()));
    use_event(Target::Window, "drop", on(drop_file));
    let motion = use_memo((), |()| display::reduced_motion_query());
    use_event(Target::Other((*motion).clone().map(Into::into)), "change", store.send.reform(|_| show()));
    let rendered = Rc::clone(&store);
    use_after_render(Callback::from(move |()| bring_focus_to_cursor(rendered.state(), &rendered.send, "#panel")));

    outline(PageView { page: &store.state(), send: &store.send }, props)
}

fn show() -> Action {
    Action::Show(Screen { reduces_motion: display::reduces_motion() })
}

/// `page` is asked again after each action, since it cannot stay borrowed through one.
pub fn press_key<'a>(page: &dyn Fn() -> Ref<'a, PuzzlePage>, send: &Callback<Action>, event: &Event) {
    let Some(key) = key_of(event) else { return };
    let focus = focus_of(event);
    // A new puzzle puts the cursor back at the start, and may leave the focus on a later cell.
    if let (Focus::Cells(index), Some(place)) = (focus, place_of(event))
        && page().boards.get(index).is_some_and(|board| !board.awaits_focus && board.cursor != place)
    {
        send.emit(Action::Board(index, BoardAction::Focus(place)));
    }
    let action = keys::action_for(&page(), &key, focus);
    if let Some(action) = action {
        event.prevent_default();
        send.emit(action);
    }
}

fn drop_file(store: &Store<PuzzlePage>, event: Event) {
    if let Some(file) = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|dropped| dropped.files()?.get(0)) {
        event.prevent_default();
        open_file(file, &store.send);
    }
}

fn outline(view: PageView, Props { ends, on_reset, .. }: &Props) -> Html {
    let document = &view.page.document;
    let (panel, more) = tabs::panel(view);
    let name = &document.work().name;
    let heading = html! {
        <h1 class="unseen">
            { text(&document.kind().about().title) }
            if !name.is_empty() { { " " }<span translate="no">{ name }</span> }
        </h1>
    };
    if view.page.view.is_embedded {
        let reset = button(&message!("Reset"), "plain reset once", Some(on_reset.clone()));
        return html! { <main class="screen">{ heading }{ panel }{ reset }{ text_box::notice(view) }</main> };
    }
    let bar_content = html! { <>{ ends.start.clone() }{ tabs::strip(view) }{ actions(view) }{ ends.end.clone() }</> };
    html! {
        <>
            <div class={classes!("screen", more.is_some().then_some("goes-on"))}>
                { bar("bar", bar_content) }
                <main>{ heading }{ panel }{ text_box::section(view) }<>{ more }</></main>
            </div>
            { text_box::notice(view) }
            { dialogs::open_dialog(view) }
        </>
    }
}

fn actions(view: PageView) -> Html {
    let share = DialogAction::OpenShare { site: address::site(), hides_answers: view.page.view.hides_answers };
    html! {
        <div class="row actions">
            { icon_button(Icon::Undo, &message!("Undo"), view.on_if(view.page.can_undo(), Action::Document(DocumentAction::Undo))) }
            { icon_button(Icon::Redo, &message!("Redo"), view.on_if(view.page.can_redo(), Action::Document(DocumentAction::Redo))) }
            { icon_button(Icon::Share, &message!("Share"), view.on(Action::Dialog(share))) }
        </div>
    }
}
