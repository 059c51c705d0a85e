//! Reading values as statements and people write them: JSON, Python's literals, or lists in braces.

use winnow::Parser;
use winnow::ascii::{Caseless, digit1, multispace0};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::error::EmptyError;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::definition::Problem;
use super::domain::Parameter;
use super::value::{Args, Value};
use crate::words::{Message, excerpt, message, verbatim};

pub(super) type Parsed<T> = Result<T, EmptyError>;

/// No text can then exhaust the stack.
const DEEPEST: usize = 8;

/// A value, and its name if it was given one.
pub(super) type Given = (Option<String>, Value);

impl Problem {
    /// Named arguments, or one value to a line. They need not be within the constraints.
    pub fn read_input(&self, text: &str) -> Result<Args, Message> {
        let (given, rest) = values(text);
        if !rest.is_empty() {
            let line = text[..text.trim_end().len() - rest.len()].matches('\n').count() + 1;
            let mut numbers = rest.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
            if let Some(long) = numbers.find(|number| number.len() > 18 && number.parse::<i64>().is_err()) {
                return Err(message!(
                    "On line {line}, {number} does not fit in 64 bits.",
                    line,
                    number = excerpt(long)
                ));
            }
            return Err(message!("On line {line}, “{text}” is no number, string or list.", line, text = excerpt(rest)));
        }
        let is_named = |name: &str| self.parameters.iter().any(|parameter| parameter.name == name);
        if let Some(name) = given.iter().filter_map(|(name, _)| name.as_deref()).find(|name| !is_named(name)) {
            return Err(message!("There is no parameter called {name}.", name = excerpt(name)));
        }
        if given.len() > self.parameters.len() {
            return Err(message!("There are more values than parameters. A list goes in square brackets."));
        }
        let argument = |(index, parameter): (usize, &Parameter)| {
            let name = verbatim(&parameter.name);
            let named = given.iter().find(|(own, _)| own.as_ref() == Some(&parameter.name));
            let (_, value) = named
                .or(given.get(index).filter(|(own, _)| own.is_none()))
                .ok_or(message!("{name} has no value.", name))?;
            parameter.domain.typed(value).ok_or(message!(
                "{value} is not of the type that {name} takes.",
                value = excerpt(&value.to_string()),
                name
            ))
        };
        self.parameters.iter().enumerate().map(argument).collect::<Result<_, _>>().map(Args)
    }
}

/// The values that `text` starts with, and the rest of it.
pub(super) fn values(mut text: &str) -> (Vec<Given>, &str) {
    let between = || take_while(0.., |letter: char| letter.is_whitespace() || ",;".contains(letter));
    let label = terminated(word, (opt(take_while(1.., ['[', ']'])), multispace0, '=', multispace0));
    // Some judges leave the quotes off a string.
    let bare = take_till(1.., [',', '\n']).verify(|text: &str| text.trim().chars().all(char::is_alphanumeric));
    // As a number, 011 would lose its first digit.
    let digits = ('0', digit1).take().map(|text: &str| Value::Text(text.to_owned()));
    let named = (
        label.map(|name| Some(name.to_owned())),
        alt((digits, value, bare.map(|text: &str| Value::Text(text.trim().to_owned())))),
    );
    let given = preceded(between(), alt((named, value.map(|value| (None, value)))));
    let all = terminated(repeat(0.., given), between()).parse_next(&mut text);
    (all.unwrap_or_default(), text.trim_end())
}

pub(super) fn word<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    let word = take_while(1.., |letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    word.verify(|word: &str| !word.starts_with(char::is_numeric)).parse_next(text)
}

pub(super) fn value(text: &mut &str) -> Parsed<Value> {
    value_within(text, DEEPEST)
}

fn value_within(text: &mut &str, depth: usize) -> Parsed<Value> {
    let item =
        |text: &mut &str| terminated(|text: &mut &str| value_within(text, depth - 1), multispace0).parse_next(text);
    let items = terminated(separated(0.., item, ','), (opt(','), multispace0));
    let list = delimited(one_of(['[', '{', '(']).verify(|_| depth > 0), items, one_of([']', '}', ')']));
    let truth = alt((Caseless("true").value(true), Caseless("false").value(false)));
    let single = terminated(
        alt((number, truth.map(Value::Boolean))),
        not(one_of(|letter: char| letter.is_ascii_alphanumeric())),
    );
    preceded(multispace0, alt((list.map(Value::List), quoted.map(Value::Text), single))).parse_next(text)
}

fn number(text: &mut &str) -> Parsed<Value> {
    let digits = || take_while(1.., |letter: char| letter.is_ascii_digit());
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digits());
    let written = (opt(one_of(['+', '-'])), digits(), opt(('.', digits())), opt(exponent)).take();
    let read = |written: &str| match written.contains(['.', 'e', 'E']) {
        true => written.parse().ok().filter(|decimal: &f64| decimal.is_finite()).map(Value::Decimal),
        false => written.parse().ok().map(Value::Integer),
    };
    written.verify_map(read).parse_next(text)
}

pub(super) fn quoted(text: &mut &str) -> Parsed<String> {
    let within = |quote: char| {
        let escaped = preceded('\\', any).map(|letter| match letter {
            'n' => '\n',
            't' => '\t',
            other => other,
        });
        delimited(quote, repeat(0.., alt((escaped, none_of([quote, '\n'])))), quote)
    };
    // Statements write a lone backslash without escaping it.
    let backslash = "'\\'".value("\\".to_owned());
    alt((terminated(backslash, not('\'')), "'''".value("'".to_owned()), within('"'), within('\''))).parse_next(text)
}

#[cfg(test)]
mod tests {
    use crate::problem::testing::problem;

    #[test]
    fn an_input_is_read_however_it_is_written_or_else_its_fault_is_named() {
        let problem = problem("g: List[List[str]], x: float", "");
        for text in ["g = [[\"a\"],[]], x = 2", "x=2.0\ng[][] = {{'a'}, {}}", " [('a',),\n [ ]]\r\n2e0\n"] {
            assert_eq!(problem.read_input(text).unwrap().to_string(), r#"[[["a"],[]],2.0]"#, "{text}");
        }
        for (text, cause) in [
            ("g = []\nx = 1 + 1\n", "On line 2, “+ 1”"),
            ("g = [], y = 1", "no parameter called y"),
            ("[]", "x has no value"),
            ("g = [9223372036854775808]", "does not fit in 64 bits"),
            ("[1]\n1", "[1] is not of the type that g takes"),
            ("1, 2, 3", "more values"),
        ] {
            let said = problem.read_input(text).unwrap_err().english();
            assert!(said.contains(cause), "{said}");
        }
    }
}
