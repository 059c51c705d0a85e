//! Everything that is drawn, as a tree of SVG elements.
//!
//! The page turns the tree into DOM nodes and an export turns it into text, so the two cannot
//! differ. Colours come from `static/styles/picture.css`, by class.

pub mod art;
mod axis;
mod camera;
pub mod charts;
pub mod folding;
pub mod jumps;
pub mod legend;
mod node;
mod pond;
pub mod race;
mod scene;
mod scroll;
mod standalone;
mod strip;
mod style;
pub mod tree;

pub use axis::{Axis, Column};
pub use camera::{Camera, Pair, Room};
pub use node::{Node, Outline, Picture};
pub use pond::BEYOND;
pub use scene::{AnimatedMove, CELL, Scene, role_at, role_class, value_label};
pub use scroll::Track;
pub use standalone::{Lineage, Panel, Styles};
pub use strip::under_cells;
pub use style::{BoardStyle, Control, Drawn, Handle, Marking};
