//! Every position that can be reached, visited once.
//!
//! Animals only move forward, by one pad or two. So positions are taken in order of the distance
//! covered: by then every way into one is known, and only three such layers are alive at a time.

use indexmap::IndexMap;
use num_bigint::BigUint;

use super::rules::{Board, Pad, over_budget};
use crate::model::{Figure, Move, progress};

/// A board's counts, in decimal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How many sequences of moves solve it.
    pub solutions: Figure<String>,
    /// How many positions can be reached, the start included.
    pub positions: Figure<String>,
    /// How many of those, the goal aside, have no move.
    pub dead_ends: Figure<String>,
}

#[derive(Default)]
pub(super) struct Census {
    pub solution: Option<Vec<Move>>,
    solutions: BigUint,
    positions: usize,
    dead_ends: usize,
}

/// The ways into one position.
struct Ways {
    count: BigUint,
    fewest: usize,
    /// On a shortest way, the number of the position before and the move from it.
    from: Option<(usize, Move)>,
}

impl Board {
    /// Counts solutions, positions and dead ends.
    pub fn explain(&self) -> Explanation {
        let census = self.explore(self.position_budget());
        let figure = |pick: fn(&Census) -> String| census.as_ref().map(pick).map_err(Clone::clone);
        Explanation {
            solutions: figure(|census| census.solutions.to_string())
                .or_else(|reason| self.standard_solutions().ok_or(reason)),
            positions: figure(|census| census.positions.to_string()),
            dead_ends: figure(|census| census.dead_ends.to_string()),
        }
    }

    /// A standard board has two solutions, unless one animal is alone: then a Fibonacci number.
    pub(super) fn standard_solutions(&self) -> Option<String> {
        let count = match self.standard_teams()? {
            (0, _) | (_, 0) => 1_u32.into(),
            (1, others) | (others, 1) => {
                let mut before = BigUint::from(1_u32);
                let mut last = before.clone();
                for _ in 0..others {
                    before += &last;
                    std::mem::swap(&mut before, &mut last);
                }
                last
            }
            _ => 2_u32.into(),
        };
        Some(BigUint::to_string(&count))
    }

    pub(super) fn explore(&self, budget: usize) -> Figure<Census> {
        let mut census = Census::default();
        let mut trail = Vec::new();
        let mut layers: [IndexMap<Box<[u8]>, Ways>; 3] = Default::default();
        layers[0].insert(self.key(), Ways { count: 1_u32.into(), fewest: 0, from: None });
        let mut board = self.clone();
        let mut found = 1;
        while layers.iter().any(|layer| !layer.is_empty()) {
            for (key, ways) in std::mem::take(&mut layers[0]) {
                progress::report(trail.len(), budget);
                board.unpack(&key);
                trail.push(ways.from);
                let moves = board.legal_moves();
                for &next in &moves {
                    board.toggle(next);
                    let onward = layers[next.length()].entry(board.key()).or_insert(Ways {
                        count: BigUint::ZERO,
                        fewest: usize::MAX,
                        from: None,
                    });
                    board.toggle(next);
                    found += usize::from(onward.from.is_none());
                    onward.count += &ways.count;
                    if ways.fewest + 1 < onward.fewest {
                        onward.fewest = ways.fewest + 1;
                        onward.from = Some((trail.len() - 1, next));
                    }
                }
                if found > budget {
                    return Err(over_budget(budget));
                } else if moves.is_empty() && board.is_goal() {
                    let backwards: Vec<_> = std::iter::successors(ways.from, |&(before, _)| trail[before]).collect();
                    census.solution = Some(backwards.into_iter().rev().map(|(_, played)| played).collect());
                    census.solutions = ways.count;
                } else {
                    census.dead_ends += usize::from(moves.is_empty());
                }
            }
            layers.rotate_left(1);
        }
        Ok(Census { positions: found, ..census })
    }

    /// The inverse of [`Board::key`].
    fn unpack(&mut self, key: &[u8]) {
        for (four, &bits) in self.pads.chunks_mut(4).zip(key) {
            for (place, pad) in four.iter_mut().rev().enumerate() {
                *pad = [Pad::Gap, Pad::Frog, Pad::Toad, Pad::Gap][usize::from(bits >> (2 * place) & 3)];
            }
        }
    }
}
