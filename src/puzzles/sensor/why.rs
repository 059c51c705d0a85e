//! The sensors' verdict and its reasons, in words and marks.

use super::{Answer, Dropped, Sensors, Verdict};
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::trace::{Frame, Marks, Role};

impl Sensors {
    pub(super) fn describe(&self) -> Outcome {
        let Answer { verdict, dropped } = self.solve();
        let finding = match (verdict.faulty_row(), dropped) {
            (Some(row), Some(Dropped { index, value })) => {
                let promise = if self.rows[row][self.last()] == value {
                    " Its filler equals the dropped value, which the problem promises will not happen."
                } else {
                    ""
                };
                format!("Sensor {} is faulty: it dropped the {value} at index {index}.{promise}", row + 1)
            }
            _ if verdict == Verdict::Identical => "The sensors are identical, so neither shows a fault.".to_owned(),
            _ if verdict == Verdict::Ambiguous => {
                "Ambiguous: a drop in either sensor explains the readings.".to_owned()
            }
            _ => "Unexplained: the sensors differ, but no single drop accounts for it.".to_owned(),
        };
        let judged = verdict.judged().to_string().replace('-', "−");
        Outcome::new(verdict.name(), Some(verdict.judged()), format!("{finding} The judge expects {judged}."))
    }

    /// The rows as they are, the first difference, each row slid, the verdict, and the rows back
    /// in place, where they can be edited.
    pub(super) fn sliding_frame(&self, step: usize) -> Frame {
        let Insight { text, marks } = match (step, self.first_difference()) {
            (0, _) => Insight {
                text: "Compare the two rows, reading by reading.".to_owned(),
                marks: Marks { focus: Some(0), ..Marks::default() },
            },
            (_, None) => self.agreement(self.last() + 1, "Every reading agrees.".to_owned()),
            (1, Some(first)) => self.agreement(
                first,
                format!("They first differ at index {first}: {} against {}.", self.rows[0][first], self.rows[1][first]),
            ),
            (2 | 3, Some(first)) => self.trial(step - 2, first),
            (5.., Some(first)) => self.agreement(
                first,
                format!("The rows agree up to index {first}, where they part. Play to see each one slid."),
            ),
            (_, Some(first)) => match self.solve().verdict {
                Verdict::Ambiguous => {
                    self.agreement(first, "Both slides fit, so there is no telling which sensor it was.".to_owned())
                }
                Verdict::Unexplained => {
                    self.agreement(first, "Neither slide fits, so this is not one dropped reading.".to_owned())
                }
                verdict => {
                    let row = verdict.faulty_row().unwrap_or(0);
                    Insight {
                        text: format!(
                            "Only sensor {} fits. With the {} put back, the rows agree.",
                            row + 1,
                            self.rows[1 - row][first]
                        ),
                        ..self.trial(row, first)
                    }
                }
            },
        };
        Frame::new(text, marks)
    }

    /// The rows agreeing up to `first`.
    fn agreement(&self, first: usize, text: String) -> Insight {
        let mut marks = Marks { focus: Some(first.min(self.last())), ..Marks::default() };
        marks.mark(0..first, Role::Good);
        marks.mark(first..first + 1, Role::Current);
        Insight { text, marks }
    }

    /// `row` slid right from `first`, and how far it then fits.
    fn trial(&self, row: usize, first: usize) -> Insight {
        let misfit = self.misfit(row, first);
        let mut marks = Marks {
            slid: Some((row, first)),
            focus: Some(misfit.map_or(first, |index| index + 1)),
            ..Marks::default()
        };
        marks.mark(first + 1..misfit.unwrap_or(self.last()) + 1, Role::Good);
        let result = match misfit {
            Some(index) => {
                marks.mark(index + 1..index + 2, Role::Bad);
                format!(
                    "its {} at index {index} meets the other's {} at index {}, so it does not fit",
                    self.rows[row][index],
                    self.rows[1 - row][index + 1],
                    index + 1
                )
            }
            None if first == self.last() => "nothing is left to compare, so it fits".to_owned(),
            None => "every later reading fits".to_owned(),
        };
        Insight { text: format!("Slide sensor {} right from index {first}: {result}.", row + 1), marks }
    }

    pub(super) fn reasons(&self) -> Why {
        let mut why = Why::default();
        let difference = self.sliding_frame(1);
        why.add("The first difference", difference.says);
        why.marks = difference.marks;
        let Some(first) = self.first_difference() else { return why };
        for row in 0..2 {
            let trial = self.trial(row, first);
            why.add(&format!("If sensor {} dropped a reading", row + 1), trial.text);
            // The slide that fails is the one that needs showing.
            if self.misfit(row, first).is_some() {
                why.marks = trial.marks;
            }
        }
        why
    }

    pub(super) fn readings_at(&self, row: usize, cell: usize) -> Insight {
        match self.first_difference() {
            Some(first) if cell >= first => self.trial(row, first),
            first => self.agreement(
                first.unwrap_or(self.last() + 1),
                format!("Both sensors read {} at index {cell}, so it tells nothing.", self.rows[0][cell]),
            ),
        }
    }
}
