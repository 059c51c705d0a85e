//! Each family of hard cases, at ever greater sizes: when the next is worth running, and when the work explodes.

use super::condition::{Comparison, Condition};
use super::language::Language;
use super::limits::LONGEST_CASE_MILLIS;
use crate::problem::{Args, Problem};

/// From 130 on, each lies just past a round number that a solution may have taken for a limit.
const SIZES: [usize; 18] =
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 130, 260, 520, 1_100, 2_200, 5_500, 11_000, 33_000, 66_000];
/// A case is run if it is likely to take no longer than this.
const WORTH_MILLIS: u64 = 800;
/// The same for work that is worse than linear, past [`LARGEST_NEEDED`], where it only takes long to confirm.
const WORTH_CONFIRMING_MILLIS: u64 = 250;
const LARGEST_NEEDED: usize = 1_100;

/// Work that rises as a lower power of the size than this is linear. A logarithm's factor stays under it.
pub(super) const ABOVE_LINEAR: f64 = 1.35;
/// Work explodes when it rises as the first power from one size to the next, and then as the second.
const STEEP: f64 = 3.5;
const STEEPER_THAN_ANY_POLYNOMIAL: f64 = 5.5;
/// An explosion gets steeper at each size, where a polynomial that starts late levels off towards its degree. These
/// are the powers at which two rises are compared, and how much steeper the first may be.
const COMPARED_POWERS: [f64; 8] = [STEEPER_THAN_ANY_POLYNOMIAL, 7.0, 9.0, 12.0, 15.0, 20.0, 26.0, 34.0];
const LEVELLING: f64 = 1.3;
/// Past this size, work that leaps is a shortcut that has stopped applying, such as one step that covers the input.
const LARGEST_EXPLODING: usize = 260;
/// Less work than this says too little to call it an explosion.
const TELLING_MILLIS: u64 = 16;

/// The lengths and the values of the probes, which keep the length the same while the values grow.
pub(super) const LONGER_PROBE: usize = 24;
pub(super) const PROBES: [(usize, i64); 4] = [(8, 125), (8, 1_000), (LONGER_PROBE, 125), (LONGER_PROBE, 1_000)];

/// A family's case of one size.
#[derive(Clone, Copy, Debug)]
pub(super) struct HardCase {
    pub family: usize,
    /// Its size's place in the list of sizes.
    pub level: usize,
}

pub(super) struct HardCases<'a> {
    problem: &'a Problem,
    pub language: Language,
    pub sizes: Vec<usize>,
    pub families: usize,
    /// The families that the constraints leave a case of.
    possible: Vec<usize>,
}

impl<'a> HardCases<'a> {
    pub fn new(problem: &'a Problem, language: Language) -> Self {
        let (smallest, largest) = problem.sizes().into_inner();
        // Two sizes that lie close together would show only noise.
        let below = SIZES.into_iter().filter(|&size| smallest <= size && 13 * size <= 10 * largest);
        // The usual shapes do not change their character on the way, and a trusted solution must run them all too.
        let below = below.filter(|size| !problem.families.is_empty() || ![5_500, 66_000].contains(size));
        let (sizes, families): (Vec<usize>, _) = (below.chain([largest]).collect(), problem.family_titles().len());
        let telling = sizes.iter().copied().rfind(|&size| size <= 130).unwrap_or(smallest);
        let possible = (0..families).filter(|&family| problem.hard_case(family, telling).is_some()).collect();
        Self { problem, language, sizes, families, possible }
    }

    /// In the order in which they are run.
    pub fn all(&self) -> impl Iterator<Item = HardCase> + use<> {
        let families = self.families;
        (0..self.sizes.len()).flat_map(move |level| (0..families).map(move |family| HardCase { family, level }))
    }

    pub fn number(&self, HardCase { family, level }: HardCase) -> usize {
        level * self.families + family
    }

    /// How many measurements there can be.
    pub fn count(&self) -> usize {
        self.sizes.len() * self.families + PROBES.len()
    }

    pub fn probe_numbers(&self) -> [usize; 4] {
        std::array::from_fn(|index| self.count() - PROBES.len() + index)
    }

    /// Each with its number, and its case unless the constraints rule that out.
    pub fn probes(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = Args> + use<>)> + use<'a> {
        let cases = PROBES.map(|(length, value)| self.problem.case_of_values(length, value).into_iter());
        self.probe_numbers().into_iter().zip(cases)
    }

    pub fn args(&self, case: HardCase) -> impl Iterator<Item = Args> + use<'a> {
        let (problem, size) = (self.problem, self.sizes[case.level]);
        std::iter::once_with(move || problem.hard_case(case.family, size)).flatten()
    }

    pub fn run_if(&self, case: HardCase) -> Condition {
        let Some(last) = case.below() else { return Condition::always() };
        let ratio = self.ratio(last, case);
        let is_cheap = |millis, power| {
            Comparison::at_most(self.number(last), self.language.steps_in(millis) as f64 / ratio.powi(power))
        };
        let worth = if self.sizes[case.level] <= LARGEST_NEEDED { WORTH_MILLIS } else { WORTH_CONFIRMING_MILLIS };
        let if_linear = self.rises(last, ABOVE_LINEAR).map(|rise| vec![rise.not(), is_cheap(WORTH_MILLIS, 1)]);
        // Only the next size can tell whether that is an explosion.
        let if_steep = self.rises_steeply_twice(last).filter(|_| self.is_far_from_the_largest(last));
        let if_leaping = self.leaps(last).map(|leap| vec![leap, is_cheap(WORTH_MILLIS, 1)]);
        Condition([Some(vec![is_cheap(worth, 2)]), if_linear, if_leaping, if_steep].into_iter().flatten().collect())
    }

    /// Whether a shortcut stopped applying at `case`. The rise to it then says nothing of how the work goes on.
    pub fn leaps(&self, case: HardCase) -> Option<Comparison> {
        self.rises(case, STEEPER_THAN_ANY_POLYNOMIAL).filter(|_| self.sizes[case.level] > LARGEST_EXPLODING)
    }

    /// Whether running out of fuel on `case` is more than polynomial work could explain.
    pub fn endless_if(&self, case: HardCase) -> Condition {
        Condition::all(self.rises(case, STEEPER_THAN_ANY_POLYNOMIAL))
    }

    pub fn explodes_if(&self, case: HardCase) -> Condition {
        let Some((last, steep)) = case.below().zip(self.rises_steeply_twice(case)) else { return Condition::NEVER };
        let takes = |millis| Comparison::at_least(self.number(case), self.language.steps_in(millis) as f64);
        let steepens = |power| {
            Some(vec![takes(TELLING_MILLIS), self.rises(case, power)?, self.rises(last, LEVELLING * power)?.not()])
        };
        let early = COMPARED_POWERS.into_iter().filter_map(steepens).filter(|_| self.is_far_from_the_largest(case));
        Condition(
            early.chain([vec![takes(LONGEST_CASE_MILLIS)]]).map(|signs| [signs, steep.clone()].concat()).collect(),
        )
    }

    fn rises_steeply_twice(&self, case: HardCase) -> Option<Vec<Comparison>> {
        let last = case.below().filter(|_| self.sizes[case.level] <= LARGEST_EXPLODING)?;
        Some(vec![self.rises(last, STEEP)?, self.rises(case, STEEPER_THAN_ANY_POLYNOMIAL)?])
    }

    /// Near the largest size, exponential work may be what the problem expects. There it must run out of fuel.
    fn is_far_from_the_largest(&self, case: HardCase) -> bool {
        4 * self.sizes[case.level] <= *self.problem.sizes().end()
    }

    /// A case that no judge would wait for, if the work explodes on `case`.
    pub fn hopeless(&self, case: HardCase) -> HardCase {
        let level = self.sizes.partition_point(|&size| size < (4 * self.sizes[case.level]).max(100));
        HardCase { level: level.min(self.sizes.len() - 1), ..case }
    }

    /// Whether every family has been run at `size` or a greater one.
    pub fn have_reached(&self, size: u64) -> Condition {
        let level = self.sizes.partition_point(|&own| (own as u64) < size).min(self.sizes.len() - 1);
        Condition::all(
            self.possible.iter().map(|&family| Comparison::is_measured(self.number(HardCase { family, level }))),
        )
    }

    /// Whether the steps rise to `case`, from the size below, as the size to `power` or faster.
    pub fn rises(&self, case: HardCase, power: f64) -> Option<Comparison> {
        let last = case.below()?;
        let weights = [(self.number(case), 1.0), (self.number(last), -self.ratio(last, case).powf(power))];
        Some(Comparison::sum_is_at_least(weights, 1.0))
    }

    /// Values that grow with the length make the work seem to grow faster than it can. So that counts only where
    /// it is no less than the work on the greatest values.
    pub fn is_not_from_values(&self, case: HardCase) -> Option<Comparison> {
        let family = self.problem.family_of_greatest_values(case.family).filter(|own| self.possible.contains(own))?;
        Some(Comparison::sum_is_at_least(
            [(self.number(case), 1.0), (self.number(HardCase { family, ..case }), -0.9)],
            0.0,
        ))
    }

    fn ratio(&self, lower: HardCase, higher: HardCase) -> f64 {
        self.sizes[higher.level] as f64 / self.sizes[lower.level] as f64
    }
}

impl HardCase {
    fn below(self) -> Option<Self> {
        Some(Self { level: self.level.checked_sub(1)?, ..self })
    }
}
