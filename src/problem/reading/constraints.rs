//! Narrowing the parameters by the facts that were read. What bounds cannot state becomes a rule.

use std::ops::RangeInclusive;

use super::facts::Fact;
use super::notation::{Chain, Formula};
use crate::problem::bounds::{Bounds, Quantity};
use crate::problem::domain::{Domain, ListDomain, Parameter, QUARTERS};
use crate::problem::expression::{Path, Relation, Step, Term};
use crate::problem::rules::{Key, Rule, Shape};
use crate::problem::value::Value;

const MOST_COLUMNS: i64 = 12;

/// The parameters, as the facts so far have left them.
#[derive(Clone)]
pub(super) struct Constrained {
    pub parameters: Vec<Parameter>,
    pub rules: Vec<Rule>,
    pub largest_answer: Option<u64>,
    /// The first of each is at most the second.
    pub comparisons: Vec<[Formula; 2]>,
}

impl Constrained {
    /// `chains` are all that will be added, since a grid must be known as one before its rows are bounded.
    pub fn new<'a>(parameters: Vec<Parameter>, chains: impl Iterator<Item = &'a Chain>) -> Self {
        let mut constrained = Self { parameters, rules: Vec::new(), largest_answer: None, comparisons: Vec::new() };
        for Chain { groups, relations } in chains {
            let is_tied = |at: usize| {
                [(at.wrapping_sub(1), at.wrapping_sub(1)), (at, at + 1)].into_iter().any(|(relation, other)| {
                    relations.get(relation) == Some(&Relation::Equal) && groups[other].iter().any(is_one_number)
                })
            };
            for (at, formula) in
                groups.iter().enumerate().flat_map(|(at, group)| group.iter().map(move |formula| (at, formula)))
            {
                for path in paths(formula).filter(|path| path.is_length && path.steps.len() == 1) {
                    if let Domain::List(list) = &mut constrained.parameters[path.parameter].domain {
                        list.is_grid |= path.steps == [Step::At(0)] || is_tied(at);
                    }
                }
            }
        }
        constrained
    }

    /// `None` if any of them does not fit the parameters, since half a line could mean something else.
    pub fn with(&self, facts: &[Fact]) -> Option<Self> {
        let mut narrowed = self.clone();
        facts.iter().try_for_each(|fact| narrowed.add(fact))?;
        Some(narrowed)
    }

    fn add(&mut self, fact: &Fact) -> Option<()> {
        match fact {
            Fact::Chain(chain) => return self.add_chain(chain),
            Fact::Shape(path, shape) => return self.add_shape(path, *shape),
            Fact::Rearranged(path, other) => {
                self.compare(&path.length().into(), Relation::Equal, &other.length().into())?;
                self.rules.push(Rule::Shape(path.clone(), Shape::Rearranged(other.parameter)));
            }
            Fact::LargestAnswer(largest) => self.largest_answer = Some(*largest),
            Fact::Letters(path, letters) => {
                for domain in self.domains(path)? {
                    let Domain::Text(text) = domain else { return None };
                    let is_kept = |letter: &char| text.letters.is_empty() || text.letters.contains(letter);
                    text.letters = Some(mixed(letters.iter().copied().filter(is_kept).collect()))
                        .filter(|kept| !kept.is_empty())?;
                }
            }
            Fact::OneOf(path, values) => match values.iter().map(Value::integer).collect::<Option<Vec<i64>>>() {
                Some(mut only) => {
                    only.sort_by_key(|value| (value.unsigned_abs(), *value < 0));
                    only.dedup();
                    let (low, high) = (*only.iter().min()?, *only.iter().max()?);
                    only.retain(|_| high.abs_diff(low) >= values.len() as u64);
                    self.narrow(path, low..=high)?;
                    self.bounds(path)?.into_iter().for_each(|bounds| bounds.only.clone_from(&only));
                }
                None => {
                    for domain in self.domains(path)? {
                        let Domain::Text(text) = domain else { return None };
                        text.words = values
                            .iter()
                            .filter_map(|value| if let Value::Text(word) = value { Some(word.clone()) } else { None })
                            .collect();
                    }
                }
            },
        }
        Some(())
    }

    pub fn add_shape(&mut self, path: &Path, shape: Shape) -> Option<()> {
        let mut is_arranged = true;
        for domain in self.domains(path)? {
            let (depth, is_text) = (domain.depth(), matches!(domain.innermost(), Domain::Text(_)));
            match (domain, shape) {
                (Domain::List(list), Shape::Rising) if depth == 1 && !is_text => list.arrangement.is_sorted = true,
                (Domain::List(list), Shape::Distinct(Key::Whole)) if depth == 1 && !is_text => {
                    list.arrangement.is_distinct = true
                }
                (Domain::List(_), Shape::Tree) if !is_text && depth <= 2 => is_arranged = false,
                (Domain::List(_), Shape::Distinct(_)) if depth > 1 => is_arranged = false,
                (
                    Domain::List(_) | Domain::Text(_),
                    Shape::Rising | Shape::Falling | Shape::Distinct(Key::Whole) | Shape::AtMostTwice,
                )
                | (Domain::Text(_), Shape::Spaced | Shape::NoLeadingZero) => is_arranged = false,
                _ => return None,
            }
        }
        let rule = Rule::Shape(path.clone(), shape);
        if !is_arranged && !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
        Some(())
    }

    /// `None` for a path that is not one number of a case.
    pub fn quantity(&self, path: &Path) -> Option<Quantity> {
        match (&path.steps[..], path.is_length, &self.parameters[path.parameter].domain) {
            ([], true, _) => Some(Quantity::Length(path.parameter)),
            ([], false, Domain::Integer(_)) => Some(Quantity::Value(path.parameter)),
            ([_], true, Domain::List(list)) if list.is_grid => Some(Quantity::Width(path.parameter)),
            _ => None,
        }
    }

    /// An item that has been given one value is left out of what is said of every item.
    fn domains(&mut self, path: &Path) -> Option<Vec<&mut Domain>> {
        let is_width = matches!(self.quantity(path), Some(Quantity::Width(_)));
        let mut domains = vec![&mut self.parameters[path.parameter].domain];
        for (index, &step) in path.steps.iter().enumerate() {
            let mut inner = Vec::new();
            for domain in domains {
                let Domain::List(list) = domain else { return None };
                let ListDomain { item, leading, .. } = &mut **list;
                match step {
                    Step::At(column @ 0..MOST_COLUMNS) if index + 1 == path.steps.len() && !is_width => {
                        leading.resize(leading.len().max(column as usize + 1), item.clone());
                        inner.push(&mut leading[column as usize]);
                    }
                    Step::Each(_, 0) | Step::At(0) if is_width || !matches!(step, Step::At(_)) => {
                        let is_free = |domain: &&mut Domain| !matches!(domain, Domain::Integer(bounds) if bounds.low == bounds.high);
                        inner.extend([item].into_iter().chain(leading.iter_mut().filter(is_free)));
                    }
                    _ => return None,
                }
            }
            domains = inner;
        }
        // `grid[i][i]` is not every cell.
        let letters = path.letters();
        (1..letters.len()).all(|at| !letters[..at].contains(&letters[at])).then_some(domains)
    }

    pub fn list(&mut self, path: &Path) -> Option<&mut ListDomain> {
        if let Domain::List(list) = self.domains(path)?.pop()? { Some(list) } else { None }
    }

    /// What 1 is in the bounds of `path`, if it has any.
    pub fn unit(&mut self, path: &Path) -> Option<i64> {
        self.bounds(path)?;
        Some(if matches!(self.domains(path)?.first()?, Domain::Decimal(_)) { QUARTERS } else { 1 })
    }

    pub fn bounds(&mut self, path: &Path) -> Option<Vec<&mut Bounds>> {
        let bounds = self.domains(path)?.into_iter().map(|domain| match (domain, path.is_length) {
            (Domain::Integer(bounds) | Domain::Decimal(bounds), false) => Some(bounds),
            (Domain::Text(text), true) => Some(&mut text.length),
            (Domain::List(list), true) => Some(&mut list.length),
            _ => None,
        });
        bounds.collect()
    }

    pub fn narrow(&mut self, path: &Path, to: RangeInclusive<i64>) -> Option<()> {
        self.bounds(path)?.into_iter().for_each(|bounds| bounds.narrow(to.clone()));
        Some(())
    }
}

pub(super) fn paths(formula: &Formula) -> impl Iterator<Item = &Path> {
    formula.leaves().into_iter().filter_map(|term| if let Term::Path(path) = term { Some(path) } else { None })
}

/// Whether it names something, and is the same all over one case.
pub(super) fn is_one_number(formula: &Formula) -> bool {
    let is_single = |term: &&Term| matches!(term, Term::Path(path) if path.letters().is_empty());
    !formula.leaves().is_empty() && formula.leaves().iter().all(is_single)
}

/// Some of each kind come first, since tiny cases have only the first few.
fn mixed(mut letters: Vec<char>) -> Vec<char> {
    let kind =
        |letter: char| ['a'..='z', '0'..='9', 'A'..='Z'].iter().position(|kind| kind.contains(&letter)).unwrap_or(3);
    letters.sort_unstable();
    letters.dedup();
    let all = letters.clone();
    let rank = |letter: char| all.iter().filter(|&&other| other < letter && kind(other) == kind(letter)).count();
    letters.sort_by_key(|&letter| (rank(letter) / 2, kind(letter)));
    letters
}
