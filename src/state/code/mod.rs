//! A person's own solution: writing it, submitting it, and what is shown of its ruling and its runs.

mod draft;
mod report;
pub mod scripted;
mod stepping;
mod strips;
mod submission;

pub use draft::Draft;
pub use report::{Report, Tone};
pub use stepping::{Moment, Stepping};
pub use submission::{Judgement, Submission};
