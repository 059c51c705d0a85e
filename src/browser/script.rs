//! `window.pondhop`.

use js_sys::{JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::strings::text_of;
use crate::input::InputError;
use crate::state::script::{Question, answer};
use crate::words::message;

pub fn install() -> Result<(), JsValue> {
    let pondhop = Object::new();
    Reflect::set(&pondhop, &"solve".into(), &function(|puzzle| puzzle.solve_json()))?;
    Reflect::set(&pondhop, &"explain".into(), &function(|puzzle| puzzle.explain_json()))?;
    Reflect::set(&gloo::utils::window(), &"pondhop".into(), &pondhop).map(drop)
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
