//! The pictures that are taken of a layout.

use super::layout::{Layout, PITCH};
use super::visible::VisibleTree;
use crate::draw::camera::{Camera, Pair};
use crate::draw::node::Picture;

/// The most nodes that are drawn.
const MOST_ON_SCREEN: usize = 750;
const MOST_EXPORTED: usize = 4_000;

impl Layout {
    /// What `camera` sees at `step`, with `current` ringed.
    pub fn draw(&self, camera: &Camera, step: usize, current: usize) -> Picture {
        VisibleTree::new(self, camera, step).picture(Some(current), MOST_ON_SCREEN)
    }

    /// The whole tree at `step`: readable if it is small enough, and else fitted to a poster.
    pub fn whole(&self, step: usize) -> Picture {
        let found = self.tree().found_by(step).len();
        let size = (0..found)
            .filter_map(|node| self.place(node))
            .fold([0.0; 2], |size: Pair, place| [size[0].max(place[0] + PITCH[0]), size[1].max(place[1] + PITCH[1])]);
        let window = if found <= MOST_EXPORTED { size } else { [2400.0, 1600.0] };
        VisibleTree::new(self, &Camera::new(size, window).fitted(), step).picture(None, MOST_EXPORTED)
    }

    /// The finished tree in `window`, as edges alone.
    pub fn miniature(&self, window: Pair) -> Picture {
        VisibleTree::new(self, &Camera::new(self.size, window).fitted(), self.tree().last_step()).picture(None, 0)
    }
}
