//! The cases that solutions of the faulty sensor are tried on.

use fastrand::Rng;

use super::problems::FAULTY;
use super::rules::Sensors;
use crate::judge::{Args, Cases, Exam, Examined, Family, any_magnitude, below, lists_within};
use crate::words::message;

impl Examined for Sensors {
    const EXAMS: &'static [&'static Exam] = &[&EXAM];
}

static EXAM: Exam = Exam {
    problem: &FAULTY,
    sizes: 1..=100,
    last_short_size: 12,
    plain,
    random: Some(random),
    families: &[
        Family { title: message!("the readings alternate"), make: |size| broken(&cycle(size, 2), 0, 0, 3) },
        Family { title: message!("the lists are the same"), make: |size| pair(cycle(size, 100), cycle(size, 100)) },
        Family { title: message!("the first reading is dropped"), make: |size| broken(&cycle(size, 100), 1, 0, 100) },
        Family {
            title: message!("the last reading is dropped"),
            make: |size| broken(&vec![100; size], 0, size - 1, 1),
        },
        Family {
            title: message!("the last reading but one is dropped"),
            make: |size| broken(&cycle(size, 100), 0, size - 2, 1),
        },
        Family {
            title: message!("the readings alternate until the last"),
            make: |size| broken(&[cycle(size - 1, 2), vec![100]].concat(), 1, 0, 99),
        },
    ],
    beyond: &[(message!("no dropped reading explains the lists, or the filler equals it"), || {
        let lists = (2..=3).flat_map(|size| lists_within(1, vec![3; 2 * size]));
        Box::new(lists.map(|mut both| {
            let two = both.split_off(both.len() / 2);
            pair(both, two)
        }))
    })],
    best: "both",
    lists_positions: false,
};

fn pair(one: Vec<i64>, two: Vec<i64>) -> Args {
    Args { lists: vec![one, two], numbers: Vec::new() }
}

/// The sensor in `row` drops the reading at `gone`.
fn broken(truth: &[i64], row: usize, gone: usize, filler: i64) -> Args {
    let mut args = pair(truth.to_vec(), truth.to_vec());
    args.lists[row].remove(gone);
    args.lists[row].push(filler);
    args
}

fn cycle(size: usize, period: i64) -> Vec<i64> {
    (0..size as i64).map(|index| 1 + index % period).collect()
}

/// Only which readings are equal matters, so the early ones have few values.
fn plain(size: usize) -> Cases {
    Box::new(lists_within(1, (2..=size as i64 + 1).collect()).flat_map(move |truth| {
        let fillers = 1..=truth.iter().copied().fold(1, i64::max) + 1;
        // Dropping any of several equal neighbours gives the same list.
        let drops = (0..size).filter(|&gone| gone == 0 || truth[gone] != truth[gone - 1]);
        let mut cases = vec![pair(truth.clone(), truth.clone())];
        for gone in drops {
            for filler in fillers.clone().filter(|&filler| filler != truth[gone]) {
                cases.extend([0, 1].map(|row| broken(&truth, row, gone, filler)));
            }
        }
        cases
    }))
}

fn random(size: usize, rng: &mut Rng) -> Args {
    let readings: Vec<i64> = (0..2 + below(4, rng)).map(|_| any_magnitude(1..=100, rng)).collect();
    let mut truth: Vec<i64> = (0..=size).map(|_| readings[below(readings.len(), rng)]).collect();
    let gone = below(size, rng);
    // Readings that alternate from the drop on can be slid either way, for as long as they do.
    for index in gone + 2..gone + below(size - gone + 1, rng) {
        truth[index] = truth[index - 2];
    }
    broken(&truth[..size], below(2, rng), gone, truth[size])
}
