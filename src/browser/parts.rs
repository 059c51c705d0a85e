//! The parts of the site that are fetched only when they are needed. `static/parts.js` keeps them.

use std::cell::Cell;

use js_sys::{Object, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::words::{Message, message};

#[wasm_bindgen(js_namespace = pondhopParts)]
extern "C" {
    /// In bytes. 0 for a part that this copy of the site lacks.
    pub fn size(part: &str) -> u32;

    #[wasm_bindgen(js_name = fetch)]
    fn fetch_part(part: &str, progress: &JsValue) -> Promise;

    #[wasm_bindgen(js_name = files)]
    fn files_of(part: &str) -> Promise;

    #[wasm_bindgen(js_name = text)]
    fn text_at(address: &str) -> Promise;

    #[wasm_bindgen(js_name = module)]
    fn module_of(part: &str) -> Promise;
}

/// `progress` hears the hundredths that have come.
pub async fn fetch(part: &str, progress: Box<dyn Fn(u32)>) -> Result<(), Message> {
    let (size, told) = (f64::from(size(part)), Cell::new(0));
    let listener = Closure::<dyn Fn(f64)>::new(move |bytes: f64| {
        let hundredths = (100.0 * bytes / size) as u32;
        if told.replace(hundredths) != hundredths {
            progress(hundredths);
        }
    });
    arrived(fetch_part(part, &listener.into_js_value())).await.map(drop)
}

/// A new buffer for each of its files, by name.
pub async fn files(part: &str) -> Result<Object, Message> {
    Ok(arrived(files_of(part)).await?.unchecked_into())
}

/// `None` if the host has no such file.
pub async fn text(address: &str) -> Result<Option<String>, Message> {
    Ok(arrived(text_at(address)).await?.as_string())
}

pub async fn module(part: &str) -> Result<JsValue, Message> {
    arrived(module_of(part)).await
}

async fn arrived(promise: Promise) -> Result<JsValue, Message> {
    JsFuture::from(promise).await.map_err(|_| {
        message!(
            "This part of Pondhop could not be fetched. Check the connection and try again, or else reload the page."
        )
    })
}
