//! Searches for small inputs on which a tempting strategy fails.

use super::edit::{Edit, edited};
use super::lesson::Lesson;
use super::registry::Kind;
use super::{Puzzle, progress};

/// How many cells shrinking may look at, over all its candidates.
const SHRINK_BUDGET: usize = 60_000_000;

/// A shortest input on which `lesson` fails, by trying every tiny one in order.
pub fn smallest(kind: &Kind, lesson: &dyn Lesson) -> Option<Box<dyn Puzzle>> {
    (kind.maker.smallest_first)().find(|puzzle| lesson.fails_on(&**puzzle))
}

pub struct Shrunk {
    pub puzzle: Box<dyn Puzzle>,
    /// Whether nothing more can go, as opposed to the budget having run out.
    pub is_minimal: bool,
}

/// Cuts stretches out of `puzzle` and lowers its values for as long as `lesson` still fails.
pub fn shrink(puzzle: &dyn Puzzle, lesson: &dyn Lesson) -> Shrunk {
    let mut shrinker = Shrinker { puzzle: puzzle.boxed(), lesson, spent: 0 };
    while shrinker.cut_stretches() | shrinker.simplify_cells() {}
    Shrunk { is_minimal: shrinker.has_budget(), puzzle: shrinker.puzzle }
}

struct Shrinker<'a> {
    puzzle: Box<dyn Puzzle>,
    lesson: &'a dyn Lesson,
    spent: usize,
}

impl Shrinker<'_> {
    fn has_budget(&self) -> bool {
        self.spent < SHRINK_BUDGET
    }

    /// Goes on from `candidate` if the lesson fails on it too.
    fn accept(&mut self, candidate: Option<Box<dyn Puzzle>>) -> bool {
        // A round cost keeps `spent` on the multiples that get reported.
        self.spent += (self.puzzle.size() + 100).next_power_of_two();
        progress::report(self.spent, SHRINK_BUDGET);
        candidate.filter(|candidate| self.lesson.fails_on(&**candidate)).map(|failing| self.puzzle = failing).is_some()
    }

    /// Tries halves, then quarters, and so on down to single units, from the right.
    fn cut_stretches(&mut self) -> bool {
        let mut changed = false;
        let mut length = self.puzzle.size().next_power_of_two() / 2;
        while length > 0 {
            let mut end = self.puzzle.size();
            while end > 0 && self.has_budget() {
                let start = end.saturating_sub(length);
                let first_cell = start.checked_sub(1).map_or(0, |before| self.puzzle.cell_of(before) + 1);
                changed |= self.accept(self.puzzle.without(first_cell..self.puzzle.cell_of(end - 1) + 1));
                end = start;
            }
            length /= 2;
        }
        changed
    }

    /// Tries each cell gone, and each value and the setting nearer to zero.
    fn simplify_cells(&mut self) -> bool {
        let mut changed = false;
        for cell in (0..self.puzzle.cells()).rev() {
            if !self.has_budget() {
                return false;
            }
            if self.accept(self.puzzle.without(cell..cell + 1)) {
                changed = true;
                continue;
            }
            for row in 0..self.puzzle.kind().rows {
                changed |= self.lower(self.puzzle.value(row, cell), &|value| Edit::Set { row, cell, value });
            }
        }
        changed | self.lower(self.puzzle.setting(), &Edit::Setting)
    }

    fn lower(&mut self, value: i64, edit: &dyn Fn(i64) -> Edit) -> bool {
        let mut nearer =
            [0, value.signum(), value / 2, value - value.signum()].into_iter().filter(|&nearer| nearer != value);
        nearer.any(|nearer| self.accept(edited(&*self.puzzle, &[edit(nearer)]).ok().map(|(puzzle, _)| puzzle)))
    }
}
