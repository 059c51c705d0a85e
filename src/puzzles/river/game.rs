//! Crossing a river by hand.

use super::solve::plain_survey;
use super::{River, next_jumps};
use crate::puzzles::budget::Figure;
use crate::puzzles::game::{Game, Standing};
use crate::trace::{Marks, Move, Role};
use crate::words::listed;

/// Where the frog stands, and the jump that brought it there.
fn state(played: &[Move]) -> (usize, usize) {
    played.last().map_or((0, 0), |last| (last.to, last.length()))
}

impl River {
    pub(super) fn legal_jumps(&self, played: &[Move]) -> impl Iterator<Item = Move> {
        let (from, last) = state(played);
        next_jumps(last)
            .map(move |jump| Move { from, to: from + jump })
            .filter(|jump| self.has_stone(jump.from) && self.has_stone(jump.to))
    }
}

impl Game for River {
    fn attempt(&self, played: &[Move], cell: usize) -> Result<Move, String> {
        let (at, _) = state(played);
        self.legal_jumps(played).find(|jump| jump.to == cell).ok_or_else(|| match cell {
            _ if !self.has_stone(0) => "There is no stone at 0 for the frog to start on.".to_owned(),
            _ if cell <= at => "The frog only jumps forward.".to_owned(),
            _ if !self.has_stone(cell) => {
                format!("{cell} is water, and the frog must land on a stone.")
            }
            _ => format!("That is a jump of {}. {}", cell - at, self.prompt(played)),
        })
    }

    fn standing(&self, played: &[Move]) -> Standing {
        match self.legal_jumps(played).next() {
            Some(_) => Standing::Playing,
            None if state(played).0 == self.end => Standing::Won,
            None => Standing::NoMoveLeft,
        }
    }

    fn marks(&self, played: &[Move]) -> Marks {
        let mut marks = Marks::on_route(played.into(), played.len());
        self.legal_jumps(played).for_each(|jump| marks.mark(jump.to..jump.to + 1, Role::Candidate));
        marks
    }

    fn prompt(&self, played: &[Move]) -> String {
        match state(played) {
            (_, 0) => "The first jump must be 1.".to_owned(),
            (_, last) => format!("After a jump of {last}, the next must be {}.", listed(next_jumps(last), "or")),
        }
    }

    fn finish(&self, played: &[Move]) -> Figure<Option<Vec<Move>>> {
        let (at, last) = state(played);
        let route = match self.index_of(at) {
            Some(index) if at > 0 => plain_survey(&self.stones[index..], last).route,
            _ => self.survey().route,
        };
        Ok((route.last() == Some(&self.end)).then(|| Move::along(&route)))
    }

    fn reason(&self, played: &[Move], next: Move) -> String {
        match self.legal_jumps(played).count() {
            _ if next.to == self.end => "It lands on the last stone.".to_owned(),
            1 => "It is the only jump that lands on a stone.".to_owned(),
            _ => format!(
                "It leaves the frog free to jump {} next, and no other jump gets across sooner.",
                listed(next_jumps(next.length()), "or")
            ),
        }
    }
}
