//! What is pointed out on a board. Marks say what a cell is to the argument; how that looks is the
//! drawing's business.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::sealed::{Sealable, Sealed};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// Being looked at now.
    Current,
    /// Within reach, or otherwise in the running.
    Candidate,
    /// The best so far, or the winner.
    Best,
    Good,
    Bad,
    /// Used by every route.
    Critical,
}

impl Role {
    pub fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }

    /// For those who cannot see its colour.
    pub fn spoken(self) -> Message {
        match self {
            Self::Current => message!("current"),
            Self::Candidate => message!("candidate"),
            Self::Best => message!("best"),
            Self::Good => message!("works"),
            Self::Bad => message!("fails"),
            Self::Critical => message!("critical"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub cells: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Marks {
    /// The cell that the view keeps in sight while it follows the player.
    pub focus: Option<usize>,
    /// Later spans lie on top of earlier ones.
    pub spans: Vec<Span>,
    pub hops: Vec<(Move, Role)>,
    /// Moves from left to right, of which the first `travelled` have been made.
    pub route: Rc<[Move]>,
    pub travelled: usize,
    /// New values that a repair proposes, by rising cell.
    pub proposed: Vec<(usize, i64)>,
    /// Whatever else the puzzle tells its own drawing, such as where its animals are.
    pub pose: Sealed,
}

impl Marks {
    pub fn focus(&mut self, cell: usize) -> &mut Self {
        self.focus = Some(cell);
        self
    }

    pub fn cell(&mut self, cell: usize, role: Role) -> &mut Self {
        self.cells(cell..cell + 1, role)
    }

    pub fn cells(&mut self, cells: Range<usize>, role: Role) -> &mut Self {
        self.spans.push(Span { cells, role });
        self
    }

    /// Marks rising `cells`, joining neighbours into one span.
    pub fn each_cell(&mut self, cells: &[usize], role: Role) {
        for run in cells.chunk_by(|left, right| left + 1 == *right) {
            self.cells(run[0]..run[0] + run.len(), role);
        }
    }

    pub fn hop(&mut self, from: usize, to: usize, role: Role) -> &mut Self {
        self.hops.push((Move { from, to }, role));
        self
    }

    /// A route whose moves have all been made.
    pub fn trail(&mut self, moves: &[Move]) -> &mut Self {
        self.route(moves.into(), moves.len())
    }

    pub fn route(&mut self, moves: Rc<[Move]>, travelled: usize) -> &mut Self {
        self.route = moves;
        self.travelled = travelled;
        self
    }

    pub fn pose(&mut self, pose: impl Sealable) -> &mut Self {
        self.pose = Sealed::new(pose);
        self
    }

    pub fn proposed_at(&self, cell: usize) -> Option<i64> {
        let found = self.proposed.binary_search_by_key(&cell, |&(at, _)| at);
        found.ok().map(|index| self.proposed[index].1)
    }
}
