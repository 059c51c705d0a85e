//! What can be noticed about a solution: its shape, its rhythm, its forced moves and its mirror.

use std::rc::Rc;

use super::forced::Fate;
use super::rules::{Board, Pad};
use super::wording::{move_name, solution_count};
use super::{method, solution_picture};
use crate::draw::{Node, Picture};
use crate::model::{Entry, Frame, Marks, Move, Shape, Sheet};
use crate::words::{Message, clipped, grouped, message, series, units, verbatim};

/// The algorithm that steps through the rhythm of a standard board.
pub const METHOD: &str = method::ID;

const MOST_LETTERS: usize = 200;
const MOST_ALTERNATIVES: usize = 3;

/// The solution that is being played, and what is worked out once for it.
pub struct Patterns {
    board: Board,
    pub moves: Rc<[Move]>,
    /// The frogs and toads, if it is a standard board.
    pub teams: Option<(usize, usize)>,
    /// One picture, or both of a standard board's: the frogs' opening, then the toads'.
    pictures: Vec<Picture>,
    played: usize,
    pub rhythm: Message,
}

/// A sentence about the next move, and the blocked position that it speaks of.
pub struct Finding {
    pub says: Message,
    pub blocked: Option<Marks>,
}

impl Patterns {
    pub fn new(board: &Board, found: Rc<[Move]>, opens_with_toad: bool, is_backwards: bool) -> Self {
        let teams = board.standard_teams();
        let mut board = board.clone();
        let mut solutions = vec![found];
        if let Some((frogs @ 2.., toads @ 2..)) = teams {
            solutions.push(method::solution(frogs, toads, Pad::Toad).into());
        }
        if is_backwards && teams.is_some() {
            board = turned_round(board.after(&solutions[0]));
            solutions = solutions.iter().map(|moves| backwards(moves).into()).collect();
            solutions.sort_by_key(|moves| moves.first().map(|first| first.from));
        }
        let played = usize::from(opens_with_toad).min(solutions.len() - 1);
        let moves = solutions[played].clone();
        let rhythm = message!("The teams take turns, in runs of {runs}.", runs = series(turns(&moves)));
        let pictures = solutions.iter().map(|moves| solution_picture::draw(&board, moves)).collect();
        Self { board, moves, teams, pictures, played, rhythm }
    }

    pub fn frame(&self, step: usize) -> Frame {
        self.board.playing_frame(&self.moves, step)
    }

    pub fn has_mirror(&self) -> bool {
        self.pictures.len() > 1
    }

    pub fn picture(&self) -> &Picture {
        &self.pictures[self.played]
    }

    /// Each picture with its caption. The one being played has `step` marked.
    pub fn gallery(&self, step: usize) -> Vec<(Message, Picture)> {
        let exhibit = |(index, picture): (usize, &Picture)| {
            let caption = match index {
                _ if !self.has_mirror() => Message::Nothing,
                0 => message!("A frog opens"),
                _ => message!("A toad opens"),
            };
            let marker = (index == self.played).then(|| solution_picture::row_marker(picture, step, self.moves.len()));
            (
                caption,
                Picture {
                    root: Node::group("", marker.into_iter().chain([picture.root.clone()]).collect()),
                    ..*picture
                },
            )
        };
        self.pictures.iter().enumerate().map(exhibit).collect()
    }

    pub fn gallery_note(&self) -> Message {
        if solution_picture::is_sampled(&self.board, &self.moves) {
            message!("Moves and pads are sampled evenly, from the top down. The line follows the gap.")
        } else {
            message!("Each row is one move later. The line follows the gap.")
        }
    }

    /// How many solutions there are: by the formula, or else as a search has `counted` them.
    pub fn solution_count(&self, counted: Option<&str>) -> Option<Message> {
        let standard = self.teams.and_then(|(frogs, toads)| Board::standard(frogs, toads).ok()?.standard_solutions());
        standard.as_deref().or(counted).map(solution_count)
    }

    pub fn letters(&self) -> Message {
        verbatim(clipped(&slides_and_jumps(&self.moves[..self.moves.len().min(MOST_LETTERS + 1)]), MOST_LETTERS))
    }

    /// Whether the move after `step` is forced, and what the others would lead to.
    pub fn next_move(&self, step: usize) -> Vec<Finding> {
        let Some(&next) = self.moves.get(step) else {
            return vec![Finding { says: message!("None is left: all are home."), blocked: None }];
        };
        let position = self.board.after(&self.moves[..step]);
        let others = position.alternatives(next);
        let name = move_name(next);
        let says = if others.is_empty() {
            message!("{name} is forced: there is no other.", name)
        } else if others.iter().all(|(_, fate)| matches!(fate, Fate::Stuck(_))) {
            message!("{name} is forced: every other move gets stuck.", name)
        } else if others.iter().any(|(_, fate)| *fate == Fate::Solves) {
            message!("{name} is a free choice.", name)
        } else {
            message!("{name} may be forced, but a quick search cannot tell.", name)
        };
        let fates =
            others.iter().take(MOST_ALTERNATIVES).filter_map(|(other, fate)| describe_fate(&position, *other, fate));
        [Finding { says, blocked: None }].into_iter().chain(fates).collect()
    }
}

fn describe_fate(position: &Board, other: Move, fate: &Fate) -> Option<Finding> {
    let name = move_name(other);
    match fate {
        Fate::Unknown => None,
        Fate::Solves => Some(Finding { says: message!("{name} leads to the goal too.", name), blocked: None }),
        Fate::Stuck(line) => {
            let says = match line.len() - 1 {
                0 => message!("After {name}, these animals block each other at once:", name),
                later => message!(
                    "After {name}, these animals block each other {moves} later:",
                    name,
                    moves = units::moves(later)
                ),
            };
            Some(Finding { says, blocked: Some(position.after(line).blocked_marks()) })
        }
    }
}

/// The solution's moves, with those up to `step` made.
pub struct MoveList {
    pub patterns: Rc<Patterns>,
    pub step: usize,
}

impl Sheet for MoveList {
    fn title(&self) -> Message {
        message!("The moves")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.patterns.moves.len(), self.step.checked_sub(1))
    }

    fn heading(&self, index: usize) -> Message {
        grouped(index + 1)
    }

    fn entry(&self, index: usize, _: usize) -> Entry {
        let Patterns { board, moves, .. } = &*self.patterns;
        let next = moves[index];
        // With just two solutions, only the opening is a choice.
        let is_forced =
            if self.patterns.has_mirror() { index > 0 } else { board.after(&moves[..index]).is_forced(next) };
        let name = move_name(next);
        Entry::plain(match (next.length(), is_forced) {
            (1, false) => message!("{name}, slide", name),
            (1, true) => message!("{name}, slide, forced", name),
            (_, false) => message!("{name}, jump", name),
            (_, true) => message!("{name}, jump, forced", name),
        })
    }
}

/// S for each slide and J for each jump. 2+2 is SJSJJSJS.
fn slides_and_jumps(moves: &[Move]) -> String {
    moves.iter().map(|played| if played.length() == 1 { 'S' } else { 'J' }).collect()
}

/// How many moves each team makes before the other's turn.
fn turns(moves: &[Move]) -> Vec<usize> {
    moves.chunk_by(|&one, &next| Pad::moving(one) == Pad::moving(next)).map(<[Move]>::len).collect()
}

/// The puzzle that arises when the animals turn round at the `goal`.
fn turned_round(goal: Board) -> Board {
    Board { pads: goal.pads.into_iter().map(Pad::opponent).collect(), ..goal }
}

fn backwards(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|played| played.reversed()).collect()
}

#[cfg(test)]
mod tests {

    use super::*;

    fn solves(board: &Board, moves: &[Move]) -> bool {
        let mut board = board.clone();
        for &next in moves {
            if !board.legal_moves().contains(&next) {
                return false;
            }
            board.toggle(next);
        }
        board.is_goal()
    }

    #[test]
    fn the_method_solves_every_standard_board_from_either_side_and_backwards() {
        for (frogs, toads, first) in (0..=12)
            .flat_map(|frogs| (0..=12).flat_map(move |toads| [Pad::Frog, Pad::Toad].map(|first| (frogs, toads, first))))
        {
            let (board, moves) = (Board::standard(frogs, toads).unwrap(), method::solution(frogs, toads, first));
            assert!(solves(&board, &moves), "{frogs}+{toads}");
            let (turned, reversed) = (turned_round(board.after(&moves)), backwards(&moves));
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
