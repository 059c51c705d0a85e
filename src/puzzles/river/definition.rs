//! The river's entry in the registry, and its replies to scripts.

use serde::Serialize;

use super::answer::SOLVED;
use super::rules::{River, stones};
use super::text;
use crate::input::Name;
use crate::model::{Game, Verdict};
use crate::puzzles::about::{About, Example, Paper, TabId};
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::common::replies::{RouteReply, RoutesReply};
use crate::puzzles::definition::{Definition, Scripted};
use crate::words::message;

impl Definition for River {
    const ABOUT: &'static About = &About {
        slug: "river",
        title: message!("Frog river"),
        short_title: message!("River"),
        rule: message!(
            "Hop from the first stone to the last. \
             The first jump is 1; each next one is the same, one longer or one shorter."
        ),
        known_as: message!("LeetCode 403"),
        units: message!("stones"),
        count: stones,
        own_names: &[Name::List("stones"), Name::List("cells"), Name::Number("end")],
        resembles: |_| false,
        tabs: &[TabId::Answer, TabId::Play, TabId::Lesson, TabId::Why, TabId::Code],
        examples: &[
            Example { title: message!("A first crossing"), text: "[0,1,3,4,5,7,10]" },
            Example { title: message!("A longer crossing"), text: "[0,1,3,4,5,8,9,11,15]" },
            Example { title: message!("A gap too wide"), text: "[0,1,2,3,4,8,9,11]" },
            Example { title: message!("Slow down to get across"), text: "[0,1,2,3,4,7]" },
            Example { title: message!("One stone, two speeds"), text: "[0,1,2,3,6]" },
            Example { title: message!("Many ways to fail"), text: "[0,1,2,3,4,5,6,7,8,14]" },
            Example { title: message!("One fast way among many slow"), text: "[0,1,2,3,4,5,6,7,8,9,10,15]" },
            Example { title: message!("Written as cells"), text: "[1,1,0,1,0,1,1,0,1]" },
            Example { title: message!("Full speed ahead"), text: "[0,1,3,6,10,15,21,28,36,45,55,66,78,91,105,120]" },
            Example { title: message!("Two billion cells wide"), text: "[0,1,2147483647]" },
        ],
        cover_step: 2,
        paper: Paper {
            question: message!(
                "Can the frog reach the last stone? Draw a way with as few jumps as you can, or say why there is none."
            ),
            headings: &[message!("From"), message!("To"), message!("Length")],
            series: None,
        },
    };

    fn read(source: Source) -> Readings<Self> {
        text::read(source)
    }

    fn pack(&self) -> Vec<i64> {
        let mut numbers: Vec<i64> = self.stones.iter().map(|&stone| stone as i64).collect();
        numbers.push(self.end as i64);
        numbers.push(self.is_written_as_cells().into());
        numbers
    }

    fn unpack(mut numbers: Vec<i64>) -> Option<Self> {
        let (as_cells, end) = (numbers.pop()? == 1, numbers.pop()? as usize);
        Some(Self { stones: numbers.iter().map(|&stone| stone as usize).collect(), end, as_cells })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

#[derive(Serialize)]
struct Input<'a> {
    stones: &'a [usize],
    end: usize,
}

impl Scripted for River {
    fn input(&self) -> impl Serialize {
        Input { stones: &self.stones, end: self.end }
    }

    fn solve_reply(&self) -> impl Serialize {
        let answer = self.solve();
        let verdict = Verdict::of_fewest(answer.fewest).id(SOLVED);
        RouteReply { verdict, fewest: answer.fewest, route: answer.route, farthest: answer.farthest }
    }

    fn explain_reply(&self) -> impl Serialize {
        let explanation = self.explain();
        RoutesReply::new(explanation.routes, explanation.critical, explanation.repair)
    }
}
