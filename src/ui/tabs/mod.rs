//! The tabs of a puzzle's page, each built around the stage.

mod answer;
mod calls;
pub mod code;
mod guesses;
mod layout;
mod lessons;
pub mod method;
mod panel;
mod patterns;
mod play;
mod player;
mod stage;
mod tree;
mod tree_window;
mod why;

pub use answer::{answer, leads};
pub use panel::{panel, strip, tab_element, workspace};
pub use player::controls as player_controls;
pub use stage::{spoken_sentence, status};
