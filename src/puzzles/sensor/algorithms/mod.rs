//! The sensors' one algorithm, and a hasty version that tempts and fails.

mod shifts;

pub use self::shifts::Blamed;
use super::answer::{Solution, verdict};
use super::rules::Sensors;
use crate::trace::{Algorithm, Taught};

impl Taught for Sensors {
    type Claim = Blamed;

    const ALGORITHMS: &'static [&'static Algorithm<Self, Blamed>] = &[&shifts::BOTH, &shifts::HASTY];

    fn refutes(solution: &Solution, claim: Blamed) -> bool {
        claim.row != verdict(solution).faulty_row()
    }
}
