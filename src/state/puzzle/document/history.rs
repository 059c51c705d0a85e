//! A puzzle, and the ways back and forward through its changes.

use std::rc::Rc;

use super::work::{Moved, Refusal, UserWork};
use crate::model::edited;
use crate::puzzles::{AnyEdit, Puzzle};
use crate::words::Message;

pub(super) const MOST_CHANGES: usize = 500;
/// Whole puzzles in the history may hold this many values together: about 64 MB.
pub(super) const MOST_VALUES: usize = 8_000_000;

/// Changes in a row that carry the same undo group, such as one drag, are undone as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UndoGroup(u32);

/// The way back from a change, or forward again, and the work that is taken up there.
#[derive(Clone)]
struct Step {
    change: Change,
    work: UserWork,
    moved: Moved,
}

#[derive(Clone)]
enum Change {
    Edits(Rc<[AnyEdit]>),
    Replace(Puzzle),
}

#[derive(Clone)]
pub struct History {
    puzzle: Puzzle,
    pub work: UserWork,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// What could be redone before the latest change, in case its undo group is abandoned.
    cut_off: Vec<Step>,
    /// The undo group that made the latest change.
    open_undo_group: Option<UndoGroup>,
    undo_groups: u32,
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            work: UserWork::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            cut_off: Vec::new(),
            open_undo_group: None,
            undo_groups: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn new_undo_group(&mut self) -> UndoGroup {
        self.undo_groups += 1;
        UndoGroup(self.undo_groups)
    }

    pub fn edit(&mut self, edits: &[AnyEdit], undo_group: Option<UndoGroup>) -> Result<(), Message> {
        let (puzzle, inverse) = edited(&self.puzzle, edits)?;
        self.puzzle = puzzle;
        let work = self.carry_on();
        let back = match self.take_continued(undo_group) {
            Some(Step { change: Change::Edits(earlier), work, .. }) => {
                Step::new(Change::Edits([&inverse[..], &earlier].concat().into()), work)
            }
            Some(whole) => whole,
            None => Step::new(Change::Edits(inverse.into()), work),
        };
        self.record(back, undo_group);
        Ok(())
    }

    /// Like [`Self::edit`], but in place of what the undo group has done so far. Dragging a river
    /// narrower and wider again then costs no stones.
    pub fn revise(&mut self, edits: &[AnyEdit], undo_group: UndoGroup) -> Result<(), Message> {
        let mut revised = self.clone();
        revised.abandon(undo_group);
        revised.edit(edits, Some(undo_group))?;
        *self = revised;
        Ok(())
    }

    /// Takes back what `undo_group` has done, as if it never had.
    pub fn abandon(&mut self, undo_group: UndoGroup) {
        if let Some(back) = self.take_continued(Some(undo_group)) {
            let was_own = back.work.is_own;
            self.follow(back);
            self.work.is_own = was_own;
            self.redo = std::mem::take(&mut self.cut_off);
        }
    }

    /// Replaces the puzzle as an edit would, in the same line of work.
    pub fn rewrite(&mut self, puzzle: Puzzle, undo_group: Option<UndoGroup>) {
        let work = self.carry_on();
        self.put(puzzle, work, undo_group);
    }

    pub fn replace(&mut self, puzzle: Puzzle, work: UserWork, undo_group: Option<UndoGroup>) {
        let left = std::mem::replace(&mut self.work, work);
        self.put(puzzle, left, undo_group);
    }

    /// An edit ends the game, and leaves the text box alone. Returns the work for its Undo.
    fn carry_on(&mut self) -> UserWork {
        let before = UserWork { mistake: None, ..self.work.clone() };
        self.work.played = Rc::default();
        self.work.solved_from = None;
        self.work.game = Rc::default();
        self.work.is_own = true;
        self.work.chosen = None;
        before
    }

    fn put(&mut self, puzzle: Puzzle, left: UserWork, undo_group: Option<UndoGroup>) {
        let mut before = Step::new(Change::Replace(std::mem::replace(&mut self.puzzle, puzzle)), left);
        before.moved.code = before.work.code != self.work.code;
        let back = self.take_continued(undo_group).unwrap_or(before);
        self.record(back, undo_group);
    }

    pub fn undo(&mut self) {
        let forward = self.undo.pop().and_then(|back| self.follow(back));
        self.redo.extend(forward);
    }

    /// Takes back the typing of the refused text, and whatever its `undo_group` did on the way there.
    pub fn undo_mistake(&mut self, undo_group: UndoGroup, earlier: Option<Refusal>) {
        let mut back = self.take_continued(Some(undo_group)).unwrap_or_else(|| {
            let work = UserWork { mistake: earlier, alternatives: None, ..self.work.clone() };
            Step::new(Change::Replace(self.puzzle.clone()), work)
        });
        back.moved.mistake = true;
        self.record(back, None);
        self.undo();
    }

    pub fn forget_redo(&mut self) {
        self.redo.clear();
    }

    pub fn redo(&mut self) {
        let back = self.redo.pop().and_then(|forward| self.follow(forward));
        self.undo.extend(back);
    }

    /// Takes `step`, and returns its opposite.
    fn follow(&mut self, step: Step) -> Option<Step> {
        self.open_undo_group = None;
        let change = match step.change {
            Change::Replace(puzzle) => Change::Replace(std::mem::replace(&mut self.puzzle, puzzle)),
            Change::Edits(edits) => {
                let (puzzle, inverse) = edited(&self.puzzle, &edits).ok()?;
                self.puzzle = puzzle;
                Change::Edits(inverse.into())
            }
        };
        Some(Step { change, work: self.work.exchange(step.work, step.moved), moved: step.moved })
    }

    fn take_continued(&mut self, undo_group: Option<UndoGroup>) -> Option<Step> {
        if undo_group.is_some() && undo_group == self.open_undo_group { self.undo.pop() } else { None }
    }

    fn record(&mut self, mut back: Step, undo_group: Option<UndoGroup>) {
        Rc::make_mut(&mut back.work.game).redo.clear();
        self.undo.push(back);
        if undo_group.is_none() || undo_group != self.open_undo_group {
            self.cut_off = std::mem::take(&mut self.redo);
        }
        self.open_undo_group = undo_group;
        let mut values: usize = self.undo.iter().map(Step::values).sum();
        while self.undo.len() > MOST_CHANGES || values > MOST_VALUES && self.undo.len() > 1 {
            values -= self.undo.remove(0).values();
        }
    }
}

impl Step {
    fn new(change: Change, work: UserWork) -> Self {
        Self { change, moved: Moved { mistake: work.text_to_mend().is_some(), code: false }, work }
    }

    /// About how much memory it takes, in values.
    fn values(&self) -> usize {
        let texts = self
            .work
            .text_to_mend()
            .into_iter()
            .chain(self.work.alternatives.as_ref().map(|alternatives| &alternatives.source));
        let of_texts = texts.map(|text| text.len() / 8).sum::<usize>();
        let of_game = 2 * self.work.played.len() + self.work.game.values();
        match &self.change {
            Change::Edits(edits) => of_game + 3 * edits.len(),
            Change::Replace(puzzle) => of_game + of_texts + puzzle.size() * puzzle.rows(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Edit, Place};
    use crate::puzzles::Kind;
    use crate::state::puzzle::tools::number_edits;

    fn river(text: &str) -> Puzzle {
        Kind::named("river").unwrap().built_in(text)
    }

    fn stone(cell: usize) -> [AnyEdit; 1] {
        [Edit::Set(Place { row: 0, cell }, 1)]
    }

    #[test]
    fn one_group_is_one_undo() {
        let mut history = History::new(river("[0,1,3,6]"));
        let [first, second] = [history.new_undo_group(), history.new_undo_group()];
        for (cell, undo_group) in [(2, first), (4, second), (5, second)] {
            history.edit(&stone(cell), Some(undo_group)).unwrap();
        }
        history.undo();
        assert_eq!(history.puzzle().to_string(), "[0,1,2,3,6]");
        history.redo();
        assert_eq!((history.puzzle().size(), history.can_redo()), (7, false));
    }

    #[test]
    fn a_revised_group_gives_back_what_it_took() {
        let mut history = History::new(river("[0,1,3,6]"));
        let drag = history.new_undo_group();
        for end in [2, 0, 7] {
            let edits = number_edits(history.puzzle(), 0, &|_| end);
            assert_eq!(history.revise(&edits, drag).is_ok(), end > 0);
        }
        assert_eq!(history.puzzle().to_string(), "stones = [0,1,3,6], end = 7");
        history.undo();
        assert!(!history.can_undo());
    }

    #[test]
    fn the_history_is_bounded() {
        let mut history = History::new(river("[0,1,3,6]"));
        let large = river(&"1 ".repeat(100_000));
        for _ in 0..200 {
            history.rewrite(large.clone(), None);
        }
        assert_eq!(history.undo.len(), 80);
        for _ in 0..600 {
            history.edit(&stone(2), None).unwrap();
        }
        assert_eq!(history.undo.len(), MOST_CHANGES);
    }
}
