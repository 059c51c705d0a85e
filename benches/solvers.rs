//! From text to answer, natively, at two sizes ten times apart.

use std::fmt::Debug;
use std::hint::black_box;
use std::str::FromStr;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use fastrand::Rng;
use pondhop::jump::JumpGame;
use pondhop::river::River;
use pondhop::sensor::Sensors;
use pondhop::subarray::Runs;
use pondhop::toads::Board;

const LISTS: [usize; 2] = [100_000, 1_000_000];
const RIVERS: [usize; 2] = [10_000, 100_000];

fn random_list(length: usize) -> Vec<i64> {
    let mut rng = Rng::with_seed(1);
    (0..length).map(|_| rng.i64(1..=1_000)).collect()
}

/// So many cells in ten are stones, after a run-up of `run_up` ever longer jumps.
fn river(stones: usize, run_up: usize, in_ten: u8) -> String {
    let mut rng = Rng::with_seed(1);
    let start = (0..run_up).map(|jumps| jumps * (jumps + 1) / 2);
    let rest = (run_up * (run_up + 1) / 2..).filter(|&cell| cell < 100 || rng.u8(..10) < in_ten);
    format!("{:?}", start.chain(rest).take(stones).collect::<Vec<_>>())
}

/// 2,000 stones side by side, and then ever longer jumps: few states, on a very wide river.
fn wide_river(stones: usize) -> String {
    let run = (61..).scan(1_999_usize, |at, jump| {
        *at += jump;
        Some(*at)
    });
    format!("{:?}", (0..2_000).chain(run).take(stones).collect::<Vec<_>>())
}

fn sensors(length: usize) -> String {
    let truth = random_list(length);
    format!("{truth:?}\n{:?}", [&truth[..length / 2], &truth[length / 2 + 1..], &[0]].concat())
}

/// Measures reading alone, and reading and solving.
fn measure<P: FromStr<Err: Debug>, A>(
    criterion: &mut Criterion,
    name: &str,
    sizes: [usize; 2],
    text: fn(usize) -> String,
    solve: fn(&P) -> A,
) {
    let mut group = criterion.benchmark_group(name);
    for (size, text) in sizes.map(|size| (size, text(size))) {
        let read = || black_box(&text).parse::<P>().unwrap();
        group.bench_function(BenchmarkId::new("read", size), |bencher| bencher.iter(read));
        group.bench_function(BenchmarkId::new("answer", size), |bencher| bencher.iter(|| solve(&read())));
    }
}

fn main() {
    let brief = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    let criterion = &mut brief.configure_from_args();
    measure(criterion, "dense river", RIVERS, |size| river(size, 0, 9), River::solve);
    measure(criterion, "ragged river", RIVERS, |size| river(size, 0, 5), River::solve);
    measure(criterion, "sparse river", RIVERS, |size| river(size, 700, 9), River::solve);
    measure(criterion, "wide river", [4_000, 40_000], wide_river, River::solve);
    measure(criterion, "jump", LISTS, |size| format!("{:?}", random_list(size)), JumpGame::solve);
    measure(criterion, "subarray", LISTS, |size| format!("{:?}, k = 100", random_list(size)), Runs::solve);
    measure(criterion, "equal values", LISTS, |size| format!("{:?}, k = {}", vec![7; size], size / 2), Runs::solve);
    measure(criterion, "sensor", LISTS, sensors, Sensors::solve);
    measure(criterion, "toads", [100, 1_000], |size| size.to_string(), Board::solve);
    criterion.final_summary();
}
