//! Jump Game's textbook algorithms, and three that tempt and fail.

mod backward;
mod forward;
mod table;
mod tempting;
mod window;

use super::JumpGame;
use crate::puzzles::lesson::Lesson;

pub const ALL: &[&dyn Lesson] = &[
    &forward::LESSON,
    &backward::LESSON,
    &table::LESSON,
    &window::LESSON,
    &tempting::FARTHEST,
    &tempting::BIGGEST,
    &tempting::EXACTLY,
];
