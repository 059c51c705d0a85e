//! Every case of one size, the simplest first.
//!
//! A value's *rank* is its place among those that it could have been, from the nearest to zero: 0, 1, −1, 2…
//! Cases come by the sum of their ranks. Those of one sum are counted through like an odometer's readings.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::build::{Choose, Nesting, build, simplest};
use crate::problem::definition::Problem;
use crate::problem::domain::Arrangement;
use crate::problem::value::Args;

/// After so many sums in a row with no case, there are taken to be no more.
const MOST_EMPTY_SUMS: u64 = 12;
/// Where a promise rules out most cases, this bounds the work.
const BUILDS_PER_CASE: usize = 12;

impl Problem {
    /// The `most` simplest cases of `size`, or as many as there are or can soon be found.
    pub fn tiny_cases(&self, size: usize, most: usize) -> impl Iterator<Item = Args> {
        let mut odometer = Odometer { size, ..Odometer::default() };
        let builds = std::iter::from_fn(move || odometer.is_running().then(|| odometer.read(self)));
        // Mending may turn several cases into one.
        let mut seen = BTreeSet::new();
        let allowed = builds.take(most.saturating_mul(BUILDS_PER_CASE)).flatten().filter(|args| self.allows(args));
        allowed.filter(move |args| self.rules.is_empty() || seen.insert(args.to_string())).take(most)
    }
}

#[derive(Default)]
struct Odometer {
    size: usize,
    sum: u64,
    last_fruitful_sum: u64,
    /// The choices that the next case starts with. Any further ones start from 0.
    wheels: Vec<Wheel>,
    /// Of the case being built: the choices made, the ranks used and the items so far.
    turned: usize,
    spent: u64,
    items: usize,
}

struct Wheel {
    at: u64,
    last: u64,
    is_length: bool,
}

impl Odometer {
    fn is_running(&self) -> bool {
        self.sum <= self.last_fruitful_sum + MOST_EMPTY_SUMS
    }

    /// Builds the case that the wheels stand at, and moves them on. `None` if it is of another size or sum.
    fn read(&mut self, problem: &Problem) -> Option<Args> {
        (self.turned, self.spent, self.items) = (0, 0, 0);
        let args = build(problem, self);
        let missing = self.sum - self.spent;
        if self.items != self.size {
            // No choice of values mends the size.
            self.wheels.truncate(self.wheels.iter().rposition(|wheel| wheel.is_length).map_or(0, |last| last + 1));
        } else if let Some(last) = self.wheels.last_mut().filter(|last| missing > 0 && !last.is_length) {
            // Only one rank of the last value completes the sum, so the others are skipped.
            last.at += missing - 1;
        }
        let args = args.filter(|_| self.items == self.size && missing == 0);
        if args.is_some() {
            self.last_fruitful_sum = self.sum;
        }
        while self.wheels.pop_if(|wheel| wheel.at >= wheel.last).is_some() {}
        match self.wheels.last_mut() {
            Some(wheel) => wheel.at += 1,
            None => self.sum += 1,
        }
        args
    }

    fn turn(&mut self, last: u64, is_length: bool) -> u64 {
        if self.turned == self.wheels.len() {
            self.wheels.push(Wheel { at: 0, last, is_length });
        }
        self.turned += 1;
        self.wheels[self.turned - 1].at
    }

    /// One of `allowed` that is not `taken`. `None` if all are.
    fn code(&mut self, allowed: RangeInclusive<i64>, taken: &[i64]) -> Option<i64> {
        let last_rank = allowed.end().abs_diff(*allowed.start()).checked_sub(taken.len() as u64)?;
        let rank = self.turn(last_rank.min(self.sum - self.spent), false);
        self.spent += rank;
        let middle = simplest(&allowed);
        let outwards =
            (1..).flat_map(|distance| [middle.checked_add(distance), middle.checked_sub(distance)]).flatten();
        [middle]
            .into_iter()
            .chain(outwards)
            .filter(|code| allowed.contains(code) && !taken.contains(code))
            .nth(rank as usize)
    }
}

impl Choose for Odometer {
    fn length(&mut self, allowed: RangeInclusive<usize>, nesting: Nesting) -> usize {
        let longest = (self.size - self.items.min(self.size)).clamp(*allowed.start(), *allowed.end());
        let length = longest - self.turn((longest - allowed.start()) as u64, true) as usize;
        self.hear_rows(length, nesting);
        length
    }

    fn hear_rows(&mut self, items: usize, nesting: Nesting) {
        if nesting.most_in_each.is_none() {
            self.items += items;
        }
    }

    fn lone(&mut self, allowed: RangeInclusive<i64>) -> i64 {
        self.code(allowed, &[]).expect("the range is not empty")
    }

    fn items(&mut self, count: usize, allowed: RangeInclusive<i64>, arrangement: Arrangement) -> Option<Vec<i64>> {
        if self.items > self.size {
            return None;
        }
        let mut codes: Vec<i64> = Vec::with_capacity(count);
        for _ in 0..count {
            let code = match (codes.last(), arrangement) {
                (Some(last), Arrangement { is_sorted: true, is_distinct }) => {
                    let low = last.checked_add(is_distinct.into()).filter(|low| allowed.contains(low))?;
                    self.code(low..=*allowed.end(), &[])
                }
                (_, Arrangement { is_distinct, .. }) => {
                    self.code(allowed.clone(), if is_distinct { &codes } else { &[] })
                }
            };
            codes.push(code?);
        }
        Some(codes)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::problem::testing::problem;
    use crate::problem::{Args, Value};

    #[test]
    fn the_simplest_come_first() {
        let problem = problem("a: List[int]", "1 <= a.length <= 9; -5 <= a[i] <= 5");
        let cases: Vec<String> = problem.tiny_cases(2, 6).map(|args| args.to_string()).collect();
        assert_eq!(cases, ["[[0,0]]", "[[0,1]]", "[[1,0]]", "[[0,-1]]", "[[1,1]]", "[[-1,0]]"]);
    }

    /// Every list of up to three values from −2 to 3.
    fn all_lists() -> Vec<Value> {
        let lists = (0..=3).flat_map(|length| (0..6_i64.pow(length)).map(move |number| (length, number)));
        lists.map(|(length, number)| (0..length).map(|place| number / 6_i64.pow(place) % 6 - 2).collect()).collect()
    }

    #[test]
    fn each_case_that_a_brute_force_finds_comes_just_once() {
        let lists = all_lists();
        for more in [
            "",
            "All the values of a are unique",
            "a is sorted in ascending order; a.length == b.length",
            "b is sorted in strictly increasing order; b[0] == -1",
            "a[i] < k <= b.length",
        ] {
            let bounds = "-2 <= a[i], b[i] <= 3; 0 <= a.length, b.length <= 3; 1 <= k <= 2";
            let problem = problem("a: List[int], b: List[int], k: int", &format!("{bounds}; {more}"));
            for size in 0..=4 {
                let pairs = lists.iter().flat_map(|a| lists.iter().map(move |b| (a, b)));
                let sized = pairs.filter(|(a, b)| a.items().len() + b.items().len() == size);
                let all = sized.flat_map(|(a, b)| (1..=2_i64).map(|k| Args(vec![a.clone(), b.clone(), k.into()])));
                let wanted: BTreeSet<String> =
                    all.filter(|args| problem.allows(args)).map(|args| args.to_string()).collect();
                let found: Vec<String> = problem.tiny_cases(size, 100_000).map(|args| args.to_string()).collect();
                assert_eq!((found.len(), BTreeSet::from_iter(found)), (wanted.len(), wanted), "{more} at {size}");
            }
        }
    }

    #[test]
    fn lists_of_strings_and_lone_values_are_counted_through_too() {
        let words = problem("w: List[str]", "1 <= w.length, w[i].length <= 3; w[i] consists of 'x' and 'y'");
        assert_eq!(words.tiny_cases(3, 1_000).count(), 4 * 8);
        let lone = problem("n: int, x: float, b: bool", "1 <= n <= 8; 0 < x < 1");
        assert_eq!([0, 1].map(|size| lone.tiny_cases(size, 1_000).count()), [8 * 3 * 2, 0]);
    }
}
