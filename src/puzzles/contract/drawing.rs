//! Pictures of boards.

use super::samples::puzzle;
use crate::draw::Node;
use crate::model::Cells;
use crate::puzzles::{KINDS, Still};

fn elements(node: &Node) -> usize {
    1 + node.children.iter().map(elements).sum::<usize>()
}

#[test]
fn every_step_of_every_example_can_be_drawn() {
    for kind in KINDS {
        for puzzle in kind.about().examples.iter().map(|example| kind.built_in(example.text)) {
            let outcome = puzzle.outcome();
            let mut all_marks = vec![puzzle.why().marks, puzzle.unsolved()];
            all_marks.extend((0..=outcome.last_step).map(|step| puzzle.answer_frame(&outcome, step).marks));
            for algorithm in 0..kind.algorithms().len() {
                all_marks.extend((0..40).map(|step| puzzle.frame_at(algorithm, step).marks));
            }
            for marks in all_marks {
                let (picture, part) = puzzle.still(&Still::new(&marks, Some(&outcome)));
                assert!(part.is_none() && elements(&picture.root) > puzzle.size(), "{puzzle}");
            }
        }
    }
}

#[test]
fn only_what_is_in_view_is_drawn() {
    let puzzle = puzzle("jump", &"1,".repeat(200_000));
    let (outcome, marks) = (puzzle.outcome(), puzzle.why().marks);
    let still = Still { first_cell: 100_000, ..Still::new(&marks, Some(&outcome)) };
    let (picture, part) = puzzle.still(&still);
    assert_eq!(part, Some(100_000..100_000 + still.most_columns));
    assert!(elements(&picture.root) < 15 * still.most_columns);
}
