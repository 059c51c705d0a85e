//! A chapter's text, with the figures in it that follow its boards.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::course::Prose;
use crate::state::course::{Reader, Slot};
use crate::ui::widgets::text;
use crate::words::plural;

pub fn prose(written: &Prose, reader: &Reader, board: Option<&Slot>) -> Html {
    let all = |children: &[Prose]| children.iter().map(|child| prose(child, reader, board)).collect::<Html>();
    match written {
        Prose::Text(words) => words.into(),
        Prose::Element(name, children) => {
            let mut element = VTag::new(*name);
            if matches!(*name, "code" | "pre") {
                element.add_attribute("translate", "no");
            }
            element.add_child(all(children));
            element.into()
        }
        Prose::Link(address, children) => {
            let done = address
                .strip_prefix("#/learn/")
                .filter(|_| reader.name.is_empty())
                .map_or(0, |chapter| reader.done_in(chapter));
            html! {
                <>
                    <a href={address.clone()}>{ all(children) }</a>
                    if done > 0 { <span class="done">{ text(&plural!("{count} exercise done", "{count} exercises done", count = done)) }</span> }
                </>
            }
        }
        Prose::Figure(name) => {
            let figure = board.and_then(|slot| slot.figures.iter().find(|(own, _)| own == name));
            html! { <b class="figure">{ figure.map(|(_, value)| text(value)) }</b> }
        }
    }
}
