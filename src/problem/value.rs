//! What a solution is given, and what it returns.

use std::cmp::Ordering;
use std::fmt::{self, Write};

/// The greatest integer that a JavaScript number holds exactly.
pub const LARGEST_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// Its `Display` is JSON with no spaces.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Integer(i64),
    Decimal(f64),
    Boolean(bool),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// `None` unless `json` is made of numbers, booleans, strings and lists alone.
    pub fn parse(json: &str) -> Option<Self> {
        Self::from_json(serde_json::from_str(json).ok()?)
    }

    fn from_json(json: serde_json::Value) -> Option<Self> {
        use serde_json::Value as Json;
        match json {
            Json::Number(number) => number.as_i64().map(Self::Integer).or(number.as_f64().map(Self::Decimal)),
            Json::Bool(truth) => Some(Self::Boolean(truth)),
            Json::String(text) => Some(Self::Text(text)),
            Json::Array(items) => items.into_iter().map(Self::from_json).collect::<Option<_>>().map(Self::List),
            Json::Null | Json::Object(_) => None,
        }
    }

    pub fn integer(&self) -> Option<i64> {
        if let Self::Integer(integer) = *self { Some(integer) } else { None }
    }

    /// Empty for anything but a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Of a list or a string.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::List(items) => Some(items.len()),
            Self::Text(text) => Some(text.chars().count()),
            _ => None,
        }
    }

    /// An integer itself, or the length of a list or a string.
    pub(super) fn measure(&self) -> Option<i64> {
        self.integer().or_else(|| Some(self.length()? as i64))
    }

    /// Those of every string in it.
    pub fn letters(&self) -> Vec<char> {
        if let Self::Text(text) = self {
            text.chars().collect()
        } else {
            self.items().iter().flat_map(Self::letters).collect()
        }
    }

    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Decimal(decimal) = *self { Some(decimal) } else { self.integer().map(|integer| integer as f64) }
    }

    /// Lists and strings are ordered as in a dictionary.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Integer(own), Self::Integer(other)) => own.cmp(other),
            (Self::Boolean(own), Self::Boolean(other)) => own.cmp(other),
            (Self::Text(own), Self::Text(other)) => own.cmp(other),
            (Self::List(own), Self::List(other)) => {
                let mut orders = own.iter().zip(other).map(|(own, other)| own.order(other));
                orders.find(|order| order.is_ne()).unwrap_or(own.len().cmp(&other.len()))
            }
            _ => {
                let key = |value: &Self| match value {
                    Self::Integer(integer) => (0, *integer as f64, *integer),
                    Self::Decimal(decimal) => (0, *decimal, *decimal as i64),
                    Self::Boolean(_) => (1, 0.0, 0),
                    Self::Text(_) => (2, 0.0, 0),
                    Self::List(_) => (3, 0.0, 0),
                };
                key(self).partial_cmp(&key(other)).unwrap_or(Ordering::Equal)
            }
        }
    }

    /// The numbers and characters that it is made of.
    fn size(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(Self::size).sum(),
            other => other.length().unwrap_or(1),
        }
    }

    pub fn greatest(&self) -> u64 {
        match self {
            Self::Integer(integer) => integer.unsigned_abs(),
            other => other.items().iter().map(Self::greatest).max().unwrap_or(0),
        }
    }

    fn write(&self, out: &mut String) -> fmt::Result {
        match self {
            Self::Integer(integer) => out.write_str(itoa::Buffer::new().format(*integer)),
            // Unlike `{}`, this keeps the point that tells a language that it is no integer.
            Self::Decimal(decimal) => write!(out, "{decimal:?}"),
            Self::Boolean(truth) => write!(out, "{truth}"),
            Self::Text(text) => out.write_str(&serde_json::to_string(text).map_err(|_| fmt::Error)?),
            Self::List(items) => write_list(items, out),
        }
    }
}

fn write_list(items: &[Value], out: &mut String) -> fmt::Result {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out)?;
    }
    out.write_char(']')
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text)?;
        out.write_str(&text)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Boolean(truth)
    }
}

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// The arguments of one call: one *case*. Its `Display` is a JSON list of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Args(pub Vec<Value>);

impl Args {
    /// A list as the only argument.
    pub fn list(items: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        Self(vec![items.into_iter().collect()])
    }

    /// The argument at `index`, which the problem says is an integer.
    pub fn integer(&self, index: usize) -> i64 {
        self.0[index].integer().expect("a case has its problem's types")
    }

    /// The argument at `index`, which the problem says is a list of integers.
    pub fn integers(&self, index: usize) -> Vec<i64> {
        self.0[index].items().iter().filter_map(Value::integer).collect()
    }

    /// The numbers and characters inside its lists and strings.
    pub fn size(&self) -> usize {
        self.collections().map(Value::size).sum()
    }

    /// What a right solution's work may grow with: its largest list or string, or else its lone integers.
    pub fn scale(&self) -> u64 {
        let integers = self.0.iter().filter_map(Value::integer).map(i64::unsigned_abs).fold(0, u64::saturating_add);
        self.collections().map(|collection| collection.size() as u64).fold(integers, u64::max)
    }

    /// The greatest magnitude of any integer in it.
    pub fn greatest(&self) -> u64 {
        self.0.iter().map(Value::greatest).max().unwrap_or(0)
    }

    fn collections(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().filter(|value| matches!(value, Value::List(_) | Value::Text(_)))
    }
}

impl fmt::Display for Args {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        write_list(&self.0, &mut text)?;
        out.write_str(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_is_written_as_it_was_read() {
        let json = r#"[-9223372036854775808,9007199254740993,2.0,0.1,true,"a\"é\n",[[],[[1]]]]"#;
        assert_eq!(Value::parse(json).unwrap().to_string(), json);
        for other in ["null", "[1,null]", "{}", "None", ""] {
            assert_eq!(Value::parse(other), None, "{other}");
        }
    }

    #[test]
    fn only_what_is_inside_lists_and_strings_counts_towards_a_size() {
        let args = Args(Value::parse(r#"[[[1,2],[-30]],"héé",7]"#).unwrap().items().to_vec());
        assert_eq!((args.size(), args.scale(), args.greatest()), (6, 7, 30));
    }
}
