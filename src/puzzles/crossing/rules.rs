//! One input of a crossing, and how it is edited.

use super::listing::Listing;
use crate::crossings::{Crossing, Input, Look, MOST_VALUES, MOST_WORK, Meaningless};
use crate::model::{Cells, Edit, Editable, Place, Tool};
use crate::problem::{Args, Value};
use crate::puzzles::common::lists::Allowed;
use crate::words::{Message, grouped, message, verbatim};

#[derive(Clone)]
pub struct CrossingPuzzle {
    pub listing: &'static Listing,
    pub(super) input: Input,
}

#[derive(Clone, Debug)]
pub enum Setting {
    /// By its index.
    Number(usize, i64),
    Values(Vec<i64>),
}

impl CrossingPuzzle {
    pub fn new(listing: &'static Listing, input: Input) -> Result<Self, Message> {
        let puzzle = Self { listing, input };
        puzzle.check().map(|()| puzzle)
    }

    pub(super) fn crossing(&self) -> &'static Crossing {
        &self.listing.crossing
    }

    fn check(&self) -> Result<(), Message> {
        self.crossing().check(&self.input).map_err(|fault| self.refusal(fault))
    }

    pub(super) fn refusal(&self, fault: Meaningless) -> Message {
        let (Input { values, .. }, (list, names)) = (&self.input, self.listing.names());
        let (name, range) = match fault {
            Meaningless::Length => {
                return message!("A list holds from 1 to {most} values.", most = grouped(MOST_VALUES));
            }
            Meaningless::Work => {
                return message!("Solving this would take more than {most} steps.", most = grouped(MOST_WORK));
            }
            Meaningless::Value(_) => (format!("{}[i]", list.unwrap_or_default()), self.crossing().values.clone()),
            Meaningless::Number(index) => {
                (names[index].to_owned(), (self.crossing().numbers)(values.len()).swap_remove(index))
            }
        };
        let (low, high) = range.into_inner();
        message!("{name} must be from {low} to {high}.", name = verbatim(name), low, high)
    }

    pub fn args(&self) -> Args {
        let values = self.input.values.iter().copied();
        let row = match self.listing.takes_a_string() {
            true => Value::Text(values.map(|digit| char::from(b'0' + digit as u8)).collect()),
            false => values.collect(),
        };
        let row = self.listing.names().0.map(|_| row);
        Args(row.into_iter().chain(self.input.numbers.iter().map(|&number| number.into())).collect())
    }

    pub fn pack(&self) -> Vec<i64> {
        [&self.input.values[..], &self.input.numbers].concat()
    }

    pub fn unpack(listing: &'static Listing, mut values: Vec<i64>) -> Option<Self> {
        let numbers = values.split_off(values.len().checked_sub(listing.names().1.len())?);
        Some(Self { listing, input: Input { values, numbers } })
    }

    pub fn first_cells(&self, count: usize) -> Option<Self> {
        let values = self.input.values.get(..count).filter(|_| !self.crossing().look.is_a_line())?.to_vec();
        let mut piece = Self { input: Input { values, numbers: self.input.numbers.clone() }, ..*self };
        piece.fit_numbers();
        Some(piece)
    }

    /// Lowers any number that a shorter row has no room for, and gives the edits that restore them.
    fn fit_numbers(&mut self) -> Vec<Edit<Setting>> {
        let ranges = (self.crossing().numbers)(self.input.values.len());
        let numbers = self.input.numbers.iter_mut().zip(ranges).enumerate();
        numbers
            .filter(|(_, (number, range))| **number > *range.end())
            .map(|(index, (number, range))| {
                Edit::Setting(Setting::Number(index, std::mem::replace(number, *range.end())))
            })
            .collect()
    }

    /// What an edit of a cell means on a line: its length, or the coin that leads from 0 to that cell.
    fn on_a_line(&self, edit: Edit<Setting>) -> Setting {
        match edit {
            Edit::Insert { .. } => Setting::Number(0, self.input.numbers[0] + 1),
            Edit::Remove { .. } => Setting::Number(0, self.input.numbers[0] - 1),
            Edit::Set(Place { cell, .. }, value) => {
                let mut coins = self.input.values.clone();
                coins.retain(|&coin| coin != cell as i64);
                if value != 0 && self.crossing().look == Look::Coins {
                    coins.insert(coins.iter().take_while(|&&coin| coin < cell as i64).count(), cell as i64);
                }
                Setting::Values(coins)
            }
            Edit::Setting(setting) => setting,
        }
    }
}

impl Cells for CrossingPuzzle {
    fn cells(&self) -> usize {
        self.crossing().cells(&self.input)
    }

    fn value(&self, Place { cell, .. }: Place) -> i64 {
        let values = &self.input.values;
        if self.crossing().look.is_a_line() { values.contains(&(cell as i64)).into() } else { values[cell] }
    }

    fn size(&self) -> usize {
        if self.crossing().look == Look::BareStairs { self.input.number(0) } else { self.input.values.len() }
    }

    /// A coin that is more than the amount lies beyond the last cell.
    fn cell_of(&self, index: usize) -> usize {
        if self.crossing().look == Look::Coins { self.input.values[index] as usize } else { index }
    }
}

impl Editable for CrossingPuzzle {
    type Setting = Setting;

    fn apply(&mut self, edit: Edit<Setting>) -> Result<Vec<Edit<Setting>>, Message> {
        let edit = if self.crossing().look.is_a_line() { Edit::Setting(self.on_a_line(edit)) } else { edit };
        let Input { values, numbers } = &mut self.input;
        let inverse = match edit {
            Edit::Setting(Setting::Number(index, number)) => {
                vec![Edit::Setting(Setting::Number(index, std::mem::replace(&mut numbers[index], number)))]
            }
            Edit::Setting(Setting::Values(new)) => vec![Edit::Setting(Setting::Values(std::mem::replace(values, new)))],
            edit => [vec![Allowed::Any.apply(std::slice::from_mut(values), edit)?], self.fit_numbers()].concat(),
        };
        self.check().map(|()| inverse)
    }

    fn tools(&self, _: usize) -> Vec<Tool<'_, Self>> {
        let tool = |(index, name): (usize, &str)| Tool::Number {
            label: verbatim(name),
            value: self.input.numbers[index],
            set: Box::new(move |number| vec![Edit::Setting(Setting::Number(index, number))]),
        };
        self.listing.names().1.into_iter().enumerate().map(tool).collect()
    }
}
