//! The ways to make a case simpler, as a list of passes.

use std::ops::Range;

use crate::problem::bounds::{Bounds, Measures, measures};
use crate::problem::definition::Problem;
use crate::problem::domain::Domain;
use crate::problem::places::Place;
use crate::problem::value::{Args, Value};

/// The cases to try in place of one, for the place with this number, the boldest first. `None` once the
/// number is past the last place. They need not be allowed.
pub type Pass = fn(&Problem, &Args, usize) -> Option<Vec<Args>>;

pub const PASSES: [Pass; 5] = [cut_items, cut_gaps, narrow_a_gap, lower_equal_values, lower_a_value];

impl Problem {
    /// Of two cases, the simpler has the lesser.
    pub fn complexity(&self, args: &Args) -> (usize, usize, u128) {
        let codes = codes(self, args);
        (args.size(), collections(args).len(), codes.iter().map(|code| u128::from(code.unsigned_abs())).sum())
    }

    /// `args` with its greatest value raised as far as the constraints allow, or else as it is.
    pub fn with_greatest_at_its_bound(&self, args: Args) -> Args {
        let greatest = args.greatest() as i64;
        let raised = self.parameters.iter().filter_map(|parameter| match parameter.domain.innermost() {
            Domain::Integer(Bounds { high, .. }) if *high > greatest => {
                Some(recoded(self, &args, &mut |code| if code == greatest { *high } else { code }))
            }
            _ => None,
        });
        { raised }.find(|raised| self.allows(raised)).unwrap_or(args)
    }
}

/// Takes a stretch out of a list or a string, or out of several that are equally long.
fn cut_items(problem: &Problem, args: &Args, place: usize) -> Option<Vec<Args>> {
    let groups = groups(args);
    let length = |group: &[Place]| args.at(&group[0]).length().unwrap_or(0);
    let (group, cut) = groups.iter().flat_map(|group| cuts(length(group)).map(move |cut| (group, cut))).nth(place)?;
    let mut shorter = args.clone();
    for path in group {
        match shorter.at_mut(path) {
            Value::List(items) => drop(items.drain(cut.clone())),
            Value::Text(text) => *text = text.chars().take(cut.start).chain(text.chars().skip(cut.end)).collect(),
            _ => {}
        }
    }
    let mut candidates = vec![fitted(problem, shorter.clone(), 0), fitted(problem, shorter, cut.len() as i64)];
    candidates.dedup();
    Some(candidates)
}

/// Takes a stretch out of a sorted list, and moves the later values down to close the gap.
fn cut_gaps(problem: &Problem, args: &Args, place: usize) -> Option<Vec<Args>> {
    let places = sorted_lists(problem, args).flat_map(|(index, length)| cuts(length).map(move |cut| (index, cut)));
    let (index, cut) = { places }.filter(|(_, cut)| cut.start > 0).nth(place)?;
    let mut values = args.integers(index);
    let width = values[cut.end - 1].saturating_sub(values[cut.start - 1]);
    values.drain(cut.clone());
    Some(vec![fitted(problem, moved_down(args, index, &values, cut.start, width), 0)])
}

/// Moves a value of a sorted list nearer to the one before it, and all later values with it.
fn narrow_a_gap(problem: &Problem, args: &Args, place: usize) -> Option<Vec<Args>> {
    let places = sorted_lists(problem, args).flat_map(|(index, length)| (1..length).map(move |item| (index, item)));
    let (index, item) = { places }.nth(place)?;
    let values = args.integers(index);
    let gap = values[item].saturating_sub(values[item - 1]);
    Some(nearer_to_zero(gap).map(|narrower| moved_down(args, index, &values, item, gap - narrower)).collect())
}

/// Lowers a value wherever it stands, for a fault that needs a tie.
fn lower_equal_values(problem: &Problem, args: &Args, place: usize) -> Option<Vec<Args>> {
    let mut sorted = codes(problem, args);
    sorted.sort_unstable();
    let repeated = sorted.chunk_by(i64::eq).filter(|equal| equal.len() > 1).nth(place)?[0];
    let lowered = |lower| recoded(problem, args, &mut |code| if code == repeated { lower } else { code });
    Some(nearer_to_zero(repeated).map(lowered).collect())
}

fn lower_a_value(problem: &Problem, args: &Args, place: usize) -> Option<Vec<Args>> {
    let lowered = |lower| {
        let mut places = 0..;
        recoded(problem, args, &mut |code| if places.next() == Some(place) { lower } else { code })
    };
    Some(nearer_to_zero(*codes(problem, args).get(place)?).map(lowered).collect())
}

/// The boldest first.
fn nearer_to_zero(code: i64) -> impl Iterator<Item = i64> {
    // Ever smaller steps, so that a threshold is closed in on however large it is.
    let steps = std::iter::successors(Some(code / 8), |step| Some(step / 8)).take_while(|&step| step != 0);
    let mut lower: Vec<i64> = [code / 2, code.signum()].into_iter().chain(steps).map(|step| code - step).collect();
    lower.extend([0, code.signum()]);
    lower.sort_by_key(|lower| lower.unsigned_abs());
    lower.dedup();
    lower.into_iter().filter(move |&lower| lower != code)
}

/// Halves, then quarters, and so on down to single items, each from the right.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.div_ceil(2)), |&width| (width > 1).then_some(width / 2));
    widths
        .flat_map(move |width| (1..=length).rev().step_by(width.max(1)).map(move |end| end.saturating_sub(width)..end))
}

/// Every list and string, the outer ones first.
fn collections(args: &Args) -> Vec<Place> {
    let mut paths = inside(&[], &args.0);
    let mut next = 0;
    while let Some(path) = paths.get(next) {
        paths.extend(inside(path, args.at(path).items()));
        next += 1;
    }
    paths
}

/// The lists and strings among `values`.
fn inside(path: &[usize], values: &[Value]) -> Vec<Place> {
    let indices = (0..values.len()).filter(|&index| matches!(values[index], Value::List(_) | Value::Text(_)));
    indices.map(|index| [path, &[index]].concat()).collect()
}

/// What is cut together: arguments that are equally long, the rows of a grid, and then each list alone.
fn groups(args: &Args) -> Vec<Vec<Place>> {
    let alone = collections(args);
    let rows = alone.iter().map(|path| inside(path, args.at(path).items()));
    let are_alike = |group: &Vec<Place>| {
        group.len() > 1 && group.iter().all(|path| args.at(path).length() == args.at(&group[0]).length())
    };
    let together: Vec<Vec<Place>> = [inside(&[], &args.0)].into_iter().chain(rows).filter(are_alike).collect();
    together.into_iter().chain(alone.into_iter().map(|path| vec![path])).collect()
}

/// The index and the length of each argument that is a sorted list.
fn sorted_lists(problem: &Problem, args: &Args) -> impl Iterator<Item = (usize, usize)> {
    let is_sorted =
        |&index: &usize| matches!(&problem.parameters[index].domain, Domain::List(list) if list.arrangement.is_sorted);
    (0..args.0.len()).filter(is_sorted).map(|index| (index, args.0[index].items().len()))
}

/// `args` with `values` at `index`, of which those from `first` on are less by `distance`.
fn moved_down(args: &Args, index: usize, values: &[i64], first: usize, distance: i64) -> Args {
    let mut moved = args.clone();
    let later = values[first..].iter().map(|value| value.saturating_sub(distance));
    moved.0[index] = values[..first].iter().copied().chain(later).collect();
    moved
}

/// After a cut, lowers each lone integer whose bounds name another argument by `distance`. Then moves every integer
/// with such bounds into them.
fn fitted(problem: &Problem, mut args: Args, distance: i64) -> Args {
    let parameters = || problem.parameters.iter().enumerate();
    for (index, parameter) in parameters()
        .filter(|(_, own)| !own.domain.is_collection())
        .chain(parameters().filter(|(_, own)| own.domain.is_collection()))
    {
        let (measures, distance) = (measures(&args.0), if parameter.domain.is_collection() { 0 } else { distance });
        fit(&parameter.domain, &mut args.0[index], distance, &measures);
    }
    args
}

fn fit(domain: &Domain, value: &mut Value, distance: i64, measures: &Measures) {
    match (domain, value) {
        (Domain::Integer(bounds), Value::Integer(integer)) if !bounds.limits.is_empty() => {
            let allowed = Bounds { high: i64::MAX, ..bounds.clone() }.range(measures);
            *integer = integer.saturating_sub(distance).min(*allowed.end()).max(*allowed.start());
        }
        (Domain::List(list), Value::List(items)) => {
            items.iter_mut().enumerate().for_each(|(index, item)| fit(list.item_at(index), item, distance, measures));
        }
        _ => {}
    }
}

/// The code of each single value, in order.
fn codes(problem: &Problem, args: &Args) -> Vec<i64> {
    let mut codes = Vec::new();
    recoded(problem, args, &mut |code| {
        codes.push(code);
        code
    });
    codes
}

fn recoded(problem: &Problem, args: &Args, change: &mut dyn FnMut(i64) -> i64) -> Args {
    Args(
        problem
            .parameters
            .iter()
            .zip(&args.0)
            .map(|(parameter, value)| recode(&parameter.domain, value, change))
            .collect(),
    )
}

fn recode(domain: &Domain, value: &Value, change: &mut dyn FnMut(i64) -> i64) -> Value {
    match (domain, value) {
        (Domain::List(list), Value::List(items)) => {
            items.iter().enumerate().map(|(index, item)| recode(list.item_at(index), item, change)).collect()
        }
        (Domain::Text(own), Value::Text(text)) if domain.is_collection() => {
            let code = |letter| own.letters.iter().position(|&own| own == letter).unwrap_or(0) as i64;
            let changed = |letter| own.letters.get(change(code(letter)) as usize).copied().unwrap_or(letter);
            Value::Text(text.chars().map(changed).collect())
        }
        _ => domain.encode(value).map_or_else(|| value.clone(), |code| domain.decode(change(code))),
    }
}
