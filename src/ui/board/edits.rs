//! The edits that keys, pointers and tools all make.

use yew::prelude::*;

use super::Context;
use super::state::State;
use crate::picture::boards::Control;
use crate::puzzles::edit::Edit;
use crate::ui::hooks::data_number;
use crate::workbench::bench::Action;

impl Context {
    pub fn target(&self, event: &Event) -> Option<(usize, usize)> {
        data_number(event, "data-row")
            .zip(data_number(event, "data-cell"))
            .filter(|&(_, cell)| cell < self.props.desk.puzzle().cells())
    }

    pub fn value(&self, (row, cell): (usize, usize)) -> i64 {
        self.props.desk.puzzle().value(row, cell)
    }

    pub fn edit(&self, edits: Vec<Edit>, gesture: Option<u32>) {
        self.props.desk.send.emit(Action::Edit(edits, gesture));
    }

    /// Sets a cell to `value`, or as near as its control allows.
    pub fn set(&self, state: &mut State, (row, cell): (usize, usize), value: i64, gesture: Option<u32>) {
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

    pub fn nudge(&self, state: &mut State, change: i64) {
        state.typing = None;
        self.set(state, state.cursor, self.value(state.cursor) + change, None);
    }

    /// A copy of the cursor's cell goes in after it.
    pub fn insert(&self, state: &mut State) {
        let (row, cell) = state.cursor;
        let last_row = self.props.desk.bench.kind().rows - 1;
        self.edit(
            vec![Edit::Insert { cell: cell + 1, values: [self.value((0, cell)), self.value((last_row, cell))] }],
            None,
        );
        state.cursor = (row, cell + 1);
    }

    pub fn remove(&self, state: &State) {
        self.edit(vec![Edit::Remove { cell: state.cursor.1 }], None);
    }
}
