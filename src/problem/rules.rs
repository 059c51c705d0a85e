//! Constraints that no one value's bounds can state. A case is made without them, and is then mended to keep them.

use std::collections::BTreeSet;

use super::comparison::Comparison;
use super::domain::{Domain, Parameter};
use super::expression::Path;
use super::value::{Args, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Comparison(Comparison),
    /// Of each list or string that the path names.
    Shape(Path, Shape),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Rising,
    Falling,
    Distinct(Key),
    AtMostTwice,
    /// It has the items of the parameter with this index.
    Rearranged(usize),
    /// Its rows are the edges of a tree. Where it has no rows, each item is the index of a parent.
    Tree,
    /// Words, with one space between each two.
    Spaced,
    NoLeadingZero,
}

/// What no two of a list's items may share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Whole,
    Column(usize),
    /// The first two columns, in either order.
    Ends,
    AnyCell,
}

impl Rule {
    pub(super) fn holds(&self, args: &Args) -> bool {
        match self {
            Self::Comparison(comparison) => comparison.holds(args),
            Self::Shape(path, shape) => {
                path.all(args, &mut |indices| path.value(args, indices).is_none_or(|value| shape.holds(&value, args)))
            }
        }
    }

    /// It may break another constraint, so the case must still be tested.
    pub(super) fn mend(&self, args: &mut Args, parameters: &[Parameter]) {
        let (path, shape) = match self {
            Self::Comparison(comparison) => return comparison.mend(args, parameters),
            Self::Shape(path, shape) => (path, shape),
        };
        let letters = match parameters[path.parameter].domain.innermost() {
            Domain::Text(text) => &text.letters[..],
            _ => &[],
        };
        for place in Vec::from_iter(path.every(args).iter().filter_map(|indices| path.place(args, indices))) {
            let value = args.at(&place);
            if !shape.holds(value, args) {
                let mended = shape.mended(items(value), args, letters);
                *args.at_mut(&place) = match value {
                    Value::Text(_) => Value::Text(mended.iter().filter_map(letter).collect()),
                    _ => Value::List(mended),
                };
            }
        }
    }
}

impl Shape {
    fn holds(self, value: &Value, args: &Args) -> bool {
        let letters = matches!(value, Value::Text(_)).then(|| items(value));
        let (own, text) =
            (letters.as_deref().unwrap_or(value.items()), if let Value::Text(text) = value { text } else { "" });
        match self {
            Self::Rising => own.is_sorted_by(|left, right| left.order(right).is_le()),
            Self::Falling => own.is_sorted_by(|left, right| left.order(right).is_ge()),
            Self::Distinct(key) => {
                let mut seen = BTreeSet::new();
                own.iter().flat_map(|item| key.of(item)).all(|key| seen.insert(key))
            }
            Self::AtMostTwice => sorted(own.to_vec()).windows(3).all(|run| run[0] != run[2]),
            Self::Rearranged(other) => sorted(own.to_vec()) == sorted(items(&args.0[other])),
            Self::Tree => is_tree(own),
            Self::Spaced => text.is_empty() || text.split(' ').all(|word| !word.is_empty()),
            Self::NoLeadingZero => text.len() < 2 || !text.starts_with('0'),
        }
    }

    fn mended(self, mut own: Vec<Value>, args: &Args, letters: &[char]) -> Vec<Value> {
        let other_than =
            |barred: char| Value::from(letters.iter().copied().find(|&letter| letter != barred).unwrap_or(barred));
        match self {
            Self::Rising => own = sorted(own),
            Self::Falling => own = sorted(own).into_iter().rev().collect(),
            Self::Distinct(Key::AnyCell) => {
                let mut cells = Vec::from_iter(own.iter_mut().flat_map(cells_mut));
                let least = cells.iter().map(|cell| **cell).min().unwrap_or(0);
                cells.sort_by_key(|cell| **cell);
                (0..).zip(cells).for_each(|(rank, cell)| *cell = least.saturating_add(rank));
            }
            Self::Distinct(key) => {
                let mut seen = BTreeSet::new();
                own.retain(|item| key.of(item).into_iter().all(|key| seen.insert(key)));
            }
            Self::AtMostTwice => {
                let [mut once, mut twice] = [BTreeSet::new(), BTreeSet::new()];
                own.retain(|item| once.insert(item.to_string()) || twice.insert(item.to_string()));
            }
            Self::Rearranged(other) => {
                // Its own values give the order, so that different cases get different ones.
                let mut keyed = Vec::from_iter(own.into_iter().zip(items(&args.0[other])));
                keyed.sort_by(|left, right| left.0.order(&right.0));
                own = keyed.into_iter().map(|(_, item)| item).collect();
            }
            Self::Tree => plant_tree(&mut own),
            Self::Spaced => {
                for index in 0..own.len() {
                    let is_between = index > 0 && index + 1 < own.len() && letter(&own[index - 1]) != Some(' ');
                    if letter(&own[index]) == Some(' ') && !is_between {
                        own[index] = other_than(' ');
                    }
                }
            }
            Self::NoLeadingZero => own[0] = other_than('0'),
        }
        own
    }
}

impl Key {
    fn of(self, item: &Value) -> Vec<String> {
        let cells = item.items();
        match self {
            Self::Whole => vec![item.to_string()],
            Self::Column(column) => Vec::from_iter(cells.get(column).map(Value::to_string)),
            Self::Ends => vec![Value::List(sorted(cells.iter().take(2).cloned().collect())).to_string()],
            Self::AnyCell => cells.iter().map(Value::to_string).collect(),
        }
    }
}

fn items(value: &Value) -> Vec<Value> {
    if let Value::Text(text) = value { text.chars().map(Value::from).collect() } else { value.items().to_vec() }
}

fn letter(item: &Value) -> Option<char> {
    if let Value::Text(text) = item { text.chars().next() } else { None }
}

fn sorted(mut items: Vec<Value>) -> Vec<Value> {
    items.sort_by(Value::order);
    items
}

fn cells_mut(row: &mut Value) -> Vec<&mut i64> {
    match row {
        Value::Integer(integer) => vec![integer],
        Value::List(cells) => cells.iter_mut().flat_map(cells_mut).collect(),
        _ => Vec::new(),
    }
}

/// A list of parents starts with its root, which has none.
fn edges(items: &[Value]) -> Option<Vec<[i64; 2]>> {
    match items.first() {
        Some(Value::Integer(_)) => {
            (1..).zip(&items[1..]).map(|(node, parent)| Some([parent.integer()?, node])).collect()
        }
        _ => items.iter().map(|row| Some([row.items().first()?.integer()?, row.items().get(1)?.integer()?])).collect(),
    }
}

/// Its nodes are numbered from 0 or from 1.
fn is_tree(items: &[Value]) -> bool {
    let Some(edges) = edges(items) else { return false };
    let first = edges.iter().flatten().fold(1, |least, &node| node.min(least));
    let nodes = first.max(0)..=first.saturating_add(edges.len() as i64);
    let groups = Vec::from_iter(edges.iter().map(|edge| edge.to_vec()));
    edges.iter().flatten().all(|node| nodes.contains(node))
        && pathfinding::undirected::connected_components::components(&groups)
            .iter()
            .all(|part| part.len() == edges.len() + 1)
}

/// Hangs each node under an earlier one, which its value picks.
fn plant_tree(items: &mut [Value]) {
    let first = edges(items).into_iter().flatten().flatten().fold(1, i64::min).max(0);
    for (index, item) in (0_i64..).zip(items) {
        match (matches!(item, Value::Integer(_)), &mut cells_mut(item)[..]) {
            (true, [parent]) if index > 0 => **parent = parent.rem_euclid(index),
            (false, [parent, node, ..]) => {
                (**parent, **node) = (first + parent.saturating_sub(first).rem_euclid(index + 1), first + index + 1);
            }
            _ => {}
        }
    }
}
