//! Typing numbers into a cell.
//!
//! At each key the puzzle is made anew from all that has been typed, so it holds no value that was not.

use super::board_state::{Board, Slip, Typing};
use super::entry::{COMMAS, Entry, end_of_earlier_numbers};
use crate::state::puzzle::document::Document;
use crate::words::message;

impl Board {
    /// What the cursor's field shows, while it is being typed in.
    pub fn typed(&self) -> Option<&str> {
        self.typing.as_ref().map(|typing| &typing.text[typing.shown_from..])
    }

    /// Whether there is typing that the history knows nothing of.
    pub fn is_typing_in_vain(&self) -> bool {
        self.typing.as_ref().is_some_and(|typing| !typing.has_edited)
    }

    pub(super) fn type_text(&mut self, text: &str, document: &mut Document) {
        self.retype(&format!("{}{text}", self.typed().unwrap_or_default()), document);
    }

    pub(super) fn erase(&mut self, document: &mut Document) {
        let mut text = self.typed().unwrap_or_default().to_owned();
        text.pop();
        self.retype(&text, document);
    }

    /// The cursor's field now holds `text`.
    pub(super) fn retype(&mut self, text: &str, document: &mut Document) {
        let mut typing = self.typing.take().unwrap_or_else(|| {
            // A comma goes on from the number that is there.
            let kept =
                if text.starts_with(COMMAS) { document.puzzle().value(self.cursor).to_string() } else { String::new() };
            let undo_group = document.new_undo_group();
            Typing { start: self.cursor, shown_from: kept.len(), text: kept, has_edited: false, undo_group }
        });
        typing.text.replace_range(typing.shown_from.., text);
        self.slip.take_if(|slip| slip.start == typing.start);
        self.enter(typing, document);
    }

    pub(super) fn finish_typing(&mut self, document: &mut Document) {
        let Some(Typing { start, text, .. }) = self.typing.take() else { return };
        if let Some(complaint) = Entry::read(&text, true, document.puzzle(), start).complaint() {
            document.refuse(complaint.clone());
            self.slip = Some(Slip { start, complaint });
        }
    }

    /// Gives up the last number, and keeps those before it.
    pub(super) fn cancel_typing(&mut self, document: &mut Document) {
        if let Some(mut typing) = self.typing.take() {
            typing.text.truncate(end_of_earlier_numbers(&typing.text));
            self.enter(typing, document);
            self.finish_typing(document);
        }
    }

    /// Gives up all that has been typed.
    pub(super) fn abandon_typing(&mut self, document: &mut Document) {
        if let Some(typing) = self.typing.take() {
            document.abandon(typing.undo_group);
            self.cursor = typing.start;
        }
    }

    /// Brings the puzzle and the cursor into line with the text.
    fn enter(&mut self, typing: Typing, document: &mut Document) {
        document.abandon(typing.undo_group);
        let mut entry = Entry::read(&typing.text, false, document.puzzle(), typing.start);
        if !entry.edits.is_empty()
            && let Err(cause) = document.try_edit(&entry.edits, Some(typing.undo_group))
        {
            entry = Entry::refused(cause);
        }
        if let Some(complaint) = entry.complaint() {
            document.refuse(complaint);
        }
        if entry.new_cells > 0 && document.puzzle().rows() > 1 {
            document
                .notes
                .push(message!("The rows are equally long, so the other one repeats a value in each new cell."));
        }
        self.cursor.cell = typing.start.cell + entry.new_cells;
        self.typing = Some(Typing { shown_from: entry.last_number, has_edited: !entry.edits.is_empty(), ..typing });
    }
}
