//! Why the largest run wins, in words and marks.

use super::rules::Runs;
use crate::model::{Explained, Frame, Place, Role, Why};
use crate::words::{grouped, message, plural, sentences};

impl Explained for Runs {
    fn why(&self) -> Why {
        let winner = self.best_start();
        let mut why = Why::default();
        why.marks.cells(self.cells_from(winner), Role::Best);
        let contenders = plural!(
            "There is room for {count} run of {k}, starting from index 0 to {last}.",
            "There is room for {count} runs of {k}, starting from index 0 to {last}.",
            count = grouped(self.last_start() + 1),
            k = self.k,
            last = self.last_start()
        );
        why.add(message!("The contenders"), contenders);

        let first = self.nums[winner];
        let rivals = match self.nums[..=self.last_start()].iter().filter(|&&value| value == first).count() - 1 {
            0 => message!("Every other starts with less, so the first value decides."),
            ties => plural!(
                "{count} other run starts with {first} too, so later values decide, and then the leftmost place.",
                "{count} other runs start with {first} too, so later values decide, and then the leftmost place.",
                count = grouped(ties),
                first
            ),
        };
        let opening = message!("The run at {winner} starts with {first}.", winner, first);
        why.add(message!("Why it wins"), sentences(&[opening, rivals]));
        why
    }

    fn inspect(&self, place: Place) -> Frame {
        self.against_winner(self.best_start(), place.cell)
    }
}
