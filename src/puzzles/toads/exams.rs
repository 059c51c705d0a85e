//! The cases that solutions of Toads and Frogs are tried on, which are all that there are.

use super::method;
use super::problems::SWAP;
use super::rules::Board;
use crate::judge::{Args, Exam, Examined, Family};
use crate::words::message;

impl Examined for Board {
    const EXAMS: &'static [&'static Exam] = &[&EXAM];
}

static EXAM: Exam = Exam {
    problem: &SWAP,
    sizes: 2..=16,
    last_short_size: 16,
    plain: |size| Box::new((1..size).map(move |frogs| teams(frogs, size - frogs))),
    random: None,
    families: &[Family { title: message!("the teams are equal"), make: |size| teams(size / 2, size.div_ceil(2)) }],
    beyond: &[],
    best: method::ID,
    lists_positions: false,
};

fn teams(frogs: usize, toads: usize) -> Args {
    Args { lists: Vec::new(), numbers: vec![frogs as i64, toads as i64] }
}
