//! Moving the focus, and keeping it from being dropped when its element goes.

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlTextAreaElement};

pub fn give(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_ref::<HtmlElement>().focus().ok();
    }
}

/// Focuses `element`, which need not be a control, without scrolling to it.
pub fn give_in_place(element: Option<Element>) {
    let Some(element) = element.and_then(|element| element.dyn_into::<HtmlElement>().ok()) else { return };
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

/// Whether the focus is on `element` or on something around it, as it is after a control in there has gone.
pub fn is_around(element: &Element) -> bool {
    document().active_element().is_some_and(|active| active.contains(Some(element)))
}

/// Focuses `element` once the current render is over.
pub fn give_soon(element: Option<Element>) {
    Timeout::new(0, move || give(element)).forget();
}

/// Selects UTF-16 units of a text box, and scrolls to them.
pub fn select(text_box: &HtmlTextAreaElement, start: u32, end: u32) {
    // Browsers scroll to a caret on focus, but not to a selection.
    text_box.blur().ok();
    text_box.set_selection_range(start, start).ok();
    text_box.focus().ok();
    text_box.set_selection_range(start, end).ok();
}

/// The focused element and those around it, innermost first.
#[derive(Default)]
pub struct FocusPath(Vec<Element>);

impl FocusPath {
    pub fn now() -> Self {
        let body = Element::from(body());
        let elements = std::iter::successors(document().active_element(), |element| element.parent_element());
        Self(elements.take_while(|element| *element != body).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// If the focus has been dropped since, gives it to the innermost of these that is still shown.
    /// A neighbouring button would do instead, but a key that is held down would then press it.
    pub fn restore(self) {
        if self.is_empty() || !Self::now().is_empty() {
            return;
        }
        let is_shown =
            |element: &Element| element.dyn_ref::<HtmlElement>().is_some_and(|html| html.offset_height() > 0);
        give_in_place(self.0.into_iter().find(is_shown));
    }
}
