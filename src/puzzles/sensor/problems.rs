//! The faulty sensor as judges set it.

use super::algorithms::Blamed;
use super::rules::Sensors;
use crate::judge::{Args, Judged, Parameter, Problem, Returns};
use crate::words::message;

pub static FAULTY: Problem = Problem {
    id: "sensor",
    title: message!("Faulty sensor (LeetCode 1826)"),
    entry: "badSensor",
    parameters: &[Parameter::List("sensor1"), Parameter::List("sensor2")],
    returns: Returns::Number,
    constraints: message!(
        "1 to 100 readings, each from 1 to 100. The lists are the same, \
         or one has dropped a reading and ends in a filler that differs from it."
    ),
    pattern: "sensor1 = {}, sensor2 = {}",
    allows: |args| {
        let [one, two] = [&args.lists[0], &args.lists[1]];
        args.are_within(1..=100, 1..=100) && (one == two || has_dropped(one, two) || has_dropped(two, one))
    },
    answer: |args| {
        let sensors = Sensors { rows: [args.lists[0].clone(), args.lists[1].clone()] };
        sensors.solve().verdict.judged().to_string()
    },
};

fn has_dropped(faulty: &[i64], truth: &[i64]) -> bool {
    let last = truth.len() - 1;
    (0..=last).any(|gone| {
        faulty[last] != truth[gone] && faulty[..gone] == truth[..gone] && faulty[gone..last] == truth[gone + 1..]
    })
}

impl Judged for Sensors {
    const PROBLEMS: &'static [&'static Problem] = &[&FAULTY];

    fn args(&self, _: &Problem) -> Option<Args> {
        Some(Args { lists: self.rows.to_vec(), numbers: Vec::new() })
    }

    fn claimed(&self, _: &Problem, claim: Blamed) -> Option<String> {
        Some(claim.row.map_or(-1, |row| row as i64 + 1).to_string())
    }
}
