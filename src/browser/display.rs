//! The screen: its theme, motion, full-screen mode, and the sizes of elements.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Element, MediaQueryList, MutationObserver, MutationObserverInit, ResizeObserver, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::web_storage::WebStorage;
use crate::draw::Room;
use crate::state::app::shell::Theme;

/// `static/boot.js` reads this too, so that the first paint has the right colours.
const THEME_KEY: &str = "pondhop.theme.v1";

const LISTING_KEY: &str = "pondhop.listing.v1";

/// The id of the language of listing that was last chosen.
pub fn listing() -> String {
    WebStorage::Local.get(LISTING_KEY).unwrap_or_default()
}

pub fn choose_listing(language: &str) {
    WebStorage::Local.set(LISTING_KEY, language);
}

pub fn theme() -> Theme {
    Theme::named(&document_element().get_attribute("data-theme").unwrap_or_default())
}

/// Where storage is blocked, the choice lasts for this visit.
pub fn choose_theme(theme: Theme) {
    document_element().set_attribute("data-theme", theme.id()).ok();
    WebStorage::Local.set(THEME_KEY, theme.id());
}

pub fn reduced_motion_query() -> Option<MediaQueryList> {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten()
}

pub fn reduces_motion() -> bool {
    reduced_motion_query().is_some_and(|query| query.matches())
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where full screen is not offered, as on an iPhone, the larger layout still applies.
pub fn set_full_screen(wanted: bool) {
    #[wasm_bindgen]
    extern "C" {
        // Not `async`, for `catch` would then miss the error of calling a function that is not there.
        #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
        fn request_full_screen() -> Result<JsValue, JsValue>;
    }
    if wanted {
        if let Ok(asked) = request_full_screen() {
            spawn_local(async move { drop(JsFuture::from(Promise::resolve(&asked)).await) });
        }
    } else if is_full_screen() {
        document().exit_fullscreen();
    }
}

pub fn retitle(title: &str) {
    document().set_title(title);
}

/// Starts a new page at its top.
pub fn arrive(title: &str) {
    retitle(title);

    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the middle of `element` is above or below the window.
pub fn is_scrolled_away(element: &Element) -> bool {
    let bounds = element.get_bounding_client_rect();
    !(0.0..=f64::from(document_element().client_height())).contains(&bounds.top().midpoint(bounds.bottom()))
}

pub fn scroll_to_middle(element: &Element) {
    let middle = f64::from(document_element().client_height()) / 2.0;
    window().scroll_by_with_x_and_y(0.0, element.get_bounding_client_rect().top() - middle);
}

/// Scrolls just far enough to show all of `element`, unless the person has scrolled away from it.
pub fn reveal(element: &Element) {
    let bounds = element.get_bounding_client_rect();
    if bounds.bottom() > 0.0 && bounds.top() < f64::from(document_element().client_height()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls the box around `element` that matches `selector` just far enough to show it, and never the page.
pub fn reveal_within(element: &Element, selector: &str) {
    const MARGIN: f64 = 24.0;
    let Ok(Some(holder)) = element.closest(selector) else { return };
    let (inner, outer) = (element.get_bounding_client_rect(), holder.get_bounding_client_rect());
    let shift = |start: f64, end: f64| (end + MARGIN).max(0.0).min(start - MARGIN);
    let (right, down) = (
        shift(inner.left() - outer.left(), inner.right() - outer.right()),
        shift(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
    holder.scroll_by_with_x_and_y(right, down);
}

pub fn print() {
    window().print().ok();
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn room_in(element: &Element) -> Room {
    const USUAL_FONT: f64 = 16.0;
    let style = window().get_computed_style(&document_element()).ok().flatten();
    let font = style.and_then(|style| style.get_property_value("font-size").ok());
    let font = font.map_or(USUAL_FONT, |pixels| js_sys::parse_float(&pixels));
    Room { size: [element.client_width(), element.client_height()].map(f64::from), magnification: font / USUAL_FONT }
}

/// Calls back whenever an element's size changes, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: impl Fn() + Clone + 'static) -> Option<Self> {
        // A render within the observer's own turn could resize what it observes, which is an error.
        let callback = Closure::<dyn Fn()>::new(move || drop(Timeout::new(0, on_resize.clone()).forget()));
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

/// Calls back as soon as anything in the page's body has changed, before that is painted, until it is dropped.
pub struct ChangeWatch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
}

impl ChangeWatch {
    pub fn new(on_change: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_change);
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_attributes(true);
        changes.set_character_data(true);
        observer.observe_with_options(&gloo::utils::body(), &changes).ok()?;
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for ChangeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
