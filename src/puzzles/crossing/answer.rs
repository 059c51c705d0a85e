//! A crossing's answer: in words, hop by hop, and for scripts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::rules::CrossingPuzzle;
use crate::crossings::{Answer, Look, Scoring};
use crate::model::{Cells, Frame, Marks, Move, Solvable, Summary, Verdict, Walk};
use crate::problem::Value;
use crate::puzzles::definition::Scripted;
use crate::words::{Message, message, sentences, series};

/// The largest input within any crossing's constraints takes no more.
const MOST_WORK_AT_ONCE: u64 = 10_000_000;

#[derive(Serialize, Deserialize)]
pub struct Solved {
    value: Option<i64>,
    start: usize,
    pub walk: Walk,
    pub totals: Vec<Option<i64>>,
}

/// What a frame tells the drawing.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    pub frog: Option<usize>,
    pub hops_made: usize,
}

impl CrossingPuzzle {
    /// The number on a hop.
    pub(super) fn score(&self, solved: &Solved, hop @ Move { from, to }: Move) -> i64 {
        match self.crossing().scoring {
            Scoring::Hops | Scoring::Ways => hop.length() as i64,
            Scoring::Cost | Scoring::Gain => solved.totals[to].unwrap_or(0) - solved.totals[from].unwrap_or(0),
            Scoring::LongestHop => (self.input.values[to] - self.input.values[from]).abs(),
        }
    }

    fn step_sentence(&self, solved: &Solved, step: usize, total: i64) -> Message {
        let scoring = self.crossing().scoring;
        let Some(&hop @ Move { from, to }) = solved.walk.moves[..step].last() else {
            return match scoring {
                Scoring::Cost | Scoring::Gain => {
                    message!("The frog starts on {start}, with a total of {total}.", start = solved.start, total)
                }
                _ => message!("The frog starts on {start}.", start = solved.start),
            };
        };
        let score = self.score(solved, hop);
        let scored = match scoring {
            Scoring::Hops => Message::Nothing,
            Scoring::Cost => message!("It costs {score}, for a total of {total}.", score, total),
            Scoring::Gain => message!("It adds {score}, for a total of {total}.", score, total),
            Scoring::Ways => message!("Ways to get there: {total}.", total),
            Scoring::LongestHop => message!("It is {score} long, and the longest so far is {total}.", score, total),
        };
        sentences(&[message!("Hop {step}: from {from} to {to}.", step, from, to), scored])
    }
}

impl Solvable for CrossingPuzzle {
    type Solved = Solved;

    fn solved(&self) -> Solved {
        let Answer { value, route, totals } = (self.crossing().solve)(&self.input);
        let verdict = Verdict::of_fewest(value.map(|_| route.len() - 1));
        Solved { value, start: route[0], walk: Walk { verdict, moves: Move::along(&route).into() }, totals }
    }

    fn solves_at_once(&self) -> bool {
        (self.crossing().work)(&self.input) <= MOST_WORK_AT_ONCE
    }

    fn summary(&self, Solved { value, start, walk, .. }: &Solved) -> Summary {
        let route = series([*start].into_iter().chain(walk.moves.iter().map(|hop| hop.to)));
        let (headline, way) = match *value {
            Some(value @ 2..) if self.crossing().scoring == Scoring::Ways => {
                ((self.crossing().says)(value), message!("One of them: {route}.", route))
            }
            Some(value @ 1..) if self.crossing().look == Look::Coins => {
                let coins = series(walk.moves.iter().map(|hop| hop.length()));
                ((self.crossing().says)(value), message!("The coins: {coins}.", coins))
            }
            Some(value) if self.crossing().look.is_a_line() => {
                ((self.crossing().says)(value), message!("The route: {route}.", route))
            }
            Some(value) => ((self.crossing().says)(value), message!("The route, by index: {route}.", route)),
            None if self.listing.returned(None) == Value::Integer(-1) => {
                (message!("Stuck, which counts as -1."), message!("As far as it gets: {route}.", route))
            }
            None => (message!("Stuck."), message!("As far as it gets: {route}.", route)),
        };
        let problem = self.listing.problem();
        let is_allowed = self.input.values.len() <= *problem.sizes().end() && problem.allows(&self.args());
        let outside = if is_allowed { Message::Nothing } else { message!("This input is outside the constraints.") };
        let (sentence, returned) = (sentences(&[headline.clone(), way, outside]), self.listing.returned(*value));
        Summary { headline, ..Summary::new(sentence, walk.verdict.id("solved"), returned.to_string()) }
    }

    fn walk(solved: &Solved) -> Option<&Walk> {
        Some(&solved.walk)
    }

    fn frame(&self, solved: &Solved, step: usize) -> Frame {
        let made = &solved.walk.moves[..step];
        let at = made.last().map_or(solved.start, |hop| hop.to);
        let longest = || made.iter().map(|&hop| self.score(solved, hop)).max().unwrap_or(0);
        let total = solved.totals.get(at).copied().flatten().unwrap_or_else(longest);
        let ending = match solved.value {
            _ if step < solved.walk.moves.len() => Message::Nothing,
            None => message!("It gets no farther."),
            Some(_) => message!("That is the end!"),
        };
        let mut marks = Marks::default();
        marks.custom(Progress { frog: Some(at), hops_made: step }).focus(at.min(self.cells() - 1));
        let says = sentences(&[self.step_sentence(solved, step, total), ending]);
        Frame { motion: made.last().copied(), ..Frame::new(says, marks) }
    }
}

#[derive(Serialize)]
struct Reply {
    value: Option<Box<RawValue>>,
    route: Vec<usize>,
}

fn json(value: &Value) -> Option<Box<RawValue>> {
    RawValue::from_string(value.to_string()).ok()
}

impl Scripted for CrossingPuzzle {
    fn input(&self) -> impl Serialize {
        let names = self.listing.problem().problem.parameters.iter().map(|parameter| parameter.name.as_str());
        BTreeMap::from_iter(names.zip(self.args().0.iter().map(json)))
    }

    fn solve_reply(&self) -> impl Serialize {
        let Answer { value, route, .. } = (self.crossing().solve)(&self.input);
        Reply { value: json(&self.listing.returned(value)), route }
    }

    fn explain_reply(&self) -> impl Serialize {
        BTreeMap::from([("totals", (self.crossing().solve)(&self.input).totals)])
    }
}
