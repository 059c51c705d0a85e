//! A board's state, and how it follows the document and the frames that it is shown.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::fit::FitInputs;
use super::viewport::Viewport;
use crate::draw::{AnimatedMove, Pair, Scene};
use crate::model::{Frame, LegendEntry, Place, Sheet};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::document::history::UndoGroup;
use crate::words::Message;

const MOST_PINS: usize = 64;

/// How the open tab uses its board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct BoardMode {
    pub click: CellClick,
    /// Whether the answer is drawn on the board.
    pub shows_answer: bool,
    /// Whether the view keeps the marks' focus in sight even with no player leading.
    pub follows: bool,
    /// Whether the editing tools are left out, to make room for what the tab shows below.
    pub is_compact: bool,
    pub has_player: bool,
}

/// What choosing a cell does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum CellClick {
    Edits,
    /// The tab is asked about the cell.
    Asks,
    /// The tab makes a move of the game there.
    Plays,
    #[default]
    Nothing,
}

/// The frame on a board, and its step in the animation or the lesson.
#[derive(Clone, Default)]
pub struct ShownFrame {
    pub frame: Rc<Frame>,
    /// `None` for a frame that stands alone, which is never animated.
    pub step: Option<usize>,
}

/// All that has been typed since a cell was chosen.
#[derive(Clone)]
pub(super) struct Typing {
    pub start: Place,
    pub text: String,
    /// The cursor is on the last number that was taken, and its field shows the text from this byte on.
    pub shown_from: usize,
    pub has_edited: bool,
    pub undo_group: UndoGroup,
}

/// What was left out of the text that was typed at a place.
#[derive(Clone)]
pub(super) struct Slip {
    pub start: Place,
    pub complaint: Message,
}

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub undo_group: UndoGroup,
    pub from: [f64; 2],
    pub dragged: Dragged,
}

#[derive(Clone, Copy)]
pub(super) enum Dragged {
    Brush {
        value: i64,
        /// The cell that it was last on.
        last: usize,
    },
    Number {
        place: Place,
        start: i64,
        change: i64,
    },
    Handle {
        start: i64,
        change: i64,
    },
}

#[derive(Clone, Default)]
pub struct Board {
    pub viewport: Viewport,
    pub mode: BoardMode,
    pub shown: ShownFrame,
    /// The lesson's data, which lies under the cells if it is a strip.
    pub sheet: Option<Rc<dyn Sheet>>,
    /// Every mark of this sequence so far, so that the legend does not flicker as it plays.
    pub legend: Vec<LegendEntry>,
    /// The cell that keys act on.
    pub cursor: Place,
    /// Whether the browser's focus has yet to be brought to the cursor.
    pub awaits_focus: bool,
    pub pointed: Option<usize>,
    /// Whether the user has scrolled while the player runs. The view is then theirs until it stops.
    pub is_scrolled_away: bool,
    pub(super) typing: Option<Typing>,
    /// Its message outlasts further edits on the board, since a quick typist would never see it otherwise.
    pub(super) slip: Option<Slip>,
    pub(super) drag: Option<Drag>,
    /// Whether the pointer that went down last has already changed its cell, so that its click must not.
    pub(super) has_painted: bool,
    animation: Option<AnimatedMove>,
    /// Cells that the user has touched, which stay out of the folds.
    pins: Vec<usize>,
    followed: Option<(usize, RangeInclusive<usize>)>,
    /// The document's two counters, as last seen.
    pub(super) revision: u32,
    replacements: u32,
}

impl Board {
    /// The board of another tab, looking at the same cells.
    pub fn successor(&self) -> Self {
        let cursor = Place { row: 0, cell: self.viewport.first_cell() };
        Self {
            viewport: self.viewport.clone(),
            cursor,
            revision: self.revision,
            replacements: self.replacements,
            ..Self::default()
        }
    }

    pub fn is_editable(&self) -> bool {
        self.mode.click == CellClick::Edits
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene {
            marks: &self.shown.frame.marks,
            axis: &self.viewport.axis,
            origin: self.viewport.origin(),
            left: self.viewport.picture_left(),
            width: self.viewport.size()[0],
            strip: self.sheet.as_ref().and_then(|sheet| sheet.strip()),
            pointed: self.pointed,
            animation: self.animation,
            is_editable: self.is_editable(),
        }
    }

    /// Drops whatever a change from elsewhere, such as Undo, has cut short.
    pub fn catch_up(&mut self, document: &Document) {
        if self.revision != document.revision {
            self.revision = document.revision;
            self.awaits_focus |= self.typing.is_some();
            self.typing = None;
            self.drag = None;
        }
        if self.replacements != document.replacements {
            self.replacements = document.replacements;
            self.viewport.rewind();
            self.cursor = Place::default();
            self.pins.clear();
        }
        self.cursor.cell = self.cursor.cell.min(document.puzzle().cells() - 1);
    }

    /// Shows `shown`. It is animated if it `goes_on` from the one before.
    pub fn show(&mut self, shown: ShownFrame, goes_on: bool, follows: bool) {
        let is_odd = !self.animation.is_some_and(|animation| animation.is_odd);
        let animation = |moved| AnimatedMove { moved, is_odd };
        self.animation = match (self.shown.step.filter(|_| goes_on), shown.step) {
            (Some(old), Some(new)) if old == new => self.animation,
            (Some(old), Some(new)) if old < new => shown.frame.motion.map(animation),
            (Some(old), Some(new)) if old == new + 1 => {
                self.shown.frame.motion.map(|motion| animation(motion.reversed()))
            }
            _ => None,
        };

        let marks = &shown.frame.marks;
        // A player needs the legal moves in view even more than the animal that made the last.
        let legal_move = marks.candidates().next().filter(|_| self.mode.click == CellClick::Plays);
        let focus = legal_move.map(|cells| cells.start).or(marks.focus).filter(|_| follows);
        let followed = focus.map(|cell| (cell, marks.action_around(cell)));
        if let Some((cell, around)) = followed.clone().filter(|_| followed != self.followed) {
            self.viewport.reveal_among(cell, around);
        }
        self.followed = followed;
        self.shown = shown;
    }

    /// Adds `meanings` to the legend, or starts it afresh unless the sequence `goes_on`.
    pub fn explain(&mut self, meanings: Vec<LegendEntry>, goes_on: bool) {
        if !goes_on {
            self.legend.clear();
        }
        for meaning in meanings {
            match self.legend.iter_mut().find(|known| known.mark == meaning.mark) {
                Some(known) => *known = meaning,
                None => self.legend.push(meaning),
            }
        }
    }

    pub fn lay_out(&mut self, document: &Document, picture_height: i32) {
        let puzzle = document.puzzle();
        // Cells must not shift under a brush.
        if !matches!(self.drag, Some(Drag { dragged: Dragged::Brush { .. }, .. })) {
            self.viewport.axis = puzzle.axis(&self.shown.frame.marks, &[&self.pins[..], &[self.cursor.cell]].concat());
        }
        let inputs = FitInputs {
            replacements: document.replacements,
            cells: puzzle.cells(),
            picture_height,
            room_width: self.viewport.room[0],
        };
        self.viewport.lay_out(puzzle.style(), inputs, self.drag.is_some());
    }

    /// What is being followed stays in view, unless the user has scrolled away from it.
    pub(super) fn resize(&mut self, room: Pair) {
        if let Some((cell, around)) = self.followed.clone().filter(|(cell, _)| self.viewport.shows(*cell))
            && room[0] != self.viewport.room[0]
        {
            self.viewport.reveal_among(cell, around);
        }
        self.viewport.room = room;
    }

    /// Puts the cursor on `cell`, in view and focused.
    pub(super) fn go_to(&mut self, cell: usize, document: &Document) {
        self.cursor.cell = cell.min(document.puzzle().cells() - 1);
        self.viewport.reveal(self.cursor.cell);
        self.awaits_focus = true;
    }

    pub(super) fn pin(&mut self, cell: usize) {
        if !self.pins.contains(&cell) {
            self.pins.drain(..self.pins.len().saturating_sub(MOST_PINS));
            self.pins.push(cell);
        }
    }
}
