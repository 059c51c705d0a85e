//! How each puzzle's board looks.

mod jump;
mod river;
mod sensor;
mod subarray;
mod toads;

use std::ops::Range;

use super::scene::{CELL, Scene};
use super::{Node, Picture};
use crate::puzzles::Puzzle;
use crate::puzzles::findings::Outcome;
use crate::puzzles::registry::Kind;
use crate::trace::Marks;
use crate::workbench::axis::Axis;

static LOOKS: [&Look; 5] = [&river::LOOK, &jump::LOOK, &subarray::LOOK, &sensor::LOOK, &toads::LOOK];

/// The most columns in a picture for a file or for paper.
const MOST_COLUMNS: usize = 120;

/// How a cell is edited.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// It is on or off, and a drag paints its neighbours alike.
    Paint,
    /// Each press gives it the next of this many values.
    Cycle(i64),
    Number {
        may_be_negative: bool,
    },
}

pub struct Look {
    slug: &'static str,
    /// By whether the board is editable.
    pub height: fn(bool) -> i32,
    /// From where to where each row's cells can be pressed, by whether the board is editable.
    pub rows: fn(bool) -> &'static [Range<i32>],
    /// The space before the first column and after the last.
    pub margin: i32,
    pub control: Control,
    /// The cells that hold something, if long stretches without any are to be folded. Such a board
    /// has a far bank that sets its width, and keeps to the left.
    pub occupied: Option<fn(&dyn Puzzle) -> &[usize]>,
    /// The puzzle's setting, where the picture does not show it.
    pub setting_in_words: fn(i64) -> String,
    pub draw: fn(&Scene) -> Vec<Node>,
    /// What a screen reader says of the cell at a row and a position.
    pub describe: fn(&Scene, usize, usize) -> String,
}

impl Look {
    pub fn of(kind: &Kind) -> &'static Self {
        LOOKS.into_iter().find(|look| look.slug == kind.slug).expect("a test draws every kind")
    }

    /// The axis for `puzzle`, with `pins` and whatever `marks` proposes kept out of the folds.
    pub fn axis(&self, puzzle: &dyn Puzzle, marks: &Marks, pins: &[usize]) -> Axis {
        let Some(occupied) = self.occupied else { return Axis::plain(puzzle.cells()) };
        let marked = marks
            .proposed
            .iter()
            .map(|&(cell, _)| cell)
            .chain(marks.hops.iter().map(|(hop, _)| hop.to))
            .chain(marks.splash);
        Axis::folded(puzzle.cells(), occupied(puzzle), &marked.chain(pins.iter().copied()).collect::<Vec<_>>())
    }

    pub fn width(&self, columns: usize) -> i64 {
        columns as i64 * i64::from(CELL) + 2 * i64::from(self.margin)
    }

    /// A still picture of the board from the cell `first`, and the cells it shows if that is not all.
    pub fn still(
        &self,
        puzzle: &dyn Puzzle,
        outcome: Option<&Outcome>,
        marks: &Marks,
        first: usize,
    ) -> (Picture, Option<Range<usize>>) {
        self.still_of(MOST_COLUMNS, puzzle, outcome, marks, first)
    }

    /// [`Self::still`], of at most `columns` columns.
    pub fn still_of(
        &self,
        columns: usize,
        puzzle: &dyn Puzzle,
        outcome: Option<&Outcome>,
        marks: &Marks,
        first: usize,
    ) -> (Picture, Option<Range<usize>>) {
        let axis = self.axis(puzzle, marks, &[]);
        let columns = axis.columns.min(columns);
        let start = axis.column_of(first).min(axis.columns - columns);
        let (origin, width) = (i64::from(self.margin) - start as i64 * i64::from(CELL), self.width(columns) as i32);
        let scene = Scene {
            puzzle,
            outcome,
            marks,
            axis: &axis,
            origin,
            width,
            pointed: None,
            motion: None,
            is_editable: false,
        };
        let shown = axis.at(start).cells().start..axis.at(start + columns - 1).cells().end;
        (
            Picture { width, height: (self.height)(false), root: Node::group("", (self.draw)(&scene)) },
            (columns < axis.columns).then_some(shown),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::registry::{KINDS, kind};

    fn elements(node: &Node) -> usize {
        1 + node.children.iter().map(elements).sum::<usize>()
    }

    #[test]
    fn every_step_of_every_example_can_be_drawn() {
        for puzzle in KINDS
            .into_iter()
            .flat_map(|kind| kind.examples.iter().map(|example| kind.read(example.text).unwrap().puzzle))
        {
            let outcome = puzzle.outcome();
            let steps = (0..=puzzle.last_step(&outcome)).map(|step| puzzle.frame(&outcome, step).marks);
            let lessons =
                puzzle.kind().lessons.iter().flat_map(|lesson| (0..40).map(|step| lesson.frame(&*puzzle, step).marks));
            for marks in steps.chain(lessons).chain([puzzle.why().marks]) {
                let (picture, part) = Look::of(puzzle.kind()).still(&*puzzle, Some(&outcome), &marks, 0);
                assert!(part.is_none() && elements(&picture.root) > puzzle.size(), "{puzzle}");
            }
        }
    }

    #[test]
    fn only_what_is_in_view_is_drawn() {
        let puzzle = kind("jump").unwrap().read(&"1,".repeat(200_000)).unwrap().puzzle;
        let (picture, part) =
            Look::of(puzzle.kind()).still(&*puzzle, Some(&puzzle.outcome()), &puzzle.why().marks, 100_000);
        assert_eq!(part, Some(100_000..100_000 + MOST_COLUMNS));
        assert!(elements(&picture.root) < 15 * MOST_COLUMNS);
    }
}
