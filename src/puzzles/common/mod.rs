//! What some puzzles have in common, though not all.

pub mod frog;
pub mod lists;
pub mod reading;
pub mod replies;
pub mod routes;
