//! Changing a river: its stones, and its width.

use std::ops::Range;

use super::{River, check_end, check_stone_count};
use crate::puzzles::edit::Edit;

impl River {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<Vec<Edit>, String> {
        match edit {
            Edit::Set { cell, value, .. } => {
                let found = self.stones.binary_search(&cell);
                match found {
                    Ok(index) if value == 0 => drop(self.stones.remove(index)),
                    Err(index) if value != 0 => {
                        check_stone_count(self.stones.len() + 1)?;
                        self.stones.insert(index, cell);
                    }
                    _ => {}
                }
                Ok(vec![Edit::Set { row: 0, cell, value: found.is_ok().into() }])
            }
            Edit::Setting(end) => {
                check_end(end.max(0) as u64)?;
                let old_end = std::mem::replace(&mut self.end, end as usize);
                let lost = self.stones.split_off(self.stones.partition_point(|&stone| stone <= self.end));
                let put_back = lost.into_iter().map(|cell| Edit::Set { row: 0, cell, value: 1 });
                Ok([Edit::Setting(old_end as i64)].into_iter().chain(put_back).collect())
            }
            Edit::Insert { .. } | Edit::Remove { .. } => {
                Err("A river is widened and narrowed at its far bank.".to_owned())
            }
        }
    }

    /// The river with `cut` taken out and its two sides pushed together.
    pub(super) fn closed_over(&self, cut: Range<usize>) -> Option<Self> {
        let end = self.end.checked_sub(cut.len()).filter(|&end| end > 0)?;
        let kept = self.stones.iter().filter(|stone| !cut.contains(stone));
        let stones = kept.map(|&stone| if stone < cut.start { stone } else { stone - cut.len() }).collect();
        Some(Self { stones, end, as_cells: self.as_cells })
    }
}
