//! The largest run and why it wins, in words and marks.

use super::Runs;
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::trace::{Frame, Marks, Role};
use crate::words::{counted, grouped, series};

impl Runs {
    pub(super) fn run_text(&self, start: usize) -> String {
        format!("[{}]", series(&self.nums[self.cells_from(start)]))
    }

    pub(super) fn describe(&self) -> Outcome {
        let start = self.best_start();
        Outcome::new(
            "found",
            Some(start as i64),
            format!(
                "The largest run of {} starts at index {}: {}.",
                grouped(self.k),
                grouped(start),
                self.run_text(start)
            ),
        )
    }

    /// The window at each start in turn, and then back on the winner.
    pub(super) fn sliding_frame(&self, outcome: &Outcome, step: usize) -> Frame {
        let winner = outcome.value.unwrap_or(0) as usize;
        let Insight { text, marks } = self.against_winner(winner, if step > self.last_start() { winner } else { step });
        Frame::new(text, marks)
    }

    pub(super) fn against_winner(&self, winner: usize, rival: usize) -> Insight {
        let mut marks = Marks { focus: Some(rival), ..Marks::default() };
        marks.mark(self.cells_from(winner), Role::Best);
        if rival == winner {
            return Insight { text: format!("The run at {winner} is the winner: no other is larger."), marks };
        }
        if rival > self.last_start() {
            return Insight {
                text: format!(
                    "No run of {} fits from index {rival}: the last one starts at {}.",
                    self.k,
                    self.last_start()
                ),
                marks,
            };
        }
        marks.mark(self.cells_from(rival), Role::Candidate);
        let Some(offset) = self.first_difference(winner, rival) else {
            return Insight {
                text: format!("The run at {rival} equals the one at {winner}, and of equal runs the leftmost wins."),
                marks,
            };
        };
        marks.mark(winner + offset..winner + offset + 1, Role::Good);
        marks.mark(rival + offset..rival + offset + 1, Role::Bad);
        let place =
            if offset == 0 { "at once".to_owned() } else { format!("after {}", counted(offset, "equal value")) };
        let text = format!(
            "The run at {rival} loses {place}: it has {} where the winner has {}.",
            self.nums[rival + offset],
            self.nums[winner + offset]
        );
        Insight { text, marks }
    }

    pub(super) fn reasons(&self) -> Why {
        let winner = self.best_start();
        let first = self.nums[winner];
        let ties = self.nums[..=self.last_start()].iter().filter(|&&value| value == first).count() - 1;
        let mut why = Why::default();
        why.marks.mark(self.cells_from(winner), Role::Best);
        why.add(
            "The contenders",
            format!(
                "There is room for {} of {}, starting from index 0 to {}.",
                counted(self.last_start() + 1, "run"),
                self.k,
                self.last_start()
            ),
        );
        let tie = match ties {
            0 => "Every other starts with less, so the first value decides.".to_owned(),
            _ => format!(
                "{} with {first} too, so later values decide, and then the leftmost place.",
                counted(ties, "other run") + if ties == 1 { " starts" } else { " start" }
            ),
        };
        why.add("Why it wins", format!("The run at {winner} starts with {first}. {tie}"));
        why
    }
}
