//! The rows and columns of a sheet that are in view. Pairs are of rows and then columns.

use std::convert::Infallible;
use std::ops::Range;

use super::reducer::Reducer;
use crate::draw::Track;
use crate::model::Shape;

/// The height of a row and the width of a column, in pixels. The style sheet has them too.
pub const PITCH: [f64; 2] = [26.0, 52.0];
const MOST_ROWS: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy)]
pub struct SheetWindow {
    shape: Shape,
    width: f64,
    offsets: [f64; 2],
    /// Where the browser's scroll bars are, or are to be put.
    pub scroll: [i32; 2],
    /// Rises whenever they are to be put there.
    pub scroll_orders: u32,
    pub pointed: Option<[usize; 2]>,
    pub is_zoomed_out: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum SheetAction {
    Show(Shape),
    Resize(f64),
    Scroll([i32; 2]),
    Point(Option<[usize; 2]>),
    Walk(Direction),
    /// A spot of the whole table, as shares of its height and its width.
    Reveal([f64; 2]),
    ToggleZoom,
}

impl SheetWindow {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            width: 0.0,
            offsets: [0.0; 2],
            scroll: [0; 2],
            scroll_orders: 0,
            pointed: None,
            is_zoomed_out: false,
        }
    }

    /// As it will be once it has been told of `shape`.
    pub fn showing(mut self, shape: Shape) -> Self {
        self.update(SheetAction::Show(shape));
        self
    }

    pub fn has_row_names(&self) -> bool {
        self.shape.rows > 1 || self.shape.columns.is_none()
    }

    /// How many rows and columns are in view.
    pub fn fitting(&self) -> [usize; 2] {
        let [rows, columns] = self.shape.counts();
        let room = ((self.width / PITCH[1]) as usize).saturating_sub(self.has_row_names().into());
        [rows.min(MOST_ROWS), columns.min(room.max(1))]
    }

    pub fn track(&self, axis: usize) -> Track {
        Track {
            content: self.shape.counts()[axis] as f64 * PITCH[axis],
            view: self.fitting()[axis] as f64 * PITCH[axis],
        }
    }

    pub fn in_view(&self, axis: usize) -> Range<usize> {
        let first = (self.track(axis).clamp(self.offsets[axis]) / PITCH[axis]).round() as usize;
        first..first + self.fitting()[axis]
    }

    /// The entry that is pointed at, or else the one being worked on.
    pub fn current(&self) -> Option<[usize; 2]> {
        self.pointed.filter(|&entry| self.shape.contains(entry)).or(self.shape.focus)
    }

    fn reveal(&mut self, entry: Option<[usize; 2]>) {
        let Some(entry) = entry.filter(|_| self.width > 0.0) else { return };
        for axis in 0..2 {
            let start = entry[axis] as f64 * PITCH[axis];
            let shown = self.in_view(axis).start as f64 * PITCH[axis];
            self.offsets[axis] = self.track(axis).revealing(shown, start..start + PITCH[axis]);
        }
        let scroll = [0, 1].map(|axis| self.track(axis).scroll_for(self.offsets[axis]));
        if scroll != self.scroll {
            self.scroll = scroll;
            self.scroll_orders += 1;
        }
    }

    fn neighbour(&self, direction: Direction) -> Option<[usize; 2]> {
        let [row, column] = self.current()?;
        let [rows, columns] = self.shape.counts();
        Some(match direction {
            Direction::Up => [row.saturating_sub(1), column],
            Direction::Down => [(row + 1).min(rows - 1), column],
            Direction::Left => [row, column.saturating_sub(1)],
            Direction::Right => [row, (column + 1).min(columns - 1)],
        })
    }
}

impl Reducer for SheetWindow {
    type Action = SheetAction;
    type Effect = Infallible;

    fn update(&mut self, action: SheetAction) -> Vec<Infallible> {
        match action {
            SheetAction::Show(shape) => {
                let has_moved = shape.focus != self.shape.focus;
                self.shape = shape;
                self.reveal(shape.focus.filter(|_| has_moved));
            }
            SheetAction::Resize(width) => {
                let is_first = self.width == 0.0;
                self.width = width;
                self.reveal(self.shape.focus.filter(|_| is_first));
            }
            SheetAction::Scroll(scroll) => {
                self.scroll = scroll;
                self.offsets = [0, 1].map(|axis| self.track(axis).after_scroll(self.offsets[axis], scroll[axis]));
            }
            SheetAction::Point(entry) => self.pointed = entry,
            SheetAction::Walk(direction) => {
                self.pointed = self.neighbour(direction);
                self.reveal(self.pointed);
            }
            SheetAction::Reveal(shares) => {
                let counts = self.shape.counts();
                self.reveal(Some(
                    [0, 1].map(|axis| ((shares[axis] * counts[axis] as f64) as usize).min(counts[axis] - 1)),
                ));
            }
            SheetAction::ToggleZoom => self.is_zoomed_out = !self.is_zoomed_out,
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_focus_but_not_back_from_where_the_user_scrolled() {
        let mut window = SheetWindow::new(Shape::lines(1_000, Some(500)));
        window.update(SheetAction::Resize(300.0));
        assert!(window.in_view(0).contains(&500));
        window.update(SheetAction::Scroll([0, 0]));
        assert_eq!(window.showing(Shape::lines(1_001, Some(500))).in_view(0), 0..MOST_ROWS);
        assert!(window.showing(Shape::lines(1_001, Some(501))).in_view(0).contains(&501));
    }
}
