//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod display;
pub mod files;
pub mod job;
pub mod keeper;
pub mod script;
pub mod storage;
pub mod worker;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::{InputError, check_size};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsValue, bytes: &mut [u8]) -> Encoded;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// A JavaScript string as a Rust one, refused by its length before it is copied.
///
/// wasm-bindgen copies ASCII a character at a time, which for a million values takes as long as
/// reading them. The browser's encoder is quicker, and quickest on pieces that fit its cache.
pub fn text_of(text: &js_sys::JsString) -> Result<String, InputError> {
    const PIECE: u32 = 32 << 10;
    check_size(text.length() as usize)?;
    let (mut bytes, encoder) = (vec![0; text.length() as usize], TextEncoder::new());
    let is_ascii = (0..).zip(bytes.chunks_mut(PIECE as usize)).all(|(index, piece)| {
        encoder.encode_into(&text.slice(index * PIECE, (index + 1) * PIECE), piece).read() as usize == piece.len()
    });
    Ok(is_ascii.then(|| String::from_utf8(bytes).ok()).flatten().unwrap_or_else(|| text.into()))
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// A time as the user's own calendar and clock write it.
pub fn local_time(time: u64) -> String {
    js_sys::Date::new(&(time as f64).into()).to_locale_string("default", &JsValue::UNDEFINED).into()
}
