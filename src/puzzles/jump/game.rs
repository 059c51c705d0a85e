//! Playing a Jump Game by hand.

use super::JumpGame;
use crate::puzzles::budget::Figure;
use crate::puzzles::game::{Game, Standing};
use crate::trace::{Marks, Move, Role};

fn frog(played: &[Move]) -> usize {
    played.last().map_or(0, |last| last.to)
}

impl Game for JumpGame {
    fn attempt(&self, played: &[Move], cell: usize) -> Result<Move, String> {
        match frog(played) {
            from if cell <= from => Err("The frog only jumps forward.".to_owned()),
            from if cell > self.reach(from) => {
                Err(format!("That is a jump of {}, and index {from} allows at most {}.", cell - from, self.nums[from]))
            }
            from => Ok(Move { from, to: cell }),
        }
    }

    fn standing(&self, played: &[Move]) -> Standing {
        match frog(played) {
            at if at == self.end() => Standing::Won,
            at if self.nums[at] == 0 => Standing::NoMoveLeft,
            _ => Standing::Playing,
        }
    }

    fn marks(&self, played: &[Move]) -> Marks {
        let mut marks = Marks::on_route(played.into(), played.len());
        marks.mark(frog(played) + 1..self.reach(frog(played)) + 1, Role::Candidate);
        marks
    }

    fn prompt(&self, played: &[Move]) -> String {
        format!("Index {} allows a jump of at most {}.", frog(played), self.nums[frog(played)])
    }

    fn finish(&self, played: &[Move]) -> Figure<Option<Vec<Move>>> {
        let answer = self.solve_from(frog(played));
        Ok(answer.fewest.map(|_| Move::along(&answer.route)))
    }

    fn reason(&self, _: &[Move], next: Move) -> String {
        if next.to == self.end() {
            return "The end is within reach.".to_owned();
        }
        format!(
            "From there the frog reaches index {}, and nothing else within reach gets farther.",
            self.reach(next.to)
        )
    }
}
