//! What a text is expected to read as.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use pondhop::InputError;

pub trait Readable: FromStr<Err = InputError> + Display + Debug + PartialEq {}
impl<P: FromStr<Err = InputError> + Display + Debug + PartialEq> Readable for P {}

pub fn assert_read_as<P: Readable>(clean: &str, forms: &[&str]) {
    let wrong: Vec<_> = forms
        .iter()
        .map(|form| (form, form.parse::<P>()))
        .filter(|(_, read)| *read != Ok(clean.parse().unwrap()))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each case is the text, a part of the message, and the line and column.
pub fn assert_refused<P: Readable>(cases: &[(&str, &str, usize, usize)]) {
    let is_right = |read: &Result<P, InputError>, cause, line, column| {
        read.as_ref().is_err_and(|fault| {
            fault.message().contains(cause) && (fault.line(), fault.column()) == (Some(line), Some(column))
        })
    };
    let read = cases.iter().map(|case| (case, case.0.parse::<P>()));
    let wrong: Vec<_> =
        read.filter(|&(&(_, cause, line, column), ref read)| !is_right(read, cause, line, column)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
