//! Every puzzle is one or two rows of cells, each with a whole number in it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub row: usize,
    pub cell: usize,
}

pub trait Cells {
    fn rows(&self) -> usize {
        1
    }

    /// The length of a row. It is never 0.
    fn cells(&self) -> usize;

    fn value(&self, place: Place) -> i64;

    /// How many things it holds, where not every cell holds one.
    fn size(&self) -> usize {
        self.cells()
    }

    /// The cell of the thing at `index`.
    fn cell_of(&self, index: usize) -> usize {
        index
    }
}
