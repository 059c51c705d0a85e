//! A constraint that compares parts of a case, such as `starts[i] < ends[i]` or `nums.length % k == 0`.

use std::borrow::Cow;

use super::bounds::measures;
use super::domain::{Domain, Parameter};
use super::expression::{Expression, Operator, Path, Relation, Step, Term};
use super::places::Indices;
use super::value::{Args, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    sides: [Expression<Term>; 2],
    relation: Relation,
    /// The one that has every letter of the others.
    widest: Path,
}

impl Comparison {
    /// `None` if it is about every pair of items, which would take too long to test.
    pub(super) fn new(sides: [Expression<Term>; 2], relation: Relation) -> Option<Self> {
        let terms = || sides.iter().flat_map(Expression::leaves);
        let paths = terms().filter_map(|term| match term {
            Term::Path(path) => Some(path.clone()),
            Term::Sum(path) => Some(path.outer(path.steps.len())),
            _ => None,
        });
        let widest = paths.max_by_key(|path| path.letters().len())?;
        let is_covered = terms().all(|term| match term {
            Term::Path(path) => path.letters().iter().all(|letter| widest.letters().contains(letter)),
            Term::Index(letter) => widest.letters().contains(letter),
            Term::Sum(_) => widest.letters().is_empty(),
            Term::Literal(_) => true,
        });
        is_covered.then_some(Self { sides, relation, widest })
    }

    /// As `pairs[i][0] < pairs[i][1]` does.
    pub(super) fn orders_a_pair(&self) -> bool {
        let [Some(start), Some(end)] = self.sides.each_ref().map(Expression::path) else { return false };
        matches!(self.relation, Relation::Less | Relation::AtMost)
            && start.parameter == end.parameter
            && matches!((&start.steps[..], &end.steps[..]), ([row, Step::At(0)], [same, Step::At(1)]) if row == same)
    }

    pub(super) fn holds(&self, args: &Args) -> bool {
        self.widest.all(args, &mut |indices| self.holds_at(args, indices))
    }

    /// It holds where it names something that is not there, as `nums[i + 1]` at the end.
    fn holds_at(&self, args: &Args, indices: &Indices) -> bool {
        let [Some(left), Some(right)] = self.sides.each_ref().map(|side| value(side, args, indices)) else {
            return true;
        };
        self.relation.holds((left.order(&right) as i8).into(), 0)
    }

    pub(super) fn mend(&self, args: &mut Args, parameters: &[Parameter]) {
        let measures = measures(&args.0);
        let mut broken = Vec::new();
        self.widest.all(args, &mut |indices| {
            broken.extend((!self.holds_at(args, indices)).then(|| indices.clone()));
            true
        });
        for indices in broken {
            for change in self.changes(args, &indices) {
                let is_allowed = |(path, new): &(&Path, Value)| {
                    domain_at(parameters, path, args, &indices).is_some_and(|domain| match domain {
                        _ if path.is_length => true,
                        Domain::Text(text) if path.steps.len() > parameters[path.parameter].domain.depth() => {
                            matches!(new, Value::Text(letter) if letter.chars().all(|letter| text.letters.contains(&letter)))
                        }
                        _ => domain.allows(new, &measures),
                    })
                };
                if !self.holds_at(args, &indices) && change.iter().all(is_allowed) {
                    change.into_iter().for_each(|(path, new)| _ = put(args, path, &indices, new));
                }
            }
        }
    }

    /// Ways to make it hold at one place, as new values for paths. Those that keep the case's character come first.
    fn changes(&self, args: &Args, indices: &Indices) -> Vec<Vec<(&Path, Value)>> {
        let values = self.sides.each_ref().map(|side| value(side, args, indices).map(Cow::into_owned));
        let [Some(left), Some(right)] = values else { return Vec::new() };
        let mut changes = Vec::new();
        if let (Expression::Operation(Operator::Remainder, parts), Some(over), Some(wanted)) =
            (&self.sides[0], left.integer(), right.integer())
            && let (Some(path), Some(now)) =
                (parts[0].path(), value(&parts[0], args, indices).and_then(|now| now.integer()))
        {
            let modulus = value(&parts[1], args, indices).and_then(|modulus| modulus.integer()).unwrap_or(0);
            let nearest = now.saturating_sub(over).saturating_add(wanted);
            let others = [nearest.saturating_sub(modulus), nearest.saturating_add(modulus)];
            changes.extend([nearest].into_iter().chain(others).map(|new| vec![(path, new.into())]));
        }
        let paths = self.sides.each_ref().map(|side| side.path().filter(|path| !path.is_length));
        if let ([Some(lesser), Some(greater)], Relation::Less | Relation::AtMost) = (paths, self.relation) {
            changes.push(vec![(lesser, right.clone()), (greater, left.clone())]);
        }
        for (path, other, direction) in [(paths[1], &left, 1), (paths[0], &right, -1)] {
            let distances = match self.relation {
                Relation::Equal | Relation::AtMost => &[0][..],
                Relation::Less => &[direction],
                Relation::Unequal => &[1, -1],
            };
            let near = |distance: i64| {
                if distance == 0 { Some(other.clone()) } else { Some(other.integer()?.checked_add(distance)?.into()) }
            };
            changes.extend(distances.iter().filter_map(|&distance| Some(vec![(path?, near(distance)?)])));
        }
        changes
    }
}

fn value<'a>(side: &Expression<Term>, args: &'a Args, indices: &Indices) -> Option<Cow<'a, Value>> {
    let number = |term: &Term| match term {
        Term::Path(path) => Some(path.value(args, indices)?.measure()?.into()),
        Term::Index(letter) => Some(indices.iter().find(|(own, _)| own == letter)?.1 as i128),
        Term::Sum(path) => {
            let mut sum = 0;
            path.all(args, &mut |indices| {
                sum += path.value(args, indices).and_then(|item| item.measure()).map_or(0, i128::from);
                true
            });
            Some(sum)
        }
        Term::Literal(_) => None,
    };
    match side {
        Expression::Leaf(Term::Literal(literal)) => Some(Cow::Owned(literal.clone())),
        Expression::Leaf(Term::Path(path)) if !path.is_length => path.value(args, indices),
        _ => Some(Cow::Owned((side.value(&number)?.clamp(i64::MIN.into(), i64::MAX.into()) as i64).into())),
    }
}

fn domain_at<'a>(parameters: &'a [Parameter], path: &Path, args: &Args, indices: &Indices) -> Option<&'a Domain> {
    let inner =
        |domain: &'a Domain, &index: &usize| if let Domain::List(list) = domain { list.item_at(index) } else { domain };
    Some(path.place(args, indices)?[1..].iter().fold(&parameters[path.parameter].domain, inner))
}

/// A length is only ever shortened.
fn put(args: &mut Args, path: &Path, indices: &Indices, new: Value) -> Option<()> {
    let place = path.place(args, indices)?;
    let is_letter = place.len() > 1 && matches!(args.at(&place[..place.len() - 1]), Value::Text(_));
    match (args.at_mut(&place), new) {
        (Value::List(items), new) if path.is_length => items.truncate(new.integer()?.try_into().ok()?),
        (Value::Text(text), new) if path.is_length => {
            *text = text.chars().take(new.integer()?.try_into().ok()?).collect()
        }
        (Value::Text(text), Value::Text(letter)) if is_letter => {
            let at = *place.last()?..=*place.last()?;
            text.get(at.clone())?;
            text.replace_range(at, &letter);
        }
        (old, new) => *old = new,
    }
    Some(())
}
