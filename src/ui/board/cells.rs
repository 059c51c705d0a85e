//! The buttons and fields over the picture, which are what focus and screen readers find.

use std::ops::Range;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::locale::say;
use crate::draw::{CELL, Column, Control, Handle, Scene, role_at};
use crate::model::{Place, Span};
use crate::state::puzzle::board::{Board, BoardAction, CellClick, Grip, Viewport};
use crate::state::puzzle::page::PuzzlePage;
use crate::state::puzzle::tools::number;
use crate::ui::events::{capture, closest, data_number, picking, place_of, pointer_in};
use crate::words::{Message, grouped, message, series};

pub fn layer(page: &PuzzlePage, board: &Board, send: &Callback<BoardAction>) -> Html {
    let style = page.puzzle().style();
    let scene = board.scene();
    let spans = scene.spans();
    let rows = (style.rows)(scene.is_editable);
    let mut cells = Vec::new();
    for (row, band) in rows.iter().enumerate() {
        for column in columns(board, &scene) {
            let style = placed(&board.viewport, scene.column_x(column), band);
            cells.push(match scene.axis.at(column) {
                Column::Cell(cell) => self::cell(page, board, &spans, Place { row, cell }, style),
                Column::Fold(folded) => fold(folded, style),
            });
        }
    }
    let handle = style.handle.as_ref().filter(|_| scene.is_editable).map(|own| {
        handle(
            own,
            number(page.puzzle(), own.tool),
            placed(&board.viewport, scene.column_x(scene.axis.columns), &rows[0]),
        )
    });
    let pointed = board.pointed;
    // A pointer that is not captured can still slide off a cell, to call its click off.
    let is_draggable = handle.is_some() || scene.is_editable && !matches!(style.control, Control::Cycle(_));
    html! {
        <div
            class={classes!("cells", (board.mode.click == CellClick::Plays).then_some("once"))}
            style={format!("left:{}px", -board.viewport.pixels(scene.left))}
            role="group"
            aria-label={say(&message!("Cells"))}
            onclick={picking(send, click)}
            oninput={picking(send, retype)}
            onpointerdown={is_draggable.then(|| picking(send, grip))}
            onpointermove={picking(send, move |event| follow(&event, pointed, is_draggable))}
            onpointerup={send.reform(|_| BoardAction::Release)}
            onpointercancel={send.reform(|_| BoardAction::Release)}
            onpointerleave={send.reform(|_| BoardAction::Point(None))}
            onfocusin={picking(send, |event: FocusEvent| place_of(&event).map(BoardAction::Focus))}
            onfocusout={picking(send, |event: FocusEvent| place_of(&event).map(BoardAction::Blur))}
            // A selected number would be dragged away as text.
            ondragstart={|event: DragEvent| event.prevent_default()}
        >
            <div>{ cells.into_iter().collect::<Html>() }</div>
            { handle }
        </div>
    }
}

/// The cursor's column stays even when it is scrolled away, or the focus would be lost with it.
fn columns(board: &Board, scene: &Scene) -> Vec<usize> {
    let mut columns: Vec<usize> = scene.columns().collect();
    let cursor = scene.axis.column_of(board.cursor.cell);
    if let Err(index) = columns.binary_search(&cursor) {
        columns.insert(index, cursor);
    }
    columns
}

fn click(event: MouseEvent) -> Option<BoardAction> {
    match data_number(&event, "data-fold") {
        Some(middle) => Some(BoardAction::GoTo(middle)),
        None => Some(BoardAction::Click { place: place_of(&event)?, is_by_pointer: event.detail() > 0 }),
    }
}

/// The first thing to be typed or pasted replaces the number, wherever the unseen caret is in it.
fn retype(event: InputEvent) -> Option<BoardAction> {
    let (is_typing, value) =
        (closest(&event, ".typing").is_some(), event.target_unchecked_into::<HtmlInputElement>().value());
    let replaces_all = is_typing && event.data().as_ref() == Some(&value);
    // A touch screen's keys come as text. The field may be a render behind, so they go to the cursor as other keys do.
    match event.input_type().as_str() {
        "insertText" if !replaces_all => return Some(BoardAction::Type(event.data()?.replace(['\r', '\n'], " "))),
        "deleteContentBackward" => return Some(BoardAction::Erase),
        _ => {}
    }
    let text = event.data().filter(|_| !is_typing).unwrap_or(value);
    // A field drops line breaks, which would join two numbers.
    Some(BoardAction::Retype(place_of(&event)?, text.replace(['\r', '\n'], " ")))
}

fn grip(event: PointerEvent) -> Option<BoardAction> {
    let grip = place_of(&event).map(Grip::Cell).or(closest(&event, ".handle").map(|_| Grip::Handle));
    let grip = grip.filter(|_| event.button() == 0)?;
    let is_mouse = event.pointer_type() == "mouse";
    if is_mouse {
        capture(&event, ".cell");
    }
    Some(BoardAction::Grip { grip, at: pointer_in(&event, ".scroller")?, is_mouse })
}

/// A move within the cell that is already `pointed` at is not worth a redraw.
fn follow(event: &PointerEvent, pointed: Option<usize>, is_draggable: bool) -> Option<BoardAction> {
    if event.buttons() != 0 && is_draggable {
        return pointer_in(event, ".scroller").map(BoardAction::Drag);
    }
    let place = place_of(event);
    (place.map(|place| place.cell) != pointed).then_some(BoardAction::Point(place))
}

fn placed(viewport: &Viewport, middle: i32, band: &Range<i32>) -> String {
    let [left, top, width, height] =
        [middle - CELL / 2, viewport.top + band.start, CELL, band.end - band.start].map(|units| viewport.pixels(units));
    format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
}

fn cell(page: &PuzzlePage, board: &Board, spans: &[&Span], place: Place, style: String) -> Html {
    let puzzle = page.puzzle();
    let description = puzzle.describe(place, &board.scene(), page.drawn_outcome());
    let role = role_at(spans, place.cell).map(|role| role.spoken());
    let scene = board.scene();
    let entries = scene.strip.and_then(|strip| {
        let entry = strip.under(place.cell).filter(|entry| entry.text != Message::Nothing)?;
        Some(message!("{name}: {value}", name = strip.title(), value = entry.text))
    });
    let label = say(&series([description].into_iter().chain(role).chain(entries)));
    let [row, cell] = [place.row, place.cell].map(|index| index.to_string());
    let key = format!("{row} {cell}");
    let tabindex = if place.cell == board.cursor.cell { "0" } else { "-1" };
    let value = puzzle.value(place);
    match puzzle.style().control {
        Control::Number { may_be_negative } if board.is_editable() => {
            let typed = board.typed().filter(|_| place == board.cursor);
            let is_chosen = place == board.cursor && !board.mode.is_compact;
            html! {
                <input
                    {key}
                    class={classes!("cell", "number", typed.map(|_| "typing"), is_chosen.then_some("chosen"))}
                    {style}
                    {tabindex}
                    data-row={row}
                    data-cell={cell}
                    aria-label={label}
                    type="text"
                    role="spinbutton"
                    aria-valuenow={value.to_string()}
                    inputmode={(!may_be_negative).then_some("numeric")}
                    autocomplete="off"
                    value={typed.map_or_else(|| value.to_string(), str::to_owned)}
                />
            }
        }
        control => {
            let is_switch = control == Control::Paint && board.is_editable();
            html! {
                <button
                    {key}
                    class={classes!("cell", is_switch.then_some("paint"))}
                    {style}
                    {tabindex}
                    data-row={row}
                    data-cell={cell}
                    aria-label={label}
                    aria-pressed={is_switch.then(|| (value != 0).to_string())}
                />
            }
        }
    }
}

fn fold(cells: Range<usize>, style: String) -> Html {
    let (count, first, last) = (grouped(cells.len()), cells.start, cells.end - 1);
    let label = message!("{count} folded cells, from {first} to {last}. Open the middle", count, first, last);
    html! {
        <button
            key={format!("fold {first}")}
            class="cell"
            {style}
            tabindex="-1"
            aria-label={say(&label)}
            data-fold={first.midpoint(cells.end).to_string()}
        />
    }
}

fn handle(handle: &Handle, value: i64, style: String) -> Html {
    html! {
        <div
            class="cell handle"
            {style}
            role="slider"
            tabindex="0"
            title={say(&handle.hint)}
            aria-label={say(&handle.label)}
            aria-valuemin={handle.lowest.to_string()}
            aria-valuemax={handle.highest.to_string()}
            aria-valuenow={value.to_string()}
        />
    }
}
