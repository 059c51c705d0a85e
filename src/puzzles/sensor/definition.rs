//! The faulty sensor's entry in the registry, and its replies to scripts.

use serde::Serialize;

use super::rules::{Sensors, readings};
use super::solve::Dropped;
use super::text;
use crate::input::Name;
use crate::model::Explained;
use crate::puzzles::about::{About, Example, Paper, TabId};
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::common::replies::SentencesReply;
use crate::puzzles::definition::{Definition, Scripted};
use crate::words::message;

impl Definition for Sensors {
    const ABOUT: &'static About = &About {
        slug: "sensor",
        title: message!("Faulty sensor"),
        short_title: message!("Sensor"),
        rule: message!(
            "Two sensors took the same readings. \
             One may have dropped a reading, shifted the rest left and made up the last. Which?"
        ),
        known_as: message!("LeetCode 1826"),
        units: message!("readings"),
        count: readings,
        own_names: &[Name::List("sensor1"), Name::List("sensor2")],
        resembles: |_| false,
        tabs: &[TabId::Answer, TabId::Lesson, TabId::Why, TabId::Code],
        examples: &[
            Example {
                title: message!("A first fault"),
                text: "sensor1 = [4,7,1,9,3,8,2,6], sensor2 = [4,7,9,3,8,2,6,5]",
            },
            Example { title: message!("Either could be faulty"), text: "sensor1 = [5,8,6,8,6], sensor2 = [5,6,8,6,8]" },
            Example { title: message!("Only the last differs"), text: "sensor1 = [3,1,4,2], sensor2 = [3,1,4,7]" },
            Example { title: message!("A clean pair"), text: "sensor1 = [6,2,8,3,1,9], sensor2 = [6,2,8,3,1,9]" },
            Example { title: message!("No drop explains it"), text: "sensor1 = [2,7,1,8,2], sensor2 = [2,7,5,8,2]" },
        ],
        cover_step: 4,
        paper: Paper {
            question: message!("Which sensor is faulty, and which reading did it drop? Or is there no telling?"),
            headings: &[message!("Index"), message!("Sensor 1"), message!("Sensor 2")],
            series: None,
        },
    };

    fn read(source: Source) -> Readings<Self> {
        text::read(source)
    }

    fn pack(&self) -> Vec<i64> {
        [&self.rows[0][..], &self.rows[1]].concat()
    }

    fn unpack(numbers: Vec<i64>) -> Option<Self> {
        let (first, second) = numbers.split_at(numbers.len() / 2);
        Some(Self { rows: [first.to_vec(), second.to_vec()] })
    }
}

#[derive(Serialize)]
struct Input<'a> {
    sensor1: &'a [i64],
    sensor2: &'a [i64],
}

#[derive(Serialize)]
struct SolveReply {
    verdict: &'static str,
    answer: i64,
    dropped: Option<Dropped>,
}

impl Scripted for Sensors {
    fn input(&self) -> impl Serialize {
        Input { sensor1: self.sensor1(), sensor2: self.sensor2() }
    }

    fn solve_reply(&self) -> impl Serialize {
        let answer = self.solve();
        SolveReply { verdict: answer.verdict.id(), answer: answer.verdict.judged(), dropped: answer.dropped }
    }

    fn explain_reply(&self) -> impl Serialize {
        SentencesReply::new(&self.why())
    }
}
