//! Find the first difference, then test a drop there in each sensor. A drop any earlier could
//! only be in a stretch of equal readings, and gives the same list.

use serde::Serialize;

use super::rules::Sensors;

/// Which sensor's drop explains the two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Only a drop in the first sensor does.
    Sensor1,
    /// Only a drop in the second sensor does.
    Sensor2,
    /// The lists differ, and a drop in either explains them.
    Ambiguous,
    /// The lists are the same.
    Identical,
    /// The lists differ, and no drop explains them.
    Unexplained,
}

impl Verdict {
    /// What the judge expects: 1, 2, or −1 for the other three verdicts.
    pub fn judged(self) -> i64 {
        match self {
            Self::Sensor1 => 1,
            Self::Sensor2 => 2,
            Self::Ambiguous | Self::Identical | Self::Unexplained => -1,
        }
    }

    pub(super) fn of_fits(fits: [bool; 2]) -> Self {
        match fits {
            [true, false] => Self::Sensor1,
            [false, true] => Self::Sensor2,
            [true, true] => Self::Ambiguous,
            [false, false] => Self::Unexplained,
        }
    }

    pub(super) fn faulty_row(self) -> Option<usize> {
        match self {
            Self::Sensor1 => Some(0),
            Self::Sensor2 => Some(1),
            Self::Ambiguous | Self::Identical | Self::Unexplained => None,
        }
    }

    /// Its name in scripts.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Sensor1 => "sensor1",
            Self::Sensor2 => "sensor2",
            Self::Ambiguous => "ambiguous",
            Self::Identical => "identical",
            Self::Unexplained => "unexplained",
        }
    }
}

/// The reading that the faulty sensor lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dropped {
    /// The first index at which the sensors differ.
    pub index: usize,
    /// What the sound sensor read there.
    pub value: i64,
}

/// Which sensor is faulty, and what it lost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Which sensor's drop explains the lists.
    pub verdict: Verdict,
    /// The lost reading, when exactly one sensor is to blame.
    pub dropped: Option<Dropped>,
}

impl Sensors {
    /// Finds the faulty sensor in linear time.
    pub fn solve(&self) -> Answer {
        let Some(index) = self.first_difference() else {
            return Answer { verdict: Verdict::Identical, dropped: None };
        };
        let verdict = Verdict::of_fits([0, 1].map(|row| self.misfit(row, index).is_none()));
        Answer { verdict, dropped: verdict.faulty_row().map(|row| Dropped { index, value: self.rows[1 - row][index] }) }
    }

    pub(super) fn first_difference(&self) -> Option<usize> {
        first_difference(&self.rows[0], &self.rows[1])
    }

    /// The first reading of `row`, from `dropped` on, that is not the other row's next one.
    pub(super) fn misfit(&self, row: usize, dropped: usize) -> Option<usize> {
        first_difference(&self.rows[row][dropped..], &self.rows[1 - row][dropped + 1..]).map(|offset| dropped + offset)
    }
}

/// Written with indices, since a build made for size does not inline `zip`.
fn first_difference(one: &[i64], other: &[i64]) -> Option<usize> {
    let length = one.len().min(other.len());
    let mut index = 0;
    while index < length && one[index] == other[index] {
        index += 1;
    }
    (index < length).then_some(index)
}
