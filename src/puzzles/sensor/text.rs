//! A pair of sensors as text: two named lists, two lines or two columns.

use std::fmt;

use super::rules::{Sensors, check_lengths};
use crate::input::{Fields, InputError, Pair, Wanted, write_list};
use crate::puzzles::common::lists::{Allowed, MAX_VALUES};
use crate::puzzles::common::reading::{Readings, Source};
use crate::words::message;

pub fn read(source: Source) -> Readings<Sensors> {
    source.read_lists(Wanted { lists: 2, number: None, most_values: MAX_VALUES }, take)
}

fn take(fields: &mut Fields) -> Result<Sensors, InputError> {
    let [one, two] = fields.two_lists(Pair {
        names: ["sensor1", "sensor2"],
        read_by_line: message!("Read each line as one sensor."),
        read_by_column: message!("Read each column as one sensor."),
    })?;
    Allowed::Any.check_list(&one)?;
    Allowed::Any.check_list(&two)?;
    let (shorter, longer) = if one.values.len() < two.values.len() { (&one, &two) } else { (&two, &one) };
    check_lengths(&one.values, &two.values).map_err(|cause| longer.fault(shorter.values.len(), cause))?;
    Ok(Sensors { rows: [one.values, two.values] })
}

impl fmt::Display for Sensors {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("sensor1 = ")?;
        write_list(out, self.rows[0].iter().copied())?;
        out.write_str(", sensor2 = ")?;
        write_list(out, self.rows[1].iter().copied())
    }
}
