//! Small parts that know nothing of puzzles. They take messages, never text, and word them.
//!
//! Most are plain functions: a component costs a few kilobytes of wasm, and is only worth it for
//! something with hooks.

mod buttons;
mod code;
mod fields;
mod figure;
mod icons;
mod layout;
mod notices;
mod number_field;
mod overlays;
mod sheet;
mod text;

pub use buttons::{button, file_button, files_button, icon_button};
pub use code::{Listing, code, running_line};
pub use fields::{Keyboard, answer_field, copy_field, mending_field, name_field, select, slider, switch, text_field};
pub use figure::{Fit, figure, figure_fitted};
pub use icons::Icon;
pub use layout::{all, columns, focused_row, part, row, stack};
pub use notices::{alert, confetti, fetching, job_status, storage_warning, toast, trouble, working};
pub use number_field::{Bounds, bounded_field, number_field, once_mended, stepper};
pub use overlays::{dialog, menu, menu_of};
pub use sheet::sheet;
pub use text::{fact, facts, key, live, notation, paragraph, text, text_with_code};
