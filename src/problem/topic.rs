//! The methods that problems teach.

use crate::words::{Message, message};

/// In an order of learning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Table,
    Greedy,
    BreadthFirst,
    HarderTable,
    Backtracking,
}

impl Topic {
    pub fn title(self) -> Message {
        match self {
            Self::Table => message!("Fill a table"),
            Self::Greedy => message!("Greedy, in one pass"),
            Self::BreadthFirst => message!("Search breadth first"),
            Self::HarderTable => message!("Harder tables"),
            Self::Backtracking => message!("Backtracking"),
        }
    }
}
