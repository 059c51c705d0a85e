//! What a crossing's Rust file provides.

use std::ops::RangeInclusive;

use super::table::Answer;
use crate::problem::{Args, Family, Topic, Value};
use crate::words::{Message, message, units};

/// A million such values add up to a total that a script holds exactly.
pub const LARGEST: i64 = i32::MAX as i64;
/// The ways up one stair more would not be exact in a script.
pub const MOST_STAIRS: i64 = 77;
pub const MOST_AMOUNT: i64 = 1_000_000;
pub const MOST_VALUES: usize = 1_000_000;
pub const MOST_WORK: u64 = 1_000_000_000;

pub struct Crossing {
    /// Its name in links and scripts.
    pub id: &'static str,
    /// The text of its problem file.
    pub file: &'static str,
    pub topic: Topic,
    /// It is only given what passes [`Self::check`].
    pub solve: fn(&Input) -> Answer,
    /// The values that have a meaning, whatever the constraints say.
    pub values: RangeInclusive<i64>,
    /// The same for each of its numbers, given how many values there are.
    pub numbers: fn(usize) -> Vec<RangeInclusive<i64>>,
    /// About how many steps solving takes.
    pub work: fn(&Input) -> u64,
    pub look: Look,
    pub scoring: Scoring,
    /// The answer in words, given its value.
    pub says: fn(i64) -> Message,
    /// What the number under each stone is.
    pub totals: Message,
    /// Hard cases besides the usual shapes.
    pub families: &'static [Family],
}

/// The arguments of a call.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    /// The items of its list, or the digits of its string. Empty if it has neither.
    pub values: Vec<i64>,
    /// The other arguments, in order.
    pub numbers: Vec<i64>,
}

/// What is wrong with an input. A value or a number is given by its index.
#[derive(Clone, Copy, Debug)]
pub enum Meaningless {
    Length,
    Value(usize),
    Number(usize),
    Work,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Stones,
    /// A 0 is a stone, and a 1 is water.
    StonesAndWater,
    Heights,
    /// A stair for each value, and then the top.
    Stairs,
    /// The ground, and as many stairs as the first number says.
    BareStairs,
    /// A line from 0 to the first number. The values are lengths of hops along it.
    Coins,
}

/// What a hop adds to the running total.
#[derive(Clone, Copy, PartialEq)]
pub enum Scoring {
    Hops,
    Cost,
    Gain,
    /// The total is the number of ways to the frog's stone.
    Ways,
    /// The values are positions, and the total is the longest hop.
    LongestHop,
}

impl Crossing {
    /// One that counts hops along a row of any values, and has no other argument.
    pub fn new(id: &'static str, file: &'static str, topic: Topic, solve: fn(&Input) -> Answer) -> Self {
        Self {
            id,
            file,
            topic,
            solve,
            values: -LARGEST..=LARGEST,
            numbers: |_| Vec::new(),
            work: |input| input.values.len() as u64,
            look: Look::Stones,
            scoring: Scoring::Hops,
            says: |hops| message!("Reachable in {jumps}.", jumps = units::jumps(hops as usize)),
            totals: message!("fewest jumps to get there"),
            families: &[],
        }
    }

    /// Whether `input` has a meaning, and is within the limits.
    pub fn check(&self, input: &Input) -> Result<(), Meaningless> {
        let length = input.values.len();
        if length > MOST_VALUES || length == 0 && self.look != Look::BareStairs {
            return Err(Meaningless::Length);
        }
        if let Some(index) = input.values.iter().position(|value| !self.values.contains(value)) {
            return Err(Meaningless::Value(index));
        }
        let ranges = (self.numbers)(length);
        match ranges.iter().zip(&input.numbers).position(|(range, number)| !range.contains(number)) {
            Some(index) => Err(Meaningless::Number(index)),
            None if (self.work)(input) > MOST_WORK => Err(Meaningless::Work),
            None => Ok(()),
        }
    }

    /// How many cells its board has.
    pub fn cells(&self, input: &Input) -> usize {
        if self.look.is_a_line() { input.number(0) + 1 } else { input.values.len() }
    }
}

impl Look {
    /// Whether a cell is a place on a line, and not one of the values.
    pub fn is_a_line(self) -> bool {
        matches!(self, Self::BareStairs | Self::Coins)
    }
}

impl Input {
    /// A letter that is no digit becomes −1.
    pub fn of(args: &Args) -> Self {
        let values = match &args.0[0] {
            Value::Text(text) => text.chars().map(|letter| letter.to_digit(10).map_or(-1, i64::from)).collect(),
            _ => args.integers(0),
        };
        Self { values, numbers: args.0.iter().filter_map(Value::integer).collect() }
    }

    /// No number that has a meaning is negative.
    pub fn number(&self, index: usize) -> usize {
        self.numbers[index] as usize
    }
}
