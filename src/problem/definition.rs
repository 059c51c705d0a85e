//! What a problem is made of.

use fastrand::Rng;

use super::bounds::measures;
use super::domain::{Domain, Parameter};
use super::rules::Rule;
use super::value::{Args, Value};
use crate::words::Message;

#[derive(Clone, Debug, Default)]
pub struct Problem {
    pub title: Message,
    /// The name of the function to write.
    pub entry: String,
    pub parameters: Vec<Parameter>,
    pub rules: Vec<Rule>,
    pub returns: Domain,
    /// The parameter that is changed in place, if that is the answer.
    pub answer_in: Option<usize>,
    /// Whether only its first items are, as many as the function returns.
    pub returns_count: bool,
    pub order: AnswerOrder,
    /// How far a decimal answer may be off, absolutely or relatively.
    pub tolerance: f64,
    /// A case whose answer holds an integer of a greater magnitude is not one that the statement allows.
    pub largest_answer: Option<u64>,
    pub examples: Vec<Example>,
    /// The constraints that cases keep, each as a line that would be read to the same effect.
    pub lines: Vec<String>,
    /// Those of them that no statement gave.
    pub guessed: Vec<String>,
    /// The lines of the constraints that are in no notation that is known here.
    pub unread: Vec<String>,
    /// Sentences from before the constraints that seem to promise something of the input.
    pub doubts: Vec<String>,
    /// The sentence that says that there may be several right answers.
    pub several_answers: Option<String>,
    /// Whether the trusted solution comes with a test of arguments, `valid`, and one of answers, `accepts`.
    pub has_valid: bool,
    pub has_accepts: bool,
    /// Cases that the person has said are outside the constraints.
    pub excluded: Vec<Args>,
    /// What else is said beside the constraints.
    pub notes: Vec<Message>,
    /// What the unread lines mean, where that has been written in Rust.
    pub promise: Option<Promise>,
    /// Makes a random case of a length, where cases drawn from the bounds would seldom be hard or keep the
    /// promise. Those that it makes outside the constraints are passed over.
    pub generator: Option<fn(usize, &mut Rng) -> Args>,
    /// Without any, the usual hard shapes are made from the bounds.
    pub families: &'static [Family],
    /// Tried after the usual shapes, where those are not enough.
    pub further_families: &'static [Family],
    /// What to say, in its own terms, of work that is the length times the size of the values.
    pub growth_by_values: Option<Message>,
}

/// Which of an answer's lists may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum AnswerOrder {
    #[default]
    Fixed,
    Any,
    /// As for subsets.
    AnyInRowsToo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub args: Args,
    /// All that are right.
    pub answers: Vec<Value>,
}

/// A constraint that bounds cannot state, such as "an answer exists".
#[derive(Clone, Debug)]
pub struct Promise {
    /// It is only given cases within the bounds.
    pub holds: fn(&Args) -> bool,
    /// What is true of a case that breaks it.
    pub broken: Message,
}

/// A hard case for each size from 4 up.
#[derive(Debug)]
pub struct Family {
    pub title: Message,
    pub make: fn(usize) -> Args,
}

impl Problem {
    /// `max_sum` and `MaxSum` will do for `maxSum`.
    pub fn is_entry(&self, name: &str) -> bool {
        name.replace('_', "").eq_ignore_ascii_case(&self.entry.replace('_', ""))
    }

    pub fn allows(&self, args: &Args) -> bool {
        let measures = measures(&args.0);
        args.0.len() == self.parameters.len()
            && self.parameters.iter().zip(&args.0).all(|(parameter, value)| parameter.domain.allows(value, &measures))
            && self.rules.iter().all(|rule| rule.holds(args))
            && !self.excluded.contains(args)
            && self.promise.as_ref().is_none_or(|promise| (promise.holds)(args))
    }

    /// Whether a constraint says that each of a list's pairs starts no later than it ends.
    pub(crate) fn has_spans(&self) -> bool {
        self.rules.iter().any(|rule| matches!(rule, Rule::Comparison(comparison) if comparison.orders_a_pair()))
    }

    /// The constraints that cases keep, in the judges' notation.
    pub fn understood(&self) -> Vec<String> {
        self.lines.clone()
    }

    /// Whether a case may break a constraint that is not known here.
    pub fn is_unsure(&self) -> bool {
        !self.has_valid && [self.unused(), &self.doubts, &self.guessed].iter().any(|lines| !lines.is_empty())
    }

    /// Whether an answer that is not the trusted solution's may be right too.
    pub fn has_other_answers(&self) -> bool {
        self.has_accepts || self.several_answers.is_some()
    }

    /// The lines of the constraints that cases may break, since nothing here understands them.
    pub fn unused(&self) -> &[String] {
        if self.promise.is_some() { &[] } else { &self.unread }
    }

    /// As a judge's examples write a case: `nums = [1,2], k = 1`. `shown` may shorten each value.
    pub fn written(&self, args: &Args, shown: impl Fn(String) -> String) -> String {
        let named = self
            .parameters
            .iter()
            .zip(&args.0)
            .map(|(parameter, value)| format!("{} = {}", parameter.name, shown(value.to_string())));
        named.collect::<Vec<_>>().join(", ")
    }
}
