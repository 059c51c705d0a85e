//! Things side by side, and one under another.

use yew::prelude::*;

use super::text::text;
use crate::words::Message;

pub fn row(items: Vec<Html>) -> Html {
    html! { <div class="row">{ items }</div> }
}

/// A titled part of a tab.
pub fn part(title: &Message, content: Vec<Html>) -> Html {
    html! { <section class="part"><h2>{ text(title) }</h2>{ content }</section> }
}

pub fn stack(parts: Vec<Html>) -> Html {
    html! { <div class="part">{ parts }</div> }
}

pub fn columns(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div class={classes!("columns", class)}>{ parts }</div> }
}

/// Several things one after another, with no element around them.
pub fn all(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}
