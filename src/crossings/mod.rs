//! The crossings: small problems about a frog on a row of stones.
//!
//! Each is a file here, with its solver, and one in `static/problems/`, with its statement and solutions.

mod crossing;
mod file;
mod table;
#[cfg(test)]
mod testing;

pub use crossing::{Crossing, Input, Look, MOST_AMOUNT, MOST_STAIRS, MOST_VALUES, MOST_WORK, Meaningless, Scoring};
pub use file::{Idea, ProblemFile};
pub use table::Answer;

mod coins;
mod heights;
mod jump_3;
mod jump_4;
mod jump_5;
mod jump_6;
mod jump_7;
mod jump_or_stuck;
mod robber;
mod stairs;
mod stairs_cost;
mod there_and_back;

/// Those of one topic are in an order of learning.
pub const CROSSINGS: &[fn() -> Crossing] = &[
    stairs::crossing,
    stairs_cost::crossing,
    robber::crossing,
    heights::crossing,
    coins::crossing,
    jump_or_stuck::crossing,
    there_and_back::crossing,
    jump_3::crossing,
    jump_7::crossing,
    jump_4::crossing,
    jump_6::crossing,
    jump_5::crossing,
];
