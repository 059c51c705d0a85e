//! Long JavaScript strings, copied quickly.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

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
pub fn text_of(text: &JsString) -> Result<String, InputError> {
    const PIECE: u32 = 32 << 10;
    check_size(text.length() as usize)?;
    let encoder = TextEncoder::new();
    let mut bytes = vec![0; text.length() as usize];
    for (index, piece) in (0..).zip(bytes.chunks_mut(PIECE as usize)) {
        let encoded = encoder.encode_into(&text.slice(index * PIECE, (index + 1) * PIECE), piece);
        if encoded.read() as usize != piece.len() {
            return Ok(text.into());
        }
    }
    Ok(String::from_utf8(bytes).unwrap_or_else(|_| text.into()))
}
