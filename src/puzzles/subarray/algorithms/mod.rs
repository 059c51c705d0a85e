//! Three ways to find the largest run, and one that tempts and fails.

mod conclusion;
mod first_value;
mod linear;
mod whole_runs;

pub use self::conclusion::Claim;
use super::answer::Winner;
use super::rules::Runs;
use crate::trace::{Algorithm, Taught};

impl Taught for Runs {
    type Claim = Claim;

    const ALGORITHMS: &'static [&'static Algorithm<Self, Claim>] =
        &[&whole_runs::ALGORITHM, &first_value::WITH_CARE, &linear::ALGORITHM, &first_value::FROM_ZERO];

    fn refutes(winner: &Winner, claim: Claim) -> bool {
        matches!(claim, Claim::Start(start) if start != winner.start)
    }
}
