//! A clicker cannot scroll, so a lecture's scene is made smaller until all of it is on the screen.

use gloo::utils::document_element;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::locale;
use crate::ui::hooks::{Target, use_after_render, use_event};

/// The scale, in hundredths, by which `static/styles/course.css` sets the size of the text.
const PROPERTY: &str = "--scene-scale";
const SMALLEST: u32 = 50;
const STEP: u32 = 4;

/// `scene` is `None` outside a lecture. Within one scene it only shrinks, so that nothing jumps to and fro.
#[hook]
pub fn use_fitting(scene: Option<usize>) {
    let fitted = use_mut_ref(|| None::<(usize, u32)>);
    let redraw = use_force_update();
    let forgotten = fitted.clone();
    let start_afresh = Callback::from(move |_| {
        if forgotten.take().is_some() {
            redraw.force_update();
        }
    });
    use_event(Target::Window, "resize", start_afresh.clone());
    use_event(Target::Window, locale::CHANGED, start_afresh);
    use_after_render(Callback::from(move |()| {
        let earlier = fitted.take().filter(|&(earlier, _)| Some(earlier) == scene);
        fitted.replace(scene.map(|scene| (scene, fit(earlier.map_or(100, |(_, scale)| scale)))));
    }));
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
