//! A game on the standard board. It has one gap, so a move is named by the pad that it starts on.

use pathfinding::directed::bfs::bfs;
use serde::{Deserialize, Serialize};

use crate::model::Move;
use crate::puzzles::toads::Pad;
use crate::puzzles::toads::formula::Teams;
use crate::words::{Message, message};

/// With more, a pad is too small for a finger on a tablet.
pub const LARGEST_TEAM: usize = 6;
/// Only a game with moves backwards can get this long.
const MOST_MOVES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Challenge {
    /// Whether animals may also move backwards.
    #[serde(default)]
    pub backwards: bool,
    pub frogs: usize,
    pub toads: usize,
}

impl Challenge {
    pub const fn of(frogs: usize, toads: usize) -> Self {
        Self { backwards: false, frogs, toads }
    }

    pub fn is_allowed(self) -> bool {
        [self.frogs, self.toads].iter().all(|team| (1..=LARGEST_TEAM).contains(team))
    }

    pub fn teams(self) -> Teams {
        Teams { frogs: self.frogs, toads: self.toads }
    }

    pub fn name(self) -> Message {
        let teams = self.teams().name();
        if self.backwards { message!("{teams}, backwards too", teams) } else { teams }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub challenge: Challenge,
    pub pads: Vec<Pad>,
    /// Each move, with the animal that made it.
    pub made: Vec<(Pad, Move)>,
}

impl Game {
    pub fn new(challenge: Challenge) -> Self {
        let pads = [vec![Pad::Frog; challenge.frogs], vec![Pad::Gap], vec![Pad::Toad; challenge.toads]].concat();
        Self { challenge, pads, made: Vec::new() }
    }

    /// `None` if the teams or any of the moves are not allowed.
    pub fn replay(challenge: Challenge, moves: &[usize]) -> Option<Self> {
        let mut game = challenge.is_allowed().then(|| Self::new(challenge))?;
        moves.iter().try_for_each(|&from| game.play(from)).ok()?;
        Some(game)
    }

    pub fn moves(&self) -> Vec<usize> {
        self.made.iter().map(|(_, made)| made.from).collect()
    }

    pub fn gap(&self) -> usize {
        gap(&self.pads)
    }

    pub fn play(&mut self, from: usize) -> Result<(), Message> {
        if self.made.len() == MOST_MOVES {
            return Err(message!("That is a lot of moves! Start again, and look for a shorter way."));
        }
        let made = move_from(&self.pads, from, self.challenge.backwards)?;
        self.made.push((self.pads[from], made));
        self.pads.swap(made.from, made.to);
        Ok(())
    }

    pub fn take_back(&mut self) {
        if let Some((_, made)) = self.made.pop() {
            self.pads.swap(made.from, made.to);
        }
    }

    pub fn is_won(&self) -> bool {
        self.pads == self.goal()
    }

    pub fn is_stuck(&self) -> bool {
        !self.is_won() && following(&self.pads, self.challenge.backwards).is_empty()
    }

    pub fn goal(&self) -> Vec<Pad> {
        Self::new(self.challenge).pads.into_iter().rev().collect()
    }

    pub fn jumps(&self) -> usize {
        self.made.iter().filter(|(_, made)| made.length() == 2).count()
    }

    pub fn slides(&self) -> usize {
        self.made.len() - self.jumps()
    }

    /// The fewest moves that win from here, by a search of every way.
    pub fn finish(&self) -> Option<Vec<usize>> {
        let goal = self.goal();
        let positions = bfs(&self.pads, |pads| following(pads, self.challenge.backwards), |pads| *pads == goal)?;
        Some(positions[1..].iter().map(|pads| gap(pads)).collect())
    }
}

fn gap(pads: &[Pad]) -> usize {
    pads.iter().position(|&pad| pad == Pad::Gap).unwrap_or(0)
}

fn move_from(pads: &[Pad], from: usize, may_go_back: bool) -> Result<Move, Message> {
    let next = Move { from, to: gap(pads) };
    let animal = pads.get(from).copied().unwrap_or(Pad::Gap);
    match (animal, next.length()) {
        (Pad::Gap, _) => Err(message!("That pad is empty. Choose an animal.")),
        (_, 3..) => Err(message!("That one is too far from the empty pad.")),
        (Pad::Frog, _) if next.to < from && !may_go_back => Err(message!("Frogs only go to the right.")),
        (Pad::Toad, _) if next.to > from && !may_go_back => Err(message!("Toads only go to the left.")),
        (_, 2) if pads[from.midpoint(next.to)] == animal => Err(message!("It may not jump over its own team.")),
        _ => Ok(next),
    }
}

/// The positions that one move leads to.
fn following(pads: &[Pad], may_go_back: bool) -> Vec<Vec<Pad>> {
    let after = |next: Move| {
        let mut pads = pads.to_vec();
        pads.swap(next.from, next.to);
        pads
    };
    (0..pads.len()).filter_map(|from| move_from(pads, from, may_go_back).ok()).map(after).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::toads::{Answer, Board};

    #[test]
    fn the_search_agrees_with_the_solver_and_going_backwards_never_shortens_a_game() {
        for (frogs, toads) in (1..=LARGEST_TEAM).flat_map(|frogs| (1..=LARGEST_TEAM).map(move |toads| (frogs, toads))) {
            let board: Board = format!("{frogs}+{toads}").parse().unwrap();
            let Answer::Solvable(solution) = board.solve() else { panic!() };
            for backwards in [false, true] {
                let challenge = Challenge { backwards, frogs, toads };
                let found = Game::new(challenge).finish().unwrap();
                let game = Game::replay(challenge, &found).unwrap();
                assert!(game.is_won());
                assert_eq!((found.len(), game.jumps()), (solution.len(), frogs * toads));
            }
        }
    }

    #[test]
    fn a_move_against_the_rules_does_not_replay() {
        let forwards = Challenge::of(2, 2);
        for moves in [&[0][..], &[2], &[9], &[1, 4], &[1, 2]] {
            assert_eq!(Game::replay(forwards, moves), None, "{moves:?}");
        }
        assert!(Game::replay(Challenge { backwards: true, ..forwards }, &[1, 2]).is_some());
        assert!(Game::replay(forwards, &[1, 0]).unwrap().is_stuck());
        assert_eq!(Game::replay(Challenge::of(usize::MAX, 1), &[]), None);
    }
}
