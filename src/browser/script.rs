//! `window.pondhop`.

use js_sys::{JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::input::InputError;
use crate::workbench::script::{Question, answer};

pub fn install() -> Result<(), JsValue> {
    let pondhop = Object::new();
    let questions: [(&str, Question); 2] =
        [("solve", |puzzle| puzzle.solve_json()), ("explain", |puzzle| puzzle.explain_json())];
    for (name, question) in questions {
        let call = move |slug: JsValue, text: JsValue| {
            let text = text
                .dyn_ref::<JsString>()
                .ok_or_else(|| InputError::new("The puzzle's text must be a string."))
                .and_then(super::text_of);
            JSON::parse(&answer(&slug.as_string().unwrap_or_default(), text, question)).unwrap_or(JsValue::NULL)
        };
        Reflect::set(
            &pondhop,
            &name.into(),
            &Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(call).into_js_value(),
        )?;
    }
    Reflect::set(&gloo::utils::window(), &"pondhop".into(), &pondhop).map(drop)
}
