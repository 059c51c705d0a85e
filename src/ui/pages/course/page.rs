//! A chapter's store and its outline, to read or to lecture from.

use std::cell::{Ref, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::fitting::use_fitting;
use super::{exercise, prose, sketch};
use crate::browser::locale::{self, say};
use crate::browser::{address, clock, display, hidden, parts, storage};
use crate::course::{Block, Chapter, Interactive};
use crate::state::course::{Action, Effect, Reader};
use crate::state::puzzle::keys::Focus;
use crate::state::puzzle::page::{PuzzlePage, Screen};
use crate::ui::board::bring_focus_to_cursor;
use crate::ui::events::{data_number, focus_of, key_of, sending};
use crate::ui::hooks::{Start, Store, Target, use_after_render, use_event, use_store};
use crate::ui::pages::puzzle::{Performer, press_key};
use crate::ui::widgets::{alert, button, fetching, focused_row, live, text, trouble};
use crate::words::{Message, message, verbatim};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Empty for the list of chapters.
    pub chapter: String,
    /// The one that it opens on.
    pub scene: usize,
    pub is_projected: bool,
    pub toggle_projection: Callback<()>,
}

#[component]
pub fn CoursePage(props: &Props) -> Html {
    let store = use_store(|| {
        let performers = RefCell::new(BTreeMap::new());
        let screen = Screen { reduces_motion: display::reduces_motion() };
        let reader = Reader::new(props.chapter.clone(), props.scene, screen, hidden::puzzles(), clock::CLOCK);
        Start::after(reader, Action::Fetch, Box::new(move |effect, send| perform(effect, send, &performers)))
    });
    let (listening, rendered) = (store.clone(), store.clone());
    use_event(Target::Window, "keydown", Callback::from(move |event| hear_key(&listening, &event)));
    use_event(Target::Window, locale::CHANGED, store.send.reform(|_| Action::Fetch));
    use_event(Target::Window, "visibilitychange", store.send.reform(|_| Action::Refresh));
    use_event(Target::Window, "focus", store.send.reform(|_| Action::Refresh));
    let scrolled = store.clone();
    use_event(Target::Window, "scroll", Callback::from(move |_| follow_scrolling(&scrolled)));
    let (has_come, scene) = (store.state().chapter.is_some(), store.state().scene);
    use_effect_with((has_come, props.is_projected), move |_| {
        if let Some(element) = scene_element(scene).filter(|_| scene > 0 && !is_lecture()) {
            element.scroll_into_view();
        }
    });
    use_fitting(props.is_projected.then_some(scene));
    use_after_render(Callback::from(move |()| {
        let slots = rendered.state().slots.len();
        for index in 0..slots {
            if let Some(page) = page_in(&rendered, index) {
                let send = rendered.send.reform(move |action| Action::Page(index, action));
                bring_focus_to_cursor(page, &send, &format!("[data-slot='{index}']"));
            }
        }
    }));

    let (reader, send) = (&*store.state(), &store.send);
    match &reader.chapter {
        None => html! { <div class="awaited">{ fetching(&message!("Fetching the chapter…"), None) }</div> },
        Some(Err(cause)) => html! {
            <article class="course">
                <h1>{ text(&message!("Learn")) }</h1>
                { alert(cause, button(&message!("Try again"), "", Some(sending(send, Action::Fetch))), None) }
                <p><a href="#/learn">{ text(&message!("All chapters")) }</a></p>
            </article>
        },
        Some(Ok(chapter)) => outline(props, reader, chapter, send),
    }
}

fn scene_element(number: usize) -> Option<Element> {
    display::find(&format!("[data-scene='{number}']"))
}

fn is_lecture() -> bool {
    display::find(".projected").is_some()
}

/// The address names the scene near the top of the window, so that a reload and Back come to it again.
fn follow_scrolling(store: &Store<Reader>) {
    const NEAR: f64 = 200.0;
    let has_begun = |element: &Element| element.get_bounding_client_rect().top() < NEAR;
    let scene = (1..).map_while(scene_element).take_while(has_begun).count();
    if scene != store.state().scene && scene_element(0).is_some() && !is_lecture() {
        store.send.emit(Action::ScrollTo(scene));
    }
}

fn outline(props: &Props, reader: &Reader, chapter: &Chapter, send: &Callback<Action>) -> Html {
    let block = |block: &Block| match block {
        Block::Prose(written, board) => prose::prose(written, reader, board.and_then(|board| reader.slot(board))),
        Block::Interactive(index) => match (&reader.slots[*index], &chapter.interactives[*index].1) {
            (Err(mistake), _) => trouble(Some(mistake)),
            (Ok(slot), Interactive::Board { extras, .. }) => sketch::board(slot, *index, extras, send),
            (Ok(slot), Interactive::Exercise(_)) => exercise::exercise(reader, slot, *index, send),
        },
    };
    let scenes = chapter.scenes.iter().enumerate().filter(|&(number, _)| !props.is_projected || number == reader.scene);
    let scenes = scenes.map(
        |(number, blocks)| html! { <section key={number} class="scene" data-scene={number.to_string()}>{ blocks.iter().map(block).collect::<Html>() }</section> },
    );
    let turn = |label, by, is_possible: bool| button(&label, "", is_possible.then(|| sending(send, Action::Turn(by))));
    html! {
        <article class={classes!("course", props.chapter.is_empty().then_some("contents"))}>
            <nav class={classes!("row", props.is_projected.then_some("lecturing"))} aria-label={say(&message!("Course"))}>
                if props.is_projected {
                    // "Next scene" is first, to take the focus. The style sheet puts it in its place.
                    { focused_row(vec![
                        turn(message!("Next scene"), 1, reader.scene + 1 < chapter.scenes.len()),
                        turn(message!("Previous scene"), -1, reader.scene > 0),
                        live(&message!("{count} of {all}", count = reader.scene + 1, all = chapter.scenes.len())),
                    ]) }
                    { button(&message!("Leave full screen"), "plain", Some(props.toggle_projection.clone())) }
                } else if !props.chapter.is_empty() {
                    <a class="button plain" href="#/learn">{ text(&message!("All chapters")) }</a>
                    { button(&message!("Show it as a lecture"), "plain", Some(props.toggle_projection.clone())) }
                }
            </nav>
            { trouble(reader.trouble.as_ref()) }
            <div>{ scenes.collect::<Html>() }</div>
        </article>
    }
}

fn page_in(store: &Store<Reader>, index: usize) -> Option<Ref<'_, PuzzlePage>> {
    Ref::filter_map(store.state(), |reader| reader.slot(index)?.page.as_ref()).ok()
}

/// A key goes to the board that it is pressed in. In a lecture, a clicker's keys always turn the scene.
fn hear_key(store: &Store<Reader>, event: &Event) {
    let slot = data_number(event, "data-slot").filter(|&index| page_in(store, index).is_some());
    let is_turning = is_lecture() && focus_of(event) != Focus::Writing;
    let turn = match key_of(event).as_ref().map(|key| key.name.as_str()) {
        Some("PageDown") => 1,
        Some("PageUp") => -1,
        Some("ArrowRight") if slot.is_none() => 1,
        Some("ArrowLeft") if slot.is_none() => -1,
        _ => 0,
    };
    if is_turning && turn != 0 {
        event.prevent_default();
        store.send.emit(Action::Turn(turn));
    } else if let Some(index) = slot {
        let page = || page_in(store, index).expect("a slot keeps its page");
        press_key(&page, &store.send.reform(move |action| Action::Page(index, action)), event);
    }
}

/// A teacher's own chapter may be in English only.
async fn fetch(name: &str, tag: &str) -> Result<Option<String>, Message> {
    if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return Ok(None);
    }
    match parts::text(&format!("course/{tag}/{name}.md")).await? {
        None if tag != "en" => parts::text(&format!("course/en/{name}.md")).await,
        file => Ok(file),
    }
}

/// Each board has its own workers and timers.
fn perform(effect: Effect, send: &Callback<Action>, performers: &RefCell<BTreeMap<usize, Rc<Performer>>>) {
    let send = send.clone();
    match effect {
        Effect::Fetch(name) => spawn_local(async move {
            let tag = locale::tag();
            let file = fetch(if name.is_empty() { "index" } else { &name }, &tag).await;
            // Another language has been chosen meanwhile, and is on its way.
            if tag != locale::tag() {
                return;
            }
            let (exercise_records, trouble) =
                storage::exercise_records().await.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
            if let Some(trouble) = trouble {
                send.emit(Action::Trouble(trouble));
            }
            send.emit(Action::Fetched { file, exercise_records, seed: clock::random() });
        }),
        Effect::Read => spawn_local(async move {
            send.emit(storage::exercise_records().await.map_or_else(Action::Trouble, |(read, _)| Action::Read(read)));
        }),
        Effect::Title(title) => display::retitle(&say(&message!("{page} · Pondhop", page = verbatim(title)))),
        Effect::ReplaceAddress(hash) => _ = address::replace(&hash),
        Effect::Retire(index) => drop(performers.borrow_mut().remove(&index)),
        Effect::Page(index, effect) => {
            let performer = performers.borrow_mut().entry(index).or_default().clone();
            performer.perform(effect, &send.reform(move |action| Action::Page(index, action)));
        }
        Effect::Store(change) => {
            storage::commit_or(vec![change], Box::new(move |cause| send.emit(Action::Trouble(cause))))
        }
    }
}
