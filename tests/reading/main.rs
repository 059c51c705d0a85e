//! Text as people paste it reads like a clean puzzle, and bad text is refused at its place.

#[path = "../common/mod.rs"]
mod common;
mod expect;
mod forms;
mod pastes;
mod shapes;
