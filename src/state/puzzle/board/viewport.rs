//! The part of a board that is in view, and the somewhat longer stretch that is drawn.
//!
//! The browser scrolls the stretch by itself, so most scrolling needs no new picture.

use std::ops::{Range, RangeInclusive};

use super::fit::{Fit, FitInputs};
use crate::draw::{Axis, BoardStyle, CELL, Pair, Track};

/// The least that is drawn beyond each side of the view, and how much more is added at a time,
/// in columns.
const HEM: i64 = 2;
const STRIDE: i64 = 8;
/// The picture's coordinates start again after this many units, so that they stay small and exact.
const LAP: i64 = 24_000;

#[derive(Clone)]
pub struct Viewport {
    pub axis: Axis,
    /// The window's size in pixels, or nothing until it has been measured.
    pub room: Pair,
    fit: Option<Fit>,
    pub track: Track,
    pub offset: f64,
    /// The units from the start of the track to the left edge of column 0.
    start: i64,
    /// The part of the board that is drawn, in the picture's units from its left end.
    stretch: Range<i64>,
    /// The units of sky above the picture. Less than none, if a little is cut off.
    pub top: i32,
    /// Where the browser's scroll bar is, or is to be put.
    pub scroll: i32,
    /// Rises whenever it is to be put there, so that the page never fights the user's own scrolling.
    pub scroll_orders: u32,
    /// The cell at the left edge and the columns into it. Folds come and go, so a plain offset
    /// would move the view.
    anchor: (usize, f64),
    to_reveal: Option<(usize, RangeInclusive<usize>)>,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            axis: Axis::plain(1),
            room: [0.0; 2],
            fit: None,
            track: Track { content: 0.0, view: 0.0 },
            offset: 0.0,
            start: 0,
            stretch: 0..0,
            top: 0,
            scroll: 0,
            scroll_orders: 0,
            anchor: (0, 0.0),
            to_reveal: None,
        }
    }
}

impl Viewport {
    /// Pixels to a unit of the picture.
    pub fn scale(&self) -> f64 {
        self.fit.map_or(1.0, |fit| fit.scale)
    }

    pub fn pixels(&self, units: i32) -> i32 {
        (f64::from(units) * self.scale()).round() as i32
    }

    /// The stretch's width and the room's height, in units.
    pub fn size(&self) -> [i32; 2] {
        [(self.stretch.end - self.stretch.start) as i32, (self.room[1] / self.scale()).ceil() as i32]
    }

    /// See [`crate::draw::Scene::origin`].
    pub fn origin(&self) -> i64 {
        self.start - self.stretch.start / LAP * LAP
    }

    /// See [`crate::draw::Scene::left`].
    pub fn picture_left(&self) -> i32 {
        (self.stretch.start % LAP) as i32
    }

    /// Where the stretch lies in the element that scrolls, in pixels.
    pub fn left(&self) -> i32 {
        let left = self.stretch.start as f64 * self.scale();
        (if self.track.is_geared() { left - self.offset + f64::from(self.scroll) } else { left }).round() as i32
    }

    pub fn column_width(&self) -> f64 {
        f64::from(CELL) * self.scale()
    }

    pub fn overflows(&self) -> bool {
        self.track.last_offset() > self.start as f64 * self.scale()
    }

    /// The column under the pixel `x` of the window, or the nearest.
    pub fn column_at(&self, x: f64) -> usize {
        (((self.offset + x - self.edge(0)) / self.column_width()) as usize).min(self.axis.columns - 1)
    }

    /// The left edge of `column`, in pixels of the track.
    fn edge(&self, column: usize) -> f64 {
        self.start as f64 * self.scale() + column as f64 * self.column_width()
    }

    pub fn first_cell(&self) -> usize {
        self.anchor.0
    }

    pub fn shows(&self, cell: usize) -> bool {
        (self.column_at(0.0)..=self.column_at(self.track.view)).contains(&self.axis.column_of(cell))
    }

    pub fn shows_middle_of(&self, cell: usize) -> bool {
        let middle = self.edge(self.axis.column_of(cell)) + self.column_width() / 2.0;
        (0.0..=self.track.view).contains(&(middle - self.offset))
    }

    pub(super) fn rewind(&mut self) {
        self.anchor = (0, 0.0);
    }

    /// Brings `cell` into view at the next layout.
    pub(super) fn reveal(&mut self, cell: usize) {
        self.reveal_among(cell, cell..=cell);
    }

    /// The same, with as much of the cells `around` it as there is room for.
    pub(super) fn reveal_among(&mut self, cell: usize, around: RangeInclusive<usize>) {
        self.to_reveal = Some((cell, around));
    }

    pub(super) fn scroll_to(&mut self, offset: f64) {
        self.offset = self.track.clamp(offset);
        let columns = self.offset / self.column_width();
        self.anchor = (self.axis.at(columns as usize).cells().start, columns.fract());
    }

    pub(super) fn follow_scroll_bar(&mut self, scroll: i32, order: u32) {
        // The browser may clamp or round a position that the board asked for, or report an earlier one.
        // That is not the user.
        if order == self.scroll_orders && ((scroll - self.scroll).abs() > 1 || scroll == 0) {
            self.scroll = scroll;
            self.scroll_to(self.track.after_scroll(self.offset, scroll));
            self.cover_view();
        }
    }

    /// While it `is_held`, as by a drag, the board keeps its size.
    pub(super) fn lay_out(&mut self, style: &BoardStyle, inputs: FitInputs, is_held: bool) {
        let width = style.width(self.axis.columns);
        // A board that is whole does not grow to scroll: its overview would take back the room that let it grow.
        let stays_whole = |fit: &Fit| !self.overflows() && fit.would_outgrow(inputs, width, self.room);
        let keeps = |fit: &Fit| is_held || fit.still_suits(inputs, self.room) || stays_whole(fit);
        let fit = self.fit.filter(keeps).unwrap_or_else(|| Fit::new(inputs, width, self.room));
        self.fit = Some(fit);
        self.start = fit.inset + i64::from(style.margin);
        // The spare pixel keeps rounding from making a board scroll that fits exactly.
        self.track = Track { content: (fit.inset + width) as f64 * fit.scale - 1.0, view: self.room[0] };
        let spare = self.size()[1] - inputs.picture_height;
        self.top = spare.min(spare / 2);

        self.offset =
            self.track.clamp((self.axis.column_of(self.anchor.0) as f64 + self.anchor.1) * self.column_width());
        if self.room[0] > 0.0
            && let Some((cell, around)) = self.to_reveal.take()
        {
            self.scroll_to(self.offset_showing(cell, around));
        }
        self.cover_view();
        let scroll = self.track.scroll_for(self.offset);
        if scroll != self.scroll {
            self.scroll = scroll;
            self.scroll_orders += 1;
        }
    }

    fn offset_showing(&self, cell: usize, around: RangeInclusive<usize>) -> f64 {
        let (column, view) = (self.column_width(), self.track.view);
        let pixels = |first, last| self.edge(self.axis.column_of(first))..self.edge(self.axis.column_of(last) + 1);
        let (own, all) = (pixels(cell, cell), pixels(*around.start(), *around.end()));
        let spare = view - (all.end - all.start);
        if spare >= 0.0 {
            let hem = (spare / 2.0).min(column.max(self.edge(0)));
            return self.track.revealing(self.offset, all.start - hem..all.end + hem);
        }
        // With no room for all, the cell goes to the side that leaves the most of the rest in view.
        let centred = own.start.midpoint(own.end) - view / 2.0;
        let leaning =
            if all.end - own.end > view && own.start - all.start <= view { own.start - 1.5 * column } else { centred };
        leaning.max(all.start - column / 2.0).min(all.end + column / 2.0 - view)
    }

    fn cover_view(&mut self) {
        let units = |pixels: f64| (pixels / self.scale()).ceil() as i64;
        let [hem, stride] = [HEM, STRIDE].map(|columns| columns * i64::from(CELL));
        let length = units(self.track.view) + 2 * hem + stride;
        let whole = units(self.track.content.max(self.track.view));
        let start = ((units(self.offset) - hem) / stride * stride).min(whole - length).max(0);
        self.stretch = start..whole.min(start + length);
    }
}
