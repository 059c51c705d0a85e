//! How a solution's work grows, as measured on the hard cases.

use super::condition::{Comparison, Condition, Measured};
use super::hard_cases::{ABOVE_LINEAR, HardCase, HardCases, PROBES};
use crate::problem::{Domain, Problem};
use crate::words::{Message, any_of, message, verbatim};

/// Half a power counts for a whole one.
const ABOVE_QUADRATIC: f64 = 2.55;
/// Below this size, a solution's fixed costs hide how it grows.
const SMALLEST_TELLING: usize = 32;
/// How long a judge waits for one case.
const JUDGES_PATIENCE_MILLIS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Order {
    Linear,
    /// The length times the size of the values.
    ByValues,
    Quadratic,
    Cubic,
    Exponential,
}

impl Order {
    pub fn sentence(self, problem: &Problem) -> Message {
        let numbers = problem.parameters.iter().filter(|parameter| matches!(parameter.domain, Domain::Integer(_)));
        let numbers = Vec::from_iter(numbers.map(|parameter| verbatim(&parameter.name)));
        match self {
            Self::Linear => message!("Its work is linear, or close to it: it grows little faster than the size."),
            Self::ByValues => problem.growth_by_values.clone().unwrap_or(message!(
                "Its work is quadratic: length × the size of the values. Large values cost it time, even in a short input."
            )),
            Self::Quadratic if problem.families.is_empty() && problem.has_collections() && !numbers.is_empty() => message!(
                "Its work is quadratic, or close to it, on inputs where {names} rises with the size. It may be the size × {names}.",
                names = any_of(numbers)
            ),
            Self::Quadratic => message!("Its work is quadratic, or close to it: it grows faster than the size, and slower than its cube."),
            Self::Cubic => message!("Its work is cubic or worse: it grows faster than the square of the size."),
            Self::Exponential => message!("Its work is exponential: each step in size multiplies it."),
        }
    }

    /// Its name in scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::ByValues | Self::Quadratic => "quadratic",
            Self::Cubic => "cubic",
            Self::Exponential => "exponential",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Growth {
    pub order: Order,
    /// The index of the family that hurts most.
    pub family: usize,
    /// Each size of that family that was run to its end, with its steps.
    pub steps: Vec<(usize, u64)>,
    /// Whether a judge is likely to give up on the largest case.
    pub is_risky: bool,
}

impl HardCases<'_> {
    /// `None` if the solution got too short a way to tell.
    pub fn growth(&self, measured: &Measured) -> Option<Growth> {
        let (order, _) = self.orders().into_iter().find(|(_, condition)| condition.holds(measured))?;
        let showing = (0..self.families).filter(|&family| self.shows(family, order).holds(measured));
        // The one that was given up soonest, and of those the one that had cost most by then.
        let family = showing.max_by_key(|&family| {
            self.steps_of(family, measured).last().map(|&(size, steps)| (std::cmp::Reverse(size), steps))
        })?;
        Some(Growth {
            order,
            family,
            steps: self.steps_of(family, measured),
            is_risky: self.risky_if().holds(measured),
        })
    }

    pub fn explosion(&self, family: usize, measured: &Measured) -> Growth {
        Growth { order: Order::Exponential, family, steps: self.steps_of(family, measured), is_risky: true }
    }

    /// The first whose condition holds is the solution's.
    pub fn orders(&self) -> [(Order, Condition); 4] {
        let in_any_family =
            |order| Condition((0..self.families).flat_map(|family| self.shows(family, order).0).collect());
        let is_telling = self.sizes.last().is_some_and(|&largest| largest >= 2 * SMALLEST_TELLING);
        [
            (Order::Cubic, in_any_family(Order::Cubic)),
            (Order::ByValues, self.grows_with_the_values()),
            (Order::Quadratic, in_any_family(Order::Quadratic)),
            (Order::Linear, if is_telling { self.have_reached(4 * SMALLEST_TELLING as u64) } else { Condition::NEVER }),
        ]
    }

    /// Whether larger values cost the longer probe steps in proportion, and the shorter probe far fewer. Otherwise
    /// they may only size one table.
    fn grows_with_the_values(&self) -> Condition {
        let [short_small, short_large, long_small, long_large] = self.probe_numbers();
        let (length, value) = PROBES[PROBES.len() - 1];
        let extra = [(long_large, 1.0), (long_small, -1.0)];
        Condition::all([
            Comparison::sum_is_at_least(extra, length as f64 * value as f64 / 64.0),
            Comparison::sum_is_at_least([extra, [(short_large, -2.0), (short_small, 2.0)]].concat(), 0.0),
            Comparison::sum_is_at_least([(long_large, 1.0), (long_small, -3.0)], 0.0),
        ])
    }

    /// Whether the last case that a family got to, carried on at its own rate, would pass a judge's patience.
    pub fn risky_if(&self) -> Condition {
        let (top, patience) = (self.sizes.len() - 1, self.language.steps_in(JUDGES_PATIENCE_MILLIS) as f64);
        let forecast = |case: HardCase, power: f64| {
            let rise = (self.sizes[top] as f64 / self.sizes[case.level] as f64).powf(power);
            let next = (case.level < top).then(|| self.number(HardCase { level: case.level + 1, ..case }));
            let is_last = next.map(|next| Comparison::is_measured(next).not());
            let is_slow = Comparison::at_least(self.number(case), patience / rise);
            let is_steady = self.leaps(case).filter(|_| power > 1.0).map(Comparison::not);
            Some([is_slow, self.rises(case, power - 0.25)?].into_iter().chain(is_last).chain(is_steady).collect())
        };
        Condition(
            self.all().flat_map(|case| [1.0, 1.5, 2.0, 3.0].map(|power| forecast(case, power))).flatten().collect(),
        )
    }

    /// Whether a family's work is at least of `order`. It must rise that fast twice in a row, since one rise
    /// may only be a case that changes its character. Any stretch of sizes will do, since a bound on the values
    /// may flatten the end.
    fn shows(&self, family: usize, order: Order) -> Condition {
        let power = match order {
            Order::Linear | Order::ByValues => return Condition::always(),
            Order::Quadratic => ABOVE_LINEAR,
            Order::Cubic | Order::Exponential => ABOVE_QUADRATIC,
        };
        let mut levels: Vec<usize> =
            (0..self.sizes.len()).filter(|&level| self.sizes[level] >= SMALLEST_TELLING).collect();
        // Over a short stretch, a logarithm looks like a power.
        levels.retain(|&level| order != Order::Quadratic || self.sizes[level] != 48);
        let twice = |levels: &[usize]| {
            let is_at_least = |level: usize, per_item: f64| {
                let [base, own] = [0, level].map(|level| self.number(HardCase { family, level }));
                Comparison::sum_is_at_least([(own, 1.0), (base, -1.0)], per_item * self.sizes[level] as f64)
            };
            // Work that starts from next to nothing rises steeply for a while, whatever its order.
            let halfway = if order == Order::Quadratic { 0.25 } else { self.sizes[levels[1]] as f64 / 2.0 };
            let is_much =
                [is_at_least(levels[0].max(2) - 1, 0.25), is_at_least(levels[1], halfway), is_at_least(levels[2], 2.0)];
            levels
                .windows(2)
                .map(|pair| self.gains(family, [pair[0], pair[1]], power))
                .chain(is_much)
                .chain(self.is_not_from_values(HardCase { family, level: levels[2] }))
                .collect()
        };
        Condition(levels.windows(3).map(twice).collect())
    }

    /// Whether the steps rise between two levels as the size to `power` or faster. Those of the smallest case
    /// are taken off both, since a table that is made whole for every case is no part of how the work grows.
    fn gains(&self, family: usize, [lower, higher]: [usize; 2], power: f64) -> Comparison {
        let [base, from, to] = [0, lower, higher].map(|level| (self.sizes[level] as f64).powf(power));
        let factor = if lower == 0 { to / base } else { (to - base) / (from - base) };
        let weights = [(higher, 1.0), (lower, -factor), (0, if lower == 0 { 0.0 } else { factor - 1.0 })];
        Comparison::sum_is_at_least(
            weights.map(|(level, weight)| (self.number(HardCase { family, level }), weight)),
            1.0,
        )
    }

    fn steps_of(&self, family: usize, measured: &Measured) -> Vec<(usize, u64)> {
        let levels = self.sizes.iter().enumerate();
        levels.map_while(|(level, &size)| Some((size, measured[self.number(HardCase { family, level })]?))).collect()
    }
}
