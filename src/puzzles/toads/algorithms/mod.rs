//! Backtracking with and without a memory, and the method that needs no search.

pub mod backtracking;
mod turns;

use super::answer::Solution;
use super::rules::Board;
use crate::model::Claim;
use crate::trace::{Algorithm, Taught};

impl Taught for Board {
    type Claim = Claim;

    const ALGORITHMS: &'static [&'static Algorithm<Self, Claim>] =
        &[&backtracking::PLAIN, &turns::ALGORITHM, &backtracking::REMEMBERING];

    fn refutes(solution: &Solution, claim: Claim) -> bool {
        solution.walk.verdict.refutes(claim)
    }
}
