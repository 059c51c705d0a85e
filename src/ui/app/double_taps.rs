//! Keeps the second half of a double tap from doing what nobody meant.
//!
//! A control within the class `once` is never pressed twice by one, or by an Enter that is held down. Nor is whatever
//! the first tap has brought under the finger, such as a cell that lay beneath a menu, or a dialog that opened as the
//! finger landed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::state::app::taps::{Tap, Tapped};
use crate::ui::events::closest;

#[derive(Default)]
struct Guard {
    last: RefCell<Option<Press>>,
    /// Whether the pointer that went down last was an echo.
    is_echo: Cell<bool>,
    began_in_a_dialog: Cell<bool>,
}

struct Press {
    tap: Tap,
    control: Element,
    acts_once: bool,
}

pub fn guard() {
    let guard = Rc::new(Guard::default());
    for name in ["pointerdown", "mousedown", "click", "keydown"] {
        let guard = guard.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), name, options, move |event| guard.hear(event)).forget();
    }
}

impl Guard {
    fn hear(&self, event: &Event) {
        if let Some(pointer) = event.dyn_ref() {
            self.hear_pointer(pointer);
        } else if let Some(key) = event.dyn_ref() {
            self.hear_key(key);
        }
    }

    fn hear_key(&self, event: &KeyboardEvent) {
        // Two taps with a key between them were both meant.
        self.last.take();
        if event.repeat() && event.key() == "Enter" && closest(event, ".once").is_some() {
            event.prevent_default();
        }
    }

    fn hear_pointer(&self, event: &MouseEvent) {
        match event.type_().as_str() {
            "pointerdown" => {
                let last = self.last.borrow();
                self.is_echo.set(last.as_ref().is_some_and(|last| last.tap.is_echoed_by(tap(event), last.fate())));
                self.began_in_a_dialog.set(closest(event, "dialog").is_some());
            }
            // A click by a key is no tap.
            "click" if event.detail() == 0 => return,
            _ if closest(event, "dialog").is_some() && !self.began_in_a_dialog.get() => self.is_echo.set(true),
            "click" if !self.is_echo.get() => drop(self.last.replace(Press::of(event))),
            _ => {}
        }
        if self.is_echo.get() {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

impl Press {
    fn of(click: &MouseEvent) -> Option<Self> {
        // A label passes its click on to its field, and the two are one control.
        let control = closest(click, "label").or_else(|| closest(click, "a, button, input, summary"))?;
        Some(Self { tap: tap(click), control, acts_once: closest(click, ".once").is_some() })
    }

    fn fate(&self) -> Tapped {
        let [x, y] = self.tap.at.map(|pixels| pixels as f32);
        match document().element_from_point(x, y) {
            _ if self.acts_once => Tapped::ActsOnce,
            Some(there) if self.control.contains(Some(&there)) => Tapped::Repeats,
            _ => Tapped::Gone,
        }
    }
}

fn tap(event: &MouseEvent) -> Tap {
    let is_mouse = event.dyn_ref::<PointerEvent>().is_some_and(|pointer| pointer.pointer_type() == "mouse");
    Tap { is_mouse, millis: event.time_stamp(), at: [event.client_x(), event.client_y()].map(f64::from) }
}
