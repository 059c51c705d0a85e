//! Things side by side, and one under another.

use web_sys::Element;
use yew::prelude::*;

use super::text::text;
use crate::browser::focus;
use crate::words::Message;

/// Yew matches a list to the last render's from its end, so one that grew would take a field from under
/// the person typing in it.
pub(super) fn by_position(items: Vec<Html>) -> Html {
    items.into_iter().enumerate().map(|(position, item)| html! { <key={position}>{ item }</> }).collect()
}

pub fn row(items: Vec<Html>) -> Html {
    html! { <div class="row">{ by_position(items) }</div> }
}

/// A [`row`] that has just taken the place of another, and takes the focus from it.
pub fn focused_row(items: Vec<Html>) -> Html {
    html! { <FocusedRow {items} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    items: Vec<Html>,
}

#[component]
fn FocusedRow(Props { items }: &Props) -> Html {
    let node = use_node_ref();
    let shown = node.clone();
    use_effect_with((), move |()| {
        focus::give(shown.cast::<Element>().and_then(|row| row.query_selector("input, button").ok()?))
    });
    html! { <div class="row" ref={node}>{ items.clone() }</div> }
}

/// A titled part of a tab.
pub fn part(title: &Message, content: Vec<Html>) -> Html {
    html! { <section class="part"><h2>{ text(title) }</h2>{ by_position(content) }</section> }
}

pub fn stack(parts: Vec<Html>) -> Html {
    html! { <div class="part">{ by_position(parts) }</div> }
}

pub fn columns(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div class={classes!("columns", class)}>{ parts }</div> }
}

/// Several things one after another, with no element around them.
pub fn all(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}
