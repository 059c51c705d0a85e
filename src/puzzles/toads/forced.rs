//! Whether a move is forced: what becomes of every other.

use super::rules::Board;
use crate::model::Move;

/// How many pads the searches behind one verdict of "forced" may look at. It is small, because
/// the verdict is asked for each move in view.
const BUDGET: usize = 100_000;

#[derive(Debug, PartialEq)]
pub enum Fate {
    Solves,
    /// It gets stuck, for instance after these moves, the first of which is the move itself.
    Stuck(Vec<Move>),
    Unknown,
}

impl Board {
    /// Every legal move but `chosen`, and what becomes of it.
    pub(super) fn alternatives(&self, chosen: Move) -> Vec<(Move, Fate)> {
        let others: Vec<Move> = self.legal_moves().into_iter().filter(|&other| other != chosen).collect();
        let budget = BUDGET / (self.pads.len() * others.len()).max(1);
        let fate = |other: Move| {
            // The only other opening of a standard board is its mirror solution's.
            if self.standard_teams().is_some() {
                return Fate::Solves;
            }
            let next = self.after(&[other]);
            match next.fewest_moves_within(budget) {
                Ok(Some(_)) => Fate::Solves,
                Ok(None) => Fate::Stuck([vec![other], next.line_to_deadlock()].concat()),
                Err(_) => Fate::Unknown,
            }
        };
        others.into_iter().map(|other| (other, fate(other))).collect()
    }

    /// Whether every move but `chosen` is known to get stuck.
    pub(super) fn is_forced(&self, chosen: Move) -> bool {
        self.alternatives(chosen).iter().all(|(_, fate)| matches!(fate, Fate::Stuck(_)))
    }

    /// The leftmost move again and again, until animals block each other.
    pub(super) fn line_to_deadlock(&self) -> Vec<Move> {
        let mut board = self.clone();
        let mut line = Vec::new();
        while board.deadlock().is_none()
            && line.len() < self.position_budget()
            && let Some(&next) = board.legal_moves().first()
        {
            board.toggle(next);
            line.push(next);
        }
        line
    }
}
