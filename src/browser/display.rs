//! The screen: its theme, motion, full-screen mode, and the sizes of elements.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};

/// `static/boot.js` reads this too, so that the first paint has the right colours.
const THEME_KEY: &str = "pondhop.theme.v1";
pub const THEMES: [&str; 3] = ["system", "light", "dark"];

/// The index in [`THEMES`] of the user's choice.
pub fn theme() -> usize {
    let chosen = document_element().get_attribute("data-theme").unwrap_or_default();
    THEMES.iter().position(|theme| *theme == chosen).unwrap_or(0)
}

/// Where storage is blocked, the choice lasts for this visit.
pub fn choose_theme(index: usize) {
    document_element().set_attribute("data-theme", THEMES[index]).ok();
    if let Ok(Some(storage)) = window().local_storage() {
        storage.set_item(THEME_KEY, THEMES[index]).ok();
    }
}

pub fn css_variable(name: &str) -> String {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default().trim().to_owned()
}

pub fn reduces_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where full screen is not offered, as on an iPhone, the larger layout still applies.
pub fn set_full_screen(wanted: bool) {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
        async fn request_full_screen() -> Result<(), JsValue>;
    }
    if wanted {
        wasm_bindgen_futures::spawn_local(async { request_full_screen().await.unwrap_or_default() });
    } else if is_full_screen() {
        document().exit_fullscreen();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn print() {
    window().print().ok();
}

/// Moves the focus to the first match of `selector`, and selects its text if it has any.
pub fn focus(within: Option<Element>, selector: &str) {
    let Ok(Some(element)) = within.unwrap_or_else(document_element).query_selector(selector) else {
        return;
    };
    element.unchecked_ref::<HtmlElement>().focus().ok();
    if let Some(input) = element.dyn_ref::<web_sys::HtmlInputElement>() {
        input.select();
    }
}

/// Calls back whenever an element's size changes, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Shows `message` in the browser's own bubble at `input`. An empty one takes it away.
pub fn complain(input: &web_sys::HtmlInputElement, message: &str) {
    input.set_custom_validity(message);
    input.report_validity();
}

/// Focuses `element` once the current render is over.
pub fn refocus_soon(element: Option<Element>) {
    gloo::timers::callback::Timeout::new(0, move || {
        drop(element.map(|element| element.unchecked_ref::<HtmlElement>().focus()))
    })
    .forget();
}
