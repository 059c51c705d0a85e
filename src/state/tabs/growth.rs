//! The operations that algorithms are measured to take on ever larger hard cases.

use crate::draw::Picture;
use crate::draw::charts::{self, Curve};
use crate::puzzles::{Kind, Puzzle};
use crate::words::{Message, grouped, message, sentences};

const STAGES: usize = 8;

pub struct Growth {
    pub algorithms: Vec<usize>,
    pub plot: Picture,
    pub summary: Message,
}

impl Growth {
    pub fn measure(kind: Kind, algorithms: Vec<usize>) -> Self {
        let cases: Vec<Puzzle> = (1..=STAGES).filter_map(|stage| kind.hard_case(stage)).collect();
        let sizes: Vec<usize> = cases.iter().map(|case| case.size()).collect();
        let curve = |&algorithm: &usize| Curve {
            title: kind.algorithms()[algorithm].description().title.clone(),
            operations: cases.iter().map_while(|case| Some(case.measure(algorithm).ok()?.operations)).collect(),
        };
        let curves: Vec<Curve> = algorithms.iter().map(curve).collect();
        let mut summary = vec![kind.generator().measured_on.clone()];
        for Curve { title, operations } in curves.iter().filter(|curve| curve.operations.len() > STAGES / 2) {
            let last = operations.len() - 1;
            let earlier = last - STAGES / 2;
            summary.push(message!(
                "{title}: {fewer} at {size}, and {more} at {larger}.",
                title,
                fewer = grouped(operations[earlier]),
                size = (kind.about().count)(sizes[earlier]),
                more = grouped(operations[last]),
                larger = sizes[last]
            ));
        }
        Self { algorithms, plot: charts::growth(&sizes, &kind.about().units, &curves), summary: sentences(&summary) }
    }
}
