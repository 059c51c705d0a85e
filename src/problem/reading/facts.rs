//! What a line of the constraints may say, and how that is written so as to be read again.

use std::fmt;

use super::notation::Chain;
use super::vocabulary::ALPHABETS;
use crate::problem::expression::{Path, Step, Term};
use crate::problem::rules::{Key, Shape};
use crate::problem::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    Chain(Chain),
    /// Each of these is about every string, value or list that the path names.
    Letters(Path, Vec<char>),
    OneOf(Path, Vec<Value>),
    Shape(Path, Shape),
    /// The first has the items of the second.
    Rearranged(Path, Path),
    LargestAnswer(u64),
}

fn listed(values: impl IntoIterator<Item = Value>) -> Vec<String> {
    values.into_iter().map(|value| Term::Literal(value).to_string()).collect()
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chain(chain) => chain.fmt(out),
            Self::Letters(path, letters) => {
                let (mut names, mut rest) = (Vec::new(), letters.clone());
                for (name, alphabet) in ALPHABETS {
                    if alphabet.clone().all(|letter| rest.contains(&letter)) {
                        rest.retain(|letter| !alphabet.contains(letter));
                        names.push(name.to_owned());
                    }
                }
                names.extend(listed(rest.into_iter().map(Value::from)));
                write!(out, "{path} consists of {}", names.join(", "))
            }
            Self::OneOf(path, values) => write!(out, "{path} is one of {}", listed(values.clone()).join(", ")),
            Self::Rearranged(path, other) => write!(out, "{path} is a permutation of {other}"),
            Self::LargestAnswer(largest) => {
                write!(out, "The answer is at most {}", super::notation::Formula::Number((*largest).into()))
            }
            Self::Shape(path, shape) => match shape {
                Shape::Rising => write!(out, "{path} is sorted in non-decreasing order"),
                Shape::Falling => write!(out, "{path} is sorted in non-increasing order"),
                Shape::Distinct(Key::Whole) => write!(out, "All the items of {path} are unique"),
                Shape::Distinct(Key::Column(column)) => {
                    write!(out, "All {} are unique", path.items().then(Step::At(*column as i64)))
                }
                Shape::Distinct(Key::AnyCell) => write!(out, "All {} are unique", path.items().items()),
                Shape::Distinct(Key::Ends) => write!(out, "{path} has no repeated connections"),
                Shape::Rearranged(_) | Shape::Tree => write!(out, "{path} represents a valid tree"),
                Shape::AtMostTwice => write!(out, "Each item of {path} appears at most twice"),
                Shape::Spaced => write!(out, "{path} is separated by a single space"),
                Shape::NoLeadingZero => write!(out, "{path} has no leading zeros"),
            },
        }
    }
}
