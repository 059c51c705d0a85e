//! The frogs investigation: the pupil's page, and the teacher's.

mod class;
mod class_table;
mod findings;
mod handing_in;
mod pond;
mod pupil;
mod refresh;

pub use class::ClassPage;
pub use pupil::InvestigationPage;
