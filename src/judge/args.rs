//! The arguments of one call of a solution.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::shrink::Shrinkable;
use crate::input::write_list;
use crate::model::{Cells, Edit, Editable, Place};
use crate::words::Message;

/// Equally long lists, and then plain numbers. Its `Display` is a JSON array of them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Args {
    pub lists: Vec<Vec<i64>>,
    pub numbers: Vec<i64>,
}

impl Args {
    pub fn list(values: Vec<i64>) -> Self {
        Self { lists: vec![values], numbers: Vec::new() }
    }

    /// Whether the lists have an allowed length, and allowed values only.
    pub fn are_within(&self, lengths: RangeInclusive<usize>, values: RangeInclusive<i64>) -> bool {
        self.lists.iter().all(|list| lengths.contains(&list.len()) && list.iter().all(|value| values.contains(value)))
    }

    /// The cells of its board. Two teams have a gap between them.
    pub fn places(&self) -> usize {
        self.cells() + usize::from(self.lists.is_empty())
    }

    /// The greatest value in the lists.
    pub fn greatest(&self) -> i64 {
        self.lists.iter().flatten().copied().max().unwrap_or(0)
    }

    /// Each argument as JSON.
    pub fn texts(&self) -> Vec<String> {
        let lists = self.lists.iter().map(|list| json_list(list));
        lists.chain(self.numbers.iter().map(i64::to_string)).collect()
    }
}

pub fn json_list(values: &[i64]) -> String {
    struct Listed<'a>(&'a [i64]);

    impl fmt::Display for Listed<'_> {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            write_list(out, self.0.iter().copied())
        }
    }
    Listed(values).to_string()
}

impl fmt::Display for Args {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "[{}]", self.texts().join(","))
    }
}

impl Cells for Args {
    fn rows(&self) -> usize {
        self.lists.len()
    }

    /// With no list, the numbers count things.
    fn cells(&self) -> usize {
        self.lists.first().map_or_else(|| self.numbers.iter().sum::<i64>() as usize, Vec::len)
    }

    fn value(&self, place: Place) -> i64 {
        self.lists[place.row][place.cell]
    }
}

/// Only as far as shrinking needs, and only where there is a list. The setting is the number after it.
impl Editable for Args {
    type Setting = i64;

    fn apply(&mut self, edit: Edit<i64>) -> Result<Vec<Edit<i64>>, Message> {
        let inverse = match edit {
            Edit::Set(place, value) => {
                Edit::Set(place, std::mem::replace(&mut self.lists[place.row][place.cell], value))
            }
            Edit::Setting(number) => Edit::Setting(std::mem::replace(&mut self.numbers[0], number)),
            Edit::Insert { .. } | Edit::Remove { .. } => return Err(Message::Nothing),
        };
        Ok(vec![inverse])
    }
}

impl Shrinkable for Args {
    fn without(&self, cells: Range<usize>) -> Option<Self> {
        let length = self.cells() - cells.len();
        let lists = self.lists.iter().map(|list| [&list[..cells.start], &list[cells.end..]].concat()).collect();
        // A number that no longer fits the list is cut by as much as the list was.
        let fitted = |&number: &i64| if number > length as i64 { number - cells.len() as i64 } else { number };
        (length > 0).then(|| Self { lists, numbers: self.numbers.iter().map(fitted).collect() })
    }

    fn lowered_setting(&self, lower: fn(i64) -> Option<i64>) -> Option<i64> {
        lower(*self.numbers.first()?)
    }
}
