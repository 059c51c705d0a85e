//! Editing any arguments on a board. An edit keeps their types, and may leave the constraints.

use crate::input::whole_number;
use crate::problem::{Args, Domain, Problem, Value};
use crate::words::{Message, excerpt, message};

#[derive(Clone, Debug, PartialEq)]
pub struct ArgEdit {
    /// The index of an argument, then of an item in that, and so on. A string's items are its characters.
    pub path: Vec<usize>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// In a list or a string, a text with no item removes this one, and one with several puts them all in its place.
    Set(String),
    /// Add this to a number.
    Step(i64),
    /// Add an item at the end of a list or a string, or else take its last away.
    Resize { grows: bool },
    /// The same for each of its items.
    ResizeRows { grows: bool },
}

impl ArgEdit {
    pub fn applied_to(&self, args: &Args, problem: &Problem) -> Result<Args, Message> {
        let mut args = args.clone();
        if let Some((&argument, path)) = self.path.split_first()
            && let Some((value, parameter)) = args.0.get_mut(argument).zip(problem.parameters.get(argument))
        {
            edit(value, &parameter.domain, path, &self.change)?;
        }
        Ok(args)
    }
}

/// A path that leads nowhere changes nothing: it was aimed at an input that has since been replaced.
fn edit(value: &mut Value, domain: &Domain, path: &[usize], change: &Change) -> Result<(), Message> {
    let item_domain = if let Domain::List(list) = domain { &list.item } else { domain };
    match (value, path, change) {
        (Value::List(items), &[index], Change::Set(text)) if index < items.len() => {
            let is_text = matches!(items[index], Value::Text(_));
            let pieces = text.split(|letter| !is_text && ",， ".contains(letter)).filter(|piece| !piece.is_empty());
            let typed: Vec<Value> = pieces.map(|piece| read_like(&items[index], piece)).collect::<Result<_, _>>()?;
            items.splice(index..=index, typed);
        }
        (Value::Text(letters), &[index], Change::Set(text)) => {
            if let Some((start, letter)) = letters.char_indices().nth(index) {
                letters.replace_range(start..start + letter.len_utf8(), text);
            }
        }
        (Value::List(items), [index, rest @ ..], _) if *index < items.len() => {
            edit(&mut items[*index], item_domain, rest, change)?;
        }
        (Value::List(rows), [], &Change::ResizeRows { grows }) => {
            rows.iter_mut().try_for_each(|row| edit(row, item_domain, &[], &Change::Resize { grows }))?;
        }
        (Value::List(items), [], Change::Resize { grows: true }) => {
            items.push(items.last().cloned().unwrap_or_else(|| first_item(item_domain)));
        }
        (Value::List(items), [], Change::Resize { grows: false }) => drop(items.pop()),
        (Value::Text(letters), [], Change::Resize { grows: true }) => {
            letters.push(letters.chars().last().unwrap_or_else(|| first_letter(domain)));
        }
        (Value::Text(letters), [], Change::Resize { grows: false }) => drop(letters.pop()),
        (Value::Integer(integer), [], Change::Step(step)) => *integer = integer.saturating_add(*step),
        (Value::Decimal(decimal), [], Change::Step(step)) => *decimal += *step as f64,
        (value, [], Change::Set(text)) if value.length().is_none() => *value = read_like(value, text.trim())?,
        _ => {}
    }
    Ok(())
}

fn read_like(old: &Value, text: &str) -> Result<Value, Message> {
    match old {
        Value::Text(_) => Ok(Value::Text(text.to_owned())),
        Value::Boolean(_) => Ok(Value::Boolean(text == "true")),
        Value::Decimal(_) => (text.parse().ok().filter(|decimal: &f64| decimal.is_finite()).map(Value::Decimal))
            .ok_or_else(|| message!("“{text}” is not a number.", text = excerpt(text))),
        _ => (text.parse().ok().or_else(|| whole_number(text)).map(Value::Integer))
            .ok_or_else(|| message!("“{text}” is not a whole number.", text = excerpt(text))),
    }
}

fn first_item(domain: &Domain) -> Value {
    match domain {
        Domain::Integer(bounds) => Value::Integer(bounds.low.max(0).min(bounds.high)),
        Domain::Decimal(_) => Value::Decimal(0.0),
        Domain::Boolean => Value::Boolean(false),
        Domain::Text(text) => Value::Text(text.words.first().cloned().unwrap_or_else(|| first_letter(domain).into())),
        Domain::List(list) => Value::List(vec![first_item(&list.item)]),
    }
}

fn first_letter(domain: &Domain) -> char {
    if let Domain::Text(text) = domain { text.letters.first().copied().unwrap_or('a') } else { 'a' }
}
