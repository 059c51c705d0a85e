//! Jump Game's textbook algorithms, and three that tempt and fail.

mod backward;
mod forward;
mod table;
mod tempting;
mod window;

use super::answer::Solution;
use super::rules::JumpGame;
use crate::model::Claim;
use crate::trace::{Algorithm, Taught};

impl Taught for JumpGame {
    type Claim = Claim;

    const ALGORITHMS: &'static [&'static Algorithm<Self, Claim>] = &[
        &forward::ALGORITHM,
        &backward::ALGORITHM,
        &table::ALGORITHM,
        &window::ALGORITHM,
        &tempting::FARTHEST,
        &tempting::BIGGEST,
        &tempting::EXACTLY,
    ];

    fn refutes(solution: &Solution, claim: Claim) -> bool {
        solution.walk.verdict.refutes(claim)
    }
}
