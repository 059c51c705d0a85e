//! What a cell or a jump is to an argument.

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// Being looked at now.
    Current,
    /// Within reach, or otherwise in the running.
    Candidate,
    /// The best so far, or the winner.
    Best,
    Good,
    Bad,
    /// Used by every route.
    Critical,
}

impl Role {
    pub fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }

    /// For those who cannot see its colour.
    pub fn spoken(self) -> Message {
        match self {
            Self::Current => message!("current"),
            Self::Candidate => message!("candidate"),
            Self::Best => message!("best"),
            Self::Good => message!("works"),
            Self::Bad => message!("fails"),
            Self::Critical => message!("critical"),
        }
    }
}
