//! The river's textbook algorithms, and two that tempt and fail.

mod depth_first;
mod longest;
mod no_start;
mod sets;
mod table;

use super::answer::Solution;
use super::rules::River;
use crate::model::Claim;
use crate::trace::{Algorithm, Taught};

impl Taught for River {
    type Claim = Claim;

    const ALGORITHMS: &'static [&'static Algorithm<Self, Claim>] =
        &[&table::ALGORITHM, &sets::ALGORITHM, &depth_first::MEMO, &longest::ALGORITHM, &depth_first::VISITED];

    fn refutes(solution: &Solution, claim: Claim) -> bool {
        solution.walk.verdict.refutes(claim)
    }
}
