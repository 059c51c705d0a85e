//! A puzzle and its history.

use std::rc::Rc;

use crate::puzzles::Puzzle;
use crate::puzzles::edit::{Edit, edited};

const MOST_CHANGES: usize = 500;
/// Whole puzzles in the history may hold this many values together: about 64 MB.
const MOST_VALUES: usize = 8_000_000;

/// Changes in a row that carry the same gesture, such as one drag, are undone as one.
pub type Gesture = Option<u32>;

/// The way back from a change, or forward again.
#[derive(Clone)]
enum Change {
    Edits(Rc<[Edit]>),
    Replace(Rc<dyn Puzzle>),
}

#[derive(Clone)]
pub struct Document {
    puzzle: Rc<dyn Puzzle>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    gesture: Gesture,
}

impl Document {
    pub fn new(puzzle: Rc<dyn Puzzle>) -> Self {
        Self { puzzle, undo: Vec::new(), redo: Vec::new(), gesture: None }
    }

    pub fn puzzle(&self) -> &Rc<dyn Puzzle> {
        &self.puzzle
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn edit(&mut self, edits: &[Edit], gesture: Gesture) -> Result<(), String> {
        let (puzzle, inverse) = edited(&*self.puzzle, edits)?;
        self.puzzle = puzzle.into();
        let back = match self.take_continued(gesture) {
            Some(Change::Edits(earlier)) => Change::Edits([&inverse[..], &earlier].concat().into()),
            Some(whole) => whole,
            None => Change::Edits(inverse.into()),
        };
        self.record(back, gesture);
        Ok(())
    }

    /// Like [`Self::edit`], but in place of what the gesture has done so far. Dragging a river
    /// narrower and wider again then costs no stones.
    pub fn revise(&mut self, edits: &[Edit], gesture: Gesture) -> Result<(), String> {
        let mut revised = self.clone();
        if let Some(back) = revised.take_continued(gesture) {
            revised.follow(back);
        }
        revised.edit(edits, gesture)?;
        *self = revised;
        Ok(())
    }

    pub fn replace(&mut self, puzzle: Rc<dyn Puzzle>, gesture: Gesture) {
        let before = Change::Replace(std::mem::replace(&mut self.puzzle, puzzle));
        let is_continued = matches!(self.undo.last(), Some(Change::Replace(_)));
        let back = self.take_continued(gesture.filter(|_| is_continued)).unwrap_or(before);
        self.record(back, gesture);
    }

    pub fn undo(&mut self) {
        let forward = self.undo.pop().and_then(|back| self.follow(back));
        self.redo.extend(forward);
    }

    pub fn redo(&mut self) {
        let back = self.redo.pop().and_then(|forward| self.follow(forward));
        self.undo.extend(back);
    }

    /// Makes `change`, and returns its opposite.
    fn follow(&mut self, change: Change) -> Option<Change> {
        self.gesture = None;
        match change {
            Change::Replace(puzzle) => Some(Change::Replace(std::mem::replace(&mut self.puzzle, puzzle))),
            Change::Edits(edits) => {
                let (puzzle, inverse) = edited(&*self.puzzle, &edits).ok()?;
                self.puzzle = puzzle.into();
                Some(Change::Edits(inverse.into()))
            }
        }
    }

    fn take_continued(&mut self, gesture: Gesture) -> Option<Change> {
        self.undo.pop_if(|_| gesture.is_some() && gesture == self.gesture)
    }

    fn record(&mut self, back: Change, gesture: Gesture) {
        self.undo.push(back);
        self.redo.clear();
        self.gesture = gesture;
        let mut values = 0;
        let fitting = self.undo.iter().rev().take(MOST_CHANGES).take_while(|change| {
            values += match change {
                Change::Edits(edits) => 3 * edits.len(),
                Change::Replace(puzzle) => puzzle.size() * puzzle.kind().rows,
            };
            values <= MOST_VALUES
        });
        let forgotten = self.undo.len() - fitting.count().max(1);
        self.undo.drain(..forgotten);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::river::River;

    fn document() -> Document {
        Document::new(Rc::new("[0,1,3,6]".parse::<River>().unwrap()))
    }

    fn stone(cell: usize) -> [Edit; 1] {
        [Edit::Set { row: 0, cell, value: 1 }]
    }

    #[test]
    fn one_gesture_is_one_undo() {
        let mut document = document();
        for (cell, gesture) in [(2, Some(1)), (4, Some(2)), (5, Some(2))] {
            document.edit(&stone(cell), gesture).unwrap();
        }
        document.undo();
        assert_eq!(document.puzzle().to_string(), "[0,1,2,3,6]");
        document.redo();
        assert_eq!((document.puzzle().size(), document.can_redo()), (7, false));
    }

    #[test]
    fn a_revised_gesture_gives_back_what_it_took() {
        let mut document = document();
        for end in [2, 0, 7] {
            assert_eq!(document.revise(&[Edit::Setting(end)], Some(1)).is_ok(), end > 0);
        }
        assert_eq!(document.puzzle().to_string(), "stones = [0,1,3,6], end = 7");
        document.undo();
        assert!(!document.can_undo());
    }

    #[test]
    fn the_history_is_bounded() {
        let mut document = document();
        let large = Rc::new(River::new((0..100_000).collect(), 100_000).unwrap());
        (0..200).for_each(|_| document.replace(large.clone(), None));
        assert_eq!(document.undo.len(), 80);
        (0..600).for_each(|_| document.edit(&stone(2), None).unwrap());
        assert_eq!(document.undo.len(), MOST_CHANGES);
    }
}
