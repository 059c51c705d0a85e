//! The one frog of the river and of Jump Game.

use crate::draw::{Node, Scene};
use crate::words::{Message, message, series};

/// The `parts` of a frog that is on `cell`, standing on `y`, tagged for scripts to find.
pub fn placed(parts: Vec<Node>, scene: &Scene, cell: usize, y: i32) -> Node {
    Node::group("", parts).at(scene.x(cell), y).with("data-testid", &"frog").with("data-at", &cell)
}

/// What a screen reader says of a cell, with the frog if it `is_here`.
pub fn with_frog(description: Message, is_here: bool) -> Message {
    if is_here { series([description, message!("the frog is here")]) } else { description }
}
