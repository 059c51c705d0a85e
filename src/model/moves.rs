//! A move.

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

    /// Where a route from 0 has come to after `moves`.
    pub(crate) fn end_of(moves: &[Self]) -> usize {
        moves.last().map_or(0, |last| last.to)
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
