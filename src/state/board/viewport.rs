//! The part of a board that is in view.

use crate::draw::{Axis, CELL, Look, Track};

/// The smallest target for a finger, in pixels.
const SMALLEST_CELL: f64 = 44.0;

#[derive(Clone)]
pub struct Viewport {
    pub axis: Axis,
    /// The window's width in pixels, or 0 until it has been measured.
    pub measured_width: f64,
    /// Pixels to a unit of the picture.
    pub scale: f64,
    pub track: Track,
    pub offset: f64,
    /// See [`crate::draw::Scene::origin`].
    pub origin: i64,
    /// Where the browser's scroll bar is, or is to be put.
    pub scroll: i32,
    /// Rises whenever it is to be put there, so that the page never fights the user's own scrolling.
    pub scroll_orders: u32,
    /// The cell at the left edge and the pixels into it. Folds come and go, so a plain offset
    /// would move the view.
    anchor: (usize, f64),
    to_reveal: Option<usize>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            axis: Axis::plain(1),
            measured_width: 0.0,
            scale: 1.0,
            track: Track { content: 0.0, view: 0.0 },
            offset: 0.0,
            origin: 0,
            scroll: 0,
            scroll_orders: 0,
            anchor: (0, 0.0),
            to_reveal: None,
        }
    }
}

impl Viewport {
    pub fn pixels(&self, units: i32) -> i32 {
        (f64::from(units) * self.scale).round() as i32
    }

    /// In the picture's units.
    pub fn width(&self) -> i32 {
        (self.track.view / self.scale) as i32
    }

    pub fn column_width(&self) -> f64 {
        f64::from(CELL) * self.scale
    }

    /// The column under the pixel `x` of the window, or the nearest.
    pub fn column_at(&self, x: f64) -> usize {
        (((x / self.scale - self.origin as f64) / f64::from(CELL)) as usize).min(self.axis.columns - 1)
    }

    pub fn first_cell(&self) -> usize {
        self.anchor.0
    }

    pub fn shows(&self, cell: usize) -> bool {
        (self.column_at(0.0)..=self.column_at(self.track.view)).contains(&self.axis.column_of(cell))
    }

    pub(super) fn shows_middle_of(&self, cell: usize) -> bool {
        let middle = self.origin as f64 * self.scale + (self.axis.column_of(cell) as f64 + 0.5) * self.column_width();
        (0.0..=self.track.view).contains(&middle)
    }

    pub(super) fn rewind(&mut self) {
        self.anchor = (0, 0.0);
    }

    /// Brings `cell` into view at the next layout.
    pub(super) fn reveal(&mut self, cell: usize) {
        self.to_reveal = Some(cell);
    }

    pub(super) fn scroll_to(&mut self, offset: f64) {
        self.offset = self.track.clamp(offset);
        let column = (self.offset / self.column_width()) as usize;
        self.anchor = (self.axis.at(column).cells().start, self.offset - column as f64 * self.column_width());
    }

    pub(super) fn follow_scroll_bar(&mut self, scroll: i32) {
        // The browser may clamp or round a position that the board asked for. That is not the user.
        if (scroll - self.scroll).abs() > 1 || scroll == 0 {
            self.scroll = scroll;
            self.scroll_to(self.track.after_scroll(self.offset, scroll));
        }
    }

    pub(super) fn lay_out(&mut self, look: &Look, is_projected: bool) {
        self.scale = match self.measured_width {
            ..560.0 => SMALLEST_CELL / f64::from(CELL),
            1000.0.. if is_projected => 1.5,
            _ => 1.0,
        };
        let content = look.width(self.axis.columns) as f64 * self.scale;
        self.track = Track { content, view: self.measured_width.max(SMALLEST_CELL) };
        let column = self.column_width();
        self.offset = self.track.clamp(self.axis.column_of(self.anchor.0) as f64 * column + self.anchor.1);
        if self.measured_width > 0.0
            && let Some(cell) = self.to_reveal.take()
        {
            let left = self.axis.column_of(cell) as f64 * column;
            let margins = 2.0 * f64::from(look.margin) * self.scale;
            self.scroll_to(self.track.revealing(self.offset, left - column / 2.0..left + margins + 1.5 * column));
        }
        let spare = if look.is_centred { (self.track.view - content).max(0.0) / 2.0 } else { 0.0 };
        self.origin = i64::from(look.margin) + ((spare - self.offset) / self.scale) as i64;
        let scroll = self.track.scroll_for(self.offset);
        if scroll != self.scroll {
            self.scroll = scroll;
            self.scroll_orders += 1;
        }
    }
}
