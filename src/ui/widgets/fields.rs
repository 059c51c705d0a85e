//! Form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::{Icon, icon_button};
use crate::browser::display;
use crate::input::whole_number;
use crate::ui::hooks::use_local;

fn input_of(event: &Event) -> HtmlInputElement {
    event.target_unchecked_into()
}

pub fn switch(label: &str, (is_on, on_change): (bool, Callback<bool>)) -> Html {
    html! {
        <label class="field switch">
            <input type="checkbox" checked={is_on} onchange={on_change.reform(|event| input_of(&event).checked())} />
            { label }
        </label>
    }
}

/// With no callback, it is text to copy.
pub fn text_field(label: &str, text: &str, on_input: Option<Callback<String>>) -> Html {
    let select_all = Callback::from(|event: FocusEvent| input_of(&event).select());
    html! {
        <label class="field wide">
            { label }
            <input
                type="text"
                value={text.to_owned()}
                readonly={on_input.is_none()}
                onfocus={select_all}
                oninput={on_input.map(|input| input.reform(|event: InputEvent| input_of(&event).value()))}
            />
        </label>
    }
}

pub fn slider(label: &'static str, value: usize, last: usize, in_words: &str, on_slide: Callback<usize>) -> Html {
    html! { <Slider {label} {value} {last} in_words={in_words.to_owned()} {on_slide} /> }
}

#[derive(Properties, PartialEq)]
struct SliderProps {
    label: &'static str,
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
    crate::ui::hooks::use_after_render(Callback::from(move |()| {
        input.cast::<HtmlInputElement>().into_iter().for_each(|input| input.set_value_as_number(value as f64))
    }));
    let (on_slide, last) = (props.on_slide.clone(), props.last);
    // At an end these keys change nothing, and so send no input, but they still ask to be there.
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some(end) =
            [("Home", 0), ("End", last)].into_iter().find_map(|(key, end)| (event.key() == key).then_some(end))
        {
            on_slide.emit(end);
        }
    });
    let oninput = props.on_slide.reform(|event: InputEvent| input_of(&event).value_as_number() as usize);
    html! {
        <input
            ref={node}
            type="range"
            min="0"
            max={last.to_string()}
            aria-label={props.label}
            aria-valuetext={props.in_words.clone()}
            {oninput}
            {onkeydown}
        />
    }
}

/// A whole number, taken on Enter or on leaving. With no `value`, it is left empty afterwards.
pub fn number_field(label: &str, value: Option<i64>, on_enter: Callback<i64>) -> Html {
    html! { <NumberField label={label.to_owned()} {value} {on_enter} /> }
}

pub fn stepper(label: &str, value: i64, on_change: Callback<i64>) -> Html {
    html! {
        <div class="row stepper">
            { icon_button(Icon::Minus, &format!("Decrease {label}"), Some(on_change.reform(move |()| value - 1))) }
            { number_field(label, Some(value), on_change.clone()) }
            { icon_button(Icon::Plus, &format!("Increase {label}"), Some(on_change.reform(move |()| value + 1))) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct NumberProps {
    label: String,
    value: Option<i64>,
    on_enter: Callback<i64>,
}

#[component]
fn NumberField(props: &NumberProps) -> Html {
    let typed = use_local(|| None::<String>);
    let (on_enter, value) = (props.on_enter.clone(), props.value);
    let onchange = typed.on(move |typed, event: Event| {
        let number = whole_number(input_of(&event).value().trim());
        display::complain(&input_of(&event), if number.is_some() { "" } else { "Type a whole number." });
        if let Some(number) = number {
            *typed = None;
            on_enter.emit(number);
        }
    });
    let on_enter = props.on_enter.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if let Some((value, change)) =
            value.zip([("ArrowUp", 1), ("ArrowDown", -1)].into_iter().find(|(key, _)| event.key() == *key))
        {
            event.prevent_default();
            on_enter.emit(value + change.1);
        }
    });
    let text = typed.get().clone().or_else(|| value.map(|value| value.to_string())).unwrap_or_default();
    let size = text.len().max(if value.is_some() { 2 } else { 7 }).to_string();
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <input
                type="text"
                role="spinbutton"
                inputmode="numeric"
                autocomplete="off"
                aria-valuenow={value.map(|value| value.to_string())}
                {size}
                value={text}
                oninput={typed.on(|typed, event: InputEvent| *typed = Some(input_of(&event).value()))}
                {onchange}
                {onkeydown}
            />
        </label>
    }
}

pub fn select(
    label: &'static str,
    shows_label: bool,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange = on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    // A browser ignores `selected` on an option that the user has touched, so the chosen one is
    // keyed apart and made anew.
    let option = |(index, text): (usize, String)| {
        html! {
            <option key={format!("{index} {}", index == chosen)} selected={index == chosen}>{ text }</option>
        }
    };
    html! {
        <label class="field">
            if shows_label { <span aria-hidden="true">{ label }</span> }
            <select aria-label={label} {onchange}>
                { options.into_iter().enumerate().map(option).collect::<Html>() }
            </select>
        </label>
    }
}
