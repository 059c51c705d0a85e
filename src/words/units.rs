//! Quantities that many messages take as a value: a count with its noun.

use super::message::{Message, plural};
use super::values::grouped;

pub fn jumps(count: usize) -> Message {
    plural!("{count} jump", "{count} jumps", count = grouped(count))
}

pub fn moves(count: usize) -> Message {
    plural!("{count} move", "{count} moves", count = grouped(count))
}

pub fn values(count: usize) -> Message {
    plural!("{count} value", "{count} values", count = grouped(count))
}

pub fn comparisons(count: usize) -> Message {
    plural!("{count} comparison", "{count} comparisons", count = grouped(count))
}

pub fn table_cells(count: usize) -> Message {
    plural!("{count} table cell", "{count} table cells", count = grouped(count))
}

pub fn looks(count: usize) -> Message {
    plural!("{count} look", "{count} looks", count = grouped(count))
}
