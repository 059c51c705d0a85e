//! Everything that is drawn, as a tree of SVG elements.
//!
//! The page turns the tree into DOM nodes and an export turns it into text, so the two cannot
//! differ. Colours come from `static/styles/picture.css`, by class.

mod art;
pub mod boards;
pub mod charts;
mod node;
pub mod scene;
pub mod solution;
mod standalone;
pub mod tree;

pub use art::frog;
pub use node::{Node, Picture};
