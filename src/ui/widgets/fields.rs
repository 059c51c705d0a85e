//! Form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::text::text;
use crate::browser::locale::say;
use crate::ui::events::{key_of, picking};
use crate::ui::hooks::use_after_render;
use crate::words::Message;

pub(super) fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

/// So that the next key replaces it. Unlike `select`, this never takes the focus.
pub(super) fn select_number(input: &HtmlInputElement) {
    input.set_selection_range(0, u32::MAX).ok();
}

/// A browser drops a selection that is clicked on, and does so after the click has selected it again.
pub(super) fn unselect(press: MouseEvent) {
    if press.button() == 0 {
        input_of(&press).set_selection_range(0, 0).ok();
    }
}

pub fn switch(label: &Message, is_on: bool, on_change: &Callback<bool>) -> Html {
    html! {
        <label class="field switch">
            <input type="checkbox" checked={is_on} onchange={on_change.reform(|event| input_of(&event).checked())} />
            { text(label) }
        </label>
    }
}

pub fn text_field(label: &Message, value: &str, on_input: &Callback<String>) -> Html {
    line_field(label, value, Some(on_input), None)
}

/// A [`text_field`] that a dialog opens on. `on_key` hears the names of keys, such as `Enter`.
pub fn name_field(label: &Message, value: &str, on_input: &Callback<String>, on_key: &Callback<String>) -> Html {
    line_field(label, value, Some(on_input), Some(on_key))
}

pub fn copy_field(label: &Message, value: &str) -> Html {
    line_field(label, value, None, None)
}

fn line_field(
    label: &Message,
    value: &str,
    on_input: Option<&Callback<String>>,
    on_key: Option<&Callback<String>>,
) -> Html {
    // A name is typed over and a link is copied, but a sentence is corrected where it was tapped.
    let is_taken_whole = on_key.is_some() || on_input.is_none();
    let onfocus = is_taken_whole.then(|| Callback::from(|event: FocusEvent| input_of(&event).select()));
    let oninput = on_input.map(|on_input| on_input.reform(|event: InputEvent| input_of(&event).value()));
    let onkeydown = on_key.map(|on_key| {
        picking(on_key, |event: KeyboardEvent| {
            let key = key_of(&event).filter(|_| !event.repeat())?.name;
            // Or it would go on to press whichever button has the focus next.
            if key == "Enter" {
                event.prevent_default();
            }
            Some(key)
        })
    });
    html! {
        <label class="field wide">
            { text(label) }
            <input
                type="text"
                value={value.to_owned()}
                readonly={oninput.is_none()}
                autofocus={onkeydown.is_some()}
                {onfocus}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}

/// The keys that a touch screen offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Keyboard {
    Digits,
    Formula,
}

/// A field whose text is given by Enter, or by a `submit` button. With no `on_input`, it only shows.
pub fn answer_field(
    label: &Message,
    value: &str,
    keyboard: Keyboard,
    on_input: Option<Callback<String>>,
    on_enter: Callback<()>,
    submit: Option<&Message>,
) -> Html {
    let oninput = on_input.map(|on_input| on_input.reform(|event: InputEvent| input_of(&event).value()));
    let is_number = keyboard == Keyboard::Digits;
    html! {
        <form class="answering" onsubmit={on_enter.reform(|event: SubmitEvent| event.prevent_default())}>
            <label class="field">
                { text(label) }
                <input
                    type="text"
                    inputmode={is_number.then_some("numeric")}
                    placeholder={is_number.then_some("?")}
                    autocomplete="off"
                    autocapitalize="off"
                    autocorrect="off"
                    spellcheck="false"
                    value={value.to_owned()}
                    readonly={oninput.is_none()}
                    {oninput}
                    onmousedown={is_number.then(|| Callback::from(unselect))}
                    onclick={is_number.then(|| Callback::from(|event: MouseEvent| select_number(&input_of(&event))))}
                />
            </label>
            if let Some(submit) = submit { <button class="button primary">{ text(submit) }</button> }
        </form>
    }
}

/// A piece of a user's text, which is taken on Enter or on leaving.
pub fn mending_field(label: &Message, piece: &str, on_change: &Callback<String>) -> Html {
    html! { <MendingField label={say(label)} piece={piece.to_owned()} on_change={on_change.clone()} /> }
}

#[derive(Properties)]
struct MendingProps {
    label: String,
    piece: String,
    on_change: Callback<String>,
}

/// Another render would put the piece back over what is being typed.
impl PartialEq for MendingProps {
    fn eq(&self, other: &Self) -> bool {
        self.piece == other.piece && self.label == other.label
    }
}

#[component]
fn MendingField(MendingProps { label, piece, on_change }: &MendingProps) -> Html {
    let onchange = on_change.reform(|event| input_of(&event).value());
    // Undo here is of what was typed here.
    let onkeydown = Callback::from(|event: KeyboardEvent| event.stop_propagation());
    html! { <label class="field wide">{ label }<input type="text" class="digits" value={piece.clone()} {onchange} {onkeydown} /></label> }
}

pub fn slider(label: &Message, value: usize, last: usize, in_words: &Message, on_slide: Callback<usize>) -> Html {
    html! { <Slider label={say(label)} {value} {last} in_words={say(in_words)} {on_slide} /> }
}

#[derive(Properties, PartialEq)]
struct SliderProps {
    label: String,
    value: usize,
    last: usize,
    in_words: String,
    on_slide: Callback<usize>,
}

#[component]
fn Slider(props: &SliderProps) -> Html {
    let node = use_node_ref();
    // Set after the render, or the browser would clamp the value to the old maximum.
    let (input, value) = (node.clone(), props.value);
    use_after_render(Callback::from(move |()| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value_as_number(value as f64);
        }
    }));
    // At an end these keys change nothing, and so send no input, but they still ask to be there.
    let last = props.last;
    let onkeydown = picking(&props.on_slide, move |event: KeyboardEvent| match event.key().as_str() {
        "Home" => Some(0),
        "End" => Some(last),
        _ => None,
    });
    html! {
        <input
            ref={node}
            type="range"
            min="0"
            max={last.to_string()}
            aria-label={props.label.clone()}
            aria-valuetext={props.in_words.clone()}
            oninput={props.on_slide.reform(|event: InputEvent| input_of(&event).value_as_number() as usize)}
            {onkeydown}
        />
    }
}

pub fn select(
    label: &Message,
    shows_label: bool,
    options: &[Message],
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange = on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    // A browser ignores `selected` on an option that the user has touched, so the chosen one is
    // keyed apart and made anew.
    let option = |(index, name): (usize, &Message)| {
        let translate = matches!(name, Message::Verbatim(_)).then_some("no");
        html! { <option key={format!("{index} {}", index == chosen)} selected={index == chosen} {translate}>{ text(name) }</option> }
    };
    html! {
        <label class="field">
            if shows_label { <span aria-hidden="true">{ text(label) }</span> }
            <select aria-label={say(label)} {onchange}>
                { options.iter().enumerate().map(option).collect::<Html>() }
            </select>
        </label>
    }
}
