//! Finding what a path names in one case.

use std::borrow::Cow;

use super::expression::{Path, Step};
use super::value::{Args, Value};

/// The index that each letter stands for.
pub(super) type Indices = Vec<(char, usize)>;

/// An argument's index, and then one for each list or string on the way down.
pub(super) type Place = Vec<usize>;

fn index(step: Step, length: usize, indices: &[(char, usize)]) -> Option<usize> {
    let index = match step {
        Step::Each(letter, plus) => indices.iter().find(|(own, _)| *own == letter)?.1 as i64 + plus,
        Step::At(index) => index + if index < 0 { length as i64 } else { 0 },
    };
    usize::try_from(index).ok().filter(|&index| index < length)
}

/// A string's bytes are counted, which is quick. The letters that rules are about are ASCII.
fn length(value: &Value) -> usize {
    if let Value::Text(text) = value { text.len() } else { value.items().len() }
}

impl Path {
    /// `None` where an index is past an end. A length is not taken.
    pub(super) fn value<'a>(&self, args: &'a Args, indices: &[(char, usize)]) -> Option<Cow<'a, Value>> {
        let mut value = &args.0[self.parameter];
        for &step in &self.steps {
            let index = index(step, length(value), indices)?;
            match value {
                Value::Text(text) => return Some(Cow::Owned(char::from(text.as_bytes()[index]).into())),
                _ => value = &value.items()[index],
            }
        }
        Some(Cow::Borrowed(value))
    }

    pub(super) fn place(&self, args: &Args, indices: &[(char, usize)]) -> Option<Place> {
        let (mut value, mut place) = (&args.0[self.parameter], vec![self.parameter]);
        for &step in &self.steps {
            let index = index(step, length(value), indices)?;
            place.push(index);
            value = value.items().get(index).unwrap_or(value);
        }
        Some(place)
    }

    /// Every way to fill in its letters, for as long as `visit` returns true. Says whether it always did.
    pub(super) fn all(&self, args: &Args, visit: &mut dyn FnMut(&Indices) -> bool) -> bool {
        all_within(&args.0[self.parameter], &self.steps, &mut Vec::new(), visit)
    }

    pub(super) fn every(&self, args: &Args) -> Vec<Indices> {
        let mut every = Vec::new();
        self.all(args, &mut |indices| {
            every.push(indices.clone());
            true
        });
        every
    }
}

fn all_within(value: &Value, steps: &[Step], indices: &mut Indices, visit: &mut dyn FnMut(&Indices) -> bool) -> bool {
    let Some((&step, rest)) = steps.split_first() else { return visit(indices) };
    let inner = |index: usize| value.items().get(index).unwrap_or(value);
    match step {
        Step::Each(letter, _) if indices.iter().all(|(own, _)| *own != letter) => (0..length(value)).all(|index| {
            indices.push((letter, index));
            let holds = all_within(inner(index), rest, indices, visit);
            indices.pop();
            holds
        }),
        _ => index(step, length(value), indices).is_none_or(|index| all_within(inner(index), rest, indices, visit)),
    }
}

impl Args {
    /// For a letter of a string, it is that string.
    pub(super) fn at(&self, place: &[usize]) -> &Value {
        place[1..].iter().fold(&self.0[place[0]], |value, &index| value.items().get(index).unwrap_or(value))
    }

    pub(super) fn at_mut(&mut self, place: &[usize]) -> &mut Value {
        place[1..].iter().fold(&mut self.0[place[0]], |value, &index| match value {
            Value::List(items) => &mut items[index],
            other => other,
        })
    }
}
