//! A board as text: a symbol for each pad, or the sizes of the two teams.

mod counts;
mod lines;
mod pads;

pub use lines::read;
