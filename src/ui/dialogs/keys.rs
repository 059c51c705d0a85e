use yew::prelude::*;

use crate::ui::widgets::{dialog as modal, facts, part};

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Anywhere",
        &[
            ("Space", "Play or pause"),
            ("← →", "Step back or forward"),
            ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
            ("?", "This list"),
            ("Esc", "Close a dialog"),
        ],
    ),
    (
        "On a cell",
        &[
            ("← →, Home, End", "Go to another cell"),
            ("Page Up, Page Down", "Go ten cells"),
            ("Enter", "Add or remove a stone, change a pad, or make a move"),
            ("↑ ↓", "Change a number by 1, or by 10 with Shift"),
            ("Digits", "Type a new number"),
            ("Insert or comma", "Insert a cell"),
            ("Delete", "Delete the cell"),
        ],
    ),
    (
        "In the search tree",
        &[
            ("← →", "Go to the parent or the first child"),
            ("↑ ↓", "Go to the sibling above or below"),
            ("+ −, 0", "Zoom, fit"),
            ("Ctrl+wheel", "Zoom at the pointer"),
            ("Esc", "Back to the current node"),
        ],
    ),
];

pub fn dialog(on_close: Callback<()>) -> Html {
    let group = |(title, keys): (&str, &[(&str, &str)])| {
        part(title, vec![facts(&keys.iter().map(|&(key, effect)| (key, effect.to_owned())).collect::<Vec<_>>())])
    };
    modal("Keyboard shortcuts", on_close, KEYS.map(group).into())
}
