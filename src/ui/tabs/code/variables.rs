//! A step's variables: values, rows of items and grids. Choosing any goes back to the step that wrote it.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::browser::{display, focus};
use crate::state::code::{Cell, CellMark, Contents, Destination, Variable};
use crate::ui::events::{closest, data_number, key_of, picking};
use crate::ui::hooks::use_locale;
use crate::ui::widgets::{key, text};
use crate::words::{grouped, message, verbatim};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub variables: Vec<Variable>,
    pub on_choose: Callback<Destination>,
}

#[component]
pub fn Variables(Props { variables, on_choose }: &Props) -> Html {
    use_locale();
    let node = use_node_ref();
    let drawn = node.clone();
    use_effect_with(variables.clone(), move |_| {
        let first = |selector: &&str| drawn.cast::<web_sys::Element>()?.query_selector(selector).ok()?;
        if let Some(changed) = [".written", ".changed", ".read"].iter().find_map(first) {
            display::reveal_within(&changed, ".state");
        }
    });
    // A table that comes and goes would move the plain values about, so those come first.
    let (plain, tables): (Vec<_>, Vec<_>) = variables.iter().partition(|it| matches!(it.contents, Contents::Plain(_)));
    let listed = |variables: &[&Variable]| variables.iter().map(|it| variable(it, on_choose)).collect::<Html>();
    // On a value, the focus would keep the arrow keys from the player.
    let onmousedown = |event: MouseEvent| {
        if closest(&event, "button").is_some() {
            event.prevent_default();
        }
    };
    html! {
        <div class="variables" data-testid="variables" ref={node} onkeydown={move_focus} {onmousedown}>
            <dl class="plain-values" translate="no">{ listed(&plain) }</dl>
            <dl class="tables">{ listed(&tables) }</dl>
            if !tables.is_empty() {
                { key(&[("is-written", message!("written by this line")), ("is-read", message!("read by this line"))]) }
            }
        </div>
    }
}

fn variable(Variable { name, is_changed, contents }: &Variable, on_choose: &Callback<Destination>) -> Html {
    let rows: &[Vec<Cell>] = match contents {
        Contents::Plain(_) => &[],
        Contents::Items(cells, _) => std::slice::from_ref(cells),
        Contents::Grid(rows, _) => rows,
    };
    let places = Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(|cell| cell.keys.clone()))));
    let chosen = name.clone();
    let onclick = picking(on_choose, move |event: MouseEvent| {
        closest(&event, "button")?;
        let place = data_number(&event, "data-row").zip(data_number(&event, "data-column"));
        let keys = place.and_then(|(row, column)| places.get(row)?.get(column).cloned()).unwrap_or_default();
        Some(Destination::Writer { name: chosen.clone(), keys })
    });
    let shown = match contents {
        Contents::Plain(value) => html! { <button type="button" title={say(&WRITER)}>{ value }</button> },
        Contents::Items(cells, more) => items(name, cells, *more),
        Contents::Grid(rows, is_cut) => grid(name, rows, *is_cut),
    };
    html! {
        <div key={name.clone()} class={is_changed.then_some("changed")} data-testid="variable" data-name={name.clone()} {onclick}>
            <dt translate="no">{ name }</dt><dd>{ shown }</dd>
        </div>
    }
}

const WRITER: crate::words::Message = message!("Go to the step that wrote this");

fn items(name: &str, cells: &[Cell], more: usize) -> Html {
    let item = |(column, cell): (usize, &Cell)| {
        let place = if cell.heading.is_empty() { name.to_owned() } else { format!("{name}[{}]", cell.heading) };
        html! { <span translate="no"><small>{ &cell.heading }</small>{ button(&place, cell, 0, column) }</span> }
    };
    html! {
        <div class="items">
            { cells.iter().enumerate().map(item).collect::<Html>() }
            if cells.is_empty() { <i>{ text(&message!("empty")) }</i> }
            if more > 0 { <i>{ text(&message!("and {count} more", count = grouped(more))) }</i> }
        </div>
    }
}

fn grid(name: &str, rows: &[Vec<Cell>], is_cut: bool) -> Html {
    let row = |(row, cells): (usize, &Vec<Cell>)| {
        let cell =
            |(column, cell)| html! { <td>{ button(&format!("{name}[{row}][{column}]"), cell, row, column) }</td> };
        html! { <tr><th scope="row">{ row }</th>{ cells.iter().enumerate().map(cell).collect::<Html>() }</tr> }
    };
    let columns =
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(|column| html! { <th scope="col">{ column }</th> });
    html! {
        <>
            <table translate="no">
                <tbody><tr><td />{ columns.collect::<Html>() }</tr>{ rows.iter().enumerate().map(row).collect::<Html>() }</tbody>
            </table>
            if is_cut { <i>{ text(&message!("The table goes on.")) }</i> }
        </>
    }
}

/// Tab stops at a table's first cell, and the arrows lead to the rest.
fn button(place: &str, cell: &Cell, row: usize, column: usize) -> Html {
    let item = verbatim(format!("{place}: {}", cell.text));
    let (mark, label) = match cell.mark {
        Some(CellMark::Read) => ("read", message!("{item}, read by this line", item)),
        Some(CellMark::Written) => ("written", message!("{item}, written by this line", item)),
        None => ("", item),
    };
    let class = classes!(mark, cell.text.eq_ignore_ascii_case("false").then_some("faint"));
    let tabindex = if row + column == 0 { "0" } else { "-1" };
    html! {
        <button type="button" {class} aria-label={say(&label)} {tabindex} data-row={row.to_string()} data-column={column.to_string()}>
            { &cell.text }
        </button>
    }
}

fn move_focus(event: KeyboardEvent) {
    let next = || {
        let [down, right] = match key_of(&event)?.name.as_str() {
            "ArrowLeft" => [0, -1],
            "ArrowRight" => [0, 1],
            "ArrowUp" => [-1, 0],
            "ArrowDown" => [1, 0],
            _ => return None,
        };
        let row = data_number(&event, "data-row")?.checked_add_signed(down)?;
        let column = data_number(&event, "data-column")?.checked_add_signed(right)?;
        closest(&event, "dd")?.query_selector(&format!("[data-row='{row}'][data-column='{column}']")).ok()?
    };
    if let Some(next) = next() {
        event.prevent_default();
        focus::give(Some(next));
    }
}
