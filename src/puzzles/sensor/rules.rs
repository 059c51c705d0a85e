//! A pair of sensors, and how it is edited.

use crate::input::InputError;
use crate::model::{Cells, Edit, Editable, Place, Tool};
use crate::puzzles::common::lists::{Allowed, NoSetting};
use crate::words::{Message, grouped, message, plural};

/// The readings of two sensors, equally many of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sensors {
    pub(super) rows: [Vec<i64>; 2],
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

    pub(super) fn last(&self) -> usize {
        self.rows[0].len() - 1
    }

    /// The pair with no fault: both read what the sensor in `row` does.
    fn cleaned(&self, row: usize) -> Self {
        Self { rows: [self.rows[row].clone(), self.rows[row].clone()] }
    }

    /// A clean pair of the readings of the sensor in `row`, which then drops the one at `index`.
    pub(super) fn broken(&self, row: usize, index: usize) -> Self {
        let mut pair = self.cleaned(row);
        let dropped = pair.rows[row].remove(index.min(self.last()));
        pair.rows[row].push(if dropped == 0 { 1 } else { 0 });
        pair
    }
}

pub fn readings(count: usize) -> Message {
    plural!("{count} reading", "{count} readings", count = grouped(count))
}

pub fn check_lengths(one: &[i64], two: &[i64]) -> Result<(), Message> {
    if one.len() == two.len() {
        return Ok(());
    }
    Err(message!(
        "Sensor 1 has {readings} and sensor 2 has {other}. They must be equally long.",
        readings = readings(one.len()),
        other = grouped(two.len())
    ))
}

impl Cells for Sensors {
    fn rows(&self) -> usize {
        2
    }

    fn cells(&self) -> usize {
        self.rows[0].len()
    }

    fn value(&self, place: Place) -> i64 {
        self.rows[place.row][place.cell]
    }
}

impl Editable for Sensors {
    type Setting = NoSetting;

    fn apply(&mut self, edit: Edit<NoSetting>) -> Result<Vec<Edit<NoSetting>>, Message> {
        Ok(vec![Allowed::Any.apply(&mut self.rows, edit)?])
    }

    fn tools(&self, index: usize) -> Vec<Tool<'_, Self>> {
        let drops = |sensor: usize| {
            let value = self.rows[sensor - 1][index.min(self.last())];
            message!("Sensor {sensor} drops its {value} at index {index}", sensor, value, index)
        };
        vec![Tool::Menu {
            label: message!("Break a sensor"),
            choices: vec![drops(1), drops(2), message!("Make a clean pair from sensor 1")],
            remake: Box::new(move |choice| if choice < 2 { self.broken(choice, index) } else { self.cleaned(0) }),
        }]
    }
}
