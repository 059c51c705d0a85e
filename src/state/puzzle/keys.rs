//! What each key does.
//!
//! A key's action comes from the page's state as it is. The browser's focus only says which part
//! of the page the key is for, and not even that while it has yet to catch up with the cursor.

use super::board::{Board, BoardAction, CellChange};
use super::document::DocumentAction;
use super::page::{Action, PuzzlePage};
use super::tabs::tree::TreeAction;
use crate::draw::Control;
use crate::state::code::CodeAction;
use crate::state::shared::player::Command;
use crate::state::shared::sheet_window::Direction;
use crate::state::shared::tree_window::{WindowAction, ZOOM_STEP};
use crate::words::{Message, message};

/// How many cells Page Up and Page Down move by.
const PAGE: isize = 10;

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As `KeyboardEvent.key` has it.
    pub name: String,
    pub has_shift: bool,
    /// Ctrl, or ⌘.
    pub has_command: bool,
    pub has_alt: bool,
    /// Whether the control that it was pressed on is scrolled out of the window.
    pub is_unseen: bool,
}

/// The part of the page that has the browser's focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// With the index of the board.
    Cells(usize),
    Handle(usize),
    Tabs,
    Tree,
    Button,
    /// A slider, or something that scrolls: it has a use for the arrow keys.
    Slider,
    /// A small field or a list to choose from.
    Field,
    /// The puzzle's text box, the editor or a dialog: every key is its own.
    Writing,
    Nowhere,
}

impl Key {
    pub fn direction(&self) -> Option<Direction> {
        match self.name.as_str() {
            "ArrowLeft" => Some(Direction::Left),
            "ArrowRight" => Some(Direction::Right),
            "ArrowUp" => Some(Direction::Up),
            "ArrowDown" => Some(Direction::Down),
            _ => None,
        }
    }

    pub fn is_undo(&self) -> bool {
        self.has_command && !self.has_shift && self.name.eq_ignore_ascii_case("z")
    }

    /// On any page.
    pub fn asks_for_key_list(&self, focus: Focus) -> bool {
        self.name == "?" && !matches!(focus, Focus::Writing | Focus::Field)
    }

    pub fn for_the_player(&self, focus: Focus) -> Option<Command> {
        match (self.name.as_str(), focus) {
            _ if self.has_command || self.has_alt => None,
            (_, Focus::Writing | Focus::Cells(_)) => None,
            // These are what a presenter's clicker sends.
            ("PageDown", _) => Some(Command::Forward),
            ("PageUp", _) => Some(Command::Back),
            (_, Focus::Field) | (" ", Focus::Button | Focus::Tabs) => None,
            (" ", _) => Some(Command::Toggle),
            (_, Focus::Slider) => None,
            ("ArrowRight", _) => Some(Command::Forward),
            ("ArrowLeft", _) => Some(Command::Back),
            _ => None,
        }
    }

    fn stride(&self) -> i64 {
        if self.has_shift { 10 } else { 1 }
    }

    fn is_character(&self) -> bool {
        self.name.chars().count() == 1 && self.name != "?"
    }
}

/// `None` leaves the key to the browser.
pub fn action_for(page: &PuzzlePage, key: &Key, focus: Focus) -> Option<Action> {
    let focus = page.boards.iter().position(|board| board.awaits_focus).map_or(focus, Focus::Cells);
    let own = match focus {
        _ if key.has_command && key.name == "Enter" && page.dialog.is_none() => {
            return page.tabs.code().map(|_| CodeAction::Run.into());
        }
        Focus::Writing => return None,
        _ if key.has_command && !matches!(key.name.as_str(), "Home" | "End") => return history_key(page, key),
        _ if key.has_alt => return None,
        Focus::Cells(index) => {
            let (board, control) = (page.boards.get(index)?, page.puzzle().style().control);
            if key.name == " " && space_plays(board, control) {
                return Some(Action::Player(Command::Toggle));
            }
            return cell_key(board, control, key).map(|action| Action::Board(index, action));
        }
        Focus::Handle(index) => handle_key(key).map(|action| Action::Board(index, action)),
        Focus::Tabs => tab_key(page, key),
        Focus::Tree => tree_key(key).map(Action::from),
        Focus::Button | Focus::Slider | Focus::Field | Focus::Nowhere => None,
    };
    own.or_else(|| key.for_the_player(focus).filter(|_| page.boards[0].mode.has_player).map(Action::Player))
}

fn history_key(page: &PuzzlePage, key: &Key) -> Option<Action> {
    match key.name.as_str() {
        _ if key.is_undo() => Some(match page.boards.iter().position(Board::is_typing_in_vain) {
            Some(index) => Action::Board(index, BoardAction::AbandonTyping),
            None => Action::Document(DocumentAction::Undo),
        }),
        "z" | "Z" | "y" | "Y" => Some(Action::Document(DocumentAction::Redo)),
        _ => None,
    }
}

/// Beside a lesson, and on a number, Space is meant for the player and not for the cell.
fn space_plays(board: &Board, control: Control) -> bool {
    let is_number = matches!(control, Control::Number { .. });
    board.mode.has_player && board.typed().is_none() && (board.mode.is_compact || is_number)
}

fn cell_key(board: &Board, control: Control, key: &Key) -> Option<BoardAction> {
    let is_field = board.is_editable() && matches!(control, Control::Number { .. });
    let is_typing = board.typed().is_some();
    // Beside a lesson, someone who presses ↓ on a stone or a pad means to scroll.
    let may_nudge = is_field || board.is_editable() && !board.mode.is_compact;
    // Once the field shows what has been typed, the browser edits within it.
    let field_is_ready = is_typing && !board.awaits_focus;
    Some(match key.name.as_str() {
        "ArrowUp" if may_nudge => BoardAction::Key(CellChange::Nudge(key.stride())),
        "ArrowDown" if may_nudge => BoardAction::Key(CellChange::Nudge(-key.stride())),
        "ArrowLeft" => BoardAction::GoBy(-1),
        "ArrowRight" => BoardAction::GoBy(1),
        "PageUp" => BoardAction::GoBy(-PAGE),
        "PageDown" => BoardAction::GoBy(PAGE),
        "Delete" if is_typing => return None,
        "Home" => BoardAction::GoTo(0),
        "End" => BoardAction::GoTo(usize::MAX),
        "Enter" if is_field => BoardAction::FinishTyping,
        "Escape" if is_typing => BoardAction::CancelTyping,
        "Enter" | " " if !is_field => BoardAction::Press,
        _ if !board.is_editable() => return None,
        "Delete" if key.is_unseen && !board.awaits_focus => BoardAction::GoBy(0),
        "Delete" => BoardAction::Key(CellChange::Remove),
        "Insert" if control != Control::Paint => BoardAction::Key(CellChange::Insert),
        "," | "，" if matches!(control, Control::Cycle(_)) => BoardAction::Key(CellChange::Insert),
        _ if !is_field || field_is_ready => return None,
        "Backspace" => BoardAction::Erase,
        _ if key.is_character() => BoardAction::Type(key.name.clone()),
        _ => return None,
    })
}

fn handle_key(key: &Key) -> Option<BoardAction> {
    Some(BoardAction::NudgeHandle(match key.direction()? {
        Direction::Right | Direction::Up => key.stride(),
        Direction::Left | Direction::Down => -key.stride(),
    }))
}

fn tab_key(page: &PuzzlePage, key: &Key) -> Option<Action> {
    let tabs = page.offered_tabs();
    let open = tabs.iter().position(|&tab| tab == page.tabs.id().in_strip())?;
    let next = match key.name.as_str() {
        "ArrowRight" => (open + 1) % tabs.len(),
        "ArrowLeft" => (open + tabs.len() - 1) % tabs.len(),
        "Home" => 0,
        "End" => tabs.len() - 1,
        _ => return None,
    };
    Some(Action::MoveToTab(tabs[next]))
}

fn tree_key(key: &Key) -> Option<TreeAction> {
    match key.name.as_str() {
        "+" | "=" => Some(TreeAction::Window(WindowAction::Zoom(ZOOM_STEP))),
        "-" => Some(TreeAction::Window(WindowAction::Zoom(1.0 / ZOOM_STEP))),
        "0" => Some(TreeAction::Window(WindowAction::Fit)),
        "Escape" => Some(TreeAction::BackToCurrent),
        _ => key.direction().map(TreeAction::Walk),
    }
}

/// The keys as the page lists them: under each heading, keys and what they do.
pub const KEY_LIST: &[(Message, &[(Message, Message)])] = &[
    (
        message!("Anywhere"),
        &[
            (message!("Space"), message!("Play or pause")),
            (message!("← →, Page Up, Page Down"), message!("Step back or forward")),
            (message!("Ctrl+Z, Ctrl+Y"), message!("Undo, redo")),
            (message!("Ctrl+Enter"), message!("Run your code")),
            (message!("?"), message!("This list")),
            (message!("Esc"), message!("Close a dialog")),
        ],
    ),
    (
        message!("On a cell"),
        &[
            (message!("← →, Home, End"), message!("Go to another cell")),
            (message!("Page Up, Page Down"), message!("Go ten cells")),
            (message!("Enter"), message!("Add or remove a stone, change a pad, or make a move")),
            (message!("↑ ↓"), message!("Change a number by 1, or by 10 with Shift")),
            (message!("Digits"), message!("Type a new number")),
            (message!("Esc"), message!("Bring back the old number")),
            (message!("Comma"), message!("Type a number for a new cell")),
            (message!("Ins"), message!("Insert a cell")),
            (message!("Del"), message!("Delete the cell")),
        ],
    ),
    (
        message!("In the search tree"),
        &[
            (message!("← →"), message!("Go to the parent or the first child")),
            (message!("↑ ↓"), message!("Go to the sibling above or below")),
            (message!("+ −, 0"), message!("Zoom, fit")),
            (message!("Ctrl+wheel"), message!("Zoom at the pointer")),
            (message!("Esc"), message!("Back to the current node")),
        ],
    ),
];
