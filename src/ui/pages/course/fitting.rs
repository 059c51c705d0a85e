//! A clicker cannot scroll, so a lecture's scene is made smaller until all of it is on the screen.

use gloo::utils::document_element;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::display::ChangeWatch;
use crate::browser::locale;
use crate::ui::hooks::{Target, use_event};

/// The scale, in hundredths, by which `static/styles/course.css` sets the size of the text.
const PROPERTY: &str = "--scene-scale";
const WHOLE: u32 = 100;
const SMALLEST: u32 = 50;
const STEP: u32 = 4;

/// `scene` is `None` outside a lecture. Within one scene it only shrinks, so that nothing jumps to and fro.
#[hook]
pub fn use_fitting(scene: Option<usize>) {
    let scale = use_mut_ref(|| WHOLE);
    let fitted = scale.clone();
    let start_afresh = Callback::from(move |_| *fitted.borrow_mut() = fit(WHOLE));
    use_event(Target::Window, "resize", start_afresh.clone());
    use_event(Target::Window, locale::CHANGED, start_afresh);
    use_effect_with(scene, move |scene| {
        // A part that measures its own room is drawn again without the scene around it.
        let watch = scene.and_then(|_| {
            scale.replace(fit(WHOLE));
            ChangeWatch::new(move || _ = scale.replace_with(|scale| fit(*scale)))
        });
        move || drop(watch)
    });
}

/// Returns the largest scale, up to `scale`, at which the page does not scroll.
fn fit(mut scale: u32) -> u32 {
    let root: HtmlElement = document_element().unchecked_into();
    loop {
        root.style().set_property(PROPERTY, &scale.to_string()).ok();
        if root.scroll_height() <= root.client_height() || scale < SMALLEST + STEP {
            return scale;
        }
        scale -= STEP;
    }
}
