//! What stands in for a tab or a page while the full build is being fetched.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::buttons::button;
use super::notices::{alert, fetching};
use crate::browser::full;
use crate::ui::hooks::use_language;
use crate::words::{Message, message};

pub fn awaited() -> Html {
    html! { <Awaited /> }
}

#[component]
fn Awaited() -> Html {
    use_language();
    let tries = use_state(|| 0_usize);
    let state = use_state(|| Ok::<u32, Message>(0));
    let report = state.setter();
    use_effect_with(*tries, move |_| {
        let is_wanted = Rc::new(Cell::new(true));
        let (progress, still) = (report.clone(), is_wanted.clone());
        spawn_local(async move {
            let handed = full::hand_over(Box::new(move |hundredths| progress.set(Ok(hundredths))), &still).await;
            report.set(handed.map(|()| 100));
        });
        move || is_wanted.set(false)
    });
    let retry = Callback::from(move |()| tries.set(*tries + 1));
    html! {
        <section class="card awaited">
            { match &*state {
                Ok(hundredths) => fetching(&message!("Fetching this part of Pondhop…"), Some(*hundredths)),
                Err(cause) => alert(cause, button(&message!("Try again"), "", Some(retry)), None),
            } }
        </section>
    }
}
