//! Moving the animals by hand.

use super::method;
use super::rules::{Board, Pad};
use crate::model::{Figure, Game, Marks, Move, Role, Standing};
use crate::words::{Message, message};

impl Game for Board {
    fn attempt(&self, played: &[Move], cell: usize) -> Result<Move, Message> {
        let board = self.after(played);
        let involved: Vec<Move> =
            board.legal_moves().into_iter().filter(|next| next.from == cell || next.to == cell).collect();
        match involved[..] {
            [only] => Ok(only),
            [] => Err(board.why_it_stays(cell)),
            _ => Err(message!("More than one animal can move into that gap. Choose the animal.")),
        }
    }

    fn allows(&self, moves: &[Move]) -> bool {
        let mut board = self.clone();
        for &next in moves {
            if next.from >= board.pads.len() || board.move_from(next.from) != Some(next) {
                return false;
            }
            board.toggle(next);
        }
        true
    }

    fn standing(&self, played: &[Move]) -> Standing {
        match self.after(played) {
            board if board.is_goal() => Standing::Won,
            board if board.legal_moves().is_empty() => Standing::NoMoveLeft,
            _ => Standing::Playing,
        }
    }

    fn marks(&self, played: &[Move]) -> Marks {
        let board = self.after(played);
        if self.standing(played) == Standing::NoMoveLeft {
            return board.blocked_marks();
        }
        let mut marks = board.position_marks(played.last().copied());
        for next in board.legal_moves() {
            marks.cell(next.from, Role::Candidate);
        }
        marks
    }

    fn goal(&self) -> Marks {
        let pads = [Pad::Toad, Pad::Gap, Pad::Frog].map(|pad| vec![pad; self.count(pad)]).concat();
        Self { pads, ..*self }.position_marks(None)
    }

    fn prompt(&self, _: &[Move]) -> Message {
        message!("Choose a marked animal to move it.")
    }

    fn finish(&self, played: &[Move]) -> Figure<Option<Vec<Move>>> {
        // With two or more a side there are just two solutions, so no search is needed.
        let Some((frogs @ 2.., toads @ 2..)) = self.standard_teams() else {
            return self.after(played).fewest_moves();
        };
        let solution = method::solution(frogs, toads, played.first().copied().map_or(Pad::Frog, Pad::moving));
        Ok(solution.strip_prefix(played).map(<[Move]>::to_vec))
    }

    fn reason(&self, played: &[Move], next: Move) -> Message {
        let board = self.after(played);
        match board.legal_moves().len() {
            1 => message!("It is the only legal move."),
            _ if board.is_forced(next) => {
                message!("It is forced: after any other move, animals end up blocking each other.")
            }
            _ => message!("The goal can still be reached after it, and no other move gets there sooner."),
        }
    }
}
