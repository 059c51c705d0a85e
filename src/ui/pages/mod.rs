//! One component for each route.

mod course;
mod home;
mod investigation;
mod judge_client;
mod notebook;
mod paper;
mod problem;
mod problems;
mod puzzle;
mod recipe;
mod saving;
mod worksheet;

pub use course::CoursePage;
pub use home::{home, not_found};
pub use investigation::{ClassPage, InvestigationPage};
pub use notebook::NotebookPage;
pub use problem::ProblemView;
pub use problems::ProblemsPage;
pub use puzzle::PuzzleView;
pub use worksheet::WorksheetPage;
