//! Fields for a whole number, which is taken on Enter or on leaving.

use std::ops::RangeInclusive;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::icon_button;
use super::fields::{input_of, select_number, unselect};
use super::icons::Icon;
use super::notices::alert;
use super::text::text;
use crate::browser::{display, focus};
use crate::input::whole_number;
use crate::ui::events::{closest, key_of, picking, sending};
use crate::ui::hooks::use_locale;
use crate::words::{Message, excerpt, grouped, message};

/// What a field takes. With none, whoever is given the number refuses what it cannot take.
#[derive(Clone, PartialEq)]
pub struct Bounds {
    pub numbers: RangeInclusive<i64>,
    pub refusal: Message,
}

impl Bounds {
    pub fn of(label: &Message, numbers: RangeInclusive<i64>) -> Self {
        let [least, most] = [*numbers.start(), *numbers.end()].map(grouped);
        Self { numbers, refusal: message!("“{label}” must be from {least} to {most}.", label, least, most) }
    }
}

/// With no `value`, it is left empty afterwards.
pub fn number_field(label: &Message, value: Option<i64>, on_enter: Callback<i64>) -> Html {
    html! { <NumberField label={label.clone()} {value} {on_enter} /> }
}

pub fn bounded_field(label: &Message, value: Option<i64>, bounds: Bounds, on_enter: Callback<i64>) -> Html {
    html! { <NumberField label={label.clone()} {value} bounds={Some(bounds)} {on_enter} /> }
}

/// `on_step` hears 1 or −1.
pub fn stepper(
    label: &Message,
    value: i64,
    bounds: Option<Bounds>,
    on_enter: Callback<i64>,
    on_step: Callback<i64>,
) -> Html {
    html! {
        <div class="row stepper">
            { icon_button(Icon::Minus, &message!("Decrease {label}", label), Some(sending(&on_step, -1))) }
            <NumberField label={label.clone()} value={Some(value)} {bounds} {on_enter} />
            { icon_button(Icon::Plus, &message!("Increase {label}", label), Some(sending(&on_step, 1))) }
        </div>
    }
}

/// For a dialog's button, which goes to a refused field rather than act on its old number.
pub fn once_mended(on_press: Callback<()>) -> Callback<()> {
    picking(&on_press, |()| match display::find("dialog [aria-invalid]") {
        None => Some(()),
        refused => {
            focus::give(refused);
            None
        }
    })
}

#[derive(Properties, PartialEq, Clone)]
struct Props {
    label: Message,
    value: Option<i64>,
    #[prop_or_default]
    bounds: Option<Bounds>,
    on_enter: Callback<i64>,
}

impl Props {
    /// The number that is `change` more than what was `typed`.
    fn read(&self, typed: &str, change: i64) -> Result<i64, Message> {
        let (label, text) = (&self.label, excerpt(typed.trim()));
        let Some(number) = whole_number(typed.trim()).map(|number| number.saturating_add(change)) else {
            return Err(message!("“{label}” takes a whole number, and “{text}” is not one.", label, text));
        };
        match &self.bounds {
            Some(bounds) if !bounds.numbers.contains(&number) => Err(bounds.refusal.clone()),
            _ => Ok(number),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
struct Entry {
    /// `None` while the field shows its value.
    typed: Option<String>,
    fault: Option<Message>,
}

#[component]
fn NumberField(props: &Props) -> Html {
    use_locale();
    let entry = use_state_eq(Entry::default);
    let node = use_node_ref();
    let is_typing = entry.typed.is_some();
    let shown = entry.typed.clone().or(props.value.map(|value| value.to_string())).unwrap_or_default();
    let field = node.clone();
    use_effect_with((is_typing, props.value), move |_| {
        field
            .cast::<HtmlInputElement>()
            .filter(|input| !is_typing && input.matches(":focus") == Ok(true))
            .inspect(select_number);
    });

    let (own, set) = (props.clone(), entry.setter());
    let enter = Callback::from(move |(event, change): (Event, i64)| {
        let typed = input_of(&event).value();
        let read = (!typed.trim().is_empty()).then(|| own.read(&typed, change)).transpose();
        // As in a cell, refused text gives way to the old value. A dialog has yet to act, so there it waits to be mended.
        let waits = read.is_err() && closest(&event, "dialog").is_some();
        set.set(Entry { typed: waits.then_some(typed), fault: read.clone().err() });
        if let Ok(Some(number)) = read {
            own.on_enter.emit(number);
        }
    });
    let set = entry.setter();
    let oninput =
        Callback::from(move |event: InputEvent| set.set(Entry { typed: Some(input_of(&event).value()), fault: None }));
    let onblur = picking(&enter, move |event: FocusEvent| is_typing.then(|| (event.unchecked_into(), 0)));
    let set = entry.setter();
    let forget = Callback::from(move |()| set.set(Entry::default()));
    let (has_value, on_escape) = (props.value.is_some(), forget.clone());
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        let key = key_of(&event).unwrap_or_default();
        let enter = |change| enter.emit((event.clone().unchecked_into(), change));
        match key.name.as_str() {
            "Enter" if is_typing && !key.has_command => enter(0),
            "ArrowUp" if has_value => enter(1),
            "ArrowDown" if has_value => enter(-1),
            "Escape" if is_typing => on_escape.emit(()),
            "z" | "Z" if is_typing && key.has_command => on_escape.emit(()),
            _ => return,
        }
        event.prevent_default();
    });
    let select = Callback::from(move |event: Event| {
        if !is_typing {
            select_number(&input_of(&event));
        }
    });

    let size = shown.len().clamp(if has_value { 2 } else { 7 }, 16);
    html! {
        <>
            <label class="field">
                <span>{ text(&props.label) }</span>
                <input
                    ref={node}
                    type="text"
                    role="spinbutton"
                    inputmode="numeric"
                    autocomplete="off"
                    size={size.to_string()}
                    aria-valuenow={props.value.map(|value| value.to_string())}
                    aria-invalid={(is_typing && entry.fault.is_some()).then_some("true")}
                    value={shown}
                    onfocus={select.reform(|event: FocusEvent| event.unchecked_into())}
                    onmousedown={(!is_typing).then(|| Callback::from(unselect))}
                    onclick={select.reform(|event: MouseEvent| event.unchecked_into())}
                    {oninput}
                    {onblur}
                    {onkeydown}
                />
            </label>
            if let Some(fault) = &entry.fault { <div class="toast of-field">{ alert(fault, Html::default(), Some(forget)) }</div> }
        </>
    }
}
