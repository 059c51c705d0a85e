//! Long JavaScript strings, copied quickly.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

use super::clock::pause_for;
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

    /// A `DataTransfer`, whose text web-sys would copy the slow way.
    type Pasted;

    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Pasted, format: &str) -> JsString;
}

/// A JavaScript string as a Rust one, refused by its length before it is copied.
pub fn text_of(text: &JsString) -> Result<String, InputError> {
    check_size(text.length() as usize)?;
    Ok(copied(text))
}

/// A long text is copied in a task of its own.
pub async fn copied_apart(text: &JsString) -> String {
    pause_for(text.length() as usize).await;
    let text = copied(text);
    pause_for(text.len()).await;
    text
}

/// wasm-bindgen copies ASCII a character at a time, which for a million values takes as long as
/// reading them. The browser's encoder is quicker, and quickest on pieces that fit its cache.
fn copied(text: &JsString) -> String {
    const PIECE: u32 = 32 << 10;
    let encoder = TextEncoder::new();
    let mut bytes = vec![0; text.length() as usize];
    for (index, piece) in (0..).zip(bytes.chunks_mut(PIECE as usize)) {
        let encoded = encoder.encode_into(&text.slice(index * PIECE, (index + 1) * PIECE), piece);
        if encoded.read() as usize != piece.len() {
            return text.into();
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}

/// The plain text that `event` pastes.
pub fn pasted(event: &ClipboardEvent) -> Option<String> {
    Some(copied(&event.clipboard_data()?.unchecked_ref::<Pasted>().get_data("text/plain")))
}

/// Puts `text` in place of the selection of the focused `text_box`, so that the browser's Undo can take it back.
pub fn insert(text_box: &HtmlTextAreaElement, text: &str) {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
        fn exec_command(command: &str, shows_ui: bool, value: &str) -> bool;
    }
    if !exec_command("insertText", false, text) {
        text_box.set_range_text(text).ok();
    }
}
