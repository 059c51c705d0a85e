//! "Your code": the desk with its editor, and what the judge or the stepper has found. A puzzle's tab and the page
//! for any problem each put their own board beside these.

mod desk;
mod editor;
mod findings;
mod help;
mod inspector;
mod progress;
mod tab;
mod test_list;
mod variables;

pub use desk::{desk, language_choice};
pub use editor::EditorView;
pub use findings::Host;
pub use inspector::{told, tree};
pub use tab::{any_problem_button, tab};
