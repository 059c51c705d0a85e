//! A window on the search tree that pans, zooms and follows.

use crate::draw::tree::{Layout, PITCH};
use crate::draw::{Camera, Pair, Room};

pub const MINIATURE: Pair = [120.0, 44.0];
/// A tree that is too large to show whole opens at this zoom, where its moves can still be read.
const OPENING_ZOOM: f64 = 0.6;
const CLOSE_ZOOM: f64 = 0.81;
pub const ZOOM_STEP: f64 = 1.5;
/// A pointer that moves less than this, in pixels, has clicked rather than dragged.
const SLOP: f64 = 6.0;

pub struct TreeWindow {
    pub camera: Camera,
    pub follows: bool,
    /// Each pointer that is down, and where it last was.
    pointers: Vec<(i32, Pair)>,
    travelled: f64,
    /// Pixels to each of the camera's own. `None` until the window has been measured.
    magnification: Option<f64>,
    zoom: Zoom,
}

/// What sets the zoom, as the tree or the window changes size.
#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    Opening,
    Fitted,
    Chosen,
}

/// Positions are pixels of the window.
#[derive(Clone, Copy, Debug)]
pub enum WindowAction {
    Resize(Room),
    Follow(bool),
    /// By a factor, about the middle.
    Zoom(f64),
    ZoomAt(f64, Pair),
    Fit,
    ActualSize,
    PanSideways(f64),
    /// A spot of the miniature, as shares of its width and its height.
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
            magnification: None,
            zoom: Zoom::Opening,
        }
    }
}

impl TreeWindow {
    /// It opens at a zoom where each node is shown in full, however large the tree.
    pub fn close_up() -> Self {
        let window = Self::default();
        Self { camera: Camera { zoom: CLOSE_ZOOM, ..window.camera }, zoom: Zoom::Chosen, ..window }
    }

    /// Returns the point of the drawing that was clicked, if one was.
    pub fn apply(&mut self, action: WindowAction) -> Option<Pair> {
        let camera = self.camera;
        let middle = camera.window.map(|side| side / 2.0);
        let own = |pixel: Pair| pixel.map(|pixels| pixels / self.magnification.unwrap_or(1.0));
        match action {
            WindowAction::Resize(Room { size, magnification }) => {
                self.camera.window = size.map(|side| (side / magnification).max(100.0));
                self.magnification = Some(magnification);
            }
            WindowAction::Follow(follows) => self.follows = follows,
            WindowAction::Zoom(factor) => self.zoom_by(factor, middle),
            WindowAction::ZoomAt(factor, pixel) => self.zoom_by(factor, own(pixel)),
            WindowAction::Fit => self.zoom = Zoom::Fitted,
            WindowAction::ActualSize => self.zoom_by(1.0 / camera.zoom, middle),
            WindowAction::PanSideways(pixels) => self.look_away(camera.panned([pixels, 0.0])),
            WindowAction::CentreOn(shares) => {
                let pixel = [0, 1].map(|axis| shares[axis] * MINIATURE[axis]);
                self.look_away(camera.centred_on(Camera::new(camera.world, MINIATURE).fitted().to_world(pixel)));
            }
            WindowAction::Press(id, at) => {
                let at = own(at);
                self.travelled = if self.pointers.is_empty() { 0.0 } else { SLOP };
                self.pointers.push((id, at));
            }
            WindowAction::Drag(id, to) => self.drag(id, own(to)),
            WindowAction::Release(id) => {
                let (_, at) = self.pointers.remove(self.pointer(id)?);
                return (self.travelled < SLOP).then(|| camera.to_world(at));
            }
            WindowAction::LosePointer(id) => self.pointers.retain(|&(down, _)| down != id),
        }
        None
    }

    /// For another tree.
    pub fn start_afresh(&mut self) {
        self.zoom = Zoom::Opening;
        self.follows = true;
    }

    /// Fits the camera to `layout`, and keeps `node` in view while following.
    pub fn frame(&mut self, layout: &Layout, node: usize) {
        let zoom = match self.zoom {
            Zoom::Chosen => self.camera.zoom,
            Zoom::Opening if !layout.is_legible_whole(self.camera.window) => OPENING_ZOOM,
            Zoom::Opening | Zoom::Fitted => 0.0,
        };
        self.camera = Camera { world: layout.size, zoom, ..self.camera }.zoomed(1.0, [0.0; 2]);
        if let Some([x, y]) = layout.place(node).filter(|_| self.follows && self.magnification.is_some()) {
            // With room on the right for the moves that come next.
            let columns = if self.camera.window[0] > 500.0 { 1.5 } else { 1.0 };
            self.camera = self.camera.revealing([x + PITCH[0] / 2.0, y], [PITCH[0] * columns, PITCH[1] * 1.5]);
        }
    }

    fn zoom_by(&mut self, factor: f64, pixel: Pair) {
        self.camera = self.camera.zoomed(factor, pixel);
        self.zoom = Zoom::Chosen;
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
        self.follows &= self.travelled < SLOP || self.camera.shows_all();
        match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => self.zoom_by(distance(to, pivot) / distance(from, pivot).max(1.0), pivot),
            None => self.camera = self.camera.panned([to[0] - from[0], to[1] - from[1]]),
        }
    }
}

fn distance(one: Pair, other: Pair) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}
