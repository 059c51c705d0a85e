//! Things that open over the page.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, Node};
use yew::prelude::*;

use super::buttons::{button, icon_button};
use super::icons::Icon;
use super::layout::by_position;
use super::text::text;
use crate::browser::focus;
use crate::browser::locale::say;
use crate::ui::events::closest;
use crate::ui::hooks::{Target, use_event};
use crate::words::{Message, message};

/// A modal dialog, open for as long as it is rendered.
pub fn dialog(title: &Message, on_close: Callback<()>, content: Vec<Html>) -> Html {
    html! { <Dialog title={say(title)} {on_close} {content} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    title: String,
    on_close: Callback<()>,
    content: Vec<Html>,
}

#[component]
fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    let opened = node.clone();
    use_effect_with((), move |()| {
        let opener = gloo::utils::document().active_element();
        opened.cast::<HtmlDialogElement>().and_then(|dialog| dialog.show_modal().ok());
        // A dialog that is removed rather than closed does not give the focus back by itself.
        move || focus::give_soon(opener)
    });
    use_event(Target::Node(node.clone()), "close", props.on_close.reform(|_| ()));
    html! {
        <dialog ref={node} aria-label={props.title.clone()}>
            <header>
                <h2>{ &props.title }</h2>
                { icon_button(Icon::Close, &message!("Close"), Some(props.on_close.clone())) }
            </header>
            { by_position(props.content.clone()) }
        </dialog>
    }
}

/// A button that opens a list of choices. `on_choose` hears the index of one.
pub fn menu(label: &Message, choices: &[Message], on_choose: &Callback<usize>) -> Html {
    let choice = |(index, label)| button(label, "plain", Some(on_choose.reform(move |()| index)));
    menu_of(label, choices.iter().enumerate().map(choice).collect())
}

/// The same, with any links and buttons.
pub fn menu_of(label: &Message, items: Html) -> Html {
    html! {
        <details
            class="menu"
            onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { close_menu(&event) }}
            onfocusout={close_if_left}
        >
            <summary class="button"><span>{ text(label) }</span></summary>
            <div onclick={|event: MouseEvent| close_menu(&event)}>{ items }</div>
        </details>
    }
}

fn close_menu(event: &Event) {
    if let Some(menu) = closest(event, "details") {
        menu.remove_attribute("open").ok();
        focus::give(menu.first_element_child());
    }
}

fn close_if_left(event: FocusEvent) {
    let next = event.related_target().and_then(|next| next.dyn_into::<Node>().ok());
    if let Some(menu) = closest(&event, "details").filter(|menu| next.is_some() && !menu.contains(next.as_ref())) {
        menu.remove_attribute("open").ok();
    }
}
