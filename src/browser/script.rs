//! `window.pondhop`.

use js_sys::{JSON, JsString, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use super::strings::text_of;
use super::{hinting, judging};
use crate::input::InputError;
use crate::state::code::scripted::Words;
use crate::state::shared::script::{Question, answer};
use crate::words::message;

pub fn install() -> Result<(), JsValue> {
    let pondhop = Object::new();
    Reflect::set(&pondhop, &"solve".into(), &function(|puzzle| puzzle.solve_json()))?;
    Reflect::set(&pondhop, &"explain".into(), &function(|puzzle| puzzle.explain_json()))?;
    Reflect::set(&pondhop, &"judge".into(), &async_function(judging::judge_for_script))?;
    Reflect::set(&pondhop, &"hint".into(), &async_function(hinting::hint_for_script))?;
    Reflect::set(&pondhop, &"kit".into(), &async_function(judging::kit_for_script))?;
    Reflect::set(&gloo::utils::window(), &"pondhop".into(), &pondhop).map(drop)
}

fn async_function<Reply>(reply: fn(Words) -> Reply) -> JsValue
where
    Reply: Future<Output = Result<JsValue, JsValue>> + 'static,
{
    let call = move |problem: JsValue, language: JsValue, source: JsValue| {
        let problem = JSON::stringify(&problem).ok().and_then(|json| json.as_string());
        future_to_promise(reply([problem, language.as_string(), source.as_string()]))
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
