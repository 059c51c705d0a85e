//! A person's own solution: writing it, submitting it, and what is shown of its ruling and its runs.
//!
//! [`CodeState`] knows nothing of the page that it is on. That *host* tells it its [`Surroundings`], and
//! carries out its effects.

mod actions;
mod assignment;
mod draft;
mod reducer;
mod report;
pub mod scripted;
mod stepping;
mod submission;
mod surroundings;

pub use actions::{CodeAction, CodeEffect, Edit, JudgeEvent, JudgeRequest};
pub use assignment::{Assignment, OwnProblem};
pub use draft::{Draft, is_of_an_unknown_problem, is_replaced};
pub use reducer::{CodeState, Notice, Playback};
pub use report::{Report, Tone};
pub use stepping::{Cell, CellMark, Contents, Destination, ItemMarks, StepView, Variable};
pub use submission::{Answers, Judgement, Recorded, Submission};
pub use surroundings::{BoardInput, Surroundings};
