//! A step's variables, laid out as values, rows of items and grids.

use std::collections::BTreeMap;

use super::run::Run;
use super::touches::Touches;
use crate::judge::{Held, Shape};

/// Of a table that is mostly unused, at least this much is shown each way.
const LEAST_SHOWN: usize = 6;
/// A list of up to this many items is shown whole, even if most are unused.
const SHORT: usize = 24;

#[derive(Clone, PartialEq)]
pub struct Variable {
    pub name: String,
    pub is_changed: bool,
    pub contents: Contents,
}

#[derive(Clone, PartialEq)]
pub enum Contents {
    Plain(String),
    /// With how many more there are.
    Items(Vec<Cell>, usize),
    /// Its rows, and whether any part of it is left out.
    Grid(Vec<Vec<Cell>>, bool),
}

#[derive(Clone, PartialEq)]
pub struct Cell {
    /// Its index or its key. A set's items have none.
    pub heading: String,
    pub text: String,
    pub keys: Vec<usize>,
    pub mark: Option<CellMark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellMark {
    Read,
    Written,
}

/// For each list, one more than the greatest row and the greatest column that the run touches.
#[derive(Default)]
pub struct Extents(BTreeMap<String, [usize; 2]>);

impl Extents {
    pub fn of(run: &Run) -> Self {
        let mut extents = Self::default();
        if run.values.iter().all(|held| held.length() <= SHORT) {
            return extents;
        }
        for step in 0..run.steps.len() {
            for touch in Touches::of(run, step).all {
                let extent = extents.0.entry(touch.name.to_owned()).or_default();
                extent.iter_mut().zip(touch.keys).for_each(|(extent, key)| *extent = (*extent).max(key + 1));
            }
        }
        extents
    }

    /// How many of a list's items are worth the room. A table that was sized for the largest input is mostly unused.
    fn shown(&self, name: &str, level: usize, held: &Held) -> usize {
        let extent = self.0.get(name).filter(|_| held.length() > SHORT && held.has_indices());
        let used = extent.map(|extent| LEAST_SHOWN.max(extent[level] + 1));
        let is_rest_idle = |&used: &usize| held.items.iter().skip(used).all(|item| Some(item) == held.items.last());
        used.filter(|used| held.more > 0 || is_rest_idle(used)).unwrap_or(usize::MAX)
    }
}

pub fn variables(run: &Run, step: usize, touches: &Touches, extents: &Extents) -> Vec<Variable> {
    let variable = |(name, value): &(String, usize)| {
        let (held, is_changed) = (&run.values[*value], run.changes(step, name, &[]));
        let is_changed_in_place = run.changes_in_place(step, name);
        let cells = |held: &Held, outer: &[usize]| {
            // Where items have moved up, a change shows no write.
            let earlier = run.previous(step, name).and_then(|before| run.at(before, name, outer));
            let has_moved = earlier.is_some_and(|earlier| run.values[earlier].length() > held.length());
            let cell = |(key, item): (usize, usize)| {
                let keys = [outer, &[key]].concat();
                let differs = is_changed_in_place && !has_moved && run.changes(step, name, &keys);
                let mark = match differs || touches.has(name, &keys, true) {
                    true => Some(CellMark::Written),
                    false => touches.has(name, &keys, false).then_some(CellMark::Read),
                };
                let heading = match held.shape {
                    Shape::Map => run.values.text(key),
                    Shape::Set => String::new(),
                    _ => key.to_string(),
                };
                Cell { heading, text: run.values.text(item), keys, mark }
            };
            Vec::from_iter(held.entries().into_iter().take(extents.shown(name, outer.len(), held)).map(cell))
        };
        let contents = match held.shape {
            Shape::Plain | Shape::Tuple => Contents::Plain(run.values.text(*value)),
            Shape::List if is_grid(run, held) => {
                let rows = held.entries().into_iter().take(extents.shown(name, 0, held));
                let rows = Vec::from_iter(rows.map(|(key, row)| cells(&run.values[row], &[key])));
                let is_short = |(cells, &row): (&Vec<Cell>, &usize)| cells.len() < run.values[row].length();
                let is_cut = rows.len() < held.length() || rows.iter().zip(&held.items).any(is_short);
                Contents::Grid(rows, is_cut)
            }
            _ => {
                let cells = cells(held, &[]);
                let more = held.length() - cells.len();
                Contents::Items(cells, more)
            }
        };
        Variable { name: name.clone(), is_changed, contents }
    };
    run.steps[step].variables.iter().map(variable).collect()
}

fn is_grid(run: &Run, held: &Held) -> bool {
    let rows = || held.items.iter().map(|&row| &run.values[row]);
    rows().all(|row| row.shape == Shape::List) && rows().any(|row| !row.items.is_empty())
}
