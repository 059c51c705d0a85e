//! The buttons and fields over the picture, which are what focus and screen readers find.

use std::ops::Range;

use yew::prelude::*;

use super::state::State;
use super::{Context, keys, pointer};
use crate::picture::boards::Control;
use crate::picture::scene::{CELL, Scene, role_at};
use crate::trace::Span;
use crate::words::grouped;
use crate::workbench::axis::Column;

pub fn layer(context: &Context, state: &State, scene: &Scene) -> Html {
    let rows = (context.look.rows)(scene.is_editable);
    // The cursor's cell stays even when it is scrolled away, or the focus would be lost with it.
    let (in_view, cursor) = (scene.columns(), scene.axis.column_of(state.cursor.1).min(scene.axis.columns - 1));
    let columns = || {
        (cursor..=cursor)
            .filter(|_| cursor < in_view.start)
            .chain(in_view.clone())
            .chain((cursor..=cursor).filter(|_| cursor >= in_view.end))
    };
    let spans = &scene.spans();
    let cells = rows
        .iter()
        .enumerate()
        .flat_map(|(row, band)| columns().map(move |column| cell(context, state, scene, spans, (row, band), column)));
    html! {
        <div
            class="cells"
            role="group"
            aria-label="Cells"
            onkeydown={context.on(keys::key)}
            onclick={context.on(pointer::click)}
            oninput={context.on(keys::type_number)}
            onpointerdown={context.on(pointer::press)}
            onpointermove={pointer_move(context)}
            onpointerup={context.on(pointer::release)}
            onpointercancel={context.on(|_, state, _| state.drag = None)}
            onpointerleave={context.on(|_, state, _| state.pointed = None)}
            onfocusin={context.on(keys::focus)}
            onfocusout={context.on(keys::blur)}
        >
            <div>{ cells.collect::<Html>() }</div>
            if scene.is_editable && context.look.occupied.is_some() { { far_bank(state, scene, &rows[0]) } }
        </div>
    }
}

/// Most pointer moves change nothing, and are not worth a redraw.
fn pointer_move(context: &Context) -> Callback<PointerEvent> {
    let context = context.clone();
    Callback::from(move |event| {
        let has_changed = pointer::drag(&context, &mut context.state.quietly(), &event);
        if has_changed {
            context.state.update(|_| ());
        }
    })
}

fn placed(state: &State, middle: i32, band: &Range<i32>) -> String {
    let pixels = |units| state.view.pixels(units);
    format!(
        "left:{}px;top:{}px;width:{}px;height:{}px",
        pixels(middle - CELL / 2),
        pixels(band.start),
        pixels(CELL),
        pixels(band.end - band.start)
    )
}

fn cell(
    context: &Context,
    state: &State,
    scene: &Scene,
    spans: &[&Span],
    (row, band): (usize, &Range<i32>),
    column: usize,
) -> Html {
    let style = placed(state, scene.column_x(column), band);
    let cell = match scene.axis.at(column) {
        Column::Cell(cell) => cell.min(scene.puzzle.cells() - 1),
        Column::Fold(cells) => {
            let label = format!(
                "{} folded cells, from {} to {}. Open the middle",
                grouped(cells.len()),
                cells.start,
                cells.end - 1
            );
            return html! {
                <button
                    key={format!("fold {}", cells.start)}
                    class="cell"
                    {style}
                    tabindex="-1"
                    aria-label={label}
                    data-fold={cells.start.midpoint(cells.end).to_string()}
                />
            };
        }
    };
    let mut label = (context.look.describe)(scene, row, cell);
    let remarks =
        [role_at(spans, cell).map(|role| role.word()), (scene.marks.frog == Some(cell)).then_some("the frog is here")];
    remarks.into_iter().flatten().for_each(|remark| label.extend([", ", remark]));
    let (key, tabindex) = (format!("{row} {cell}"), if cell == state.cursor.1 { "0" } else { "-1" });
    let value = scene.puzzle.value(row, cell);
    let typed = state.typing.as_deref().filter(|_| state.cursor == (row, cell));
    let is_chosen = state.cursor == (row, cell) && !context.props.is_compact;
    match context.look.control {
        Control::Number { may_be_negative } if scene.is_editable => html! {
            <input
                {key}
                class={classes!("cell", "number", typed.map(|_| "typing"), is_chosen.then_some("chosen"))}
                {style}
                {tabindex}
                data-row={row.to_string()}
                data-cell={cell.to_string()}
                aria-label={label}
                type="text"
                role="spinbutton"
                aria-valuenow={value.to_string()}
                inputmode={(!may_be_negative).then_some("numeric")}
                autocomplete="off"
                value={typed.map_or_else(|| value.to_string(), str::to_owned)}
            />
        },
        control => {
            let is_switch = control == Control::Paint && scene.is_editable;
            html! {
                <button
                    {key}
                    class={classes!("cell", is_switch.then_some("paint"))}
                    {style}
                    {tabindex}
                    data-row={row.to_string()}
                    data-cell={cell.to_string()}
                    aria-label={label}
                    aria-pressed={is_switch.then(|| (value != 0).to_string())}
                />
            }
        }
    }
}

fn far_bank(state: &State, scene: &Scene, band: &Range<i32>) -> Html {
    html! {
        <div
            class="cell handle"
            style={placed(state, scene.column_x(scene.axis.columns), band)}
            role="slider"
            tabindex="0"
            title="Drag to widen or narrow"
            aria-label="Far bank"
            aria-valuemin="1"
            aria-valuemax={i32::MAX.to_string()}
            aria-valuenow={scene.puzzle.setting().to_string()}
        />
    }
}
