//! A fewest-move solution, or a proof that there is none.
//!
//! Under the standard rule every solution of a board is equally long: the animals' distances are
//! fixed, and so are the jumps, one for each frog and toad that must pass. So any solution will
//! do, and backtracking finds one soonest. Jumps over an animal's own kind break that, and call
//! for a look at every position.

use super::backtrack::{Options, Search};
use super::method;
use super::rules::{Board, Pad, over_budget};
use crate::model::{Figure, Move, OverBudget, progress};

/// Whether a board can be solved, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A solution in the fewest moves.
    Solvable(Vec<Move>),
    /// Every line of play was ruled out.
    Stuck,
    /// The search outgrew its budget before it could tell.
    Unknown(OverBudget),
}

impl Board {
    /// Solves a standard board by construction, and any other by a search within a budget.
    pub fn solve(&self) -> Answer {
        match self.fewest_moves() {
            Ok(Some(moves)) => Answer::Solvable(moves),
            Ok(None) => Answer::Stuck,
            Err(reason) => Answer::Unknown(reason),
        }
    }

    pub(super) fn fewest_moves(&self) -> Figure<Option<Vec<Move>>> {
        self.fewest_moves_within(self.position_budget())
    }

    pub(super) fn fewest_moves_within(&self, budget: usize) -> Figure<Option<Vec<Move>>> {
        if let Some((frogs, toads)) = self.standard_teams() {
            return Ok(Some(method::solution(frogs, toads, Pad::Frog)));
        }
        if self.jumps_own_kind {
            return Ok(self.explore(budget, None)?.solution);
        }
        let mut search = Search::new(self.clone(), Options { finds_all: false, remembers: true, foresees: true });
        while search.next().is_some() {
            progress::report(search.counts.nodes, budget);
            if search.counts.nodes > budget {
                return Err(over_budget(budget));
            }
        }
        Ok((search.counts.solutions > 0).then_some(search.path))
    }
}
