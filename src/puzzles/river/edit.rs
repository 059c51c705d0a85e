//! Changing a river: its stones, and its width.

use super::rules::{River, check_end, check_stone_count};
use crate::model::{Edit, Editable, Place, Tool};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug)]
pub struct LastCell(pub i64);

impl Editable for River {
    type Setting = LastCell;

    fn apply(&mut self, edit: Edit<LastCell>) -> Result<Vec<Edit<LastCell>>, Message> {
        match edit {
            Edit::Set(place, value) => {
                let found = self.stones.binary_search(&place.cell);
                match found {
                    Ok(index) if value == 0 => {
                        self.stones.remove(index);
                    }
                    Err(index) if value != 0 => {
                        check_stone_count(self.stones.len() + 1)?;
                        self.stones.insert(index, place.cell);
                    }
                    _ => {}
                }
                Ok(vec![Edit::Set(place, found.is_ok().into())])
            }
            Edit::Setting(LastCell(end)) => {
                check_end(end.max(0) as u64)?;
                let mut inverse = vec![Edit::Setting(LastCell(self.end as i64))];
                self.end = end as usize;
                let lost = self.stones.split_off(self.stones.partition_point(|&stone| stone <= self.end));
                inverse.extend(lost.into_iter().map(|cell| Edit::Set(Place { row: 0, cell }, 1)));
                Ok(inverse)
            }
            Edit::Insert { .. } | Edit::Remove { .. } => {
                Err(message!("A river is widened and narrowed at its far bank."))
            }
        }
    }

    fn tools(&self, _: usize) -> Vec<Tool<'_, Self>> {
        let set = Box::new(|end| vec![Edit::Setting(LastCell(end))]);
        vec![Tool::Number { label: message!("Last cell"), value: self.end as i64, set }]
    }
}
