//! A recording of the person's code, shown a step at a time. Nothing here knows its language.

mod board;
mod choices;
mod double_count;
mod faulty_calls;
mod overflow;
mod pointer_row;
mod run;
mod sentence;
mod stepper;
#[cfg(test)]
mod tests;
mod touches;
mod travel;
mod unwritten;
mod variables;

pub use board::ItemMarks;
pub use faulty_calls::Cause;
pub use stepper::{StepView, Stepping, Suspicion};
pub use travel::Destination;
pub use variables::{Cell, CellMark, Contents, Variable};
