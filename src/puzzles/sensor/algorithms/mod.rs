//! The sensors' one algorithm, and a hasty version that tempts and fails.

mod shifts;

pub use self::shifts::Blamed;
use super::answer::{Solution, verdict};
use super::rules::Sensors;
use crate::trace::{Algorithm, Syllabus, Taught};

impl Taught for Sensors {
    type Claim = Blamed;

    const RIGHT: &'static [&'static Algorithm<Self, Blamed>] = &[&shifts::BOTH];
    const TEMPTING: &'static [&'static Algorithm<Self, Blamed>] = &[&shifts::HASTY];
    const SYLLABUS: &'static Syllabus = &Syllabus { usual: ["both", "hasty"], ladder: None };

    fn refutes(solution: &Solution, claim: Blamed) -> bool {
        claim.row != verdict(solution).faulty_row()
    }
}
