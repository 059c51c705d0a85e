//! Where a board is scrolled to, and what the user is in the middle of.

use std::rc::Rc;

use super::Props;
use crate::picture::boards::Look;
use crate::picture::scene::{CELL, Motion};
use crate::trace::{Marks, Move};
use crate::ui::desk::Desk;
use crate::workbench::axis::Axis;
use crate::workbench::scroll::Track;

/// The smallest target for a finger, in pixels.
const SMALLEST_CELL: f64 = 44.0;
const MOST_PINS: usize = 64;

#[derive(Clone, Copy)]
pub enum Drag {
    /// `last` is `None` until the first cell is painted: a finger may yet turn out to be scrolling.
    Paint {
        value: i64,
        first: usize,
        last: Option<usize>,
    },
    Number {
        value: i64,
        from_y: i32,
        change: i64,
    },
    Bank {
        end: i64,
        from_x: i32,
        change: i64,
    },
}

pub struct View {
    pub axis: Axis,
    /// Pixels to a unit of the picture.
    pub scale: f64,
    pub track: Track,
    pub offset: f64,
    /// See [`crate::picture::scene::Scene::origin`].
    pub origin: i64,
}

impl View {
    pub fn pixels(&self, units: i32) -> i32 {
        (f64::from(units) * self.scale).round() as i32
    }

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
}

pub struct State {
    pub view: View,
    /// The cell at the left edge and the pixels into it. Folds come and go, so a plain offset
    /// would move the view.
    anchor: (usize, f64),
    pub scrolled_to: i32,
    /// The row and cell that the keyboard is on.
    pub cursor: (usize, usize),
    pub wants_focus: bool,
    pub pointed: Option<usize>,
    /// A number that is being typed into the cursor's cell.
    pub typing: Option<String>,
    pub drag: Option<Drag>,
    pub gesture: u32,
    pub motion: Option<Motion>,
    /// Cells that the user has touched, which stay out of the folds.
    pins: Vec<usize>,
    to_reveal: Option<usize>,
    followed: Option<usize>,
    seen: (u32, Rc<Marks>),
    edition: u32,
}

impl State {
    pub fn new(desk: &Desk) -> Self {
        let first = desk.notes.first_cell.get();
        Self {
            view: View {
                axis: Axis::plain(1),
                scale: 1.0,
                track: Track { content: 0.0, view: 0.0 },
                offset: 0.0,
                origin: 0,
            },
            anchor: (first, 0.0),
            scrolled_to: 0,
            cursor: (0, first),
            wants_focus: false,
            pointed: None,
            typing: None,
            drag: None,
            gesture: 0,
            motion: None,
            pins: Vec::new(),
            to_reveal: None,
            followed: None,
            seen: (u32::MAX, Rc::default()),
            edition: desk.bench.edition,
        }
    }

    /// Catches up with the props, and lays the board out for a window `width` pixels wide.
    pub fn arrange(&mut self, props: &Props, look: &Look, width: f64) {
        let (bench, puzzle) = (&props.desk.bench, &**props.desk.puzzle());
        if std::mem::replace(&mut self.edition, bench.edition) != bench.edition {
            (self.anchor, self.cursor, self.pins) = ((0, 0.0), (0, 0), Vec::new());
        }
        self.cursor.1 = self.cursor.1.min(puzzle.cells() - 1);
        self.notice_motion(bench.revision, &props.marks);
        let focus = props.marks.focus.filter(|_| props.follows && width > 0.0);
        if std::mem::replace(&mut self.followed, focus) != focus {
            self.to_reveal = focus.or(self.to_reveal);
        }

        // Cells must not shift under a brush.
        if !matches!(self.drag, Some(Drag::Paint { .. })) {
            self.view.axis = look.axis(puzzle, &props.marks, &[&self.pins[..], &[self.cursor.1]].concat());
        }
        let view = &mut self.view;
        view.scale = match width {
            ..560.0 => SMALLEST_CELL / f64::from(CELL),
            1000.0.. if props.desk.is_projected => 1.5,
            _ => 1.0,
        };
        view.track =
            Track { content: look.width(view.axis.columns) as f64 * view.scale, view: width.max(SMALLEST_CELL) };
        view.offset = view.track.clamp(view.axis.column_of(self.anchor.0) as f64 * view.column_width() + self.anchor.1);
        if let Some(cell) = self.to_reveal.take() {
            let (left, margin) =
                (view.axis.column_of(cell) as f64 * view.column_width(), f64::from(look.margin) * view.scale);
            let around = left - view.column_width() / 2.0..left + 2.0 * margin + 1.5 * view.column_width();
            self.scroll_to(self.view.track.revealing(self.view.offset, around));
        }
        let view = &mut self.view;
        let spare = if look.occupied.is_some() { 0.0 } else { (view.track.view - view.track.content).max(0.0) / 2.0 };
        view.origin = i64::from(look.margin) + ((spare - view.offset) / view.scale) as i64;
        props.desk.notes.first_cell.set(self.anchor.0);
    }

    /// A frog that is elsewhere than last time, or two pads that have changed places, moved.
    fn notice_motion(&mut self, revision: u32, marks: &Rc<Marks>) {
        let (seen_revision, before) = std::mem::replace(&mut self.seen, (revision, marks.clone()));
        let moved = match (&before.position, &marks.position) {
            _ if seen_revision != revision => None,
            _ if before.frog == marks.frog && before.position == marks.position => return,
            (Some(old), Some(new)) => {
                match (0..old.len().min(new.len())).filter(|&cell| old[cell] != new[cell]).take(3).collect::<Vec<_>>()[..]
                {
                    [left, right] if new[left] == 0 => Some(Move { from: left, to: right }),
                    [left, right] if new[right] == 0 => Some(Move { from: right, to: left }),
                    _ => None,
                }
            }
            _ => before.frog.zip(marks.frog).map(Move::from),
        };
        let is_odd = !self.motion.is_some_and(|motion| motion.is_odd);
        self.motion = moved.map(|moved| Motion { moved, is_odd });
    }

    pub fn scroll_to(&mut self, offset: f64) {
        let view = &mut self.view;
        view.offset = view.track.clamp(offset);
        let column = (view.offset / view.column_width()) as usize;
        self.anchor = (view.axis.at(column).cells().start, view.offset - column as f64 * view.column_width());
    }

    /// Puts the cursor on `cell`, in view and focused.
    pub fn go_to(&mut self, row: usize, cell: usize) {
        (self.cursor, self.to_reveal, self.wants_focus, self.typing) = ((row, cell), Some(cell), true, None);
    }

    pub fn pin(&mut self, cell: usize) {
        if !self.pins.contains(&cell) {
            self.pins.drain(..self.pins.len().saturating_sub(MOST_PINS));
            self.pins.push(cell);
        }
    }
}
