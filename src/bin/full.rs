//! The full build, which takes over from `app` when one of its parts is asked for.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

/// What the core may ask of it.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
pub fn services() -> JsValue {
    pondhop::services()
}

fn main() {
    #[cfg(target_arch = "wasm32")]
    pondhop::start();
}
