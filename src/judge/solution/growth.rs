//! How a solution's work grows, as measured on hard cases.

use crate::words::{Message, message};

/// A step of the ladder whose work rises faster than the size to this power is no polynomial's.
pub(super) const STEEP: f64 = 4.5;
/// Below this size, a solution's fixed costs hide how it grows.
const SMALLEST_TELLING: usize = 32;
/// More than the smallest hard case needs.
const SMALL_CASE_STEPS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Order {
    Linear,
    Quadratic,
    Cubic,
    Exponential,
}

impl Order {
    /// A logarithm's factor counts for nothing, and half a power for a whole one.
    fn of_power(power: f64) -> Self {
        match power {
            ..1.35 => Self::Linear,
            ..2.55 => Self::Quadratic,
            ..STEEP => Self::Cubic,
            _ => Self::Exponential,
        }
    }

    pub fn sentence(self) -> Message {
        match self {
            Self::Linear => message!("Its work is linear: it grows no faster than the size."),
            Self::Quadratic => message!("Its work is quadratic: it grows faster than the size, up to its square."),
            Self::Cubic => message!("Its work is cubic or worse: it grows faster than the square of the size."),
            Self::Exponential => message!("Its work is exponential: each step in size multiplies it."),
        }
    }

    /// Its name in scripts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Linear => "linear",
            Self::Quadratic => "quadratic",
            Self::Cubic => "cubic",
            Self::Exponential => "exponential",
        }
    }
}

/// One case of a family, run to its end.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub size: usize,
    pub steps: u64,
    pub millis: f64,
}

impl Rung {
    /// The power of the size at which the steps rise from here to `higher`.
    fn power_to(self, higher: Self) -> f64 {
        self.power_of(higher, higher.steps.max(1) as f64 / self.steps.max(1) as f64)
    }

    fn power_of(self, higher: Self, ratio: f64) -> f64 {
        ratio.ln() / (higher.size as f64 / self.size as f64).ln()
    }
}

/// The runs of one family, by rising size.
#[derive(Clone, Debug, Default)]
pub struct Climb {
    /// Its index in the exam.
    pub family: usize,
    pub rungs: Vec<Rung>,
}

impl Climb {
    /// The power of each step between rungs, the latest first.
    pub(super) fn powers(&self) -> impl Iterator<Item = f64> {
        self.rungs.windows(2).rev().map(|pair| pair[0].power_to(pair[1]))
    }

    /// The steps and the milliseconds that `size` is likely to take.
    pub(super) fn forecast(&self, size: usize) -> (f64, f64) {
        let Some(last) = self.rungs.last() else { return (0.0, 0.0) };
        let power = self.powers().next().unwrap_or(1.0).clamp(0.0, 3.0);
        let scale = size as f64 / last.size as f64;
        let time_power = self.hidden_power().map_or(power, |hidden| hidden.max(power));
        let fixed_millis = self.rungs.iter().map(|rung| rung.millis).fold(last.millis, f64::min);
        (last.steps as f64 * scale.powf(power), fixed_millis + (last.millis - fixed_millis) * scale.powf(time_power))
    }

    /// The power at which its time rises, where that is far faster than its steps: built-in operations,
    /// such as slices and searches of a list, are one step however long they take. A single slow run
    /// may be the browser's doing, so two steps in a row must show it.
    fn hidden_power(&self) -> Option<f64> {
        let [.., first, middle, last] = self.rungs[..] else { return None };
        let time_power = |lower: Rung, higher: Rung| lower.power_of(higher, higher.millis / lower.millis.max(0.5));
        let is_hiding = |lower: Rung, higher| time_power(lower, higher) > lower.power_to(higher) + 0.5;
        let is_shown = last.millis > 60.0 && is_hiding(first, middle) && is_hiding(middle, last);
        is_shown.then(|| time_power(first, last).min(first.power_to(last) + 1.0))
    }
}

#[derive(Clone, Debug)]
pub struct Growth {
    pub order: Order,
    /// The family that hurts most.
    pub worst: Climb,
    /// Whether it shows in the time only, and not in the steps.
    pub is_hidden: bool,
    /// Whether a judge is likely to give up on the largest case.
    pub is_risky: bool,
}

impl Growth {
    pub(super) fn exploding(worst: Climb) -> Self {
        Self { order: Order::Exponential, worst, is_hidden: false, is_risky: true }
    }

    /// `None` if the solution got too short a way to tell.
    pub(super) fn of(climbs: &[Climb], largest: usize, pace: u64) -> Option<Self> {
        const JUDGES_PATIENCE_MILLIS: f64 = 2_000.0;
        // A family may be cut short by luck at one size and not at another, but the worst of all is steady.
        let height = climbs.iter().map(|climb| climb.rungs.len()).min().filter(|&height| height >= 3)?;
        let worst_at = |rung: usize| climbs.iter().max_by_key(|climb| climb.rungs[rung].steps);
        let mut envelope: Vec<Rung> = (0..height).filter_map(|rung| Some(worst_at(rung)?.rungs[rung])).collect();
        // A table that is made whole for every case is no part of how the work grows.
        let fixed = envelope[0].steps.saturating_sub(SMALL_CASE_STEPS);
        for rung in &mut envelope {
            rung.steps = rung.steps.saturating_sub(fixed).max(1);
        }
        let counted = Order::of_power(steepest(&envelope)?);
        let timed = climbs.iter().filter_map(|climb| Some((Order::of_power(climb.hidden_power()?), climb)));
        let hidden = timed.filter(|&(order, _)| order > counted).max_by_key(|&(order, _)| order as usize);
        let (order, worst) = hidden.or(worst_at(height - 1).map(|worst| (counted, worst)))?;
        let (steps, millis) = worst.forecast(largest);
        let wait = if hidden.is_some() { millis } else { steps / pace as f64 };
        Some(Self { order, worst: worst.clone(), is_hidden: hidden.is_some(), is_risky: wait > JUDGES_PATIENCE_MILLIS })
    }
}

/// The greatest power over any fourfold rise in size, since a limit on the values may flatten the end.
fn steepest(rungs: &[Rung]) -> Option<f64> {
    let [.., earlier, _, last] = *rungs else { return None };
    let spans = rungs.iter().filter(|lower| lower.size >= SMALLEST_TELLING).filter_map(|&lower| {
        rungs.iter().find(|higher| higher.size >= 4 * lower.size).map(|&higher| lower.power_to(higher))
    });
    spans.reduce(f64::max).or((last.size >= SMALLEST_TELLING).then(|| earlier.power_to(last)))
}
