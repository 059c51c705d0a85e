//! What a mouse or a finger does on the board.

use web_sys::Element;
use yew::prelude::*;

use super::Context;
use super::state::{Drag, State};
use crate::picture::boards::Control;
use crate::puzzles::edit::Edit;
use crate::ui::hooks::{capture, closest, data_number, pointer_in};
use crate::workbench::axis::Column;
use crate::workbench::bench::Action;

/// How far a number is dragged to change by 1, in pixels.
const NOTCH: i32 = 14;

pub fn scroll(context: &Context, state: &mut State, _: Event) {
    let Some(scroller) = context.scroller.cast::<Element>() else { return };
    // The browser may clamp or round a position that the board asked for. That is not the user.
    if (scroller.scroll_left() - state.scrolled_to).abs() > 1 || scroller.scroll_left() == 0 {
        state.scrolled_to = scroller.scroll_left();
        state.scroll_to(state.view.track.after_scroll(state.view.offset, state.scrolled_to));
    }
}

pub fn click(context: &Context, state: &mut State, event: MouseEvent) {
    if let Some(middle) = data_number(&event, "data-fold") {
        return state.go_to(0, middle);
    }
    let Some(target) = context.target(&event) else { return };
    state.cursor = target;
    match (&context.props.on_choose, context.look.control) {
        (Some(choose), _) => choose.emit(target),
        (None, Control::Cycle(_)) => context.nudge(state, 1),
        // A pointer has painted already. This is the keyboard, or a screen reader.
        (None, Control::Paint) if event.detail() == 0 => context.set(state, target, 1 - context.value(target), None),
        (None, Control::Paint) => {}
        (None, Control::Number { .. }) => state.wants_focus = state.typing.is_none(),
    }
}

pub fn press(context: &Context, state: &mut State, event: PointerEvent) {
    if !context.is_editable() || event.button() != 0 {
        return;
    }
    state.gesture = context.props.desk.new_gesture();
    state.drag = match (context.target(&event), context.look.control) {
        (Some(target), Control::Paint) => {
            Some(Drag::Paint { value: 1 - context.value(target), first: target.1, last: None })
        }
        (Some(target), Control::Number { .. }) => {
            Some(Drag::Number { value: context.value(target), from_y: event.client_y(), change: 0 })
        }
        _ => closest(&event, ".handle").map(|_| Drag::Bank {
            end: context.props.desk.puzzle().setting(),
            from_x: event.client_x(),
            change: 0,
        }),
    };
    if state.drag.is_some() {
        capture(closest(&event, ".cell"), &event);
    }
    if event.pointer_type() == "mouse" {
        paint(context, state, None);
    }
}

/// Follows the pointer, and says whether the board has changed for it.
pub fn drag(context: &Context, state: &mut State, event: &PointerEvent) -> bool {
    match state.drag {
        None => {
            let target = context.target(event);
            let has_moved = std::mem::replace(&mut state.pointed, target.map(|(_, cell)| cell)) != state.pointed;
            if let (true, Some(point), Some(target)) = (has_moved, &context.props.on_point, target) {
                point.emit(target);
            }
            return has_moved;
        }
        Some(Drag::Paint { first, last, .. }) => {
            let column = state.view.column_at(pointer_in(&context.scroller, event)[0]);
            if column != state.view.axis.column_of(last.unwrap_or(first)) {
                paint(context, state, Some(column));
            }
        }
        Some(Drag::Number { value, from_y, change }) => {
            let now = i64::from((from_y - event.client_y()) / NOTCH);
            if let Some(target) = context.target(event).filter(|_| now != change) {
                (state.drag, state.typing) = (Some(Drag::Number { value, from_y, change: now }), None);
                context.set(state, target, value + now, Some(state.gesture));
            }
        }
        Some(Drag::Bank { end, from_x, change }) => {
            let now = (f64::from(event.client_x() - from_x) / state.view.column_width()).round() as i64;
            if now != change {
                state.drag = Some(Drag::Bank { end, from_x, change: now });
                context.props.desk.send.emit(Action::Revise(Edit::Setting((end + now).max(1)), Some(state.gesture)));
            }
        }
    }
    false
}

pub fn release(context: &Context, state: &mut State, _: PointerEvent) {
    if matches!(state.drag, Some(Drag::Paint { last: None, .. })) {
        paint(context, state, None);
    }
    state.drag = None;
}

/// Paints from where the brush last was to `column`, so that a quick drag skips nothing.
fn paint(context: &Context, state: &mut State, column: Option<usize>) {
    let Some(Drag::Paint { value, first, last }) = state.drag else { return };
    let from = state.view.axis.column_of(last.unwrap_or(first));
    let to = column.unwrap_or(from);
    let mut edits = Vec::new();
    for column in from.min(to)..=from.max(to) {
        if let Column::Cell(cell) = state.view.axis.at(column)
            && cell < context.props.desk.puzzle().cells()
            && context.value((0, cell)) != value
        {
            state.pin(cell);
            edits.push(Edit::Set { row: 0, cell, value });
        }
    }
    state.drag = Some(Drag::Paint { value, first, last: Some(state.view.axis.at(to).cells().start) });
    if !edits.is_empty() {
        context.edit(edits, Some(state.gesture));
    }
}
