//! Building one case from a series of choices, each within the bounds that the earlier ones leave.
//!
//! Every single value is chosen as an integer, its *code*: a decimal's quarters, a boolean's 0 or 1, or the
//! place of a letter, a word or an integer among those that it may be.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::problem::bounds::Bounds;
use crate::problem::definition::Problem;
use crate::problem::domain::{Arrangement, Domain, ListDomain, QUARTERS};
use crate::problem::value::{Args, Value};

pub(in crate::problem) const MOST_ITEMS: usize = 1_000_000;

pub type Cases<'a> = Box<dyn Iterator<Item = Args> + 'a>;

/// No range that it is given is empty. `None` gives up on the case.
pub(super) trait Choose {
    fn length(&mut self, allowed: RangeInclusive<usize>, nesting: Nesting) -> usize;

    /// The code of an argument that is no list or string.
    fn lone(&mut self, allowed: RangeInclusive<i64>) -> i64;

    /// The codes of one list or string.
    fn items(&mut self, count: usize, allowed: RangeInclusive<i64>, arrangement: Arrangement) -> Option<Vec<i64>>;

    fn letters(&mut self, count: usize, allowed: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.items(count, allowed, Arrangement::default())
    }

    /// Hears how many items a grid's further rows hold, which are all as long as the first.
    fn hear_rows(&mut self, _items: usize, _nesting: Nesting) {}
}

/// Where a list or a string stands in its argument.
#[derive(Clone, Copy)]
pub(super) struct Nesting {
    /// About how many like it the argument holds.
    pub siblings: usize,
    /// The most single values that one of its items may hold, if they have lengths of their own.
    pub most_in_each: Option<usize>,
}

/// The case may still break a rule or a promise.
pub(super) fn build(problem: &Problem, chooser: &mut dyn Choose) -> Option<Args> {
    let domains = || problem.parameters.iter().map(|parameter| &parameter.domain).enumerate();
    let mut builder = Builder { chooser, measures: vec![[0; 2]; problem.parameters.len()], room: MOST_ITEMS };
    // Bounds may name lengths, widths and lone integers, so those are chosen first.
    for (index, domain) in domains().filter(|(_, domain)| domain.is_collection()) {
        builder.measures[index][0] = builder.length(domain, 1)? as i64;
    }
    for (index, domain) in domains() {
        if let Domain::List(list) = domain
            && let (true, rows @ 1..) = (list.is_grid, builder.measures[index][0] as usize)
        {
            builder.measures[index][1] = builder.width(&list.item, rows)? as i64;
        }
    }
    let mut codes = vec![0; problem.parameters.len()];
    for (index, domain) in domains().filter(|(_, domain)| !domain.is_collection()) {
        codes[index] = builder.chooser.lone(builder.codes(domain)?);
        builder.measures[index][0] = domain.decode(codes[index]).measure().unwrap_or(0);
    }
    let value =
        |(index, domain): (usize, &Domain)| match (domain, builder.measures[index].map(|measure| measure as usize)) {
            (Domain::List(list), [rows, width]) if list.is_grid => {
                (0..rows).map(|_| builder.collection(&list.item, width, rows)).collect()
            }
            (_, [length, _]) if domain.is_collection() => builder.collection(domain, length, 1),
            _ => Some(domain.decode(codes[index])),
        };
    domains().map(value).collect::<Option<_>>().map(|values| problem.mended(Args(values)))
}

impl Problem {
    /// Twice over, since one mend may undo another.
    pub(super) fn mended(&self, mut args: Args) -> Args {
        self.rules.iter().chain(&self.rules).for_each(|rule| rule.mend(&mut args, &self.parameters));
        args
    }
}

struct Builder<'a> {
    chooser: &'a mut dyn Choose,
    measures: Vec<[i64; 2]>,
    room: usize,
}

impl Builder<'_> {
    fn range(&self, bounds: &Bounds) -> Option<RangeInclusive<i64>> {
        Some(bounds.range(&self.measures)).filter(|range| !range.is_empty())
    }

    fn codes(&self, domain: &Domain) -> Option<RangeInclusive<i64>> {
        let count = match domain {
            Domain::Integer(bounds) | Domain::Decimal(bounds) if bounds.only.is_empty() => return self.range(bounds),
            Domain::Integer(bounds) | Domain::Decimal(bounds) => bounds.only.len(),
            Domain::Boolean => 2,
            Domain::Text(text) if text.words.is_empty() => text.letters.len(),
            Domain::Text(text) => text.words.len(),
            Domain::List(_) => 0,
        };
        (count > 0).then(|| 0..=count as i64 - 1)
    }

    fn length(&mut self, domain: &Domain, siblings: usize) -> Option<usize> {
        let (low, high) = self.range(domain.length()?)?.into_inner();
        let allowed = usize::try_from(low).ok().filter(|&low| low <= self.room)?..=high.min(self.room as i64) as usize;
        let length = self.chooser.length(allowed, nesting(domain, siblings));
        self.room -= length;
        Some(length)
    }

    fn width(&mut self, row: &Domain, rows: usize) -> Option<usize> {
        let width = self.length(row, rows)?;
        self.room = self.room.checked_sub(width.checked_mul(rows - 1)?)?;
        self.chooser.hear_rows(width * (rows - 1), nesting(row, rows));
        Some(width)
    }

    fn collection(&mut self, domain: &Domain, length: usize, siblings: usize) -> Option<Value> {
        match domain {
            Domain::Text(text) => {
                let codes = self.chooser.letters(length, self.codes(domain)?)?;
                Some(Value::Text(codes.into_iter().map(|code| text.letters[code as usize]).collect()))
            }
            Domain::List(list) if list.item.is_collection() => {
                let row = |index| {
                    let row_length = self.length(list.item_at(index), siblings * length)?;
                    self.collection(list.item_at(index), row_length, siblings * length)
                };
                (0..length).map(row).collect()
            }
            Domain::List(list) => self.flat_list(list, length).map(Value::List),
            _ => None,
        }
    }

    fn flat_list(&mut self, list: &ListDomain, length: usize) -> Option<Vec<Value>> {
        let mut items = Vec::with_capacity(length);
        for domain in list.leading.iter().take(length) {
            let code = self.chooser.items(1, self.codes(domain)?, Arrangement::default())?[0];
            items.push(domain.decode(code));
        }
        if length > items.len() || items.is_empty() {
            let (mut low, high) = self.codes(&list.item)?.into_inner();
            if let Some(last) = items.last().and_then(Value::integer).filter(|_| list.arrangement.is_sorted) {
                low = last.checked_add(list.arrangement.is_distinct.into()).filter(|&low| low <= high)?.max(low);
            }
            let codes = self.chooser.items(length - items.len(), low..=high, list.arrangement)?;
            items.extend(codes.into_iter().map(|code| list.item.decode(code)));
        }
        Some(items)
    }
}

fn nesting(domain: &Domain, siblings: usize) -> Nesting {
    let most_in_each = match domain {
        Domain::List(list) if list.item.is_collection() => {
            Some(list.item.item_counts()[1].clamp(1, MOST_ITEMS as i64) as usize)
        }
        _ => None,
    };
    Nesting { siblings, most_in_each }
}

impl Domain {
    /// The fewest and the most single values that it may be made of.
    pub(in crate::problem) fn item_counts(&self) -> [i64; 2] {
        let [fewest, most] = if let Self::List(list) = self { list.item.item_counts() } else { [1, 1] };
        self.length().map_or([1, 1], |length| [length.low.saturating_mul(fewest), length.high.saturating_mul(most)])
    }

    /// The value of a code, in a domain of single values.
    pub(super) fn decode(&self, code: i64) -> Value {
        let among = |count: usize| code.clamp(0, count as i64 - 1) as usize;
        match self {
            Self::Decimal(_) => Value::Decimal(code as f64 / QUARTERS as f64),
            Self::Boolean => Value::Boolean(code != 0),
            Self::Text(text) if !text.words.is_empty() => Value::Text(text.words[among(text.words.len())].clone()),
            Self::Integer(Bounds { only, .. }) if !only.is_empty() => only[among(only.len())].into(),
            _ => Value::Integer(code),
        }
    }

    /// `None` for a value that has none.
    pub(super) fn encode(&self, value: &Value) -> Option<i64> {
        let place = match (self, value) {
            (Self::Integer(Bounds { only, .. }), Value::Integer(integer)) if !only.is_empty() => {
                only.iter().position(|own| own == integer)
            }
            (Self::Text(text), Value::Text(word)) => text.words.iter().position(|own| own == word),
            (_, Value::Decimal(decimal)) => return Some((decimal * QUARTERS as f64) as i64),
            (_, Value::Boolean(truth)) => Some(usize::from(*truth)),
            _ => return value.integer(),
        };
        Some(place? as i64)
    }
}

/// The allowed code that is nearest to zero.
pub(super) fn simplest(allowed: &RangeInclusive<i64>) -> i64 {
    0.clamp(*allowed.start(), *allowed.end())
}

/// `codes`, changed as little as is simple to fit `arrangement`. `None` if too few codes are allowed.
pub(super) fn arranged(
    mut codes: Vec<i64>,
    allowed: &RangeInclusive<i64>,
    arrangement: Arrangement,
) -> Option<Vec<i64>> {
    if arrangement.is_distinct {
        let wanted: BTreeSet<i64> = codes.iter().copied().collect();
        let (start, mut taken) = (wanted.first().copied().unwrap_or(*allowed.start()), BTreeSet::new());
        let mut spare =
            (start..=*allowed.end()).chain((*allowed.start()..start).rev()).filter(|code| !wanted.contains(code));
        for code in codes.iter_mut().filter(|code| !taken.insert(**code)) {
            *code = spare.next()?;
        }
    }
    if arrangement.is_sorted {
        codes.sort_unstable();
    }
    Some(codes)
}
