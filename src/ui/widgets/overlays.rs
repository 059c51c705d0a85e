//! Things that open over the page.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, button, icon_button};
use crate::browser::display;
use crate::ui::hooks::{Target, closest, use_event};

/// A modal dialog, open for as long as it is rendered.
pub fn dialog(title: &'static str, on_close: Callback<()>, content: Vec<Html>) -> Html {
    html! { <Dialog {title} {on_close} {content} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    title: &'static str,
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
        move || display::refocus_soon(opener)
    });
    use_event(Target::Node(node.clone()), "close", props.on_close.reform(|_| ()));
    html! {
        <dialog ref={node} aria-label={props.title}>
            <header><h2>{ props.title }</h2>{ icon_button(Icon::Close, "Close", Some(props.on_close.clone())) }</header>
            { props.content.clone() }
        </dialog>
    }
}

/// A button that opens a list of choices.
pub fn menu(label: &'static str, choices: Vec<(&str, Callback<()>)>) -> Html {
    fn close(event: &Event) {
        if let Some(menu) = closest(event, "details") {
            menu.remove_attribute("open").ok();
            display::focus(Some(menu), "summary");
        }
    }
    let choices = choices.into_iter().map(|(label, choose)| button(label, "plain", Some(choose)));
    html! {
        <details class="menu" onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { close(&event) }}>
            <summary class="button">{ label }</summary>
            <div onclick={|event: MouseEvent| close(&event)}>{ choices.collect::<Html>() }</div>
        </details>
    }
}
