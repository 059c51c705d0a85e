//! Modest constraints for whatever the statement leaves open, shaped like its examples.

use super::facts::Fact;
use super::notation::{Chain, Formula};
use super::vocabulary::ALPHABETS;
use crate::problem::bounds::Bounds;
use crate::problem::domain::{Domain, QUARTERS};
use crate::problem::expression::{Path, Step};
use crate::problem::value::Value;

const MODEST_VALUE: i64 = 100;
const MODEST_LENGTH: i64 = 100;
const MODEST_ROW: i64 = 10;

pub(super) struct Guess {
    pub fact: Fact,
    /// Whether it is so likely, or so narrow, that no case will be outside the real constraints for it.
    pub is_safe: bool,
}

/// `seen` is all that the examples have at `path`.
pub(super) fn guesses(path: &Path, domain: &Domain, seen: &[&Value], made: &mut Vec<Guess>) {
    if let Some(length) = domain.length().filter(|length| length.is_open()) {
        let lengths = Vec::from_iter(seen.iter().filter_map(|value| value.measure()));
        let (least, most) = (lengths.iter().copied().min().unwrap_or(1), lengths.iter().copied().max().unwrap_or(0));
        let is_one_letter =
            matches!(domain, Domain::Text(_)) && most == 1 && (!path.steps.is_empty() || lengths.len() > 1);
        let is_fixed = least == most
            && (is_one_letter || !path.steps.is_empty() && lengths.len() > 1 && most <= 4 && domain.depth() > 0);
        let usual = if is_fixed {
            [most; 2]
        } else {
            [least.min(1), most.max(if path.steps.is_empty() { MODEST_LENGTH } else { MODEST_ROW })]
        };
        made.push(Guess {
            fact: between(path.length(), length, 1, usual),
            is_safe: is_fixed || length.high < i64::MAX,
        });
    }
    match domain {
        Domain::Integer(bounds) | Domain::Decimal(bounds) if bounds.is_open() => {
            let numbers = || seen.iter().filter_map(|value| value.number()).map(|number| number.floor() as i64);
            let size = numbers().map(i64::saturating_abs).fold(MODEST_VALUE, i64::max).min(i64::MAX / 8);
            let low = match numbers().min() {
                Some(least @ 0..) => least.min(1),
                None if path.steps.is_empty() => 1,
                _ => -size,
            };
            let unit = if matches!(domain, Domain::Decimal(_)) { QUARTERS } else { 1 };
            made.push(Guess { fact: between(path.clone(), bounds, unit, [low, size]), is_safe: bounds.low > i64::MIN });
        }
        Domain::Text(text) if text.letters.is_empty() && text.words.is_empty() => {
            let mut letters: Vec<char> =
                seen.iter().flat_map(|value| value.letters()).filter(|letter| !letter.is_control()).collect();
            for (_, alphabet) in &ALPHABETS[1..] {
                // A few letters that recur are likely to be all that there are.
                if letters.is_empty() || alphabet.clone().filter(|letter| letters.contains(letter)).count() > 3 {
                    letters.extend(alphabet.clone());
                }
            }
            letters.sort_unstable();
            letters.dedup();
            made.push(Guess { fact: Fact::Letters(path.clone(), letters), is_safe: false });
        }
        Domain::List(list) => {
            for (column, domain) in list.leading.iter().enumerate() {
                let seen = Vec::from_iter(seen.iter().filter_map(|value| value.items().get(column)));
                guesses(&path.then(Step::At(column as i64)), domain, &seen, made);
            }
            let seen = Vec::from_iter(seen.iter().flat_map(|value| value.items()));
            if list.length.high > list.leading.len() as i64 {
                guesses(&path.items(), &list.item, &seen, made);
            }
        }
        _ => {}
    }
}

/// The ends that `bounds` has stay as they are.
fn between(path: Path, bounds: &Bounds, unit: i64, [low, high]: [i64; 2]) -> Fact {
    let ends = match (bounds.low, bounds.high) {
        (i64::MIN, i64::MAX) => [low, high],
        (i64::MIN, given) => {
            [low.min(given.div_euclid(unit)), given.div_euclid(unit).saturating_add((unit > 1).into())]
        }
        (given, _) => [
            given.div_euclid(unit),
            high.max(given.div_euclid(unit).saturating_add(if low == high { 0 } else { MODEST_ROW })),
        ],
    };
    let [low, high] = ends.map(|end| Formula::Number(end.into()));
    Fact::Chain(Chain::between(low, vec![path.into()], high))
}
