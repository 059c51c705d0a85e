//! Both ends of what the core asks of the full build. See [`crate::model::Extra`].

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::clock::now;
use super::focus::Caret;
use super::{autosave, display, judging, language, parts, storage};
use crate::state::autosave::Action;
use crate::words::Message;

const PART: &str = "full";
/// Someone who has pressed nothing for this long is between two things.
const PAUSE_MILLIS: u64 = 400;

thread_local! {
    static END_APP: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// What the core's app held.
pub struct Handover {
    pub belongings: Vec<u8>,
    /// The PO file of the page's language, unless that is English.
    pub translation: Option<String>,
    pub is_projected: bool,
}

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(method)]
    fn services(this: &Module) -> Services;

    type Services;

    /// Starts the full build's app with a [`Handover`], and is kept once its page is up.
    #[wasm_bindgen(method)]
    fn take_over(this: &Services, belongings: Vec<u8>, translation: Option<String>, is_projected: bool) -> Promise;
}

/// `end_app` takes the core's app off the page, with all its listeners.
pub fn before_handover(end_app: Box<dyn FnOnce()>) {
    END_APP.set(Some(end_app));
}

/// Fetches the full build, and gives it the page if that `is_wanted` still. `progress` hears hundredths.
pub async fn hand_over(progress: Box<dyn Fn(u32)>, is_wanted: &Cell<bool>) -> Result<(), Message> {
    // A key that has led here may be one of a run.
    let is_keying = display::find(":focus-visible").is_some();
    let busy_until = Rc::new(Cell::new(if is_keying { now() + PAUSE_MILLIS } else { 0 }));
    let _listeners = ["keydown", "pointerdown", "input", "compositionend"].map(|name| {
        let busy_until = busy_until.clone();
        EventListener::new(&document(), name, move |event| {
            // An input method's unfinished text would be typed a second time.
            let is_composing = Reflect::get(event, &"isComposing".into()).is_ok_and(|flag| flag.is_truthy());
            busy_until.set(if is_composing { u64::MAX } else { now() + PAUSE_MILLIS });
        })
    });
    parts::fetch(PART, progress).await?;
    let services = load().await?;
    // Whatever is half done when the page changes hands would be lost.
    loop {
        autosave::send(Action::Flush);
        storage::settled().await;
        if !is_wanted.get() {
            return Ok(());
        }
        if now() >= busy_until.get() && display::find("dialog[open], details[open], #app :active").is_none() {
            break;
        }
        TimeoutFuture::new(PAUSE_MILLIS as u32 / 4).await;
    }
    let (belongings, caret) = (autosave::give_up(), Caret::now());
    let is_projected = display::find(".projected").is_some();
    if let Some(end_app) = END_APP.take() {
        end_app();
    }
    // No key and no paint comes between these steps.
    spawn_local(async move {
        JsFuture::from(services.take_over(belongings, language::give_up(), is_projected)).await.ok();
        caret.restore();
    });
    Ok(())
}

async fn load() -> Result<Services, Message> {
    Ok(parts::module(PART).await?.unchecked_into::<Module>().services())
}

/// Calls one of the functions of `window.pondhop` that only the full build has.
pub async fn call(name: &str, args: &Array) -> Result<JsValue, Message> {
    let services = load().await?;
    let function: Function = Reflect::get(&services, &name.into()).unwrap_throw().unchecked_into();
    let promise: Promise = function.apply(&services, args).unwrap_throw().unchecked_into();
    Ok(JsFuture::from(promise).await.unwrap_throw())
}

/// The full build's end.
pub fn services(take_over: impl AsyncFn(Handover) + Copy + 'static) -> JsValue {
    let words = |values: [JsValue; 3]| values.map(|value| value.as_string());
    let judge = move |problem, language, source| {
        future_to_promise(judging::judge_for_script(words([problem, language, source])))
    };
    let kit =
        move |problem, language, source| future_to_promise(judging::kit_for_script(words([problem, language, source])));
    let take_over = move |belongings, translation, is_projected| {
        future_to_promise(async move {
            take_over(Handover { belongings, translation, is_projected }).await;
            Ok(JsValue::UNDEFINED)
        })
    };
    let services = Object::new();
    for (name, function) in [
        ("take_over", Closure::<dyn Fn(Vec<u8>, Option<String>, bool) -> Promise>::new(take_over).into_js_value()),
        ("judge", Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(judge).into_js_value()),
        ("kit", Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(kit).into_js_value()),
    ] {
        Reflect::set(&services, &name.into(), &function).unwrap_throw();
    }
    services.into()
}
