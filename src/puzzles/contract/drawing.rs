//! Pictures of boards.

use super::samples::puzzle;
use crate::draw::Node;
use crate::model::Cells;
use crate::model::Mark;
use crate::puzzles::{KINDS, Kind, Still};

fn elements(node: &Node) -> usize {
    1 + node.children.iter().map(elements).sum::<usize>()
}

#[test]
fn every_step_of_every_example_can_be_drawn() {
    for kind in Kind::all() {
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
    assert!(elements(&picture.root) < 20 * still.most_columns);
}

#[test]
fn every_mark_of_every_frame_is_in_the_legend() {
    for kind in KINDS {
        for puzzle in kind.about().examples.iter().map(|example| kind.built_in(example.text)) {
            let lessons = (0..kind.algorithms().len()).flat_map(|algorithm| (0..40).map(move |step| (algorithm, step)));
            let frames = lessons.map(|(algorithm, step)| puzzle.frame_at(algorithm, step).marks);
            for marks in frames.chain([puzzle.why().marks]) {
                let legend = puzzle.legend(&marks, None);
                let is_explained =
                    |mark| legend.iter().any(|line| line.mark == mark && !line.says.english().is_empty());
                assert!(marks.spans.iter().all(|span| span.cells.is_empty() || is_explained(Mark::Cell(span.role))));
                assert!(marks.hops.iter().all(|(hop, role)| hop.from == hop.to || is_explained(Mark::Hop(*role))));
                assert!(legend.iter().all(|line| is_explained(line.mark)), "{puzzle}");
            }
        }
    }
}
