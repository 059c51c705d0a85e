//! Drags: painting cells, raising a number, pulling the handle. Positions are pixels of the window.
//!
//! Only a mouse drags. A finger or a pen that moves is scrolling, and one that taps is a click.

use super::board_state::{Board, Drag, Dragged};
use crate::draw::{Column, Control};
use crate::model::{Edit, Place};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::history::UndoGroup;
use crate::state::puzzle::tools::{number, number_edits};

/// How far a number is dragged to change by 1, in pixels.
const NOTCH: f64 = 14.0;

/// What a pointer goes down on.
#[derive(Clone, Copy, Debug)]
pub enum Grip {
    Cell(Place),
    Handle,
}

impl Board {
    pub(super) fn grip(&mut self, grip: Grip, from: [f64; 2], is_mouse: bool, document: &mut Document) {
        self.has_painted = false;
        if !is_mouse {
            return;
        }
        let puzzle = document.puzzle();
        let dragged = match (grip, puzzle.style().control, &puzzle.style().handle) {
            (Grip::Cell(place), Control::Paint, _) => {
                Dragged::Brush { value: 1 - puzzle.value(place), last: place.cell }
            }
            (Grip::Cell(place), Control::Number { .. }, _) => {
                Dragged::Number { place, start: puzzle.value(place), change: 0 }
            }
            (Grip::Handle, _, Some(handle)) => Dragged::Handle { start: number(puzzle, handle.tool), change: 0 },
            _ => return,
        };
        self.drag = Some(Drag { undo_group: document.new_undo_group(), from, dragged });
        if let Dragged::Brush { last, .. } = dragged {
            self.has_painted = true;
            self.paint(self.viewport.axis.column_of(last), document);
        }
    }

    pub(super) fn drag_to(&mut self, [x, y]: [f64; 2], document: &mut Document) {
        let Some(drag @ Drag { undo_group, from, dragged }) = self.drag else { return };
        match dragged {
            Dragged::Brush { .. } => self.paint(self.viewport.column_at(x), document),
            Dragged::Number { place, start, change: before } => {
                let change = ((from[1] - y) / NOTCH) as i64;
                if change != before {
                    self.drag = Some(Drag { dragged: Dragged::Number { place, start, change }, ..drag });
                    self.finish_typing(document);
                    self.set(place, start + change, Some(undo_group), document);
                }
            }
            Dragged::Handle { start, change: before } => {
                let change = ((x - from[0]) / self.viewport.column_width()).round() as i64;
                if change != before {
                    self.drag = Some(Drag { dragged: Dragged::Handle { start, change }, ..drag });
                    pull_handle(&|_| start + change, undo_group, document);
                }
            }
        }
    }

    /// Paints from where the brush last was `to` a column, so that a quick drag skips nothing.
    fn paint(&mut self, to: usize, document: &mut Document) {
        let Some(drag @ Drag { dragged: Dragged::Brush { value, last }, .. }) = self.drag else { return };
        let from = self.viewport.axis.column_of(last);
        let mut edits = Vec::new();
        for column in from.min(to)..=from.max(to) {
            if let Column::Cell(cell) = self.viewport.axis.at(column)
                && document.puzzle().value(Place { row: 0, cell }) != value
            {
                self.pin(cell);
                edits.push(Edit::Set(Place { row: 0, cell }, value));
            }
        }
        let last = self.viewport.axis.at(to).cells().start;
        self.drag = Some(Drag { dragged: Dragged::Brush { value, last }, ..drag });
        if !edits.is_empty() {
            document.edit(&edits, Some(drag.undo_group));
        }
    }
}

/// Gives the handle's number a new value, in place of any that `undo_group` gave it before.
pub(super) fn pull_handle(change: &dyn Fn(i64) -> i64, undo_group: UndoGroup, document: &mut Document) {
    if let Some(handle) = &document.puzzle().style().handle {
        let edits = number_edits(document.puzzle(), handle.tool, &|value| change(value).max(handle.lowest));
        document.revise(&edits, undo_group);
    }
}
