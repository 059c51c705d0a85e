//! Panning and zooming over a drawing that may be far longer one way than the other.

use super::scroll::Track;

pub type Pair = [f64; 2];

/// The space that the page has for something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// Its width and height in pixels.
    pub size: Pair,
    /// How much larger than usual the page's text is, as on a projector.
    pub magnification: f64,
}

const CLOSEST: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The drawing's size, in its own units.
    pub world: Pair,
    /// The window's size, in pixels.
    pub window: Pair,
    /// The point of the drawing at the window's top left.
    pub corner: Pair,
    pub zoom: f64,
}

fn each(value: impl Fn(usize) -> f64) -> Pair {
    [value(0), value(1)]
}

impl Camera {
    pub fn new(world: Pair, window: Pair) -> Self {
        Self { world, window, corner: [0.0; 2], zoom: 1.0 }
    }

    /// Pixels to a unit, each way. A direction stops shrinking once it fits, or else the whole of
    /// a large tree would be a sliver.
    pub fn scale(&self) -> Pair {
        each(|axis| self.zoom.max(self.fitting(axis)))
    }

    fn fitting(&self, axis: usize) -> f64 {
        (self.window[axis] / self.world[axis]).min(1.0)
    }

    fn track(&self, axis: usize) -> Track {
        Track { content: self.world[axis], view: self.window[axis] / self.scale()[axis] }
    }

    /// The size of the part in view, in the drawing's units.
    pub fn span(&self) -> Pair {
        each(|axis| self.track(axis).view)
    }

    pub fn to_world(self, pixel: Pair) -> Pair {
        each(|axis| self.corner[axis] + pixel[axis] / self.scale()[axis])
    }

    /// Whether all of the drawing is in view.
    pub fn shows_all(&self) -> bool {
        (0..2).all(|axis| self.track(axis).last_offset() * self.scale()[axis] < 1.0)
    }

    pub fn panned(self, pixels: Pair) -> Self {
        self.moved_to(each(|axis| self.corner[axis] - pixels[axis] / self.scale()[axis]))
    }

    /// It never leaves the drawing, and centres one that is smaller than the window.
    fn moved_to(self, corner: Pair) -> Self {
        let spare = |track: Track| (track.view - track.content).max(0.0);
        Self { corner: each(|axis| self.track(axis).clamp(corner[axis]) - spare(self.track(axis)) / 2.0), ..self }
    }

    /// Zooms by `factor`, keeping what is under `pixel` there.
    pub fn zoomed(self, factor: f64, pixel: Pair) -> Self {
        let zoom = (self.zoom * factor).min(CLOSEST).max(self.fitting(0).min(self.fitting(1)));
        Self { zoom, corner: self.to_world(pixel), ..self }.panned(pixel)
    }

    pub fn fitted(self) -> Self {
        self.zoomed(0.0, [0.0; 2])
    }

    pub fn centred_on(self, point: Pair) -> Self {
        Self { corner: point, ..self }.panned(each(|axis| self.window[axis] / 2.0))
    }

    /// Moves only if `point`, with `margin` around it, is out of view.
    pub fn revealing(self, point: Pair, margin: Pair) -> Self {
        self.moved_to(each(|axis| {
            self.track(axis).revealing(self.corner[axis], point[axis] - margin[axis]..point[axis] + margin[axis])
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let camera = Camera::new([20_000.0, 1e6], [800.0, 400.0]).centred_on([5_000.0, 5_000.0]);
        assert_eq!(camera.zoomed(0.5, [100.0, 300.0]).to_world([100.0, 300.0]), camera.to_world([100.0, 300.0]));
    }

    #[test]
    fn fitting_fills_the_window_both_ways() {
        let fitted = Camera::new([20_000.0, 1e6], [800.0, 400.0]).centred_on([5_000.0, 5_000.0]).fitted();
        assert_eq!((fitted.corner.map(f64::round), fitted.span().map(f64::round)), ([0.0, 0.0], [20_000.0, 1e6]));
    }
}
