//! `window.pondhop`.

use js_sys::{Array, JSON, JsString, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use wasm_bindgen_futures::future_to_promise;

use super::full;
use super::strings::text_of;
use crate::input::InputError;
use crate::state::script::{Question, answer, refusal};
use crate::words::message;

pub fn install() -> Result<(), JsValue> {
    let pondhop = Object::new();
    Reflect::set(&pondhop, &"solve".into(), &function(|puzzle| puzzle.solve_json()))?;
    Reflect::set(&pondhop, &"explain".into(), &function(|puzzle| puzzle.explain_json()))?;
    for name in ["judge", "kit"] {
        Reflect::set(&pondhop, &name.into(), &of_the_full_build(name))?;
    }
    Reflect::set(&gloo::utils::window(), &"pondhop".into(), &pondhop).map(drop)
}

fn of_the_full_build(name: &'static str) -> JsValue {
    let call = move |problem: JsValue, language: JsValue, source: JsValue| {
        future_to_promise(async move {
            let replied = full::call(name, &Array::of3(&problem, &language, &source)).await;
            replied.or_else(|cause| JSON::parse(&refusal(InputError::new(cause))))
        })
    };
    Closure::<dyn Fn(JsValue, JsValue, JsValue) -> Promise>::new(call).into_js_value()
}

fn function(question: Question) -> JsValue {
    let call = move |slug: JsValue, text: JsValue| {
        let text = match text.dyn_ref::<JsString>() {
            Some(text) => text_of(text),
            None => Err(InputError::new(message!("The puzzle's text must be a string."))),
        };
        JSON::parse(&answer(&slug.as_string().unwrap_or_default(), text, question)).unwrap_or(JsValue::NULL)
    };
    Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(call).into_js_value()
}
