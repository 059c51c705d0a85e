//! A table or a list of any size, of which only the part in view is drawn.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use super::{button, figure};
use crate::picture::charts;
use crate::trace::Sheet;
use crate::ui::hooks::{Local, data_number, picking, pointer_in, use_after_render, use_local, use_size};
use crate::workbench::scroll::Track;

/// The height of a row and the width of a column, in pixels. The style sheet has them too.
const PITCH: [f64; 2] = [26.0, 52.0];
const MOST_ROWS: usize = 11;

/// `on_point` hears the row and column under the pointer or the arrow keys.
pub fn sheet(sheet: Sheet, on_point: Callback<Option<(usize, usize)>>) -> Html {
    html! { <SheetView {sheet} {on_point} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Sheet,
    on_point: Callback<Option<(usize, usize)>>,
}

/// Pairs are of rows and then columns.
#[derive(Default)]
struct State {
    offsets: [f64; 2],
    scrolled_to: [i32; 2],
    pointed: Option<(usize, usize)>,
    followed: Option<(usize, usize)>,
    to_reveal: Option<(usize, usize)>,
    is_zoomed_out: bool,
}

#[component]
fn SheetView(Props { sheet, on_point }: &Props) -> Html {
    let node = use_node_ref();
    let state = use_local(State::default);
    let [width, _] = use_size(&node);
    let counts = [sheet.rows, sheet.columns.unwrap_or(1)];
    let has_row_names = sheet.rows > 1 || sheet.columns.is_none();
    let fitting = [MOST_ROWS, ((width / PITCH[1]) as usize).saturating_sub(has_row_names.into()).max(1)];
    let shown = [0, 1].map(|axis| counts[axis].min(fitting[axis]));
    let tracks =
        [0, 1].map(|axis| Track { content: counts[axis] as f64 * PITCH[axis], view: shown[axis] as f64 * PITCH[axis] });
    let [rows, columns] = arrange(&mut state.quietly(), sheet.focus.filter(|_| width > 0.0), tracks, shown);

    let (scroller, settled) = (node.clone(), state.clone());
    use_after_render(Callback::from(move |()| {
        let mut state = settled.quietly();
        let wanted = [0, 1].map(|axis| tracks[axis].scroll_for(state.offsets[axis]));
        if let Some(scroller) =
            scroller.cast::<Element>().filter(|_| std::mem::replace(&mut state.scrolled_to, wanted) != wanted)
        {
            scroller.scroll_to_with_x_and_y(wanted[1].into(), wanted[0].into());
        }
    }));
    let scroller = node.clone();
    let onscroll = state.on(move |state, _: Event| {
        let Some(scroller) = scroller.cast::<Element>() else { return };
        state.scrolled_to = [scroller.scroll_top(), scroller.scroll_left()];
        state.offsets = [0, 1].map(|axis| tracks[axis].after_scroll(state.offsets[axis], state.scrolled_to[axis]));
    });
    let on_point = on_point.clone();
    let point = state.on(move |state, pointed| {
        (state.pointed, state.to_reveal) = (pointed, pointed);
        on_point.emit(pointed);
    });
    let from = state.get().pointed.or(sheet.focus).filter(|_| sheet.origin.is_some());
    let onkeydown = picking(&point, move |event: KeyboardEvent| {
        let next = moved(from?, &event.key(), counts)?;
        event.prevent_default();
        Some(Some(next))
    });
    let onmouseover = sheet.origin.is_some().then(|| {
        point.reform(|event: MouseEvent| {
            data_number(&event, "data-entry-row").zip(data_number(&event, "data-entry-column"))
        })
    });

    let height = (shown[0] + usize::from(sheet.columns.is_some())) as f64 * PITCH[0];
    let beyond = |axis: usize| (tracks[axis].spacer() - tracks[axis].view) as i32;
    let can_zoom = sheet.columns.is_some() && shown != counts;
    let is_zoomed_out = can_zoom && state.get().is_zoomed_out;
    html! {
        <section class="part">
            <div class="row spread">
                <h2>{ sheet.title }</h2>
                if can_zoom {
                    { button(if is_zoomed_out { "Zoom in" } else { "Zoom out" }, "plain", Some(state.on(|state, ()| state.is_zoomed_out ^= true))) }
                }
            </div>
            if is_zoomed_out { { map(sheet, &state, counts) } }
            <div
                class="sheet scrolls"
                ref={node}
                tabindex="0"
                role="group"
                aria-label={sheet.title}
                style={format!("max-height:{}px", height as i32 + if shown[1] < counts[1] { 16 } else { 0 })}
                {onscroll}
                {onkeydown}
                {onmouseover}
                onmouseleave={point.reform(|_| None)}
                onblur={point.reform(|_| None)}
            >
                <div style={format!("height:{}px;width:calc(100% + {}px)", height as i32 + beyond(0), beyond(1))}>
                    { table(sheet, rows, columns, has_row_names, state.get().pointed) }
                </div>
            </div>
        </section>
    }
}

/// Follows the focus, and returns the rows and columns in view.
fn arrange(
    state: &mut State,
    focus: Option<(usize, usize)>,
    tracks: [Track; 2],
    shown: [usize; 2],
) -> [Range<usize>; 2] {
    if std::mem::replace(&mut state.followed, focus) != focus {
        state.to_reveal = focus;
    }
    let to_reveal = state.to_reveal.take().map(<[usize; 2]>::from);
    [0, 1].map(|axis| {
        let first = |offset: f64| (tracks[axis].clamp(offset) / PITCH[axis]).round();
        if let Some(start) = to_reveal.map(|entry| entry[axis] as f64 * PITCH[axis]) {
            state.offsets[axis] =
                tracks[axis].revealing(first(state.offsets[axis]) * PITCH[axis], start..start + PITCH[axis]);
        }
        let first = first(state.offsets[axis]) as usize;
        first..first + shown[axis]
    })
}

fn moved((row, column): (usize, usize), key: &str, [rows, columns]: [usize; 2]) -> Option<(usize, usize)> {
    Some(match key {
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => ((row + 1).min(rows - 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, (column + 1).min(columns - 1)),
        _ => return None,
    })
}

fn table(
    sheet: &Sheet,
    rows: Range<usize>,
    columns: Range<usize>,
    has_row_names: bool,
    pointed: Option<(usize, usize)>,
) -> Html {
    let current =
        pointed.filter(|&(row, column)| row < sheet.rows && column < sheet.columns.unwrap_or(1)).or(sheet.focus);
    let sources = current
        .zip(sheet.origin.as_ref())
        .and_then(|((row, column), origin)| origin(row, column))
        .map(|origin| origin.entries)
        .unwrap_or_default();
    let heading = |scope: &'static str, index| html! { <th {scope}>{ (sheet.heading)(index) }</th> };
    let entry = |row: usize, column: usize| {
        let entry = (sheet.entry)(row, column);
        let class = classes!(
            entry.role.map(|role| role.word()),
            (current == Some((row, column))).then_some("focus"),
            sources.contains(&(row, column)).then_some("source")
        );
        html! { <td {class} data-entry-row={row.to_string()} data-entry-column={column.to_string()}>{ entry.text }</td> }
    };
    let line = |row: usize| {
        html! {
            <tr>
                { has_row_names.then(|| heading("row", row)) }
                { columns.clone().map(|column| entry(row, column)).collect::<Html>() }
            </tr>
        }
    };
    html! {
        <table class={if sheet.columns.is_some() { "grid" } else { "lines" }}>
            if sheet.columns.is_some() {
                <tr>
                    { has_row_names.then(|| html! { <td /> }) }
                    { columns.clone().map(|column| heading("col", column)).collect::<Html>() }
                </tr>
            }
            { rows.map(line).collect::<Html>() }
        </table>
    }
}

/// The whole table at a glance. A click brings that part into view below.
fn map(sheet: &Sheet, state: &Local<State>, counts: [usize; 2]) -> Html {
    let node = NodeRef::default();
    let clicked = node.clone();
    let onclick = state.on(move |state, event: MouseEvent| {
        let Some(map) = clicked.cast::<Element>() else { return };
        let [x, y] = pointer_in(&clicked, &event);
        let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
        state.to_reveal = Some((
            index(y / f64::from(map.client_height()), counts[0]),
            index(x / f64::from(map.client_width()), counts[1]),
        ));
    });
    html! {
        <div class={if sheet.rows > 1 { "map" } else { "map flat" }} ref={node} {onclick}>
            { figure(&charts::sheet_map(sheet), "fill", Some("The whole table")) }
        </div>
    }
}
