//! The cases that solutions of the largest subarray are tried on.

use fastrand::Rng;

use super::problems::LARGEST;
use super::rules::Runs;
use crate::judge::{Args, Cases, Exam, Examined, Family, any_magnitude, below, lists_within};
use crate::words::message;

const GREATEST: i64 = 1_000_000_000;

impl Examined for Runs {
    const EXAMS: &'static [&'static Exam] = &[&EXAM];
}

static EXAM: Exam = Exam {
    problem: &LARGEST,
    sizes: 1..=100_000,
    last_short_size: 12,
    plain: |size| with_every_k(orderings(size)),
    random: Some(random),
    families: &[
        Family {
            title: message!("the values rise, and k is half the length"),
            make: |size| case(1..=size as i64, size / 2),
        },
        Family {
            title: message!("the values fall, and k is half the length"),
            make: |size| case((1..=size as i64).rev(), size / 2),
        },
        Family {
            title: message!("the values rise to the greatest allowed, and k is 1"),
            make: |size| case(GREATEST + 1 - size as i64..=GREATEST, 1),
        },
        Family { title: message!("k is the whole length"), make: |size| case(scattered(size), size) },
        Family {
            title: message!("large values in no order, and k is a third of the length"),
            make: |size| case(scattered(size), size / 3),
        },
    ],
    beyond: &[
        (message!("values repeat"), || with_every_k((2..=5).flat_map(|size| lists_within(1, vec![3; size])))),
        (message!("values are 0 or negative"), || {
            let lowered = |nums: Vec<i64>| nums.iter().map(|value| value - nums.len() as i64).collect();
            with_every_k((1..=4).flat_map(orderings).map(lowered))
        }),
    ],
    best: "first",
    lists_positions: false,
};

fn case(nums: impl Iterator<Item = i64>, k: usize) -> Args {
    Args { lists: vec![nums.collect()], numbers: vec![k as i64] }
}

fn with_every_k(lists: impl Iterator<Item = Vec<i64>> + 'static) -> Cases {
    Box::new(lists.flat_map(|nums| (1..=nums.len()).map(move |k| case(nums.iter().copied(), k))))
}

/// Every order of the values from 1 to `size`.
fn orderings(size: usize) -> impl Iterator<Item = Vec<i64>> {
    lists_within(0, (0..size as i64).rev().collect()).map(move |picks| {
        let mut left: Vec<i64> = (1..=size as i64).collect();
        picks.iter().map(|&pick| left.remove(pick as usize)).collect()
    })
}

/// Multiples of a step around a prime circle, which never repeat.
fn scattered(size: usize) -> impl Iterator<Item = i64> {
    (1..=size as i64).map(|index| index * 618_033_989 % 999_999_937)
}

fn random(size: usize, rng: &mut Rng) -> Args {
    let floor = [0, 0, GREATEST - 3 * size as i64][below(3, rng)];
    let is_wild = rng.bool();
    let mut nums = Vec::new();
    while nums.len() < size {
        let value = if is_wild { any_magnitude(1..=GREATEST, rng) } else { floor + rng.i64(1..=3 * size as i64) };
        if !nums.contains(&value) {
            nums.push(value);
        }
    }
    case(nums.into_iter(), 1 + below(size, rng))
}
