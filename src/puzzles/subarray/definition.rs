//! The largest subarray's entry in the registry, and its replies to scripts.

use serde::Serialize;

use super::answer::FOUND;
use super::rules::Runs;
use super::text;
use crate::input::Name;
use crate::model::Explained;
use crate::puzzles::about::{About, Example, Paper, TabId};
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::common::replies::SentencesReply;
use crate::puzzles::definition::{Definition, Scripted};
use crate::words::{message, units};

impl Definition for Runs {
    const ABOUT: &'static About = &About {
        slug: "subarray",
        title: message!("Largest subarray"),
        short_title: message!("Subarray"),
        rule: message!(
            "Of all runs of k neighbouring values, find the largest. \
             Runs compare like words: the first place where they differ decides."
        ),
        known_as: message!("LeetCode 1708"),
        units: message!("values"),
        count: units::values,
        own_names: &[Name::Number("k")],
        resembles: |_| false,
        tabs: &[TabId::Answer, TabId::Lesson, TabId::Why, TabId::Code],
        examples: &[
            Example { title: message!("A first search"), text: "nums = [3,7,2,-2,7,4,1,6,-3,9], k = 3" },
            Example { title: message!("The biggest value is too late"), text: "nums = [2,5,1,3,9], k = 3" },
            Example { title: message!("All negative"), text: "nums = [-6,-2,-8,-1,-5], k = 2" },
            Example { title: message!("A tie on the first value"), text: "nums = [5,1,5,5,2,5,5,3], k = 3" },
            Example { title: message!("Equal runs"), text: "nums = [1,4,2,4,2,4,2], k = 2" },
        ],
        cover_step: 2,
        paper: Paper {
            question: message!("Which run is the largest? Ring it, and say where it beats the next best."),
            headings: &[message!("Starts at"), message!("First value"), message!("Best so far")],
            series: None,
        },
    };

    fn read(source: Source) -> Readings<Self> {
        text::read(source)
    }

    fn pack(&self) -> Vec<i64> {
        [&self.nums[..], &[self.k as i64]].concat()
    }

    fn unpack(mut numbers: Vec<i64>) -> Option<Self> {
        Some(Self { k: numbers.pop()? as usize, nums: numbers })
    }
}

#[derive(Serialize)]
struct Input<'a> {
    nums: &'a [i64],
    k: usize,
}

#[derive(Serialize)]
struct SolveReply {
    verdict: &'static str,
    start: usize,
    subarray: Vec<i64>,
}

impl Scripted for Runs {
    fn input(&self) -> impl Serialize {
        Input { nums: &self.nums, k: self.k }
    }

    fn solve_reply(&self) -> impl Serialize {
        let answer = self.solve();
        SolveReply { verdict: FOUND, start: answer.start, subarray: answer.subarray }
    }

    fn explain_reply(&self) -> impl Serialize {
        SentencesReply::new(&self.why())
    }
}
