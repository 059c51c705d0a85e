//! Messages as elements.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::model::Variable;
use crate::words::{Message, message};

pub fn text(message: &Message) -> Html {
    say(message).into()
}

/// With each piece of [`code`](crate::words::code) in its own type.
pub fn text_with_code(message: &Message) -> Html {
    let piece = |(place, piece): (usize, &str)| match place % 2 {
        0 => html! { { piece } },
        _ => html! { <code translate="no">{ piece }</code> },
    };
    say(message).split('`').enumerate().map(piece).collect()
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

/// A legend whose samples the style sheet draws, each from its class.
pub fn key(meanings: &[(&'static str, Message)]) -> Html {
    let lines = meanings.iter().map(|(class, says)| html! { <li class={*class}>{ text(says) }</li> });
    html! { <ul class="legend states" aria-label={say(&message!("Legend"))}>{ lines.collect::<Html>() }</ul> }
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
