//! What the keyboard does on the board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Context;
use super::state::State;
use crate::input::{InputError, whole_number};
use crate::picture::boards::Control;
use crate::puzzles::edit::Edit;
use crate::ui::hooks::closest;
use crate::words::clipped;
use crate::workbench::bench::Action;

/// How many cells Page Up and Page Down move by.
const PAGE: usize = 10;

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
        // An explanation follows these edits too, though a click there asks instead.
        "ArrowUp" | "ArrowDown" if context.is_editable() || context.props.spoils => {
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
