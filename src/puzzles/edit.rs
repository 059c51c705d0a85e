use super::Puzzle;

/// The one way in which a puzzle changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Set {
        row: usize,
        cell: usize,
        value: i64,
    },
    /// A new cell in front of `cell`, with its value in each row.
    Insert {
        cell: usize,
        values: [i64; 2],
    },
    Remove {
        cell: usize,
    },
    /// The river's last cell, the subarray's k, or whether an animal may jump its own kind.
    Setting(i64),
}

/// A copy of `puzzle` with all of `edits` applied, and the edits that lead back. If any edit is
/// refused, so are all.
pub fn edited(puzzle: &dyn Puzzle, edits: &[Edit]) -> Result<(Box<dyn Puzzle>, Vec<Edit>), String> {
    let mut copy = puzzle.boxed();
    let mut inverses = Vec::new();
    for &edit in edits {
        let cell_limit = match edit {
            Edit::Set { cell, .. } | Edit::Remove { cell } => cell + 1,
            Edit::Insert { cell, .. } => cell,
            Edit::Setting(_) => 0,
        };
        if cell_limit > copy.cells() {
            return Err("That cell is no longer on the board.".to_owned());
        }
        inverses.push(copy.apply(edit)?);
    }
    Ok((copy, inverses.into_iter().rev().flatten().collect()))
}
