//! Typing and pasting in the text box, and telling an edit there from another puzzle.
//!
//! Another puzzle starts a line of work, so that it never takes the place of the last one's draft.

use std::rc::Rc;

use super::changes::{Document, FreshMistake, TypingRun};
use super::interpretation::Interpretation;
use super::work::UserWork;
use crate::puzzles::Puzzle;
use crate::words::{Message, message, sentences};

/// In bytes. A shorter text is not worth a draft, as it is quicker to type again than to find.
const SHORTEST_SET_ASIDE: usize = 8;

impl Document {
    pub(in crate::state) fn type_text(&mut self, text: Rc<str>, is_keystroke: bool, interpretation: &Interpretation) {
        if is_keystroke && self.run.is_none() {
            self.run = Some(TypingRun { undo_group: self.new_undo_group(), has_own_line: false });
        }
        let undo_group = self.run.filter(|_| is_keystroke).map(|run| run.undo_group);
        let mistake = self.work().mistake.as_ref().map(|mistake| mistake.text.clone());
        let typed = self.typed.take();
        let before = mistake.as_deref().or(typed.as_deref()).unwrap_or_else(|| self.text());
        let (is_replaced, is_shorter) = (keeps_little_of(before, &text), text.len() < before.len());
        // Text with a mistake that is written over, rather than mended, stays with its line of work.
        let sets_aside = is_replaced && mistake.is_some() && before.trim().len() >= SHORTEST_SET_ASIDE;
        let is_retyped = std::mem::take(&mut self.is_retyped) || is_replaced;
        let (has_edits, revision) = (self.has_edits_to_lose(), self.revision);
        let fresh_mistake = self.fresh_mistake.take().filter(|fresh| Some(fresh.undo_group) == undo_group);
        self.note_change(&self.puzzle().clone());

        match (interpretation.taken(&text), interpretation.alternatives(self.kind(), &text)) {
            (Ok(reading), alternatives) => {
                if sets_aside {
                    self.start_line(reading.puzzle, UserWork { is_own: true, ..UserWork::default() }, undo_group);
                } else {
                    self.history.work.mistake = None;
                    self.mistakes_settled += u32::from(mistake.is_some());
                    self.take_typed(reading.puzzle, is_retyped, is_keystroke, is_shorter);
                }
                self.show_reading(reading.notes, alternatives);
                self.typed = Some(text);
                if has_edits && self.revision != revision {
                    self.note_replaced_edits();
                }
            }
            (Err(refusal), alternatives) => {
                let undo_group = undo_group.unwrap_or_else(|| self.new_undo_group());
                let earlier = self.work().mistake.clone();
                if sets_aside {
                    self.start_line(self.puzzle().clone(), UserWork::default(), Some(undo_group));
                }
                self.fresh_mistake = fresh_mistake.or(Some(FreshMistake { undo_group, earlier }));
                self.is_edited_since_mistake = Some(has_edits);
                self.is_retyped = is_retyped;
                self.history.work =
                    UserWork { mistake: Some(refusal), alternatives, chosen: None, ..self.work().clone() };
            }
        }
    }

    /// Why the box's text is refused, and what mending it will cost.
    pub fn mistake_message(&self) -> Option<Message> {
        let mut said = vec![self.work().mistake.as_ref()?.fault.to_message()];
        if self.has_edits_to_lose() {
            said.push(message!("Any edits on the board will go when this text is mended."));
        }
        Some(sentences(&said))
    }

    pub(in crate::state) fn note_replaced_edits(&mut self) {
        self.notes.insert(0, message!("The text has replaced any edits on the board. Undo brings them back."));
    }

    fn has_edits_to_lose(&self) -> bool {
        self.work().mistake.is_some() && self.is_edited_since_mistake.unwrap_or(self.work().is_own)
    }

    fn take_typed(&mut self, puzzle: Puzzle, is_retyped: bool, is_keystroke: bool, is_shorter: bool) {
        if !self.differs_from(&puzzle) {
            return;
        }
        let run = self.run.filter(|_| is_keystroke);
        // Deleting may be the start of typing another puzzle, and what is left of one is not worth keeping.
        let starts_line = match run {
            None => true,
            Some(TypingRun { has_own_line: false, .. }) => is_retyped || is_shorter,
            Some(TypingRun { has_own_line: true, .. }) => is_retyped && self.puzzle().size() > 1,
        };
        let undo_group = run.map(|run| run.undo_group);
        if starts_line {
            let UserWork { name, saved_as, .. } = if is_retyped { UserWork::default() } else { self.work().clone() };
            self.start_line(puzzle, UserWork { is_own: true, name, saved_as, ..UserWork::default() }, undo_group);
            self.run = undo_group.map(|undo_group| TypingRun { undo_group, has_own_line: true });
        } else {
            self.change(&mut |history| history.rewrite(puzzle.clone(), undo_group));
        }
    }
}

/// Whether less than half of `old` is left at the two ends of `new`.
fn keeps_little_of(old: &str, new: &str) -> bool {
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (start + end) < old.len()
}
