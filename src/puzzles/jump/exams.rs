//! The cases that solutions of Jump Game are tried on.

use fastrand::Rng;

use super::problems::{CAN_JUMP, FEWEST};
use super::rules::JumpGame;
use crate::judge::{Args, Cases, Exam, Examined, Family, any_magnitude, below, lists_within};
use crate::words::message;

impl Examined for JumpGame {
    const EXAMS: &'static [&'static Exam] = &[&CAN_JUMP_EXAM, &FEWEST_EXAM];
}

static CAN_JUMP_EXAM: Exam = Exam {
    problem: &CAN_JUMP,
    sizes: 1..=10_000,
    last_short_size: 12,
    plain,
    random: Some(|size, rng| random(size, 100_000, rng)),
    families: &[
        Family { title: message!("every pad leads to the same zero"), make: |size| walled(size, size as i64) },
        Family { title: message!("short jumps, and a zero just before the end"), make: |size| walled(size, 2) },
        ONES,
        Family { title: message!("one jump clears all the zeros"), make: |size| over_zeros(size, size as i64 - 1) },
        Family { title: message!("one jump falls just short"), make: |size| over_zeros(size, size as i64 - 2) },
        Family { title: message!("every value is the greatest allowed"), make: |size| same(size, 100_000) },
        Family {
            title: message!("only the last value in reach leads on"),
            make: |size| last_leads_on(size, size as i64),
        },
        Family {
            title: message!("long jumps that cannot be reached"),
            make: |size| {
                Args::list(
                    (0..size)
                        .map(|index| if index < size / 2 { 1 } else { 100_000 * i64::from(index > size / 2) })
                        .collect(),
                )
            },
        },
    ],
    beyond: &[],
    best: "backward",
    lists_positions: false,
};

static FEWEST_EXAM: Exam = Exam {
    problem: &FEWEST,
    sizes: 1..=10_000,
    last_short_size: 12,
    plain,
    random: Some(|size, rng| random(size, 1_000, rng)),
    families: &[
        Family { title: message!("every value is 2"), make: |size| same(size, 2) },
        ONES,
        Family { title: message!("every value is the greatest allowed"), make: |size| same(size, 1_000) },
        Family {
            title: message!("one jump clears a zero that every other pad leads to"),
            make: |size| {
                let trap = size.min(1_000) as i64;
                let pads = [trap - 1].into_iter().chain((0..trap - 2).rev());
                Args::list(pads.chain(std::iter::repeat(1)).take(size).collect())
            },
        },
        Family {
            title: message!("every value is a third of the length"),
            make: |size| same(size, (size as i64 / 3).min(1_000)),
        },
        Family { title: message!("only the last value in reach leads on"), make: |size| last_leads_on(size, 1_000) },
        Family {
            title: message!("the longest jumps, over zeros"),
            make: |size| Args::list((0..size).map(|index| if index % 1_000 == 0 { 1_000 } else { 0 }).collect()),
        },
    ],
    beyond: &[(message!("the end cannot be reached"), || Box::new((2..=5).flat_map(plain)))],
    best: "window",
    lists_positions: false,
};

const ONES: Family = Family { title: message!("every value is 1"), make: |size| same(size, 1) };

/// No value passes the end by more than one.
fn plain(size: usize) -> Cases {
    Box::new(lists_within(0, (1..=size as i64).rev().collect()).map(Args::list))
}

fn random(size: usize, most: i64, rng: &mut Rng) -> Args {
    let usual_most = 1 + below(size.min(if rng.bool() { 5 } else { 60 }), rng) as i64;
    // Out of 100. A long list with many zeros is stuck at once.
    let zeros = rng.u32(..=(400 / size as u32).clamp(2, 50));
    let wild = [0, 0, 10, 60][below(4, rng)];
    let value = |_| match rng.u32(..100) {
        draw if draw < zeros => 0,
        draw if draw < zeros + wild => any_magnitude(0..=most, rng),
        _ => rng.i64(1..=usual_most),
    };
    Args::list((0..size).map(value).collect())
}

fn same(size: usize, value: i64) -> Args {
    Args::list(vec![value; size])
}

/// Nothing passes the last index but one.
fn walled(size: usize, most: i64) -> Args {
    Args::list((0..size as i64).rev().map(|to_end| (to_end - 1).clamp(0, most)).collect())
}

fn over_zeros(size: usize, first: i64) -> Args {
    Args::list((0..size).map(|index| if index == 0 { first } else { 0 }).collect())
}

/// In each stretch of up to `longest`, every value reaches just its last index.
fn last_leads_on(size: usize, longest: i64) -> Args {
    let stretch = longest.min(size as i64 - 2);
    Args::list((0..size as i64).map(|index| stretch - index % stretch).collect())
}
