//! The cases that a solution of a problem is tried on.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::args::Args;
use super::problem::Problem;

use crate::words::Message;

/// A puzzle whose problems have cases to try solutions on.
pub trait Examined {
    /// One for each problem, in the same order.
    const EXAMS: &'static [&'static Exam];
}

pub type Cases = Box<dyn Iterator<Item = Args>>;
type MakeCases = fn() -> Cases;

/// Whatever makes cases may make some outside the constraints. They are passed over.
pub struct Exam {
    pub problem: &'static Problem,
    pub sizes: RangeInclusive<usize>,
    /// Up to this size, every size is tried in turn.
    pub last_short_size: usize,
    /// The cases of a size that have small values, the plainest first.
    pub plain: fn(usize) -> Cases,
    /// Its values are of every magnitude. `None` if the plain cases are all that there are.
    pub random: Option<fn(usize, &mut Rng) -> Args>,
    pub families: &'static [Family],
    /// Short cases that break one promise of the constraints, each with what is then true of them.
    pub beyond: &'static [(Message, MakeCases)],
    /// The id of the algorithm that a solution's growth is shown beside.
    pub best: &'static str,
    /// Whether the list holds rising positions, instead of a value for each cell.
    pub lists_positions: bool,
}

/// A hard case for each size from 4 up.
pub struct Family {
    pub title: Message,
    pub make: fn(usize) -> Args,
}

impl Exam {
    /// Seeded, so that the same code always meets the same cases.
    pub fn random_cases(&'static self, size: usize, seed: u64) -> impl Iterator<Item = Args> {
        const DRAWS: usize = 50_000;
        let mut rng = Rng::with_seed(seed << 32 | size as u64);
        (0..DRAWS).map_while(move |_| Some(self.random?(size, &mut rng))).filter(self.problem.allows)
    }

    pub fn plain_cases(&'static self, size: usize) -> impl Iterator<Item = Args> {
        (self.plain)(size).filter(self.problem.allows)
    }

    pub fn short_sizes(&self) -> RangeInclusive<usize> {
        *self.sizes.start()..=self.last_short_size
    }
}

/// Every list whose values lie from `lowest` to their place's bound, by rising greatest value.
pub fn lists_within(lowest: i64, bounds: Vec<i64>) -> impl Iterator<Item = Vec<i64>> {
    let highest = bounds.iter().copied().fold(lowest, i64::max);
    (lowest..=highest).flat_map(move |greatest| {
        let tops: Vec<i64> = bounds.iter().map(|&bound| bound.min(greatest)).collect();
        let first = vec![lowest; tops.len()];
        let next = move |list: &Vec<i64>| {
            let place = (0..list.len()).rfind(|&place| list[place] < tops[place])?;
            let mut next = list.clone();
            next[place] += 1;
            next[place + 1..].fill(lowest);
            Some(next)
        };
        std::iter::successors(Some(first), next).filter(move |list| list.contains(&greatest))
    })
}

/// A number of `range`. Each count of digits is about as likely, and so are the range's two ends.
/// Many are powers of two, which a narrow type turns into 0.
pub fn any_magnitude(range: RangeInclusive<i64>, rng: &mut Rng) -> i64 {
    let (low, high) = range.into_inner();
    match rng.u32(..12) {
        0 => low,
        1 => high,
        2..=4 => (1 << rng.u32(1..=high.ilog2().max(1))).clamp(low, high),
        _ => {
            let bits = rng.u32(1..=high.ilog2() + 1);
            rng.i64(0..1 << bits).clamp(low, high)
        }
    }
}

/// The differences between neighbours, after the first value itself.
pub fn gaps(positions: &[i64]) -> Vec<i64> {
    positions.iter().scan(0, |last, &position| Some(position - std::mem::replace(last, position))).collect()
}

/// The inverse of [`gaps`].
pub fn positions(gaps: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let add = |sum: &mut i64, gap| {
        *sum += gap;
        Some(*sum)
    };
    gaps.into_iter().scan(0, add).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_within_its_bounds_comes_once_and_the_plainest_first() {
        let lists: Vec<Vec<i64>> = lists_within(1, vec![2, 3]).collect();
        assert_eq!(lists, [[1, 1], [1, 2], [2, 1], [2, 2], [1, 3], [2, 3]]);
    }

    #[test]
    fn positions_undo_gaps() {
        assert_eq!(gaps(&[0, 1, 3, 7]), [0, 1, 2, 4]);
        assert_eq!(positions([0, 1, 2, 4]), [0, 1, 3, 7]);
    }
}
