//! Turning each comparison into the bounds of one value where that can be done, and else into a rule.

use super::constraints::{Constrained, is_one_number, paths};
use super::notation::{Chain, Formula};
use crate::problem::bounds::{Bounds, Limit, Quantity, part_where};
use crate::problem::comparison::Comparison;
use crate::problem::domain::{Domain, QUARTERS};
use crate::problem::expression::{Expression, Operator, Path, Relation, Span, Step, Term};
use crate::problem::rules::{Key, Rule, Shape};
use crate::problem::value::Value;

impl Constrained {
    /// Further along the chain, only bounds are worth comparing with.
    pub fn add_chain(&mut self, Chain { groups, relations }: &Chain) -> Option<()> {
        for (first, last) in (0..groups.len()).flat_map(|last| (0..last).map(move |first| (first, last))) {
            let between = &relations[first..last];
            let order = [Relation::Unequal, Relation::Less, Relation::AtMost, Relation::Equal];
            let relation = order.into_iter().find(|relation| between.contains(relation))?;
            for (left, right) in
                groups[first].iter().flat_map(|left| groups[last].iter().map(move |right| (left, right)))
            {
                let is_item = |side: &Formula| side.path().is_some_and(|path| self.quantity(path).is_none());
                let is_bound = |side: &Formula| side.leaves().is_empty() || is_one_number(side);
                let is_implied = between.len() > 1;
                let is_useful = is_item(left) && is_bound(right) || is_bound(left) && is_item(right);
                let is_settled = |at: usize| groups.get(at).is_some_and(|group| group[0].leaves().is_empty());
                // In `a[i].length == b[j].length == 2`, each is compared with the number alone.
                let goes_by_a_number = relation == Relation::Equal
                    && is_item(left)
                    && is_item(right)
                    && is_settled(last + 1)
                    && relations[last] == relation;
                if !is_implied && !goes_by_a_number || is_implied && is_useful && relation != Relation::Unequal {
                    self.compare(left, relation, right)?;
                }
            }
        }
        Some(())
    }

    pub fn compare(&mut self, left: &Formula, relation: Relation, right: &Formula) -> Option<()> {
        if let (Some(one), Some(other)) = (left.path(), right.path())
            && let (Some(&Step::Each(i, plus)), Some(&Step::Each(j, other_plus))) =
                (one.steps.first(), other.steps.first())
            && (one.parameter, &one.steps[1..], one.is_length) == (other.parameter, &other.steps[1..], other.is_length)
            && (i != j
                || other_plus == plus + 1
                    && relation != Relation::Unequal
                    && !one.is_length
                    && one.steps[1..].iter().all(|step| *step == Step::At(0)))
        {
            let list = one.outer(one.steps.len());
            return match (relation, &one.steps[1..], one.is_length) {
                (Relation::Unequal, [], false) => self.add_shape(&list, Shape::Distinct(Key::Whole)),
                (Relation::Unequal, [Step::At(column @ 0..)], false) => {
                    self.add_shape(&list, Shape::Distinct(Key::Column(*column as usize)))
                }
                (Relation::Less | Relation::AtMost, rest @ ([] | [Step::At(0)]), false) if i <= j => {
                    let key = if rest.is_empty() { Key::Whole } else { Key::Column(0) };
                    self.add_shape(&list, Shape::Rising)?;
                    if relation == Relation::Less { self.add_shape(&list, Shape::Distinct(key)) } else { Some(()) }
                }
                (Relation::Equal, [], true) => self.list(&list).map(|list| list.is_grid = true),
                _ => None,
            };
        }
        if self.bound(left, relation, right).is_none() {
            self.rules.push(Rule::Comparison(Comparison::new([left.clone(), right.clone()], relation)?));
            let has_its_types = [left, right].into_iter().flat_map(paths).all(|path| {
                let domain = &self.parameters[path.parameter].domain;
                path.is_length
                    || path.steps.len() >= domain.depth()
                    || [left, right].iter().all(|side| side.path().is_some())
            });
            let has_text = [left, right].into_iter().flat_map(paths).any(|path| {
                !path.is_length && matches!(self.parameters[path.parameter].domain.innermost(), Domain::Text(_))
            });
            let has_number = [left, right].iter().any(|side| {
                !matches!(
                    side,
                    Formula::Leaf(Term::Path(Path { is_length: false, .. }) | Term::Literal(Value::Text(_)))
                )
            });
            return (has_its_types && !(has_text && has_number)).then_some(());
        }
        Some(())
    }

    /// `None` if bounds alone cannot state it, though they may have been narrowed by it.
    fn bound(&mut self, left: &Formula, relation: Relation, right: &Formula) -> Option<()> {
        let one = Formula::Number(1);
        match (relation, left.path(), right) {
            _ if left.has_remainder() || right.has_remainder() => None,
            (Relation::Unequal, ..) => None,
            // `parents[0] == -1` is an exception to what is said of every item.
            (Relation::Equal, Some(path), Formula::Number(value))
                if !path.is_length && matches!(path.steps.last(), Some(Step::At(_))) =>
            {
                let value = i64::try_from(*value).ok()?;
                self.unit(path).filter(|&unit| unit == 1)?;
                self.bounds(path)?.into_iter().for_each(|bounds| {
                    *bounds = Bounds { low: value, high: value, is_given: [true; 2], ..Bounds::ANY }
                });
                Some(())
            }
            (Relation::Equal, ..) => self.at_most(left, right).and(self.at_most(right, left)),
            _ if self.bound_decimal(left, relation, right).is_some() => Some(()),
            (Relation::AtMost, ..) => self.at_most(left, right),
            (Relation::Less, Some(_), _) => self.at_most(left, &right.clone().with(Operator::Subtract, one)),
            (Relation::Less, ..) => self.at_most(&left.clone().with(Operator::Add, one), right),
        }
    }

    /// A decimal's bounds are its nearest quarters on the inside.
    fn bound_decimal(&mut self, left: &Formula, relation: Relation, right: &Formula) -> Option<()> {
        let (path, constant, sign) =
            left.path().map(|path| (path, right, 1.0)).or(right.path().map(|path| (path, left, -1.0)))?;
        let constant = match constant {
            Formula::Number(number) => *number as f64,
            Formula::Leaf(Term::Literal(literal)) => literal.number()?,
            _ => return None,
        };
        self.unit(path).filter(|&unit| unit == QUARTERS)?;
        let scaled = sign * constant * QUARTERS as f64;
        let end = (sign * if relation == Relation::Less { scaled.ceil() - 1.0 } else { scaled.floor() }) as i64;
        self.narrow(path, if sign > 0.0 { i64::MIN..=end } else { end..=i64::MAX })
    }

    /// It becomes a limit of whichever of its paths is chosen last as a case is made.
    fn at_most(&mut self, lesser: &Formula, greater: &Formula) -> Option<()> {
        let sides = [lesser.clone(), greater.clone()];
        if !sides
            .iter()
            .flat_map(Formula::leaves)
            .all(|term| matches!(term, Term::Path(path) if self.unit(path) == Some(1)))
        {
            return None;
        }
        let named = Vec::from_iter(sides.iter().flat_map(paths));
        let rank = |path: &Path| self.quantity(path).unwrap_or(Quantity::Own);
        let own = *named.iter().max_by_key(|path| rank(path))?;
        let is_own = |path: &Path| rank(path) == rank(own) && (rank(own) != Quantity::Own || path == own);
        let quantity = |term: &Term| match term {
            Term::Path(path) if is_own(path) => Some(Expression::Leaf(Quantity::Own)),
            Term::Path(path) => self.quantity(path).map(Expression::Leaf),
            _ => None,
        };
        let limit = lesser
            .replaced(&quantity)
            .zip(greater.replaced(&quantity))
            .map(|(lesser, greater)| Limit { lesser, greater });
        let names_others = !named.iter().all(|path| is_own(path));
        if !names_others && named.len() == 1 {
            self.carry_to(own, &sides)?;
            // An end at the very edge of what a value holds has narrowed nothing.
            let end = usize::from(!lesser.leaves().is_empty());
            self.bounds(own)?
                .into_iter()
                .filter(|_| sides[1 - end].path().is_some())
                .for_each(|bounds| bounds.is_given[end] = true);
            return Some(());
        }
        self.comparisons.push(sides.clone());
        let limit = limit?;
        for bounds in self.bounds(own)?.into_iter().filter(|bounds| names_others && !bounds.limits.contains(&limit)) {
            bounds.limits.push(limit.clone());
        }
        Some(())
    }

    /// Carries constant bounds along each comparison, so that `1 <= k <= n <= 9` gives both both ends.
    pub fn carry_bounds(&mut self) {
        let comparisons = self.comparisons.clone();
        for sides in std::iter::repeat_n(&comparisons, 4).flatten() {
            sides.iter().flat_map(paths).for_each(|path| _ = self.carry_to(path, sides));
        }
    }

    fn carry_to(&mut self, own: &Path, sides: &[Formula; 2]) -> Option<()> {
        let spans =
            sides.iter().flat_map(paths).map(|path| Some((path, self.span(path)?))).collect::<Option<Vec<_>>>()?;
        let span = |side: &Formula, value: i64| {
            side.span(
                &|term| match spans.iter().find(|(path, _)| matches!(term, Term::Path(other) if other == *path)) {
                    Some((path, span)) if *path != own => *span,
                    _ => [value.into(); 2],
                },
            )
        };
        let [low, high] = self.span(own)?.map(|end| end.clamp(i64::MIN.into(), i64::MAX.into()) as i64);
        let range = part_where(low..=high, |value| span(&sides[0], value)[0] <= span(&sides[1], value)[1]);
        let unless_same = |end: i64, before: i64, open: i64| if end == before { open } else { end };
        self.narrow(own, unless_same(*range.start(), low, i64::MIN)..=unless_same(*range.end(), high, i64::MAX))
    }

    /// An open end lies so far out that nothing is carried from it.
    fn span(&mut self, path: &Path) -> Option<Span> {
        let Bounds { low, high, is_given, .. } = **self.bounds(path)?.first()?;
        let end = |end: i64, is_given: bool| i128::from(end) << if is_given { 0 } else { 40 };
        Some([if path.is_length { low.max(0).into() } else { end(low, is_given[0]) }, end(high, is_given[1])])
    }
}
