//! Work that stops rather than guess.

use std::fmt;

use crate::words::Message;

/// A search or a count was given up because it would outgrow its budget. It displays as the
/// reason, with the budget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OverBudget(pub(crate) Message);

impl fmt::Display for OverBudget {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.english())
    }
}

impl std::error::Error for OverBudget {}

/// An exact figure, or the reason why there is none. Never a guess.
pub type Figure<T> = Result<T, OverBudget>;
