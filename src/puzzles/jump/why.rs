//! A Jump Game's answer and its reasons, in words and marks.

use super::JumpGame;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::trace::{Frame, Marks, Move, Role};
use crate::words::{counted, grouped, listed, series};

impl JumpGame {
    pub(super) fn describe(&self) -> Outcome {
        let answer = self.solve();
        let outcome = match answer.fewest {
            Some(0) => Outcome::new(
                "reachable",
                Some(0),
                "Reachable in 0 jumps: the frog starts on the last index.".to_owned(),
            ),
            Some(fewest) => Outcome::new(
                "reachable",
                Some(fewest as i64),
                format!("Reachable in {}: through {}.", counted(fewest, "jump"), series(&answer.route)),
            ),
            None => Outcome::new(
                "stuck",
                None,
                format!(
                    "Stuck: nothing gets past index {}, and the end is at {}.",
                    grouped(answer.farthest),
                    grouped(self.end())
                ),
            ),
        };
        let unreached = answer.farthest + 1..self.nums.len();
        Outcome {
            moves: Move::along(&answer.route).into(),
            bands: self.bands(&answer.route),
            unreached: vec![unreached],
            ..outcome
        }
    }

    /// The last index of each band, from the solver's `route`.
    fn bands(&self, route: &[usize]) -> Vec<usize> {
        [0].into_iter().chain(route[..route.len() - 1].iter().map(|&takeoff| self.reach(takeoff))).collect()
    }

    pub(super) fn hopping_frame(&self, outcome: &Outcome, step: usize) -> Frame {
        let mut marks = Marks::on_route(outcome.moves.clone(), step);
        marks.wall = outcome.bands.last().copied().filter(|_| outcome.value.is_none());
        let mut says = match outcome.moves[..step].last() {
            None => format!("The frog starts at index 0, which allows a jump of up to {}.", self.nums[0]),
            Some(jump) => format!(
                "Jump {step}: from {} to {}, using {} of the {} allowed.",
                jump.from,
                jump.to,
                jump.length(),
                self.nums[jump.from]
            ),
        };
        if step == outcome.moves.len() {
            says += if marks.wall.is_none() { " That is the end!" } else { " Nothing reaches past this wall." };
        }
        Frame::new(says, marks)
    }

    pub(super) fn reasons(&self) -> Why {
        let (answer, explanation) = (self.solve(), self.explain());
        let mut why = Why::default();
        if let Some(fewest) = answer.fewest {
            why.marks.route = Move::along(&answer.route).into();
            why.add_routes(&explanation.routes);
            why.add_critical(&explanation.critical, "cell");
            if let Some(shorter) = fewest.checked_sub(1) {
                let band_end = self.bands(&answer.route)[shorter];
                why.add(
                    "Why no shorter",
                    format!(
                        "In {} or fewer, the frog gets to index {band_end} at best, short of {}.",
                        counted(shorter, "jump"),
                        self.end()
                    ),
                );
            }
            return why;
        }
        let wall = answer.farthest;
        let touching = || (0..wall).rev().filter(|&index| self.reach(index) == wall);
        let rest = if wall == 0 {
            "so the frog cannot leave it".to_owned()
        } else {
            format!("and the best jumps before it, from {}, end exactly there", listed(touching(), "and"))
        };
        why.add("Why it is stuck", format!("Index {wall} is a wall: it holds 0, {rest}."));
        why.marks.mark(0..wall, Role::Good);
        why.marks.mark(wall..wall + 1, Role::Bad);
        why.marks.hops = touching().take(40).map(|from| (Move { from, to: wall }, Role::Bad)).collect();
        (why.marks.wall, why.marks.frog, why.marks.focus) = (Some(wall), Some(wall), Some(wall));
        why.add_figure("Smallest repair", &explanation.repair, |repair| {
            let total: i64 = repair.iter().map(|&(index, value)| value - self.nums[index]).sum();
            let changes =
                repair.iter().map(|&(index, value)| format!("index {index} from {} to {value}", self.nums[index]));
            format!("Raise {}: {} in all. Less will not do.", listed(changes, "and"), grouped(total))
        });
        why.marks.proposed = explanation.repair.unwrap_or_default();
        why
    }

    pub(super) fn arrivals_at(&self, cell: usize) -> Insight {
        let answer = self.solve();
        let sources = || (0..cell).rev().filter(|&from| from <= answer.farthest && self.reach(from) >= cell);
        let mut marks = Marks {
            hops: sources().take(40).map(|from| (Move { from, to: cell }, Role::Current)).collect(),
            ..Marks::default()
        };
        marks.mark(cell + 1..self.reach(cell) + 1, Role::Candidate);
        marks.mark(cell..cell + 1, Role::Current);
        let needed = self.bands(&answer.route).partition_point(|&band_end| band_end < cell);
        let arrival = match cell {
            0 => "The frog starts at index 0.".to_owned(),
            _ if cell > answer.farthest => {
                format!("Index {cell} lies behind the wall, so no jump arrives there.")
            }
            _ => format!(
                "Index {cell} takes {} at the least, and jumps arrive from {}.",
                counted(needed, "jump"),
                listed(sources(), "and")
            ),
        };
        Insight { text: format!("{arrival} Its own reach ends at index {}.", self.reach(cell)), marks }
    }
}
