//! Every position that can be reached, visited once.
//!
//! Animals only move forward, by one pad or two. So positions are taken in order of the distance
//! covered: by then every way into one is known, and only three such layers are alive at a time.

use num_bigint::BigUint;

use super::positions::{Key, Positions};
use super::rules::{Board, over_budget};
use crate::model::{Figure, Move, OverBudget, progress};
use crate::words::message;

/// The counts of the ways into the positions that are alive may fill this many bits.
const MOST_BITS: u64 = 8 << 23;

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
#[derive(Default)]
struct Ways {
    count: BigUint,
    /// The moves on a shortest way, or 0 if none is known.
    fewest: u32,
    last: Step,
}

/// The last step of a way. It is small, as one is kept for every position.
#[derive(Clone, Copy, Default)]
struct Step {
    /// The number of the position before.
    before: u32,
    from: u16,
    to: u16,
}

impl Board {
    /// Counts solutions, positions and dead ends.
    pub fn explain(&self) -> Explanation {
        let census = self.explore(self.position_budget(), Some(MOST_BITS));
        let figure = |pick: fn(&Census) -> String| census.as_ref().map(pick).map_err(Clone::clone);
        let none_if_stuck = || (self.fewest_moves() == Ok(None)).then(|| "0".to_owned());
        Explanation {
            solutions: figure(|census| census.solutions.to_string())
                .or_else(|reason| self.standard_solutions().or_else(none_if_stuck).ok_or(reason)),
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

    /// Solutions are counted only if they are given `most_bits` to be counted in.
    pub(super) fn explore(&self, budget: usize, most_bits: Option<u64>) -> Figure<Census> {
        let mut census = Census { positions: 1, ..Census::default() };
        let mut trail = Vec::new();
        let mut layers: [Positions<Ways>; 3] = Default::default();
        // Counts that start from 0 stay there, and take no room.
        let mut bits = u64::from(most_bits.is_some());
        layers[0].entry(&Key::of(self)).count = bits.into();
        let mut board = self.clone();
        while !layers.iter().all(Positions::is_empty) {
            for (mut key, ways) in std::mem::take(&mut layers[0]).into_entries() {
                progress::report(trail.len(), budget);
                key.unpack(&mut board);
                let number = trail.len() as u32;
                trail.push(ways.last);
                let moves = board.legal_moves();
                for &next in &moves {
                    key.toggle(next);
                    let onward = layers[next.length()].entry(&key);
                    key.toggle(next);
                    census.positions += usize::from(onward.fewest == 0);
                    bits += onward.take_in(&ways, Step { before: number, from: next.from as u16, to: next.to as u16 });
                }
                bits -= ways.count.bits();
                if census.positions > budget {
                    return Err(over_budget(budget));
                } else if most_bits.is_some_and(|most| bits > most) {
                    return Err(OverBudget(message!("The search outgrew its budget of 8 MiB of running counts.")));
                } else if moves.is_empty() && board.is_goal() {
                    census.solution = Some(ways.shortest(&trail));
                    census.solutions = ways.count;
                } else {
                    census.dead_ends += usize::from(moves.is_empty());
                }
            }
            layers.rotate_left(1);
        }
        Ok(census)
    }
}

impl Ways {
    /// Adds the ways that end in `earlier` and then take `step`. Gives the bits that the count grew by.
    fn take_in(&mut self, earlier: &Self, step: Step) -> u64 {
        if self.fewest == 0 || earlier.fewest + 1 < self.fewest {
            self.fewest = earlier.fewest + 1;
            self.last = step;
        }
        let bits = self.count.bits();
        self.count += &earlier.count;
        self.count.bits() - bits
    }

    /// `trail` holds the last step into each position, by its number.
    fn shortest(&self, trail: &[Step]) -> Vec<Move> {
        let mut moves = vec![Move { from: 0, to: 0 }; self.fewest as usize];
        let mut step = self.last;
        for played in moves.iter_mut().rev() {
            *played = Move { from: step.from.into(), to: step.to.into() };
            step = trail[step.before as usize];
        }
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_past_their_budget_stop_a_count_but_not_a_solver() {
        let board: Board = ">>>______<<< jump-own-kind".parse().unwrap();
        let counted = board.explore(usize::MAX, Some(MOST_BITS)).unwrap();
        assert!(board.explore(usize::MAX, Some(100)).is_err_and(|reason| reason.to_string().contains("counts")));
        let uncounted = board.explore(usize::MAX, None).unwrap();
        assert!(counted.solution.is_some() && counted.solutions.bits() > 0);
        assert_eq!((uncounted.solution, uncounted.solutions.bits()), (counted.solution, 0));
    }

    #[test]
    fn only_the_counts_that_are_alive_are_held_to_the_budget() {
        let board: Board = format!(">{}", "_".repeat(500)).parse().unwrap();
        assert_eq!(board.explore(usize::MAX, Some(1)).map(|census| census.positions), Ok(501));
    }
}
