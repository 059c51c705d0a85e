//! Messages as elements.

use yew::prelude::*;

use crate::browser::language::say;
use crate::model::Variable;
use crate::trace::listing_lines;
use crate::words::{Message, message};

pub fn text(message: &Message) -> Html {
    say(message).into()
}

pub fn paragraph(class: &'static str, message: &Message) -> Html {
    html! { <p {class}>{ text(message) }</p> }
}

/// Digits, letters or a puzzle's text.
pub fn notation(message: &Message) -> Html {
    html! { <p class="digits" translate="no">{ text(message) }</p> }
}

/// A sentence that a screen reader reads out when it changes.
pub fn live(message: &Message) -> Html {
    html! { <p class="remark" aria-live="polite">{ text(message) }</p> }
}

/// A listing, with the line of its running `point` lit.
pub fn code(listing: &Message, point: &str) -> Html {
    let listing = say(listing);
    let lines = listing_lines(&listing).map(|line| {
        html! { <li aria-current={line.points.contains(&point).then_some("step")}><code>{ line.code }</code></li> }
    });
    html! { <ol class="code scrolls" tabindex="0" aria-label={say(&message!("Code"))}>{ lines.collect::<Html>() }</ol> }
}

pub fn fact(name: &Message, value: &Message) -> Variable {
    Variable { name: name.clone(), value: value.clone() }
}

/// Names with their values.
pub fn facts(variables: &[Variable]) -> Html {
    let fact = |Variable { name, value }: &Variable| {
        let is_code = matches!(name, Message::Verbatim(_));
        html! { <div translate={is_code.then_some("no")}><dt>{ text(name) }</dt><dd>{ text(value) }</dd></div> }
    };
    html! { <dl class="facts">{ variables.iter().map(fact).collect::<Html>() }</dl> }
}
