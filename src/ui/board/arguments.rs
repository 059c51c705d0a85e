//! Any arguments on the pond: a list as pads, a string as lettered pads, a list of those as a grid, and a number as
//! a field. It knows no problem.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser::focus;
use crate::browser::locale::say;
use crate::draw::{Picture, art};
use crate::problem::{Args, Value};
use crate::state::code::ItemMarks;
use crate::state::problem::edits::{ArgEdit, Change};
use crate::ui::events::{closest, key_of, sending};
use crate::ui::hooks::use_locale;
use crate::ui::widgets::{Icon, figure, icon_button, text};
use crate::words::{Message, grouped, message, verbatim};

/// How many items of an argument are drawn at once, and how many rows of a grid.
const PAGE: usize = 40;
const PAGE_OF_ROWS: usize = 10;
/// The rest of a longer row is edited as text.
const LONGEST_ROW: usize = 16;

#[derive(Properties)]
pub struct Props {
    pub names: Vec<String>,
    pub args: Rc<Args>,
    pub marks: ItemMarks,
    pub on_edit: Callback<ArgEdit>,
}

/// A needless render would put a value back over what is being typed.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.args, &self.marks) == (&other.names, &other.args, &other.marks)
    }
}

#[component]
pub fn ArgumentBoard(props: &Props) -> Html {
    use_locale();
    let pages = use_state(Vec::<usize>::new);
    let argument = |(index, (name, value)): (usize, (&String, &Value))| {
        let pages = pages.clone();
        let page = pages.get(index).copied().unwrap_or(0);
        let on_turn = Callback::from(move |page| {
            let mut turned = (*pages).clone();
            turned.resize(turned.len().max(index + 1), 0);
            turned[index] = page;
            pages.set(turned);
        });
        Argument { props, index, name, first: 0 }.draw(value, page, on_turn)
    };
    waterside(html! {
        <div class="arguments" data-testid="board" onkeydown={move_focus}>
            { props.names.iter().zip(&props.args.0).enumerate().map(argument).collect::<Html>() }
        </div>
    })
}

/// Water with a bank, and `content` on it.
pub fn waterside(content: Html) -> Html {
    let reeds = figure(&Picture { width: 48, height: 70, root: art::reeds().at(18, 68) }, "", None);
    html! { <div class="waterside">{ reeds }{ content }</div> }
}

#[derive(Clone, Copy)]
struct Argument<'a> {
    props: &'a Props,
    index: usize,
    name: &'a str,
    /// The first of its items that is drawn.
    first: usize,
}

impl Argument<'_> {
    fn draw(self, value: &Value, page: usize, on_turn: Callback<usize>) -> Html {
        let name = verbatim(self.name);
        let Some(length) = value.length() else {
            return html! { <div class="argument lone"><b translate="no">{ self.name }</b>{ self.field(value, &[]) }</div> };
        };
        let is_grid = has_rows(value, 0);
        let size = if is_grid { PAGE_OF_ROWS } else { PAGE };
        let marks = &self.props.marks;
        let marked = marks.read.iter().rev().chain(marks.pointers.keys()).find(|(argument, _)| *argument == self.index);
        let last_page = length.saturating_sub(1) / size;
        let page = marked.map_or(page, |(_, item)| item / size).min(last_page);
        let (first, end) = (page * size, length.min((page + 1) * size));
        let resize = |icon, label: Message, change| {
            icon_button(icon, &label, Some(sending(&self.props.on_edit, self.edit(&[], change))))
        };
        let turn =
            |icon, label: Message, to: Option<usize>| icon_button(icon, &label, to.map(|to| sending(&on_turn, to)));
        let range = message!("{first} to {last} of {all}", first, last = end.saturating_sub(1), all = grouped(length));
        html! {
            <div class="argument" role="group" aria-label={self.name.to_owned()}>
                <div class="row">
                    <b translate="no">{ self.name }</b>
                    <span>
                        if is_grid { { text(&message!("Rows")) } }
                        { resize(Icon::Minus, message!("Remove the last of {name}", name), Change::Resize { grows: false }) }
                        { resize(Icon::Plus, message!("Add to {name}", name), Change::Resize { grows: true }) }
                    </span>
                    if is_grid {
                        <span>
                            { text(&message!("Columns")) }
                            { resize(Icon::Minus, message!("Remove a column of {name}", name), Change::ResizeRows { grows: false }) }
                            { resize(Icon::Plus, message!("Add a column to {name}", name), Change::ResizeRows { grows: true }) }
                        </span>
                    }
                    if last_page > 0 {
                        <span>
                            { turn(Icon::Back, message!("Earlier items of {name}", name), page.checked_sub(1)) }
                            { text(&range) }
                            { turn(Icon::Forward, message!("Later items of {name}", name), (page < last_page).then_some(page + 1)) }
                        </span>
                    }
                </div>
                { Self { first, ..self }.items(value, &[], first, size) }
            </div>
        }
    }

    /// At most `most` of the items of the list or string at `path`, from `first` on.
    fn items(self, value: &Value, path: &[usize], first: usize, most: usize) -> Html {
        let is_grid = has_rows(value, path.len());
        let within = |index: usize| [path, &[index]].concat();
        let item = |(index, item): (usize, &Value)| match is_grid {
            false => self.pad(item, &within(index)),
            true => html! {
                <div class={classes!("rank", self.is_read(&within(index)).then_some("read"))}>
                    <small>{ index }{ self.pointers(&within(index)) }</small>
                    { self.items(item, &within(index), 0, LONGEST_ROW) }
                </div>
            },
        };
        let letter = |(index, letter): (usize, char)| self.pad(&Value::Text(letter.into()), &within(index));
        let drawn: Vec<Html> = match value {
            Value::Text(letters) => letters.chars().enumerate().skip(first).take(most).map(letter).collect(),
            list => list.items().iter().enumerate().skip(first).take(most).map(item).collect(),
        };
        let further = value.length().unwrap_or(0).saturating_sub(most);
        let is_empty = drawn.is_empty();
        html! {
            <div class={if is_grid { "ranks" } else { "lilies" }}>
                { drawn.into_iter().enumerate().map(|(place, item)| html! { <key={place}>{ item }</> }).collect::<Html>() }
                if is_empty { <i>{ text(&message!("empty")) }</i> }
                if further > 0 && !path.is_empty() { <i>{ text(&message!("and {count} more", count = grouped(further))) }</i> }
            </div>
        }
    }

    fn pad(self, value: &Value, path: &[usize]) -> Html {
        let index = path[path.len() - 1];
        html! {
            <div class={classes!("pad", self.is_read(path).then_some("read"))}>
                { figure(&Picture { width: 60, height: 28, root: art::lily_pad("").at(30, 10) }, "", None) }
                { self.field(value, path) }
                if path.len() == 1 { <small>{ index }{ self.pointers(path) }</small> }
            </div>
        }
    }

    fn is_read(self, path: &[usize]) -> bool {
        matches!(path, &[item] if self.props.marks.read.contains(&(self.index, item)))
    }

    fn pointers(self, path: &[usize]) -> Html {
        let names = self.props.marks.pointers.get(&(self.index, path[0])).filter(|_| path.len() == 1);
        html! { if let Some(names) = names { <b class="pointer" translate="no">{ Vec::from_iter(names.iter().cloned()).join(",") }</b> } }
    }

    fn edit(self, path: &[usize], change: Change) -> ArgEdit {
        ArgEdit { path: [&[self.index], path].concat(), change }
    }

    /// Tab stops at an argument's first, and the arrows lead to the rest.
    fn field(self, value: &Value, path: &[usize]) -> Html {
        let label = path.iter().fold(self.name.to_owned(), |label, index| format!("{label}[{index}]"));
        let label = match self.is_read(path) {
            true => say(&message!("{item}, read by this line", item = verbatim(label))),
            false => label,
        };
        let is_first =
            path.first().is_none_or(|&item| item == self.first) && path.iter().skip(1).all(|&item| item == 0);
        let tabindex = if is_first { "0" } else { "-1" };
        let (row, cell) = (self.index.to_string(), path.last().unwrap_or(&0).to_string());
        let aimed = self.edit(path, Change::Step(0));
        let on_change = self.props.on_edit.reform(move |change| ArgEdit { change, ..aimed.clone() });
        let shown = if let Value::Text(letter) = value { letter.clone() } else { value.to_string() };
        if let Value::Boolean(truth) = *value {
            let onclick = on_change.reform(move |_| Change::Set((!truth).to_string()));
            return html! {
                <button type="button" class="item" role="switch" aria-checked={truth.to_string()} aria-label={label} translate="no"
                    {tabindex} data-row={row} data-cell={cell} {onclick}>{ shown }</button>
            };
        }
        let is_number = !matches!(value, Value::Text(_));
        let (old, on_set) = (shown.clone(), on_change.clone());
        let onchange = move |event: Event| {
            let field: HtmlInputElement = event.target_unchecked_into();
            let typed = field.value();
            // An edit that is refused causes no render.
            field.set_value(&old);
            on_set.emit(Change::Set(typed));
        };
        let (old, style) = (shown.clone(), format!("--length: {}", shown.chars().count()));
        let onkeydown = move |event: KeyboardEvent| {
            let Some(key) = key_of(&event) else { return };
            let field: HtmlInputElement = event.target_unchecked_into();
            let stride = if key.has_shift { 10 } else { 1 };
            match key.name.as_str() {
                "ArrowUp" if is_number => on_change.emit(Change::Step(stride)),
                "ArrowDown" if is_number => on_change.emit(Change::Step(-stride)),
                "Escape" => field.set_value(&old),
                _ => return,
            }
            event.prevent_default();
        };
        html! {
            <input
                type="text"
                class="cell item"
                {style}
                aria-label={label}
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                {tabindex}
                data-row={row}
                data-cell={cell}
                value={shown}
                onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                {onchange}
                {onkeydown}
            />
        }
    }
}

/// Whether each item of a list at `depth` is a row of pads. Single letters take a pad each, as do the strings in a grid.
fn has_rows(list: &Value, depth: usize) -> bool {
    match list.items().first() {
        Some(Value::Text(_)) => depth == 0 && list.items().iter().any(|item| item.length() != Some(1)),
        first => matches!(first, Some(Value::List(_))),
    }
}

/// ← and → go to the next item, unless the caret can still move that way.
fn move_focus(event: KeyboardEvent) {
    let step = match key_of(&event).filter(|key| !key.has_shift && !key.has_alt).unwrap_or_default().name.as_str() {
        "ArrowLeft" => -1,
        "ArrowRight" => 1,
        _ => return,
    };
    if let Some(next) = neighbour(&event, step) {
        event.prevent_default();
        focus::give(Some(next));
    }
}

fn neighbour(event: &Event, step: i32) -> Option<Element> {
    let item = closest(event, "[data-cell]")?;
    if let Some(field) = item.dyn_ref::<HtmlInputElement>() {
        let is_at_start = field.selection_start().ok()? == Some(0);
        let is_at_end = field.selection_end().ok()? == Some(field.value().encode_utf16().count() as u32);
        (if step < 0 { is_at_start } else { is_at_end }).then_some(())?;
    }
    let items = closest(event, ".argument")?.query_selector_all("[data-cell]").ok()?;
    let place = (0..items.length()).find(|&place| items.get(place).as_ref() == Some(&item))?;
    items.get(place.checked_add_signed(step)?)?.dyn_into().ok()
}
