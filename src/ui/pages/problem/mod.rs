//! The page for any problem.

mod dialogs;
mod effects;
mod stage;
mod statement;
mod view;

pub use view::ProblemView;
