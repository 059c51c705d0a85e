//! What each of the river's solvers finds.

pub const UNREACHED: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Survey {
    /// The fewest jumps to each stone, or [`UNREACHED`]. Stones past its length are unreached.
    pub fewest: Vec<u32>,
    /// A fewest-jump route to the last stone that is reached.
    pub route: Vec<usize>,
}

impl Survey {
    pub fn reaches(&self, stone_index: usize) -> bool {
        self.fewest.get(stone_index).is_some_and(|&jumps| jumps != UNREACHED)
    }
}
