//! Backtracking with and without a memory, and the method that needs no search.

pub mod backtracking;
mod turns;

use super::answer::Solution;
use super::rules::Board;
use crate::model::Claim;
use crate::trace::{Algorithm, Syllabus, Taught};

impl Taught for Board {
    type Claim = Claim;

    const RIGHT: &'static [&'static Algorithm<Self, Claim>] =
        &[&backtracking::PLAIN, &backtracking::REMEMBERING, &turns::ALGORITHM];
    const TEMPTING: &'static [&'static Algorithm<Self, Claim>] = &[];
    const SYLLABUS: &'static Syllabus = &Syllabus { usual: ["backtrack", "remember"], ladder: None };

    fn refutes(solution: &Solution, claim: Claim) -> bool {
        solution.walk.verdict.refutes(claim)
    }
}
