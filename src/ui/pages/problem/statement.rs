//! The statement's box, and what was understood of it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser::locale::say;
use crate::browser::strings;
use crate::problem::plain_text;
use crate::state::problem::{Action, ProblemPage, Understanding};
use crate::ui::events::{picking, sending};
use crate::ui::widgets::{button, notation, paragraph, text, trouble};
use crate::words::{grouped, message, plural, verbatim};

pub fn typed(event: &Event) -> Rc<str> {
    event.target_unchecked_into::<HtmlTextAreaElement>().value().into()
}

pub fn statement(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let hint = message!("Paste it as it comes off the judge's page, with its examples and constraints.");
    html! {
        <section class="card statement">
            <h2><label for="statement">{ text(&message!("Problem statement")) }</label></h2>
            <textarea
                id="statement"
                spellcheck="false"
                placeholder={say(&hint)}
                value={page.statement().to_string()}
                oninput={send.reform(|event: InputEvent| Action::Statement(typed(&event)))}
                onpaste={picking(send, paste)}
            />
        </section>
    }
}

/// The clipboard's plain text has 104 for 10⁴, and its HTML keeps the exponent.
fn paste(event: Event) -> Option<Action> {
    let html = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/html").ok()?;
    let pasted = Some(plain_text(&html)).filter(|pasted| !pasted.trim().is_empty())?;
    event.prevent_default();
    strings::insert(&event.target_unchecked_into(), &pasted);
    Some(Action::Statement(typed(&event)))
}

pub fn understood(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let on = |action| Some(sending(send, action));
    let toggle = match page.correcting {
        Some(_) => button(&message!("Done"), "plain", on(Action::ShowCorrections(false))),
        None if page.is_empty() => Html::default(),
        None => button(&message!("Correct it"), "plain", on(Action::ShowCorrections(true))),
    };
    let excluded =
        plural!("{count} input is ruled out.", "{count} inputs are ruled out.", count = grouped(page.excluded()));
    let title = message!("What was understood");
    html! {
        <section class="card understood" data-testid="understood">
            <header><h2>{ text(&title) }</h2>{ toggle }</header>
            <div class="scrolls" tabindex="0" role="group" aria-label={say(&title)}>
                <div>
                    if let Some(corrections) = &page.correcting {
                        <textarea
                            aria-label={say(&message!("Constraints, one on each line"))}
                            rows={corrections.split('\n').count().clamp(3, 8).to_string()}
                            spellcheck="false"
                            autocapitalize="off"
                            placeholder="1 <= nums.length <= 10^4"
                            value={corrections.to_string()}
                            oninput={send.reform(|event: InputEvent| Action::Correct(Some(typed(&event))))}
                        />
                    }
                </div>
                <div>
                    if let Some(understanding) = &page.understanding { { lines(understanding) } }
                    if let Err(cause) = &page.problem {
                        if page.is_empty() { { paragraph("quiet", cause) } } else { { trouble(Some(cause)) } }
                    }
                </div>
                if page.is_corrected() {
                    <div class="row">
                        { paragraph("quiet", &message!("Your corrections take the place of the statement's constraints.")) }
                        { button(&message!("Drop the corrections"), "plain", on(Action::Correct(None))) }
                    </div>
                }
                if page.excluded() > 0 {
                    <div class="row">
                        { paragraph("quiet", &excluded) }
                        { button(&message!("Allow them again"), "plain", on(Action::ForgetExcluded)) }
                    </div>
                }
            </div>
        </section>
    }
}

fn lines(Understanding { lines, unused, caveats, sample }: &Understanding) -> Html {
    let list = |lines: &[String]| {
        html! { <ul class="digits" translate="no">{ lines.iter().map(|line| html! { <li>{ line }</li> }).collect::<Html>() }</ul> }
    };
    html! {
        <>
            if !unused.is_empty() {
                <div class="flaw" data-testid="unused"><h3>{ text(&message!("Not used")) }</h3>{ list(unused) }</div>
            }
            { list(lines) }
            if let Some(sample) = sample {
                <div><h3>{ text(&message!("A sample input")) }</h3>{ notation(&verbatim(sample)) }</div>
            }
            { caveats.iter().map(|caveat| paragraph("quiet", caveat)).collect::<Html>() }
        </>
    }
}
