//! A window on the search tree that pans, zooms and follows.

use crate::draw::tree::{Layout, PITCH};
use crate::draw::{Camera, Pair};

pub const MINIATURE: Pair = [132.0, 80.0];
pub const ZOOM_STEP: f64 = 1.5;
/// A pointer that moves less than this, in pixels, has clicked rather than dragged.
const SLOP: f64 = 6.0;

pub struct TreeWindow {
    pub camera: Camera,
    pub follows: bool,
    /// Each pointer that is down, and where it last was.
    pointers: Vec<(i32, Pair)>,
    travelled: f64,
    is_measured: bool,
}

/// Positions are pixels of the window.
#[derive(Clone, Copy, Debug)]
pub enum WindowAction {
    Resize(Pair),
    Follow(bool),
    /// By a factor, about the middle.
    Zoom(f64),
    ZoomAt(f64, Pair),
    Fit,
    ActualSize,
    PanSideways(f64),
    /// A pixel of the miniature.
    CentreOn(Pair),
    Press(i32, Pair),
    Drag(i32, Pair),
    Release(i32),
    LosePointer(i32),
}

impl Default for TreeWindow {
    fn default() -> Self {
        Self {
            camera: Camera::new([1.0; 2], [100.0; 2]),
            follows: true,
            pointers: Vec::new(),
            travelled: 0.0,
            is_measured: false,
        }
    }
}

impl TreeWindow {
    /// Returns the point of the drawing that was clicked, if one was.
    pub fn apply(&mut self, action: WindowAction) -> Option<Pair> {
        let camera = self.camera;
        let middle = camera.window.map(|side| side / 2.0);
        match action {
            WindowAction::Resize(size) => {
                self.camera.window = size.map(|side| side.max(100.0));
                self.is_measured = true;
            }
            WindowAction::Follow(follows) => self.follows = follows,
            WindowAction::Zoom(factor) => self.camera = camera.zoomed(factor, middle),
            WindowAction::ZoomAt(factor, pixel) => self.camera = camera.zoomed(factor, pixel),
            WindowAction::Fit => self.camera = camera.zoomed(0.0, middle),
            WindowAction::ActualSize => self.camera = camera.zoomed(1.0 / camera.zoom, middle),
            WindowAction::PanSideways(pixels) => self.look_away(camera.panned([pixels, 0.0])),
            WindowAction::CentreOn(pixel) => {
                self.look_away(camera.centred_on(Camera::new(camera.world, MINIATURE).fitted().to_world(pixel)));
            }
            WindowAction::Press(id, at) => {
                self.travelled = if self.pointers.is_empty() { 0.0 } else { SLOP };
                self.pointers.push((id, at));
            }
            WindowAction::Drag(id, to) => self.drag(id, to),
            WindowAction::Release(id) => {
                let (_, at) = self.pointers.remove(self.pointer(id)?);
                return (self.travelled < SLOP).then(|| camera.to_world(at));
            }
            WindowAction::LosePointer(id) => self.pointers.retain(|&(down, _)| down != id),
        }
        None
    }

    /// Fits the camera to `layout`, and keeps `node` in view while following.
    pub fn frame(&mut self, layout: &Layout, node: usize) {
        self.camera = Camera { world: layout.size, ..self.camera }.zoomed(1.0, [0.0; 2]);
        if let Some([x, y]) = layout.place(node).filter(|_| self.follows && self.is_measured) {
            // With room on the right for the moves that come next.
            let columns = if self.camera.window[0] > 500.0 { 1.5 } else { 1.0 };
            self.camera = self.camera.revealing([x + PITCH[0] / 2.0, y], [PITCH[0] * columns, PITCH[1] * 1.5]);
        }
    }

    fn look_away(&mut self, camera: Camera) {
        self.camera = camera;
        self.follows = false;
    }

    fn pointer(&self, id: i32) -> Option<usize> {
        self.pointers.iter().position(|&(down, _)| down == id)
    }

    /// One pointer pans, and two pinch.
    fn drag(&mut self, id: i32, to: Pair) {
        let Some(index) = self.pointer(id) else { return };
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        self.travelled += distance(from, to);
        self.follows &= self.travelled < SLOP;
        self.camera = match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => self.camera.zoomed(distance(to, pivot) / distance(from, pivot).max(1.0), pivot),
            None => self.camera.panned([to[0] - from[0], to[1] - from[1]]),
        };
    }
}

fn distance(one: Pair, other: Pair) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}
