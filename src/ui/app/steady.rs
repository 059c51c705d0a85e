//! Keeps a control under the pointer that pressed it, when what is above it grows or shrinks.
//! One of the class `rearranges` lays out the whole page anew, and is let go.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event};

use crate::ui::events::closest;

pub fn hold() {
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", options, follow).forget();
}

/// A new page starts with no more length than it needs.
pub fn release() {
    body().style().remove_property("min-height").ok();
}

fn follow(click: &Event) {
    let Some(control) = closest(click, "button:not(.rearranges), label") else { return };
    lengthen_page(0.0);
    // A workspace that fills the window has panes that scroll. Moving the page would only show a blank below it.
    let root = document_element();
    if closest(click, ".workspace").is_some() && root.scroll_height() <= root.client_height() {
        return;
    }
    let [in_window, in_page] = tops(&control);
    let after_render = Closure::once_into_js(move || {
        let [now_in_window, now_in_page] = tops(&control);
        // A page that has only scrolled was asked to.
        if control.is_connected() && (now_in_page - in_page).abs() >= 1.0 {
            lengthen_page(now_in_window - in_window);
            window().scroll_by_with_x_and_y(0.0, now_in_window - in_window);
        }
    });
    window().request_animation_frame(after_render.unchecked_ref()).ok();
}

fn tops(element: &Element) -> [f64; 2] {
    let top = element.get_bounding_client_rect().top();
    [top, top + window().scroll_y().unwrap_or(0.0)]
}

/// Keeps the page long enough to be scrolled on by `pixels`, however its content shrinks.
fn lengthen_page(pixels: f64) {
    let bottom = window().scroll_y().unwrap_or(0.0) + f64::from(document_element().client_height()) + pixels;
    body().style().set_property("min-height", &format!("{}px", bottom as i32)).ok();
}
