//! Pairs of sensors made to order, and cut down.

use std::ops::Range;

use fastrand::Rng;

use super::rules::Sensors;
use crate::judge::{Generated, Generator, Shrinkable, Wish, below};
use crate::puzzles::common::lists::{MAX_VALUES, all_lists, without};
use crate::words::message;

impl Generated for Sensors {
    const GENERATOR: &'static Generator = &Generator {
        sizes: 1..=MAX_VALUES,
        usual_size: 10,
        wishes: &[Wish::Any],
        measured_on: message!("Operations measured on alternating readings, on which both shifts fit."),
        edge_cases: &[
            "[1] [1]",
            "[1] [2]",
            "[1,2] [2,3]",
            "[1,2,1] [2,1,2]",
            "[1,2,3] [4,5,6]",
            "[7,7,7,8] [7,7,8,9]",
            "[2,3,1] [1,2,3]",
        ],
    };

    fn random(size: usize, wish: Wish, rng: &mut Rng) -> Option<Self> {
        let mut truth: Vec<i64> = (0..size).map(|_| rng.i64(1..=9)).collect();
        let dropped = below(size, rng);
        if wish != Wish::Any {
            // Readings that alternate from the drop on can be slid either way.
            for index in dropped + 2..size {
                truth[index] = truth[index - 2];
            }
        }
        Some(Self::new(truth.clone(), truth).ok()?.broken(below(2, rng), dropped))
    }

    fn smallest_first() -> impl Iterator<Item = Self> {
        (1..=3).flat_map(|length| {
            all_lists(2 * length, 1..4)
                .map(move |both| Self { rows: [both[..length].to_vec(), both[length..].to_vec()] })
        })
    }

    fn hard_case(stage: usize) -> Option<Self> {
        Self::new([1, 2].repeat(stage * 12), [2, 1].repeat(stage * 12)).ok()
    }
}

impl Shrinkable for Sensors {
    fn without(&self, cells: Range<usize>) -> Option<Self> {
        Self::new(without(&self.rows[0], cells.clone()), without(&self.rows[1], cells)).ok()
    }
}
