//! The faulty sensor (LeetCode 1826).
//!
//! Two sensors took the same readings. A faulty one dropped a reading, shifted the rest to the
//! left and filled the last place with some value. Which one was it?
//!
//! ```
//! use pondhop::sensor::{Sensors, Verdict};
//!
//! let sensors: Sensors = "4 7 1 9\n4 1 9 3".parse()?;
//! assert_eq!(sensors.solve().verdict, Verdict::Sensor2);
//! # Ok::<(), pondhop::InputError>(())
//! ```

mod kind;
mod lessons;
mod solve;
mod why;

use std::fmt;
use std::str::FromStr;

pub(crate) use kind::KIND;
pub use solve::{Answer, Dropped, Verdict};

use super::values::{Allowed, MAX_VALUES};
use crate::input::{InputError, Reading};
use crate::words::{counted, grouped, write_list};

/// The readings of two sensors, equally many of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sensors {
    rows: [Vec<i64>; 2],
}

impl Sensors {
    /// A pair of sensors.
    ///
    /// # Errors
    ///
    /// Unless both have the same number of readings, from 1 to 1,000,000, each within ±(2⁵³ − 1).
    pub fn new(sensor1: Vec<i64>, sensor2: Vec<i64>) -> Result<Self, InputError> {
        Allowed::Any.check(&sensor1).and(Allowed::Any.check(&sensor2))?;
        check_lengths(&sensor1, &sensor2).map_err(InputError::new)?;
        Ok(Self { rows: [sensor1, sensor2] })
    }

    /// The first sensor's readings.
    pub fn sensor1(&self) -> &[i64] {
        &self.rows[0]
    }

    /// The second sensor's readings.
    pub fn sensor2(&self) -> &[i64] {
        &self.rows[1]
    }

    fn last(&self) -> usize {
        self.rows[0].len() - 1
    }

    /// The pair with no fault: both read what the sensor in `row` does.
    pub(crate) fn cleaned(&self, row: usize) -> Self {
        Self { rows: [self.rows[row].clone(), self.rows[row].clone()] }
    }

    /// A clean pair of the other sensor's readings, in which the one in `row` then drops the
    /// reading at `index`.
    pub(crate) fn broken(&self, row: usize, index: usize) -> Self {
        let mut pair = self.cleaned(1 - row);
        let dropped = pair.rows[row].remove(index.min(self.last()));
        pair.rows[row].push(if dropped == 0 { 1 } else { 0 });
        pair
    }
}

fn check_lengths(one: &[i64], two: &[i64]) -> Result<(), String> {
    if one.len() == two.len() {
        return Ok(());
    }
    Err(format!(
        "Sensor 1 has {} and sensor 2 has {}. They must be equally long.",
        counted(one.len(), "reading"),
        grouped(two.len())
    ))
}

fn read(text: &str) -> Result<Reading<Sensors>, InputError> {
    let mut fields = KIND.fields(text, MAX_VALUES)?;
    let [one, two] = fields.two_lists(["sensor1", "sensor2"])?;
    Allowed::Any.check_list(&one).and_then(|()| Allowed::Any.check_list(&two))?;
    let (shorter, longer) = if one.values.len() < two.values.len() { (&one, &two) } else { (&two, &one) };
    check_lengths(&one.values, &two.values).map_err(|message| longer.fault(shorter.values.len(), message))?;
    Ok(Reading { puzzle: Sensors { rows: [one.values, two.values] }, notes: fields.notes })
}

impl FromStr for Sensors {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        read(text).map(|reading| reading.puzzle)
    }
}

impl fmt::Display for Sensors {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("sensor1 = ")?;
        write_list(out, self.rows[0].iter().copied())?;
        out.write_str(", sensor2 = ")?;
        write_list(out, self.rows[1].iter().copied())
    }
}
