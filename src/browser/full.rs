//! Both ends of what the core asks of the full build. See [`crate::model::Extra`].

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::{autosave, focus, judging, parts, storage};
use crate::state::autosave::Action;
use crate::words::Message;

const PART: &str = "full";

thread_local! {
    static END_APP: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type Module;

    #[wasm_bindgen(method)]
    fn services(this: &Module) -> Services;

    type Services;

    /// Starts the full build's app, with what the core's held.
    #[wasm_bindgen(method)]
    fn take_over(this: &Services, belongings: Vec<u8>);
}

/// `end_app` takes the core's app off the page, with all its listeners.
pub fn before_handover(end_app: Box<dyn FnOnce()>) {
    END_APP.set(Some(end_app));
}

/// Fetches the full build, and gives it the page if that `is_wanted` still. `progress` hears hundredths.
pub async fn hand_over(progress: Box<dyn Fn(u32)>, is_wanted: &Cell<bool>) -> Result<(), Message> {
    parts::fetch(PART, progress).await?;
    let services = load().await?;
    autosave::send(Action::Flush);
    storage::settled().await;
    if !is_wanted.get() {
        return Ok(());
    }
    let focused = document().active_element().map(|element| element.id()).unwrap_or_default();
    let belongings = autosave::give_up();
    if let Some(end_app) = END_APP.take() {
        end_app();
    }
    // Yew has cleared up by the time that this runs, and the browser has yet to paint.
    spawn_local(async move {
        storage::settled().await;
        services.take_over(belongings);
        Timeout::new(0, move || focus::give_in_place(document().get_element_by_id(&focused))).forget();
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
pub fn services(take_over: fn(&[u8])) -> JsValue {
    let words = |values: [JsValue; 3]| values.map(|value| value.as_string());
    let judge = move |problem, language, source| {
        future_to_promise(judging::judge_for_script(words([problem, language, source])))
    };
    let kit =
        move |problem, language, source| future_to_promise(judging::kit_for_script(words([problem, language, source])));
    let services = Object::new();
    for (name, function) in [
        (
            "take_over",
            Closure::<dyn Fn(Uint8Array)>::new(move |bytes: Uint8Array| take_over(&bytes.to_vec())).into_js_value(),
        ),
        ("judge", Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(judge).into_js_value()),
        ("kit", Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(kit).into_js_value()),
    ] {
        Reflect::set(&services, &name.into(), &function).unwrap_throw();
    }
    services.into()
}
