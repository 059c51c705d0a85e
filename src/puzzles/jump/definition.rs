//! Jump Game's entry in the registry, and its replies to scripts.

use serde::Serialize;

use super::answer::SOLVED;
use super::rules::JumpGame;
use super::text;
use crate::model::{Game, Verdict};
use crate::puzzles::about::{About, Example, Paper, TabId};
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::common::replies::{RouteReply, RoutesReply};
use crate::puzzles::definition::{Definition, Scripted};
use crate::words::{message, units};

impl Definition for JumpGame {
    const ABOUT: &'static About = &About {
        slug: "jump",
        title: message!("Jump Game"),
        short_title: message!("Jump Game"),
        rule: message!(
            "From each pad the frog may jump forward by at most its number. \
             Can it reach the last pad, and in how few jumps?"
        ),
        known_as: message!("LeetCode 55 and 45"),
        units: message!("values"),
        count: units::values,
        own_names: &[],
        resembles: |text| text.contains("nums"),
        tabs: &[TabId::Answer, TabId::Play, TabId::Lesson, TabId::Why, TabId::Code],
        examples: &[
            Example { title: message!("A first run"), text: "[2,4,1,0,2,3,1,0,2,1,1]" },
            Example { title: message!("A wall of zero"), text: "[2,3,2,1,0,4,1]" },
            Example { title: message!("The longest jump gets stuck"), text: "[2,2,0,0]" },
            Example { title: message!("The biggest number misleads"), text: "[3,2,0,1,0]" },
            Example { title: message!("Many routes"), text: "[3,3,3,3,3,3,3,3,3,3,3,3]" },
            Example { title: message!("Already there"), text: "[0]" },
        ],
        cover_step: 2,
        paper: Paper {
            question: message!(
                "Can the frog reach the last pad? Draw a way with as few jumps as you can, or say why there is none."
            ),
            headings: &[message!("From"), message!("To"), message!("Length")],
            series: None,
        },
    };

    fn read(source: Source) -> Readings<Self> {
        text::read(source)
    }

    fn pack(&self) -> Vec<i64> {
        self.nums.clone()
    }

    fn unpack(numbers: Vec<i64>) -> Option<Self> {
        Some(Self { nums: numbers })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }
}

#[derive(Serialize)]
struct Input<'a> {
    nums: &'a [i64],
}

impl Scripted for JumpGame {
    fn input(&self) -> impl Serialize {
        Input { nums: &self.nums }
    }

    fn solve_reply(&self) -> impl Serialize {
        let answer = self.solve();
        let verdict = Verdict::of_fewest(answer.fewest).id(SOLVED);
        RouteReply { verdict, fewest: answer.fewest, route: answer.route, farthest: Some(answer.farthest) }
    }

    fn explain_reply(&self) -> impl Serialize {
        let explanation = self.explain();
        RoutesReply::new(explanation.routes, explanation.critical, explanation.repair)
    }
}
