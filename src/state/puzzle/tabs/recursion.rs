//! A recursive lesson's calls: a tree, or with a memo a graph into which that tree folds.

use std::rc::Rc;

use crate::draw::Picture;
use crate::draw::folding::Folding;
use crate::puzzles::Puzzle;
use crate::state::shared::call_tree::CallTree;
use crate::trace::{Call, MOST_CALLS, Recorder, Technique};

/// A graph of more calls is a tangle, and a tree can at least be walked.
const MOST_FOLDED: usize = 400;
const MOST_STEPS: usize = 400_000;
pub const PLAIN: &str = "recursion";
pub const MEMO: &str = "memo";

pub struct Recursion {
    pub shape: Shape,
    /// Whether there are more calls than are drawn.
    pub is_cut: bool,
}

pub enum Shape {
    Tree(CallTree),
    Graph { folding: Folding, unfolded: Vec<Call>, picture: Option<Rc<Picture>> },
}

fn calls_of(puzzle: &Puzzle, algorithm: usize) -> Option<(Vec<Call>, bool)> {
    let mut recorder = Recorder::calls().within(MOST_STEPS);
    let is_cut = puzzle.run(algorithm, &mut recorder).is_err();
    Some((recorder.calls?.calls, is_cut))
}

impl Recursion {
    pub const MOST_CALLS: usize = MOST_CALLS;

    /// `None` for an algorithm that makes no calls. If the memo `is_new`, the tree is seen to fold.
    /// A tree takes over the window of the `earlier` one, whose place on the page it takes.
    pub fn of(puzzle: &Puzzle, algorithm: usize, is_new: bool, earlier: Option<Self>) -> Option<Self> {
        let description = puzzle.kind().algorithms()[algorithm].description();
        if !matches!(description.method.technique, Technique::Recursion | Technique::Memo) {
            return None;
        }
        let (calls, is_cut) = calls_of(puzzle, algorithm)?;
        if description.id != MEMO || !(1..=MOST_FOLDED).contains(&calls.len()) {
            let mut tree = CallTree::new(&calls)?;
            if let Some(Self { shape: Shape::Tree(earlier), .. }) = earlier {
                tree.window = earlier.window;
                tree.window.follows = true;
            }
            return Some(Self { shape: Shape::Tree(tree), is_cut });
        }
        let plain = puzzle.kind().algorithm_index(PLAIN).filter(|_| is_new);
        let (mut unfolded, _) = plain.and_then(|plain| calls_of(puzzle, plain)).unwrap_or_default();
        unfolded.truncate(MOST_FOLDED);
        Some(Self { shape: Shape::Graph { folding: Folding::new(calls), unfolded, picture: None }, is_cut })
    }

    pub fn show(&mut self, step: usize, is_lined_up: bool) {
        match &mut self.shape {
            Shape::Tree(tree) => tree.show(step),
            Shape::Graph { folding, unfolded, picture } => {
                *picture = Some(folding.picture(step, is_lined_up, unfolded).into())
            }
        }
    }
}
