//! Settling the function to write and its types, from the solutions' signatures and the examples.

use super::examples::Written;
use crate::problem::definition::Example;
use crate::problem::domain::{Domain, Parameter};
use crate::problem::value::{Args, Value};
use crate::words::{Message, message};

/// A function as a solution declares it.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub entry: String,
    /// Each with its type, where that is declared.
    pub parameters: Vec<(String, Option<Domain>)>,
    pub returns: Returns,
}

impl Signature {
    pub const NOT_YET_NODES: Message =
        message!("Trees and linked lists cannot be judged yet. A problem may take numbers, strings and lists of them.");
    pub const NOT_YET_CLASSES: Message = message!(
        "A class whose methods are called one after another cannot be judged yet. A problem has one function."
    );
}

#[derive(Clone, Debug, PartialEq)]
pub enum Returns {
    Undeclared,
    Nothing,
    Type(Domain),
}

pub(super) struct Settled {
    pub entry: String,
    pub parameters: Vec<Parameter>,
    pub returns: Domain,
    pub answer_in: Option<usize>,
    pub returns_count: bool,
    pub examples: Vec<Example>,
    /// What else the statement or a solution calls a parameter, with its index.
    pub other_names: Vec<(String, usize)>,
}

/// `signatures` come likeliest first. `None` if there is none.
pub(super) fn settle(signatures: &[Signature], mut written: Vec<Written>, asks_for_a_count: bool) -> Option<Settled> {
    let count = written.first().map(|example| example.inputs.len());
    written.retain(|example| Some(example.inputs.len()) == count);
    let is_given = |name: &str| written.first().and_then(|first| position(first, name));
    let is_all_given = |signature: &Signature| signature.parameters.iter().all(|(name, _)| is_given(name).is_some());
    let has_count = |signature: &Signature| count.is_none_or(|count| count == signature.parameters.len());
    let chosen = signatures.iter().min_by_key(|signature| (!has_count(signature), !is_all_given(signature)))?;

    // Examples may list the arguments in another order, or with a length that the function does not take.
    let order: Vec<usize> = match count {
        _ if is_all_given(chosen) => chosen.parameters.iter().filter_map(|(name, _)| is_given(name)).collect(),
        Some(count) if count + 1 == chosen.parameters.len() && is_given(&chosen.parameters[0].0).is_some() => {
            (0..count).collect()
        }
        Some(count) if count == chosen.parameters.len() => (0..count).collect(),
        _ => {
            written.clear();
            (0..chosen.parameters.len()).collect()
        }
    };
    let alike = Vec::from_iter([chosen].into_iter().chain(signatures.iter().filter(|other| {
        other.parameters.len() == order.len() && (other.entry == chosen.entry || signatures.len() == 2)
    })));
    let mut other_names = Vec::new();
    let parameters = order.iter().enumerate().map(|(index, &given)| {
        let name = written
            .first()
            .and_then(|first| first.inputs[given].0.clone())
            .unwrap_or(chosen.parameters[index].0.clone());
        other_names.extend(alike.iter().map(|signature| (signature.parameters[index].0.clone(), index)));
        let declared = alike.iter().find_map(|signature| signature.parameters[index].1.as_ref());
        let domain = type_of(&Vec::from_iter(written.iter().map(|example| &example.inputs[given].1)), declared);
        Parameter { domain: domain.unwrap_or_else(|| usual_type(&name)), name }
    });
    let parameters: Vec<Parameter> = parameters.collect();

    let declared = alike.iter().map(|signature| &signature.returns).find(|returns| **returns != Returns::Undeclared);
    let list = parameters.iter().position(|parameter| parameter.domain.depth() > 0);
    let returns_count =
        asks_for_a_count && list.is_some() && matches!(declared, None | Some(Returns::Type(Domain::Integer(_))));
    let answer_in = list.filter(|_| returns_count || declared == Some(&Returns::Nothing));
    let declared = match (answer_in, declared) {
        (Some(index), _) => Some(&parameters[index].domain),
        (None, Some(Returns::Type(domain))) => Some(domain),
        _ => None,
    };
    for example in written.iter_mut().filter(|_| returns_count) {
        example.outputs = Vec::from_iter(example.kept.take());
    }
    let outputs = Vec::from_iter(written.iter().flat_map(|example| &example.outputs));
    let returns = type_of(&outputs, declared).unwrap_or(Domain::INTEGER);

    let example = |example: &Written| {
        let argument =
            |(parameter, &given): (&Parameter, &usize)| as_typed(&example.inputs[given].1, &parameter.domain);
        let args = Args(parameters.iter().zip(&order).map(argument).collect::<Option<_>>()?);
        // An answer of another type than the function's is what a judge's driver printed.
        let is_declared = |output: &&Value| {
            declared.is_none_or(|declared| declared.depth() == returns.depth() && as_typed(output, declared).is_some())
        };
        Some(Example {
            args,
            answers: example
                .outputs
                .iter()
                .filter(is_declared)
                .filter_map(|output| as_typed(output, &returns))
                .collect(),
        })
    };
    let examples = written.iter().filter_map(example).collect();
    Some(Settled { entry: chosen.entry.clone(), parameters, returns, answer_in, returns_count, examples, other_names })
}

fn position(example: &Written, name: &str) -> Option<usize> {
    let names = || example.inputs.iter().map(|(own, _)| own.as_deref().unwrap_or_default());
    names().position(|own| own == name).or(names().position(|own| own.eq_ignore_ascii_case(name)))
}

/// A string of digits may have been written without its quotes.
fn as_typed(value: &Value, domain: &Domain) -> Option<Value> {
    match (value, domain) {
        (Value::Integer(digits), Domain::Text(_)) => Some(Value::Text(digits.to_string())),
        _ => domain.typed(value),
    }
}

/// The type that holds all of `values`. They are believed before what is `declared`, where the two cannot both be right.
fn type_of(values: &[&Value], declared: Option<&Domain>) -> Option<Domain> {
    if declared.is_some_and(|declared| values.iter().all(|value| as_typed(value, declared).is_some())) {
        return declared.cloned();
    }
    Some(match values.first()? {
        Value::List(_) => {
            let items = Vec::from_iter(values.iter().flat_map(|value| value.items()));
            Domain::list_of(type_of(&items, None).unwrap_or(Domain::INTEGER))
        }
        Value::Text(_) => Domain::text(),
        Value::Boolean(_) => Domain::Boolean,
        _ if values.iter().any(|value| matches!(value, Value::Decimal(_))) => Domain::DECIMAL,
        _ => Domain::INTEGER,
    })
}

/// What a parameter of this name mostly is.
fn usual_type(name: &str) -> Domain {
    let name = name.trim_end_matches(char::is_numeric).to_lowercase();
    let is_among = |names: &str| names.split(' ').any(|own| name == own);
    match () {
        () if is_among("s t str string text txt word pattern sentence") => Domain::text(),
        () if is_among("words strs strings worddict") => Domain::list_of(Domain::text()),
        () if is_among("grid matrix mat board intervals edges points pairs") => {
            Domain::list_of(Domain::list_of(Domain::INTEGER))
        }
        () if is_among("a arr array l lst list xs cost height") || name.len() > 3 && name.ends_with('s') => {
            Domain::list_of(Domain::INTEGER)
        }
        () => Domain::INTEGER,
    }
}
