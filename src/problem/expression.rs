//! Arithmetic in a constraint, such as `n * (n - 1) / 2`, and the parts of a case that it names.

use std::fmt;

use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression<Leaf> {
    /// It is wider than a value, since `2^63 - 1` passes through `2^63`.
    Number(i128),
    Leaf(Leaf),
    Operation(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Least,
    Greatest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

/// What a statement's arithmetic is made of.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Path(Path),
    /// Of all that the path stands for.
    Sum(Path),
    /// The `i` of `nums[i]`, by itself.
    Index(char),
    /// A string or a decimal.
    Literal(Value),
}

/// A parameter or a part of one: `k`, `nums[i]`, `pairs[i][0]`, `words[i].length`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub name: String,
    /// The index of the parameter, once the name has been looked up.
    pub parameter: usize,
    pub steps: Vec<Step>,
    pub is_length: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Every index, as a letter and what is added to it.
    Each(char, i64),
    /// A negative one counts from the end.
    At(i64),
}

/// The least and the greatest that something may be.
pub(super) type Span = [i128; 2];

impl Operator {
    fn apply(self, left: i128, right: i128) -> i128 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div_euclid(right).unwrap_or(left),
            Self::Remainder => left.checked_rem_euclid(right).unwrap_or(left),
            Self::Least => left.min(right),
            Self::Greatest => left.max(right),
        }
    }
}

impl Relation {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "==",
            Self::Unequal => "!=",
        }
    }
}

impl<Leaf> Expression<Leaf> {
    pub fn with(self, operator: Operator, right: Self) -> Self {
        match (self, operator, right) {
            (Self::Number(left), _, Self::Number(right)) => Self::Number(operator.apply(left, right)),
            (left, Operator::Add | Operator::Subtract, Self::Number(0)) => left,
            (left, Operator::Multiply | Operator::Divide, Self::Number(1)) => left,
            (left, _, right) => Self::Operation(operator, [left, right].into()),
        }
    }

    pub fn leaves(&self) -> Vec<&Leaf> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Leaf(leaf) => vec![leaf],
            Self::Operation(_, sides) => sides.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// With each leaf replaced. `None` if any cannot be.
    pub fn replaced<New>(&self, replace: &dyn Fn(&Leaf) -> Option<Expression<New>>) -> Option<Expression<New>> {
        match self {
            Self::Number(number) => Some(Expression::Number(*number)),
            Self::Leaf(leaf) => replace(leaf),
            Self::Operation(operator, sides) => {
                Some(sides[0].replaced(replace)?.with(*operator, sides[1].replaced(replace)?))
            }
        }
    }

    pub(super) fn value(&self, value_of: &dyn Fn(&Leaf) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Leaf(leaf) => value_of(leaf),
            Self::Operation(operator, sides) => {
                Some(operator.apply(sides[0].value(value_of)?, sides[1].value(value_of)?))
            }
        }
    }

    /// It must have no remainder in it, since only the other operations are greatest and least at their ends.
    pub(super) fn span(&self, span_of: &dyn Fn(&Leaf) -> Span) -> Span {
        match self {
            Self::Number(number) => [*number; 2],
            Self::Leaf(leaf) => span_of(leaf),
            Self::Operation(operator, sides) => {
                let ([a, b], [c, d]) = (sides[0].span(span_of), sides[1].span(span_of));
                let ends = [(a, c), (a, d), (b, c), (b, d)].map(|(left, right)| operator.apply(left, right));
                [ends.into_iter().fold(i128::MAX, i128::min), ends.into_iter().fold(i128::MIN, i128::max)]
            }
        }
    }

    pub(super) fn has_remainder(&self) -> bool {
        matches!(self, Self::Operation(operator, sides) if *operator == Operator::Remainder || sides.iter().any(Self::has_remainder))
    }

    /// How tightly it holds together when it is written.
    fn binding(&self) -> u8 {
        match self {
            Self::Operation(Operator::Add | Operator::Subtract, _) => 0,
            Self::Operation(Operator::Multiply | Operator::Divide | Operator::Remainder, _) => 1,
            Self::Number(number) if written(*number).contains(' ') => 0,
            _ => 2,
        }
    }
}

impl Expression<Term> {
    pub fn path(&self) -> Option<&Path> {
        if let Self::Leaf(Term::Path(path)) = self { Some(path) } else { None }
    }
}

impl From<Path> for Expression<Term> {
    fn from(path: Path) -> Self {
        Self::Leaf(Term::Path(path))
    }
}

impl Path {
    /// Every item of what it names.
    pub fn items(&self) -> Self {
        let letter = ('i'..='z').find(|letter| !self.letters().contains(letter)).unwrap_or('i');
        self.then(Step::Each(letter, 0))
    }

    pub fn then(&self, step: Step) -> Self {
        Self { steps: [&self.steps[..], &[step]].concat(), ..self.clone() }
    }

    pub fn length(&self) -> Self {
        Self { is_length: true, ..self.clone() }
    }

    /// What it is `levels` deep inside.
    pub fn outer(&self, levels: usize) -> Self {
        Self { steps: self.steps[..self.steps.len().saturating_sub(levels)].to_vec(), is_length: false, ..self.clone() }
    }

    pub fn letters(&self) -> Vec<char> {
        self.steps
            .iter()
            .filter_map(|step| if let Step::Each(letter, _) = step { Some(*letter) } else { None })
            .collect()
    }
}

/// As a statement would have it: `2 * 10^5`, `2^31 - 1`.
fn written(number: i128) -> String {
    let (sign, size) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
    let zeros = (4..38).rfind(|&zeros| size > 0 && size % 10_u128.pow(zeros) == 0);
    match zeros.map(|zeros| (size / 10_u128.pow(zeros), zeros)) {
        Some((1, zeros)) => format!("{sign}10^{zeros}"),
        Some((factor @ 2..10, zeros)) => format!("{sign}{factor} * 10^{zeros}"),
        _ if size > 1 << 20 && size.is_power_of_two() => format!("{sign}2^{}", size.ilog2()),
        _ if number > 1 << 20 && (size + 1).is_power_of_two() => format!("2^{} - 1", size.ilog2() + 1),
        _ => number.to_string(),
    }
}

impl<Leaf: fmt::Display> fmt::Display for Expression<Leaf> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (operator, [left, right]) = match self {
            Self::Number(number) => return out.write_str(&written(*number)),
            Self::Leaf(leaf) => return leaf.fmt(out),
            Self::Operation(operator, sides) => (operator, &**sides),
        };
        let sign = match operator {
            Operator::Least => return write!(out, "min({left}, {right})"),
            Operator::Greatest => return write!(out, "max({left}, {right})"),
            Operator::Subtract if matches!((left, right), (Self::Number(0), Self::Leaf(_))) => {
                return write!(out, "-{right}");
            }
            Operator::Add => '+',
            Operator::Subtract => '-',
            Operator::Multiply => '*',
            Operator::Divide => '/',
            Operator::Remainder => '%',
        };
        let side = |side: &Self, least: u8| if side.binding() < least { format!("({side})") } else { side.to_string() };
        write!(out, "{} {sign} {}", side(left, self.binding()), side(right, self.binding() + 1))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Path(path) => path.fmt(out),
            Self::Sum(path) => write!(out, "sum({path})"),
            Self::Index(letter) => letter.fmt(out),
            Self::Literal(Value::Text(text)) if text.chars().count() == 1 => write!(out, "'{text}'"),
            Self::Literal(value) => value.fmt(out),
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)?;
        for step in &self.steps {
            match step {
                Step::Each(letter, 0) => write!(out, "[{letter}]"),
                Step::Each(letter, plus) => write!(out, "[{letter}{plus:+}]"),
                Step::At(index) => write!(out, "[{index}]"),
            }?;
        }
        out.write_str(if self.is_length { ".length" } else { "" })
    }
}
