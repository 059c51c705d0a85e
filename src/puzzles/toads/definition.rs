//! Toads and Frogs' entry in the registry, and its replies to scripts.

use serde::Serialize;

use super::answer::SOLVED;
use super::formula;
use super::rules::{Board, Pad};
use super::text;
use crate::model::{Game, Move, Solvable};
use crate::puzzles::about::{About, Example, Paper, Series, TabId};
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::definition::{Definition, Scripted};
use crate::trace::tree::Searchable;
use crate::words::{grouped, message, plural};

impl Definition for Board {
    const ABOUT: &'static About = &About {
        slug: "toads",
        title: message!("Toads and Frogs"),
        short_title: message!("Toads & Frogs"),
        rule: message!(
            "Swap the teams. Frogs go right and toads go left: slide into a gap, or jump one animal of the other kind."
        ),
        known_as: message!("A classic of the classroom"),
        units: message!("pads"),
        count: |count| plural!("{count} pad", "{count} pads", count = grouped(count)),
        own_names: &[],
        resembles: |text| text.contains(['_', '>', '□']) && !text.contains(|digit: char| digit.is_ascii_digit()),
        tabs: &[TabId::Answer, TabId::Play, TabId::Tree, TabId::Patterns, TabId::Lesson, TabId::Why, TabId::Code],
        examples: &[
            Example { title: message!("Three a side"), text: ">>>_<<<" },
            Example { title: message!("Unequal teams"), text: ">>_<<<<" },
            Example { title: message!("One frog, many solutions"), text: ">_<<<<<" },
            Example { title: message!("Two gaps"), text: ">>>__<<<" },
            Example { title: message!("Blocked for good"), text: ">_>><<_<" },
            Example { title: message!("Jumping one's own kind"), text: ">>>_<<< jump-own-kind" },
            Example { title: message!("Twelve a side"), text: "12+12" },
        ],
        cover_step: 2,
        paper: Paper {
            question: message!(
                "Can you get from the start to the goal? How many moves does it take, and how many are jumps?"
            ),
            headings: &[message!("Frogs"), message!("Toads"), message!("Slides"), message!("Jumps"), message!("Moves")],
            series: Some(Series {
                instruction: message!(
                    "Now swap these teams, each starting with one gap between the frogs and the toads."
                ),
                columns: formula::table,
                given: 2,
            }),
        },
    };

    fn read(source: Source) -> Readings<Self> {
        text::read(source)
    }

    fn pack(&self) -> Vec<i64> {
        let mut numbers: Vec<i64> = self.pads.iter().map(|&pad| pad as i64).collect();
        numbers.push(self.jumps_own_kind.into());
        numbers
    }

    fn unpack(mut numbers: Vec<i64>) -> Option<Self> {
        let jumps_own_kind = numbers.pop()? == 1;
        Some(Self { pads: numbers.iter().map(|&value| Pad::of_value(value)).collect(), jumps_own_kind })
    }

    fn game(&self) -> Option<&dyn Game> {
        Some(self)
    }

    fn searchable(&self) -> Option<&dyn Searchable> {
        Some(self)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Input {
    board: String,
    jumps_own_kind: bool,
}

#[derive(Serialize)]
struct SolveReply {
    verdict: &'static str,
    fewest: Option<usize>,
    moves: std::rc::Rc<[Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ExplainReply {
    solutions: Option<String>,
    positions: Option<String>,
    dead_ends: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Scripted for Board {
    fn input(&self) -> impl Serialize {
        Input { board: self.clone().with_own_kind_jumps(false).to_string(), jumps_own_kind: self.jumps_own_kind }
    }

    fn solve_reply(&self) -> impl Serialize {
        let solution = self.solved();
        SolveReply {
            verdict: solution.walk.verdict.id(SOLVED),
            fewest: solution.walk.verdict.fewest(),
            moves: solution.walk.moves,
            reason: solution.over_budget.map(|reason| reason.english()),
        }
    }

    fn explain_reply(&self) -> impl Serialize {
        let explanation = self.explain();
        ExplainReply {
            reason: explanation.positions.as_ref().err().map(ToString::to_string),
            solutions: explanation.solutions.ok(),
            positions: explanation.positions.ok(),
            dead_ends: explanation.dead_ends.ok(),
        }
    }
}
