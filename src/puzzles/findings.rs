//! What the workbench shows about a puzzle, in terms that fit all of them.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::budget::Figure;
use super::edit::Edit;
use crate::trace::{Marks, Move};
use crate::words::{counted, counted_decimal, listed, series};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: String,
    /// The fewest moves, the start of the run or the judge's answer.
    pub value: Option<i64>,
    pub sentence: String,
    pub moves: Rc<[Move]>,
    /// The last cell that each number of jumps reaches, from none up.
    pub bands: Vec<usize>,
    /// Rising stretches that cannot be reached.
    pub unreached: Vec<Range<usize>>,
}

impl Outcome {
    pub fn new(verdict: &str, value: Option<i64>, sentence: String) -> Self {
        Self { verdict: verdict.to_owned(), value, sentence, ..Self::default() }
    }

    pub fn is_unreached(&self, cell: usize) -> bool {
        let next = self.unreached.partition_point(|stretch| stretch.end <= cell);
        self.unreached.get(next).is_some_and(|stretch| stretch.start <= cell)
    }
}

/// One part of an explanation.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub points: Vec<Point>,
    pub marks: Marks,
    /// How many routes or solutions there are, in decimal, where that is known.
    pub routes: Option<String>,
}

impl Why {
    pub fn add(&mut self, title: &str, text: String) {
        self.points.push(Point { title: title.to_owned(), text });
    }

    /// Adds a figure in words, or the reason why there is none.
    pub fn add_figure<T>(&mut self, title: &str, figure: &Figure<T>, in_words: impl FnOnce(&T) -> String) {
        self.add(title, figure.as_ref().map_or_else(ToString::to_string, in_words));
    }

    pub fn add_routes(&mut self, routes: &Figure<String>) {
        self.add_figure("Routes", routes, |count| {
            format!("The frog has {} to the end.", counted_decimal(count, "route"))
        });
        self.routes = routes.clone().ok();
    }

    pub fn add_critical(&mut self, critical: &Figure<Vec<usize>>, noun: &str) {
        self.add_figure(&format!("Critical {noun}s"), critical, |cells| match cells.len() {
            0 => format!("None: whichever {noun} between the ends you leave out, some route gets by without it."),
            count => format!("Every route uses {}, marked ◆: {}.", counted(count, noun), listed(cells, "and")),
        });
        self.marks.mark_each(critical.as_deref().unwrap_or_default(), crate::trace::Role::Critical);
    }

    /// The edits that carry out the proposed repair.
    pub fn repair(&self) -> Vec<Edit> {
        self.marks.proposed.iter().map(|&(cell, value)| Edit::Set { row: 0, cell, value }).collect()
    }
}

/// A sentence, and what it points at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Insight {
    pub text: String,
    pub marks: Marks,
}

impl Insight {
    pub fn of_route(route: &[usize]) -> Self {
        let moves: Rc<[Move]> = Move::along(route).into();
        let text = format!("{}, through {}.", counted(moves.len(), "jump"), series(route));
        Self { text, marks: Marks { route: moves, ..Marks::default() } }
    }
}
