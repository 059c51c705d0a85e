//! Everything that can be done to a board.

use super::board_state::Board;
use super::pointer::{Grip, pull_handle};
use crate::draw::{Control, Pair};
use crate::model::Place;
use crate::state::puzzle::document::Document;
use crate::state::puzzle::tools::{ToolAction, use_tool};

#[derive(Clone, Debug)]
pub enum BoardAction {
    Resize(Pair),
    /// The scroll bar has moved, since the browser last put it where this `order` said.
    Scroll {
        to: i32,
        order: u32,
    },
    ScrollToColumn(usize),
    /// The pointer is over this cell, or has left.
    Point(Option<Place>),

    /// The browser has focused a cell, or taken the focus from one.
    Focus(Place),
    Blur(Place),
    /// The page has brought the focus to the cursor.
    FocusArrived,
    GoTo(usize),
    GoBy(isize),

    Type(String),
    Retype(Place, String),
    Erase,
    FinishTyping,
    CancelTyping,
    AbandonTyping,

    /// The cursor's cell is changed by a key, and keeps the focus.
    Key(CellChange),
    /// The same by a button under the board, which keeps the focus itself.
    Button(CellChange),
    /// Enter or Space on the cursor's cell.
    Press,
    Click {
        place: Place,
        is_by_pointer: bool,
    },
    NudgeHandle(i64),
    Tool(usize, ToolAction),

    Grip {
        grip: Grip,
        at: [f64; 2],
        is_mouse: bool,
    },
    Drag([f64; 2]),
    Release,
}

#[derive(Clone, Copy, Debug)]
pub enum CellChange {
    Nudge(i64),
    Insert,
    Remove,
}

impl BoardAction {
    /// The cell that the page named. It was drawn some actions ago, and may be gone.
    fn place(&self) -> Option<Place> {
        match *self {
            Self::Focus(place) | Self::Retype(place, _) | Self::Click { place, .. } => Some(place),
            Self::Grip { grip: Grip::Cell(place), .. } => Some(place),
            Self::Point(place) => place,
            _ => None,
        }
    }
}

impl Board {
    /// Returns the cell that was chosen, where that is for the tab to act on.
    pub fn apply(&mut self, action: BoardAction, document: &mut Document) -> Option<Place> {
        if action.place().is_some_and(|place| place.cell >= document.puzzle().cells()) {
            return None;
        }
        self.slip.take_if(|_| document.refusal.is_none());
        let chosen = self.act(action, document);
        if let Some(slip) = self.slip.as_ref().filter(|_| document.refusal.is_none()) {
            document.refuse(slip.complaint.clone());
        }
        self.revision = document.revision;
        chosen
    }

    fn act(&mut self, action: BoardAction, document: &mut Document) -> Option<Place> {
        match action {
            BoardAction::Resize(room) => self.resize(room),
            BoardAction::Scroll { to, order } => self.viewport.follow_scroll_bar(to, order),
            BoardAction::ScrollToColumn(column) => {
                self.viewport.scroll_to(column as f64 * self.viewport.column_width())
            }
            BoardAction::Point(place) => self.pointed = place.map(|place| place.cell),

            BoardAction::Focus(place) => self.take_focus(place, document),
            BoardAction::Blur(place) if place == self.cursor && !self.awaits_focus => {
                self.finish_typing(document);
                self.pointed = None;
            }
            BoardAction::Blur(_) => {}
            BoardAction::FocusArrived => {
                self.awaits_focus = false;
                self.pointed = Some(self.cursor.cell);
            }
            BoardAction::GoTo(cell) => {
                self.finish_typing(document);
                self.go_to(cell, document);
            }
            BoardAction::GoBy(cells) => {
                return self.act(BoardAction::GoTo(self.cursor.cell.saturating_add_signed(cells)), document);
            }

            BoardAction::Type(text) => {
                self.type_text(&text, document);
                self.go_to(self.cursor.cell, document);
            }
            BoardAction::Retype(place, text) => {
                self.put_cursor(place, document);
                self.retype(&text, document);
                if self.cursor != place || self.typed() != Some(text.as_str()) {
                    self.go_to(self.cursor.cell, document);
                }
            }
            BoardAction::Erase => {
                self.erase(document);
                self.go_to(self.cursor.cell, document);
            }
            BoardAction::FinishTyping => return self.act(BoardAction::GoBy(0), document),
            BoardAction::CancelTyping => {
                self.cancel_typing(document);
                self.awaits_focus = true;
            }
            BoardAction::AbandonTyping => {
                self.abandon_typing(document);
                self.awaits_focus = true;
            }

            BoardAction::Key(change) => {
                self.change(change, document);
                self.go_to(self.cursor.cell, document);
            }
            BoardAction::Button(change) => {
                self.change(change, document);
                self.viewport.reveal(self.cursor.cell);
            }
            BoardAction::Press => return self.choose(false, document),
            BoardAction::Click { place, is_by_pointer } => {
                self.put_cursor(place, document);
                return self.choose(is_by_pointer, document);
            }
            BoardAction::NudgeHandle(change) => {
                pull_handle(&|value| value + change, document.new_undo_group(), document)
            }
            BoardAction::Tool(index, action) => {
                self.finish_typing(document);
                use_tool(document, index, self.cursor.cell, action);
            }

            BoardAction::Grip { grip, at, is_mouse } if self.is_editable() => self.grip(grip, at, is_mouse, document),
            BoardAction::Grip { .. } => {}
            BoardAction::Drag(to) => self.drag_to(to, document),
            BoardAction::Release => self.drag = None,
        }
        None
    }

    fn put_cursor(&mut self, place: Place, document: &mut Document) {
        if place != self.cursor {
            self.finish_typing(document);
            self.cursor = place;
        }
    }

    fn take_focus(&mut self, place: Place, document: &mut Document) {
        self.put_cursor(place, document);
        self.pointed = Some(place.cell);
        // Tabbing to a cell that is scrolled away brings it back.
        if !self.viewport.shows(place.cell) {
            self.viewport.reveal(place.cell);
        }
    }

    fn change(&mut self, change: CellChange, document: &mut Document) {
        self.finish_typing(document);
        match change {
            CellChange::Nudge(change) => self.nudge(change, document),
            CellChange::Insert => self.insert(document),
            CellChange::Remove if self.viewport.shows_middle_of(self.cursor.cell) => self.remove(document),
            // The cell is only brought into view, so that nobody deletes what they cannot see.
            CellChange::Remove => {}
        }
    }

    fn choose(&mut self, is_by_pointer: bool, document: &mut Document) -> Option<Place> {
        match document.puzzle().style().control {
            _ if !self.is_editable() => return Some(self.cursor),
            Control::Cycle(_) => self.nudge(1, document),
            Control::Paint if is_by_pointer && self.has_painted => {}
            Control::Paint => self.set(self.cursor, 1 - document.puzzle().value(self.cursor), None, document),
            Control::Number { .. } => self.awaits_focus = self.typing.is_none(),
        }
        None
    }
}
