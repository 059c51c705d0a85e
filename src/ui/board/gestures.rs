//! What keys, clicks and drags on the board mean.

use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Context;
use super::state::{Drag, State};
use crate::input::{InputError, whole_number};
use crate::picture::boards::Control;
use crate::puzzles::edit::Edit;
use crate::ui::hooks::{capture, closest, data_number, pointer_in};
use crate::words::clipped;
use crate::workbench::axis::Column;
use crate::workbench::bench::Action;

/// How far a number is dragged to change by 1, in pixels.
const NOTCH: i32 = 14;
const PAGE: usize = 10;

impl Context {
    fn target(&self, event: &Event) -> Option<(usize, usize)> {
        data_number(event, "data-row")
            .zip(data_number(event, "data-cell"))
            .filter(|&(_, cell)| cell < self.props.desk.puzzle().cells())
    }

    fn value(&self, (row, cell): (usize, usize)) -> i64 {
        self.props.desk.puzzle().value(row, cell)
    }

    fn edit(&self, edits: Vec<Edit>, gesture: Option<u32>) {
        self.props.desk.send.emit(Action::Edit(edits, gesture));
    }

    /// Sets a cell to `value`, or as near as its control allows.
    pub(super) fn set(&self, state: &mut State, (row, cell): (usize, usize), value: i64, gesture: Option<u32>) {
        let value = match self.look.control {
            Control::Paint => value.clamp(0, 1),
            Control::Cycle(count) => value.rem_euclid(count),
            Control::Number { may_be_negative } => {
                if may_be_negative {
                    value
                } else {
                    value.max(0)
                }
            }
        };
        state.pin(cell);
        if value != self.value((row, cell)) {
            self.edit(vec![Edit::Set { row, cell, value }], gesture);
        }
    }

    pub(super) fn nudge(&self, state: &mut State, change: i64) {
        state.typing = None;
        self.set(state, state.cursor, self.value(state.cursor) + change, None);
    }

    /// A copy of the cursor's cell goes in after it.
    pub(super) fn insert(&self, state: &mut State) {
        let (row, cell) = state.cursor;
        let last_row = self.props.desk.bench.kind().rows - 1;
        self.edit(
            vec![Edit::Insert { cell: cell + 1, values: [self.value((0, cell)), self.value((last_row, cell))] }],
            None,
        );
        state.cursor = (row, cell + 1);
    }

    pub(super) fn remove(&self, state: &State) {
        self.edit(vec![Edit::Remove { cell: state.cursor.1 }], None);
    }
}

pub fn scroll(context: &Context, state: &mut State, _: Event) {
    let Some(scroller) = context.scroller.cast::<Element>() else { return };
    // The browser may clamp or round a position that the board asked for. That is not the user.
    if (scroller.scroll_left() - state.scrolled_to).abs() > 1 || scroller.scroll_left() == 0 {
        state.scrolled_to = scroller.scroll_left();
        state.scroll_to(state.view.track.after_scroll(state.view.offset, state.scrolled_to));
    }
}

pub fn key(context: &Context, state: &mut State, event: KeyboardEvent) {
    let (key, puzzle) = (event.key(), context.props.desk.puzzle());
    let stride = if event.shift_key() { 10 } else { 1 };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        state.typing = None;
        return;
    }
    if closest(&event, ".handle").is_some() {
        let change = match key.as_str() {
            "ArrowRight" | "ArrowUp" => stride,
            "ArrowLeft" | "ArrowDown" => -stride,
            _ => return,
        };
        context.edit(vec![Edit::Setting((puzzle.setting() + change).max(1))], None);
        return event.prevent_default();
    }
    let Some((row, cell)) = context.target(&event) else { return };
    let (last, is_brush) = (puzzle.cells() - 1, context.look.control == Control::Paint);
    state.cursor = (row, cell);
    match key.as_str() {
        "ArrowUp" | "ArrowDown" if context.is_editable() => {
            context.nudge(state, if key == "ArrowUp" { stride } else { -stride });
            state.wants_focus = true;
        }
        "Enter" | "Escape" if state.typing.is_some() => {
            finish_typing(context, state);
            state.wants_focus = true;
        }
        _ if state.typing.is_some() => return,
        "ArrowLeft" => state.go_to(row, cell.saturating_sub(1)),
        "ArrowRight" => state.go_to(row, (cell + 1).min(last)),
        "PageUp" => state.go_to(row, cell.saturating_sub(PAGE)),
        "PageDown" => state.go_to(row, (cell + PAGE).min(last)),
        "Home" => state.go_to(row, 0),
        "End" => state.go_to(row, last),
        _ if !context.is_editable() => return,
        "Delete" if is_brush => context.set(state, (row, cell), 0, None),
        "Delete" => {
            context.remove(state);
            state.wants_focus = true;
        }
        "Insert" | "," if !is_brush => {
            context.insert(state);
            state.go_to(row, cell + 1);
        }
        _ => return,
    }
    event.prevent_default();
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

pub fn type_number(context: &Context, state: &mut State, event: InputEvent) {
    let Some((row, cell)) = context.target(&event) else { return };
    let text = event.target_unchecked_into::<HtmlInputElement>().value();
    if state.typing.is_none() {
        state.gesture = context.props.desk.new_gesture();
    }
    if let Some(value) = whole_number(text.trim()) {
        context.edit(vec![Edit::Set { row, cell, value }], Some(state.gesture));
    }
    (state.cursor, state.typing) = ((row, cell), Some(text));
}

fn finish_typing(context: &Context, state: &mut State) {
    if let Some(text) = state.typing.take().filter(|text| !text.is_empty() && whole_number(text.trim()).is_none()) {
        let message = format!(
            "“{}” is not a whole number, so index {} keeps its last good value.",
            clipped(&text, 30),
            state.cursor.1
        );
        context.props.desk.send.emit(Action::Refuse(InputError::new(message)));
    }
}

pub fn focus(context: &Context, state: &mut State, event: FocusEvent) {
    let Some((row, cell)) = context.target(&event) else { return };
    (state.cursor, state.pointed) = ((row, cell), Some(cell));
    // Tabbing to a cell that is scrolled away brings it back.
    let in_view = state.view.column_at(0.0)..=state.view.column_at(state.view.track.view);
    if !in_view.contains(&state.view.axis.column_of(cell)) {
        state.go_to(row, cell);
    }
}

pub fn blur(context: &Context, state: &mut State, _: FocusEvent) {
    finish_typing(context, state);
    state.pointed = None;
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
