//! A type, together with the values of it that are allowed.

use super::bounds::{Bounds, Measures};
use super::value::{LARGEST_SAFE_INTEGER, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub domain: Domain,
}

/// Cases hold decimals in quarters, which every language adds and compares exactly.
pub(super) const QUARTERS: i64 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Domain {
    Integer(Bounds),
    /// Its bounds are in [`QUARTERS`].
    Decimal(Bounds),
    #[default]
    Boolean,
    Text(Box<TextDomain>),
    List(Box<ListDomain>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextDomain {
    pub length: Bounds,
    /// The simplest first.
    pub letters: Vec<char>,
    /// If there are any, it is one of these, and is chosen whole.
    pub words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListDomain {
    pub length: Bounds,
    pub item: Domain,
    /// Those of its first items, where they have their own, as the two ends of an interval do.
    pub leading: Vec<Domain>,
    pub arrangement: Arrangement,
    /// Whether its items are all equally long.
    pub is_grid: bool,
}

/// Of a list of numbers. One that is both sorted and distinct rises strictly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub is_sorted: bool,
    pub is_distinct: bool,
}

impl Domain {
    pub const INTEGER: Self = Self::Integer(Bounds::ANY);
    pub const DECIMAL: Self = Self::Decimal(Bounds::ANY);

    pub fn text() -> Self {
        Self::Text(TextDomain { length: Bounds::ANY, letters: Vec::new(), words: Vec::new() }.into())
    }

    pub fn list_of(item: Self) -> Self {
        let (length, arrangement) = (Bounds::ANY, Arrangement::default());
        Self::List(ListDomain { length, item, leading: Vec::new(), arrangement, is_grid: false }.into())
    }

    pub(super) fn length(&self) -> Option<&Bounds> {
        match self {
            Self::Text(text) if text.words.is_empty() => Some(&text.length),
            Self::List(list) => Some(&list.length),
            _ => None,
        }
    }

    /// Whether it is a list, or a string that is chosen letter by letter.
    pub fn is_collection(&self) -> bool {
        self.length().is_some()
    }

    /// How many lists are around its single values.
    pub(super) fn depth(&self) -> usize {
        if let Self::List(list) = self { 1 + list.item.depth() } else { 0 }
    }

    /// What is left when every list around it is taken away.
    pub(super) fn innermost(&self) -> &Self {
        if let Self::List(list) = self { list.item.innermost() } else { self }
    }

    pub(super) fn allow_letters(&mut self, letters: &[char]) {
        match self {
            Self::Text(text) => text.letters.extend(letters),
            Self::List(list) => list.item.allow_letters(letters),
            _ => {}
        }
    }

    /// Whether its integers are known to need more than 32 bits.
    pub fn exceeds_32_bits(&self) -> bool {
        self.may_exceed(i32::MAX.into())
    }

    /// Whether its integers are known to need more than a JavaScript number.
    pub fn exceeds_53_bits(&self) -> bool {
        self.may_exceed(LARGEST_SAFE_INTEGER as i64)
    }

    fn may_exceed(&self, most: i64) -> bool {
        match self {
            Self::Integer(bounds) => !bounds.is_open() && (bounds.low < !most || bounds.high > most),
            Self::List(list) => list.leading.iter().chain([&list.item]).any(|item| item.may_exceed(most)),
            _ => false,
        }
    }

    /// `value` as one of this type, whatever the constraints. An integer will do for a decimal, or for a yes or no.
    pub fn typed(&self, value: &Value) -> Option<Value> {
        match (self, value) {
            (Self::List(list), Value::List(items)) => items.iter().map(|item| list.item.typed(item)).collect(),
            (Self::Decimal(_), _) => value.number().map(Value::Decimal),
            (Self::Boolean, Value::Integer(truth @ (0 | 1))) => Some((*truth == 1).into()),
            (Self::Integer(_), Value::Integer(_))
            | (Self::Boolean, Value::Boolean(_))
            | (Self::Text(_), Value::Text(_)) => Some(value.clone()),
            _ => None,
        }
    }

    pub(super) fn allows(&self, value: &Value, measures: &Measures) -> bool {
        let fits = |length: &Bounds| value.length().is_some_and(|own| length.allows(own as i64, measures));
        match (self, value) {
            (Self::Integer(bounds), Value::Integer(integer)) => bounds.allows(*integer, measures),
            (Self::Decimal(Bounds { low, high, .. }), Value::Decimal(decimal)) => {
                (*low as f64..=*high as f64).contains(&(decimal * QUARTERS as f64))
            }
            (Self::Boolean, Value::Boolean(_)) => true,
            (Self::Text(domain), Value::Text(text)) if !domain.words.is_empty() => domain.words.contains(text),
            (Self::Text(domain), Value::Text(text)) => {
                fits(&domain.length) && text.chars().all(|letter| domain.letters.contains(&letter))
            }
            (Self::List(list), Value::List(items)) => fits(&list.length) && list.allows(items, measures),
            _ => false,
        }
    }
}

impl ListDomain {
    pub(super) fn item_at(&self, index: usize) -> &Domain {
        self.leading.get(index).unwrap_or(&self.item)
    }

    fn allows(&self, items: &[Value], measures: &Measures) -> bool {
        let Arrangement { is_sorted, is_distinct } = self.arrangement;
        let (leading, rest) = items.split_at(self.leading.len().min(items.len()));
        let are_allowed = match &self.item {
            // The bounds are worked out once, since a list may be long.
            Domain::Integer(bounds) if bounds.only.is_empty() && !rest.is_empty() => {
                let range = bounds.range(measures);
                rest.iter().all(|item| item.integer().is_some_and(|integer| range.contains(&integer)))
            }
            other => rest.iter().all(|item| other.allows(item, measures)),
        };
        are_allowed
            && self.leading.iter().zip(leading).all(|(domain, item)| domain.allows(item, measures))
            && (!self.is_grid || items.iter().all(|row| row.length() == items[0].length()))
            && (!is_sorted || items.is_sorted_by(|left, right| left.order(right).is_le()))
            && (!is_distinct || are_distinct(items.iter().collect()))
    }
}

fn are_distinct(mut items: Vec<&Value>) -> bool {
    items.sort_unstable_by(|left, right| left.order(right));
    items.windows(2).all(|pair| pair[0] != pair[1])
}
