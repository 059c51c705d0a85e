//! Toads and Frogs as the workbench sees it.

use std::ops::Range;

use fastrand::Rng;
use serde::Serialize;

use super::{Answer, Board, MAX_TEAM, Pad, lessons, text};
use crate::puzzles::edit::Edit;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::puzzles::game::Game;
use crate::puzzles::generate::{Maker, Wish, below, boxed};
use crate::puzzles::registry::{Example, Kind, erased};
use crate::puzzles::values::without;
use crate::puzzles::{Puzzle, reply};
use crate::trace::{Frame, Move};

pub static KIND: Kind = Kind {
    slug: "toads",
    title: "Toads and Frogs",
    short_title: "Toads & Frogs",
    rule: "Swap the teams. Frogs go right and toads go left: slide into a gap, or jump one animal of the other kind.",
    unit: "pad",
    rows: 1,
    own_names: &[],
    resembles: |text| text.contains(['_', '>', '□']) && !text.contains(|digit: char| digit.is_ascii_digit()),
    reader: |text| text::read(text).map(erased),
    examples: &[
        Example { title: "Three a side", text: ">>>_<<<" },
        Example { title: "Unequal teams", text: ">>_<<<<" },
        Example { title: "One frog, many solutions", text: ">_<<<<<" },
        Example { title: "Two gaps", text: ">>>__<<<" },
        Example { title: "Blocked for good", text: ">_>><<_<" },
        Example { title: "Jumping one's own kind", text: ">>>_<<< jump-own-kind" },
        Example { title: "Twelve a side", text: "12+12" },
    ],
    lessons: lessons::ALL,
    maker: Maker {
        sizes: 3..=MAX_TEAM / 25,
        usual_size: 8,
        wishes: &[Wish::Solvable, Wish::Stuck, Wish::OneRoute, Wish::Any],
        draw,
        smallest_first: || Box::new(std::iter::empty()),
        grow: |stage| boxed(Board::standard(stage, stage)),
        growth: "standard boards with equal teams",
        edge_cases: &["_", ">_", "><", "<_>", ">_<", ">><<_", "1+4", "5+2"],
    },
};

/// Shuffles the animals, or for a board that can be solved, plays backwards from the goal.
fn draw(size: usize, wish: Wish, rng: &mut Rng) -> Option<Box<dyn Puzzle>> {
    let gaps = if wish == Wish::OneRoute || size < 6 { 1 } else { 1 + below(2, rng) };
    let frogs = ((size - gaps + below(2, rng)) / 2).max(1);
    let mut board =
        Board::new([vec![Pad::Frog; size - gaps - frogs], vec![Pad::Gap; gaps], vec![Pad::Toad; frogs]].concat())
            .ok()?;
    if matches!(wish, Wish::Stuck | Wish::Any) {
        (1..size).for_each(|index| board.pads.swap(index, below(index + 1, rng)));
        return Some(Box::new(board));
    }
    // Turned round at the goal, the animals walk a solution backwards.
    for _ in 0..size * (1 + below(size, rng)) {
        let moves = board.legal_moves();
        let mut open = moves.iter().copied().cycle().skip(below(moves.len().max(1), rng)).take(moves.len());
        let Some(next) =
            open.find(|&next| board.after(&[next]).deadlock().is_none() && !board.after(&[next]).is_goal())
        else {
            break;
        };
        board.toggle(next);
    }
    boxed(Board::new(board.pads.into_iter().map(Pad::opponent).collect()))
}

impl Puzzle for Board {
    fn kind(&self) -> &'static Kind {
        &KIND
    }

    fn boxed(&self) -> Box<dyn Puzzle> {
        Box::new(self.clone())
    }

    fn cells(&self) -> usize {
        self.pads.len()
    }

    fn value(&self, _: usize, cell: usize) -> i64 {
        self.pads[cell] as i64
    }

    fn setting(&self) -> i64 {
        self.jumps_own_kind.into()
    }

    fn apply(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        let inverse = match edit {
            Edit::Set { row, cell, value } => {
                Edit::Set { row, cell, value: std::mem::replace(&mut self.pads[cell], Pad::of_value(value)) as i64 }
            }
            Edit::Insert { cell, values } => {
                self.pads.insert(cell, Pad::of_value(values[0]));
                Edit::Remove { cell }
            }
            Edit::Remove { cell } => Edit::Insert { cell, values: [self.pads.remove(cell) as i64, 0] },
            Edit::Setting(allowed) => Edit::Setting(std::mem::replace(&mut self.jumps_own_kind, allowed != 0).into()),
        };
        self.check().map(|()| vec![inverse])
    }

    /// Of a standard board, a smaller standard board is the piece worth having.
    fn without(&self, cells: Range<usize>) -> Option<Box<dyn Puzzle>> {
        let animals = (self.pads.len() - cells.len()).checked_sub(1)?;
        match self.standard_teams() {
            Some((frogs, toads)) => boxed(Self::standard(frogs.min(animals / 2), toads.min(animals.div_ceil(2)))),
            None => Some(Box::new(Self { pads: without(&self.pads, cells), ..*self })),
        }
    }

    fn solves_at_once(&self) -> bool {
        self.explains_at_once() || self.standard_teams().is_some()
    }

    fn explains_at_once(&self) -> bool {
        self.pads.len() <= 10
    }

    fn outcome(&self) -> Outcome {
        self.describe()
    }

    fn frame(&self, outcome: &Outcome, step: usize) -> Frame {
        self.playing_frame(&outcome.moves, step)
    }

    fn why(&self) -> Why {
        self.reasons()
    }

    fn inspect(&self, _: usize, cell: usize) -> Insight {
        self.animal_at(cell)
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn data_json(&self) -> String {
        format!(r#"{{"board":"{}","jumpsOwnKind":{}}}"#, self.clone().with_own_kind_jumps(false), self.jumps_own_kind)
    }

    fn solve_json(&self) -> String {
        #[derive(Serialize)]
        struct Reply {
            verdict: &'static str,
            fewest: Option<usize>,
            moves: Vec<Move>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
        }
        reply::json(&match self.solve() {
            Answer::Solvable(moves) => Reply { verdict: "solvable", fewest: Some(moves.len()), moves, reason: None },
            Answer::Stuck => Reply { verdict: "stuck", fewest: None, moves: Vec::new(), reason: None },
            Answer::Unknown(reason) => {
                Reply { verdict: "unknown", fewest: None, moves: Vec::new(), reason: Some(reason.to_string()) }
            }
        })
    }

    fn explain_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Reply {
            solutions: Option<String>,
            positions: Option<String>,
            dead_ends: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<String>,
        }
        let explanation = self.explain();
        let reason = explanation.positions.as_ref().err().map(ToString::to_string);
        reply::json(&Reply {
            solutions: explanation.solutions.ok(),
            positions: explanation.positions.ok(),
            dead_ends: explanation.dead_ends.ok(),
            reason,
        })
    }
}
