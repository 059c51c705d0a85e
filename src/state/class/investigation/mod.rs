//! The investigation's two pages: a pupil's, and the teacher's, where hand-ins are gathered.

pub mod class;
mod gathering;
mod hand_in;
mod hints;
pub mod pupil;
mod results;
mod seat;
mod stored;

pub use hand_in::{file_name, link as hand_in_link};
pub use results::{columns, csv, names};
pub use seat::Seat;
pub use stored::{Reading, Stored};
