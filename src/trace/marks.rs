//! What a step or an explanation points out on the board. Marks say what a cell is to the
//! argument; how that looks is the picture's business.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// A jump or a slide from one position to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Move {
    /// Where the animal stood.
    pub from: usize,
    /// Where it lands.
    pub to: usize,
}

impl Move {
    pub(crate) fn length(self) -> usize {
        self.from.abs_diff(self.to)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// The moves between the neighbouring positions of a route.
    pub(crate) fn along(route: &[usize]) -> Vec<Self> {
        route.windows(2).map(|pair| Self { from: pair[0], to: pair[1] }).collect()
    }
}

impl From<(usize, usize)> for Move {
    fn from((from, to): (usize, usize)) -> Self {
        Self { from, to }
    }
}

impl From<Move> for (usize, usize) {
    fn from(Move { from, to }: Move) -> Self {
        (from, to)
    }
}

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
    pub fn of_outcome(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }

    /// The role in a word, for those who cannot see its colour.
    pub fn word(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Candidate => "candidate",
            Self::Best => "best",
            Self::Good => "works",
            Self::Bad => "fails",
            Self::Critical => "critical",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub cells: Range<usize>,
    pub role: Role,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub frog: Option<usize>,
    /// The cell that the view keeps in sight while it follows the player.
    pub focus: Option<usize>,
    /// Where the frog falls in.
    pub splash: Option<usize>,
    /// The last cell before a wall that nothing passes.
    pub wall: Option<usize>,
    /// Jumps from left to right, of which the first `travelled` have been made.
    pub route: Rc<[Move]>,
    pub travelled: usize,
    pub hops: Vec<(Move, Role)>,
    /// Later spans lie on top of earlier ones.
    pub spans: Vec<Span>,
    /// New values that a repair proposes, by rising cell.
    pub proposed: Vec<(usize, i64)>,
    /// A row, and the cell from which it is slid one place to the right.
    pub slid: Option<(usize, usize)>,
    /// The cells' values after the moves so far, where moves change them.
    pub position: Option<Vec<u8>>,
}

impl Marks {
    /// The frog after the first `travelled` jumps of `route`.
    pub fn on_route(route: Rc<[Move]>, travelled: usize) -> Self {
        let frog = Some(route[..travelled].last().map_or(0, |last| last.to));
        Self { frog, focus: frog, route, travelled, ..Self::default() }
    }

    pub fn mark(&mut self, cells: Range<usize>, role: Role) {
        self.spans.push(Span { cells, role });
    }

    /// Marks rising `cells`, joining neighbours into one span.
    pub fn mark_each(&mut self, cells: &[usize], role: Role) {
        for run in cells.chunk_by(|left, right| left + 1 == *right) {
            self.mark(run[0]..run[0] + run.len(), role);
        }
    }

    pub fn proposed_at(&self, cell: usize) -> Option<i64> {
        let found = self.proposed.binary_search_by_key(&cell, |&(at, _)| at);
        found.ok().map(|index| self.proposed[index].1)
    }
}
