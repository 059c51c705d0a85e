//! A person's own solution: writing it, submitting it, and what is shown of its ruling and its runs.
//!
//! [`CodeState`] knows nothing of the page that it is on. That *host* tells it its [`Surroundings`], and
//! carries out its effects.

mod actions;
mod assignment;
mod draft;
mod help;
mod kit_runs;
mod outcome;
mod reducer;
mod report;
pub mod scripted;
mod state;
mod stepping;
mod submission;
mod surroundings;
mod tasks;
mod test_list;

pub use actions::{CodeAction, CodeEffect, JudgeEvent, JudgeRequest, ToRecord};
pub use assignment::{Assignment, OwnProblem};
pub use draft::{Draft, Edit, is_of_an_unknown_problem, is_replaced};
pub use help::{Help, Shown};
pub use outcome::{Agreement, Outcome};
pub use report::{Report, Tone};
pub use state::{CodeState, Findings, Job, Notice, Playback};
pub use stepping::{Cell, CellMark, Contents, Destination, ItemMarks, StepView, Variable};
pub use submission::{Answers, Judgement, Recorded, Submission};
pub use surroundings::{BoardInput, Surroundings};
pub use test_list::{Status, TestRow};
