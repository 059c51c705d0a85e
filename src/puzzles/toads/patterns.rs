//! What can be noticed about a solution: its slides and jumps, its forced moves, and its mirror.

use super::{Board, Pad, mover};
use crate::trace::Move;

/// How many pads the searches behind one verdict of "forced" may look at. It is small, because
/// the verdict is asked for each move in view.
const FORCED_BUDGET: usize = 100_000;

/// S for each slide and J for each jump. 2+2 is SJSJJSJS.
pub fn slides_and_jumps(moves: &[Move]) -> String {
    moves.iter().map(|played| if played.length() == 1 { 'S' } else { 'J' }).collect()
}

/// How many moves each team makes before the other's turn.
pub fn turns(moves: &[Move]) -> Vec<usize> {
    moves.chunk_by(|&one, &next| mover(one) == mover(next)).map(<[Move]>::len).collect()
}

/// What becomes of a move other than the solution's.
#[derive(Debug, PartialEq)]
pub enum Fate {
    Solves,
    /// It gets stuck, for instance after these moves, the first of which is the move itself.
    Stuck(Vec<Move>),
    Unknown,
}

impl Board {
    /// Every legal move but `chosen`, and what becomes of it.
    pub(crate) fn alternatives(&self, chosen: Move) -> Vec<(Move, Fate)> {
        let others: Vec<Move> = self.legal_moves().into_iter().filter(|&other| other != chosen).collect();
        let budget = FORCED_BUDGET / (self.pads.len() * others.len()).max(1);
        // The only other opening of a standard board is its mirror solution's.
        let is_standard = self.standard_teams().is_some();
        let fate = |other: Move| {
            let next = self.after(&[other]);
            match next.solution_within(budget) {
                _ if is_standard => Fate::Solves,
                Ok(Some(_)) => Fate::Solves,
                Ok(None) => Fate::Stuck([vec![other], next.line_to_deadlock()].concat()),
                Err(_) => Fate::Unknown,
            }
        };
        others.into_iter().map(|other| (other, fate(other))).collect()
    }

    /// Whether every move but `chosen` is known to get stuck.
    pub(crate) fn is_forced(&self, chosen: Move) -> bool {
        self.alternatives(chosen).iter().all(|(_, fate)| matches!(fate, Fate::Stuck(_)))
    }

    /// The leftmost move again and again, until animals block each other.
    pub(super) fn line_to_deadlock(&self) -> Vec<Move> {
        let (mut board, mut line) = (self.clone(), Vec::new());
        while let Some(&next) =
            board.legal_moves().first().filter(|_| board.deadlock().is_none() && line.len() < self.position_budget())
        {
            board.toggle(next);
            line.push(next);
        }
        line
    }

    /// The puzzle that arises when the animals turn round at the goal, and the solution that
    /// `moves` give it when they are run backwards.
    pub(crate) fn backwards(&self, moves: &[Move]) -> (Self, Vec<Move>) {
        let mut turned = self.after(moves);
        turned.pads = turned.pads.into_iter().map(Pad::opponent).collect();
        (turned, moves.iter().rev().map(|played| played.reversed()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::super::method;
    use super::*;

    fn solves(board: &Board, moves: &[Move]) -> bool {
        let mut board = board.clone();
        moves.iter().all(|&next| board.legal_moves().contains(&next) && (board.toggle(next), true).1) && board.is_goal()
    }

    #[test]
    fn the_method_solves_every_standard_board_from_either_side_and_backwards() {
        for (frogs, toads, first) in (0..=12)
            .flat_map(|frogs| (0..=12).flat_map(move |toads| [Pad::Frog, Pad::Toad].map(|first| (frogs, toads, first))))
        {
            let (board, moves) = (Board::standard(frogs, toads).unwrap(), method::solution(frogs, toads, first));
            assert!(solves(&board, &moves), "{frogs}+{toads}");
            let (turned, reversed) = board.backwards(&moves);
            assert!(turned == Board::standard(toads, frogs).unwrap() && solves(&turned, &reversed));
        }
    }

    #[test]
    fn the_formula_for_solutions_agrees_with_counting_them() {
        for (frogs, toads) in (0..=7).flat_map(|frogs| (0..=7).map(move |toads| (frogs, toads))) {
            let board = Board::standard(frogs, toads).unwrap();
            assert_eq!(board.standard_solutions(), board.explain().solutions.ok());
        }
    }

    #[test]
    fn the_known_patterns_come_out() {
        assert_eq!(slides_and_jumps(&method::solution(2, 2, Pad::Frog)), "SJSJJSJS");
        assert_eq!(turns(&method::solution(3, 3, Pad::Toad)), [1, 2, 3, 3, 3, 2, 1]);
    }

    #[test]
    fn after_the_opening_every_move_of_a_standard_board_is_forced() {
        let (board, moves) = (Board::standard(4, 3).unwrap(), method::solution(4, 3, Pad::Frog));
        for (index, &next) in moves.iter().enumerate() {
            assert_eq!(board.after(&moves[..index]).is_forced(next), index > 0);
        }
    }
}
