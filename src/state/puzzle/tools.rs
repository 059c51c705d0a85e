//! Using a puzzle's own tools. Each is looked up afresh, so it acts on the puzzle as it is.

use super::document::Document;
use crate::model::{Edit, Editable, Tool};
use crate::puzzles::{AnyEdit, Puzzle};
use crate::words::message;

#[derive(Clone, Copy, Debug)]
pub enum ToolAction {
    Set(i64),
    Add(i64),
    Toggle,
    Choose(usize),
}

/// Uses the tool at `index`, with the cursor on `cell`.
pub fn use_tool(document: &mut Document, index: usize, cell: usize, action: ToolAction) {
    let puzzle = document.puzzle().clone();
    let edits = match (puzzle.tools(cell).into_iter().nth(index), action) {
        (Some(Tool::Number { label, .. }), ToolAction::Set(value @ ..0)) => {
            return document.refuse(message!("“{label}” cannot be {value}, which is negative.", label, value));
        }
        (Some(Tool::Number { value, set, .. }), ToolAction::Set(wanted)) if wanted != value => set(wanted),
        (Some(Tool::Number { value, set, .. }), ToolAction::Add(change)) => set(value + change),
        (Some(Tool::Switch { toggle, .. }), ToolAction::Toggle) => vec![Edit::Setting(toggle)],
        (Some(Tool::Menu { remake, .. }), ToolAction::Choose(choice)) => return document.remake(remake(choice)),
        _ => Vec::new(),
    };
    if !edits.is_empty() {
        document.edit(&edits, None);
    }
}

/// The number of the tool at `index`.
pub fn number(puzzle: &Puzzle, index: usize) -> i64 {
    match puzzle.tools(0).get(index) {
        Some(&Tool::Number { value, .. }) => value,
        _ => 0,
    }
}

/// The edits that `change` that number.
pub fn number_edits(puzzle: &Puzzle, index: usize, change: &dyn Fn(i64) -> i64) -> Vec<AnyEdit> {
    match puzzle.tools(0).get(index) {
        Some(Tool::Number { value, set, .. }) => set(change(*value)),
        _ => Vec::new(),
    }
}
