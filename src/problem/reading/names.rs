//! What the names in a statement stand for: parameters, and the likes of `n` and `left_i`.

use winnow::Parser;

use super::notation::{Chain, Formula, row_names};
use crate::problem::domain::{Domain, Parameter};
use crate::problem::expression::{Operator, Path, Relation, Step, Term};

pub(super) struct Names {
    pub parameters: Vec<Parameter>,
    others: Vec<(String, Formula)>,
}

/// A subscript may be written `left_i` or `lefti`.
fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

impl Names {
    pub fn new(parameters: Vec<Parameter>) -> Self {
        Self { parameters, others: Vec::new() }
    }

    pub fn path(&self, parameter: usize) -> Path {
        Path { name: self.parameters[parameter].name.clone(), parameter, ..Path::default() }
    }

    pub fn paths(&self) -> impl Iterator<Item = (Path, &Domain)> {
        self.parameters.iter().enumerate().map(|(index, parameter)| (self.path(index), &parameter.domain))
    }

    /// Unless the name stands for something already.
    pub fn define(&mut self, name: &str, meaning: Formula) {
        if self.meaning(name).is_none() {
            self.others.push((plain(name), meaning));
        }
    }

    pub fn meaning(&self, name: &str) -> Option<Formula> {
        let position =
            |is_it: &dyn Fn(&str) -> bool| self.parameters.iter().position(|parameter| is_it(&parameter.name));
        let wanted = plain(name);
        let parameter = position(&|own| own == name).or_else(|| position(&|own| plain(own) == wanted));
        let other = || self.others.iter().find(|(own, _)| *own == wanted).map(|(_, meaning)| meaning.clone());
        parameter.map(|index| self.path(index).into()).or_else(other)
    }

    /// For `left_j` and `left_{i+1}` where `left_i` was defined, for `nums_i`, and for `n2` that was once a square.
    fn subscripted(&self, name: &str) -> Option<Formula> {
        if let Some(side) = name.strip_suffix('2').and_then(|side| self.meaning(side)).filter(|_| name.len() == 2) {
            return Some(side.clone().with(Operator::Multiply, side));
        }
        let (name, plus) = name.find(['+', '-']).map_or((name, Some(0)), |at| (&name[..at], name[at..].parse().ok()));
        let (stem, letter) =
            (name.strip_suffix(['i', 'j', 'k']).filter(|stem| !stem.is_empty())?, name.chars().last()?);
        let defined = ['i', 'j', 'k'].into_iter().find_map(|letter| self.meaning(&format!("{stem}{letter}")));
        let meaning = defined.or_else(|| self.meaning(stem)).or_else(|| self.meaning(&format!("{stem}s")))?;
        let mut path = meaning.path()?.clone();
        match path.steps.first_mut() {
            Some(Step::Each(own, own_plus)) => (*own, *own_plus) = (letter, plus?),
            _ => path = path.then(Step::Each(letter, plus?)),
        }
        self.domain(&path).map(|_| path.into())
    }

    /// `query[i]` may be written for `queries[i]`.
    fn misspelt(&self, name: &str) -> Option<Formula> {
        let stem = name.get(..name.len().clamp(3, 4))?;
        let alike =
            Vec::from_iter(self.paths().filter(|(path, domain)| domain.is_collection() && path.name.starts_with(stem)));
        if let [(path, _)] = &alike[..] { Some(path.clone().into()) } else { None }
    }

    /// A letter of a string has the string's.
    pub fn domain(&self, path: &Path) -> Option<&Domain> {
        let (mut domain, mut steps) = (&self.parameters[path.parameter].domain, path.steps.len());
        while let (Domain::List(list), 1..) = (domain, steps) {
            (domain, steps) = (&list.item, steps - 1);
        }
        let is_there = steps == 0 && (!path.is_length || domain.is_collection())
            || steps == 1 && !path.is_length && matches!(domain, Domain::Text(_));
        is_there.then_some(domain)
    }

    pub fn is_a_letter(&self, path: &Path) -> bool {
        path.steps.len() > self.parameters[path.parameter].domain.depth()
    }

    /// In terms of the parameters alone. `None` if it names anything else.
    pub fn resolved(&self, formula: &Formula) -> Option<Formula> {
        formula.replaced(&|term| match term {
            Term::Path(path) => self.resolved_path(path),
            Term::Sum(path) => {
                let mut path = self.resolved_path(path)?.path()?.clone();
                while !path.is_length && matches!(self.domain(&path)?, Domain::List(_)) {
                    path = path.items();
                }
                Some(Formula::Leaf(Term::Sum(path)))
            }
            _ => Some(Formula::Leaf(term.clone())),
        })
    }

    fn resolved_path(&self, written: &Path) -> Option<Formula> {
        let is_bare = written.steps.is_empty() && !written.is_length;
        let Some(meaning) = self
            .meaning(&written.name)
            .or_else(|| self.subscripted(&written.name))
            .or_else(|| self.misspelt(&written.name).filter(|_| !is_bare))
        else {
            return written
                .name
                .parse()
                .ok()
                .filter(|letter| is_bare && "ij".contains(*letter))
                .map(|letter| Formula::Leaf(Term::Index(letter)));
        };
        if is_bare {
            return Some(meaning);
        }
        let path = meaning.path().filter(|path| !path.is_length)?;
        let path =
            Path { steps: [&path.steps[..], &written.steps].concat(), is_length: written.is_length, ..path.clone() };
        self.domain(&path).map(|_| path.into())
    }

    /// Learns the names of a row's items wherever `line` gives them, and returns what that says of the rows' lengths.
    pub fn learn_rows(&mut self, line: &str) -> Vec<Chain> {
        let mut lengths = Vec::new();
        let starts =
            line.char_indices().filter(|&(at, _)| !line[..at].ends_with(|last: char| last.is_ascii_alphanumeric()));
        for (at, _) in starts.filter(|_| line.contains('=')) {
            let Ok((row, names)) = row_names.parse_next(&mut &line[at..]) else { continue };
            let row = self.resolved_path(&row).and_then(|row| row.path().cloned());
            let Some(row) = row.filter(|row| {
                matches!(self.domain(row), Some(Domain::List(_)))
                    && !row.steps.iter().any(|step| matches!(step, Step::At(_)))
            }) else {
                continue;
            };
            for (column, name) in (0..).zip(&names) {
                self.define(name, row.then(Step::At(column)).into());
            }
            lengths.push(Chain::of(row.length().into(), Relation::Equal, Formula::Number(names.len() as i128)));
        }
        lengths.dedup();
        lengths
    }

    /// Learns `n` from `n == nums.length` or `nums.length == 2 * n`, and returns what that says besides.
    pub fn learn_equalities(&mut self, chain: &mut Chain) -> Vec<Chain> {
        let mut besides = Vec::new();
        for at in (0..chain.relations.len()).filter(|&at| chain.relations[at] == Relation::Equal) {
            for (unknown, known) in [(at, at + 1), (at + 1, at)] {
                let ([formula], [other]) = (&chain.groups[unknown][..], &chain.groups[known][..]) else { continue };
                let other = self
                    .resolved(other)
                    .filter(|other| !other.leaves().is_empty())
                    .map(|other| of_the_first_row(&other));
                if let Some(other) = other.filter(|_| self.resolved(formula).is_none())
                    && let Some((name, meaning)) = self.solved(formula, other.clone(), &mut besides)
                {
                    self.define(&name, meaning);
                    chain.groups[unknown] = vec![other];
                }
            }
        }
        besides
    }

    /// The one unknown name in `formula`, and what it must be for that to equal `wanted`.
    fn solved(&self, formula: &Formula, wanted: Formula, besides: &mut Vec<Chain>) -> Option<(String, Formula)> {
        let Formula::Operation(operator, sides) = formula else {
            return formula
                .path()
                .filter(|path| path.steps.is_empty() && !path.is_length)
                .map(|path| (path.name.clone(), wanted));
        };
        let (unknown, known) = match (self.resolved(&sides[0]), self.resolved(&sides[1])) {
            (None, Some(known)) => (&sides[0], known),
            (Some(known), None) if *operator != Operator::Subtract => (&sides[1], known),
            _ => return None,
        };
        let inverse = match operator {
            Operator::Add => Operator::Subtract,
            Operator::Subtract => Operator::Add,
            Operator::Multiply => {
                besides.push(Chain::of(
                    wanted.clone().with(Operator::Remainder, known.clone()),
                    Relation::Equal,
                    Formula::Number(0),
                ));
                Operator::Divide
            }
            _ => return None,
        };
        self.solved(unknown, wanted.with(inverse, known), besides)
    }
}

/// One name for the length of every row is the length of the first.
fn of_the_first_row(formula: &Formula) -> Formula {
    match formula.path() {
        Some(path) if path.is_length && path.steps.len() == 1 => {
            Path { steps: vec![Step::At(0)], ..path.clone() }.into()
        }
        _ => formula.clone(),
    }
}
