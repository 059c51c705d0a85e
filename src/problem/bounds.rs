//! The integers that a number or a length may be, which may depend on the other arguments.

use std::ops::RangeInclusive;

use super::expression::Expression;
use super::value::Value;

/// Both ends are allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
    /// Whether anything has been said of each end.
    pub is_given: [bool; 2],
    pub limits: Vec<Limit>,
    /// If there are any, nothing else is allowed. The one nearest to zero is first.
    pub only: Vec<i64>,
}

/// A bound that names other parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Limit {
    pub lesser: Expression<Quantity>,
    pub greater: Expression<Quantity>,
}

/// Those of a case are chosen in this order, so a limit belongs to the last that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    /// Each with the index of its parameter.
    Length(usize),
    /// The length of every row of a grid.
    Width(usize),
    Value(usize),
    /// What is being bounded.
    Own,
}

/// Of each argument: its value or its length, and the length of its first row.
pub(super) type Measures = [[i64; 2]];

pub(super) fn measures(args: &[Value]) -> Vec<[i64; 2]> {
    let width = |value: &Value| value.items().first().and_then(Value::length).unwrap_or(0) as i64;
    args.iter().map(|value| [value.measure().unwrap_or(0), width(value)]).collect()
}

impl Bounds {
    pub const ANY: Self =
        Self { low: i64::MIN, high: i64::MAX, is_given: [false; 2], limits: Vec::new(), only: Vec::new() };

    pub(super) fn range(&self, measures: &Measures) -> RangeInclusive<i64> {
        self.limits.iter().fold(self.low..=self.high, |range, limit| limit.within(range, measures))
    }

    pub(super) fn allows(&self, integer: i64, measures: &Measures) -> bool {
        self.range(measures).contains(&integer) && (self.only.is_empty() || self.only.contains(&integer))
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_given != [true; 2]
    }

    pub(super) fn narrow(&mut self, to: RangeInclusive<i64>) {
        (self.low, self.high) = (self.low.max(*to.start()), self.high.min(*to.end()));
        self.is_given = [self.is_given[0] || self.low > i64::MIN, self.is_given[1] || self.high < i64::MAX];
    }
}

impl Limit {
    fn within(&self, range: RangeInclusive<i64>, measures: &Measures) -> RangeInclusive<i64> {
        let value = |side: &Expression<Quantity>, own: i64| {
            let value_of = |quantity: &Quantity| match *quantity {
                Quantity::Length(parameter) | Quantity::Value(parameter) => Some(measures[parameter][0].into()),
                Quantity::Width(parameter) => Some(measures[parameter][1].into()),
                Quantity::Own => Some(own.into()),
            };
            side.value(&value_of).unwrap_or(0).clamp(i64::MIN.into(), i64::MAX.into()) as i64
        };
        let (low, high) = (*range.start(), *range.end());
        match (&self.lesser, &self.greater) {
            (Expression::Leaf(Quantity::Own), bound) if !names_own(bound) => low..=high.min(value(bound, 0)),
            (bound, Expression::Leaf(Quantity::Own)) if !names_own(bound) => low.max(value(bound, 0))..=high,
            (lesser, greater) => part_where(range, |own| value(lesser, own) <= value(greater, own)),
        }
    }
}

fn names_own(side: &Expression<Quantity>) -> bool {
    side.value(&|quantity| (*quantity != Quantity::Own).then_some(1)).is_none()
}

/// The part of `range` where a test holds, if its outcome changes at most once from end to end.
pub(super) fn part_where(range: RangeInclusive<i64>, holds: impl Fn(i64) -> bool) -> RangeInclusive<i64> {
    let (low, high) = (*range.start(), *range.end());
    let last_holding = |mut inside: i64, mut outside: i64| {
        while inside.abs_diff(outside) > 1 {
            let middle = inside.midpoint(outside);
            *if holds(middle) { &mut inside } else { &mut outside } = middle;
        }
        inside
    };
    match (holds(low), holds(high)) {
        _ if range.is_empty() => range,
        (true, true) => range,
        (true, false) => low..=last_holding(low, high),
        (false, true) => last_holding(high, low)..=high,
        (false, false) => RangeInclusive::new(1, 0),
    }
}
