//! The course: the list of its chapters, and each of them.

mod exercise;
mod fitting;
mod page;
mod prose;
mod sketch;

pub use page::CoursePage;
