//! Everything that is drawn, as a tree of SVG elements.
//!
//! The page turns the tree into DOM nodes and an export turns it into text, so the two cannot
//! differ. Colours come from `static/styles/picture.css`, by class.

pub mod art;
mod axis;
mod camera;
pub mod charts;
pub mod folding;
pub mod leaps;
pub mod legend;
mod look;
mod node;
mod pond;
pub mod race;
mod scene;
mod scroll;
mod standalone;
mod strip;
pub mod tree;

pub use axis::{Axis, Column};
pub use camera::{Camera, Pair, Room};
pub use look::{Control, Drawn, Handle, Look, Marking};
pub use node::{Node, Outline, Picture};
pub use pond::BEYOND;
pub use scene::{CELL, Leap, Scene, role_at, role_class, value_label};
pub use scroll::Track;
pub use standalone::{Lineage, Panel, Styles};
pub use strip::strips;
