//! The animals and their moves, as values of a message.

use super::rules::Pad;
use crate::model::Move;
use crate::words::{Message, grouped, huge_count, message, plural};

/// In English, `L from 2 to 3`, where L is an animal of the left team and R one of the right.
pub fn move_name(played: Move) -> Message {
    let Move { from, to } = played;
    match Pad::moving(played) {
        Pad::Frog => message!("L from {from} to {to}", from, to),
        _ => message!("R from {from} to {to}", from, to),
    }
}

/// The same in a few characters.
pub fn short_move_name(played: Move) -> Message {
    let Move { from, to } = played;
    match Pad::moving(played) {
        Pad::Frog => message!("L{from}→{to}", from, to),
        _ => message!("R{from}→{to}", from, to),
    }
}

/// The same for scripts, in any language.
pub fn move_id(played: Move) -> String {
    let team = if Pad::moving(played) == Pad::Frog { 'L' } else { 'R' };
    format!("{team} from {} to {}", played.from, played.to)
}

pub fn pad_name(pad: Pad) -> Message {
    match pad {
        Pad::Gap => message!("gap"),
        Pad::Frog => message!("frog"),
        Pad::Toad => message!("toad"),
    }
}

pub fn frogs(count: usize) -> Message {
    plural!("{count} frog", "{count} frogs", count = grouped(count))
}

pub fn toads(count: usize) -> Message {
    plural!("{count} toad", "{count} toads", count = grouped(count))
}

pub fn slides(count: usize) -> Message {
    plural!("{count} slide", "{count} slides", count = grouped(count))
}

pub fn solution_count(digits: &str) -> Message {
    plural!("This board has {count} solution.", "This board has {count} solutions.", count = huge_count(digits))
}
