//! The address bar.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

/// What follows the `#`, with it.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address of the app, without the `#` and what follows it.
pub fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// Goes to `hash`, as a click on a link would.
pub fn go_to(hash: &str) {
    window().location().set_hash(hash).ok();
}

/// Rewrites the current entry of the history. Browsers refuse when this is done too often.
pub fn replace(hash: &str) -> Result<(), JsValue> {
    if self::hash() == hash { Ok(()) } else { history().replace_state_with_url(&JsValue::NULL, "", Some(hash)) }
}
