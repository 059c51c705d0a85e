//! Who is at a page, so that a reload carries on and any other visit asks.

use serde::{Deserialize, Serialize};

use crate::investigation::Challenge;

/// After so many milliseconds untouched, a tablet may have changed hands.
const LONGEST_PAUSE: u64 = 30 * 60 * 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// The id of their journal.
    pub id: String,
    /// The one on this page's pond, which another tab's need not be.
    pub current: Challenge,
    /// When they last did anything.
    pub time: u64,
}

impl Seat {
    pub fn is_left(&self, now: u64) -> bool {
        now.saturating_sub(self.time) > LONGEST_PAUSE
    }
}
