//! The board: a picture of what is in view, with real buttons and fields laid over its cells.

mod arguments;
mod cells;
mod focus;
mod legend;
mod overview;
mod scroller;
mod tools;

pub use arguments::{ArgumentBoard, waterside};
pub use focus::bring_focus_to_cursor;
pub use legend::legend;
pub use scroller::board;
pub use tools::tools;
