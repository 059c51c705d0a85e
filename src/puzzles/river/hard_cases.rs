//! The hard cases that solutions of the river are tried on.

use std::collections::BTreeSet;
use std::iter::{once, repeat_n};

use fastrand::Rng;

use super::rules::{MAX_POSITION, longest_jump};
use crate::problem::{Args, Family, any_magnitude, below};
use crate::words::message;

pub const POSITION_FAMILIES: &[Family] = &[
    Family {
        title: message!("a stone in every cell, and then a gap just too wide"),
        make: |size| Args::list(dense_then(size, widest_after(size - 1) + 1)),
    },
    Family {
        title: message!("a stone in every cell, and then the widest gap that can be cleared"),
        make: |size| Args::list(dense_then(size, widest_after(size - 1))),
    },
    Family { title: message!("a stone in every cell"), make: |size| Args::list(dense_then(size, 1)) },
    Family { title: message!("every jump is one longer"), make: |size| Args::list(positions(0..size as i64)) },
    Family {
        title: message!("every jump is one longer, until the last"),
        make: |size| Args::list(positions((0..size as i64 - 1).chain([size as i64]))),
    },
    Family {
        title: message!("the jumps grow and then shrink"),
        make: |size| Args::list(positions((0..size as i64).map(|index| index.min(size as i64 - index)))),
    },
    Family {
        title: message!("a stone in every cell, and then one at the greatest position allowed"),
        make: |size| Args::list((0..size as i64 - 1).chain([MAX_POSITION as i64])),
    },
    Family {
        title: message!("half the stones lie near the greatest position allowed"),
        make: |size| {
            let far = |index: usize| if index < size / 2 { index } else { MAX_POSITION - (size - 1 - index) };
            Args::list((0..size).map(far))
        },
    },
    Family { title: message!("two routes, and only the faster one crosses"), make: |size| two_routes(size, true) },
    Family { title: message!("two routes, and only the slower one crosses"), make: |size| two_routes(size, false) },
];

pub const CELL_FAMILIES: &[Family] = &[
    Family {
        title: message!("a stone in every cell, and then a gap just too wide"),
        make: |size| cells(size, (0..size - 1 - longest_jump(size)).chain([size - 1])),
    },
    Family { title: message!("a stone in every cell"), make: |size| cells(size, 0..size) },
    Family { title: message!("water in the last cell only"), make: |size| cells(size, 0..size - 1) },
    Family { title: message!("water in the first cell only"), make: |size| cells(size, 1..size) },
    Family {
        title: message!("every jump is one longer"),
        make: |size| {
            let stones = positions(0..longest_jump(size) as i64);
            let last = stones[stones.len() - 1] as usize;
            cells(last + 1, stones.into_iter().map(|stone| stone as usize))
        },
    },
];

/// One route keeps its pace while the other goes on speeding up, so neighbouring stones are reached by jumps that
/// differ by any amount. That finds two states which were given one key.
fn two_routes(size: usize, faster_crosses: bool) -> Args {
    let pace = (size / 5).max(2) as i64;
    let fast = positions(0..size as i64);
    let slow = positions((0..size as i64).map(|jump| jump.min(pace)));
    let mut stones = Vec::from_iter(BTreeSet::from_iter(fast.iter().chain(&slow).copied()).into_iter().take(size - 1));
    let (crossing, last) = (if faster_crosses { fast } else { slow }, stones[size - 2]);
    stones.extend(crossing.into_iter().find(|&stone| stone > last));
    Args::list(stones)
}

pub fn random_positions(size: usize, rng: &mut Rng) -> Args {
    Args::list(match rng.u32(..7) {
        0..3 if size > 6 => near_miss(size, rng),
        3 if size > 10 => run_up_after_dense(size, rng),
        _ => random_stones(size, rng),
    })
}

/// Stones side by side are reached by jumps of every length, and only a few of those fit the run-up that follows.
fn run_up_after_dense(size: usize, rng: &mut Rng) -> Vec<i64> {
    let dense = size - 2 - below(size / 3, rng);
    let first = any_magnitude(1..=widest_after(dense), rng);
    positions(once(0).chain(repeat_n(1, dense - 1)).chain(first..).take(size))
}

/// A route with other stones among its own, and often with one stone then moved.
fn random_stones(size: usize, rng: &mut Rng) -> Vec<i64> {
    let on_route = size - below(size / 2, rng);
    let mut stones = route(on_route, rng);
    while stones.len() < size {
        let last = stones[stones.len() - 1];
        let stone = if last < size as i64 { last + 1 } else { rng.i64(1..last) };
        if let Err(place) = stones.binary_search(&stone) {
            stones.insert(place, stone);
        }
    }
    let moved = if rng.bool() { size - 1 } else { 1 + below(size - 1, rng) };
    let shift = match rng.u32(..8) {
        0..3 => 0,
        3 => any_magnitude(1..=MAX_POSITION as i64 - stones[size - 1], rng),
        _ => rng.i64(-1..=3),
    };
    for stone in &mut stones[moved..] {
        *stone += shift;
    }
    stones
}

/// Several routes laid over each other, so that a stone is reached by jumps of very different lengths.
/// Where it can be, the last stone needs a jump that lies between those.
fn near_miss(size: usize, rng: &mut Rng) -> Vec<i64> {
    let routes = rng.u32(2..=3);
    let mut stones: Vec<i64> = (0..routes).flat_map(|_| route(size, rng)).collect();
    stones.sort_unstable();
    stones.dedup();
    stones.truncate(size - 1);
    let mut arrivals = BTreeSet::from([(0, 0)]);
    let mut missed = Vec::new();
    for &stone in &stones {
        let jumps: Vec<i64> = arrivals.range((stone, 0)..(stone + 1, 0)).map(|&(_, jump)| jump).collect();
        let next = jumps.iter().flat_map(|&jump| (jump - 1).max(1)..=jump + 1);
        arrivals.extend(next.map(|jump| (stone + jump, jump)));
        missed.extend(jumps.windows(2).flat_map(|pair| stone + pair[0]..stone + pair[1]));
    }
    let last = stones[size - 2];
    missed.retain(|&end| end > last && arrivals.range((end, 0)..(end + 1, 0)).next().is_none());
    stones.push(if missed.is_empty() {
        last + rng.i64(1..=size.isqrt() as i64 + 3)
    } else {
        missed[below(missed.len(), rng)]
    });
    stones
}

fn route(stones: usize, rng: &mut Rng) -> Vec<i64> {
    let eagerness = rng.u32(30..90);
    let next = |&jump: &i64| Some(if rng.u32(..100) < eagerness { jump + 1 } else { (jump - rng.i64(0..=1)).max(1) });
    positions(std::iter::successors(Some(0), next).take(stones))
}

pub fn random_cells(size: usize, rng: &mut Rng) -> Args {
    let density = rng.u32(..70);
    let scattered: Vec<usize> = (0..size).filter(|_| rng.u32(..100) < density).collect();
    let route = route(size, rng).into_iter().map(|stone| stone as usize).take_while(|&stone| stone < size);
    cells(size, route.chain(scattered).chain([size - 1]))
}

fn cells(size: usize, stones: impl Iterator<Item = usize>) -> Args {
    let mut cells = vec![0_i64; size];
    for stone in stones {
        cells[stone] = 1;
    }
    Args::list(cells)
}

/// Where jumps of these lengths land, from 0.
fn positions(jumps: impl IntoIterator<Item = i64>) -> Vec<i64> {
    let land = |at: &mut i64, jump| {
        *at += jump;
        Some(*at)
    };
    jumps.into_iter().scan(0, land).collect()
}

fn dense_then(size: usize, gap: i64) -> Vec<i64> {
    positions(once(0).chain(repeat_n(1, size - 2)).chain([gap]))
}

/// The widest gap that can be cleared after `stones` side by side.
fn widest_after(stones: usize) -> i64 {
    (1..).take_while(|jump| jump * (jump + 1) / 2 < stones as i64).last().unwrap_or(0) + 1
}
