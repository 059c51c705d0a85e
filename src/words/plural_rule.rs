//! A PO file's rule for plural forms: an expression in C, of the count `n`.

use winnow::ascii::{dec_uint, space0};
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;

type Operator = (&'static str, fn(u64, u64) -> u64);

/// Those that bind least come first.
const OPERATORS: [&[Operator]; 6] = [
    &[("||", |a, b| u64::from(a != 0 || b != 0))],
    &[("&&", |a, b| u64::from(a != 0 && b != 0))],
    &[("==", |a, b| u64::from(a == b)), ("!=", |a, b| u64::from(a != b))],
    &[
        ("<=", |a, b| u64::from(a <= b)),
        (">=", |a, b| u64::from(a >= b)),
        ("<", |a, b| u64::from(a < b)),
        (">", |a, b| u64::from(a > b)),
    ],
    &[("+", u64::wrapping_add), ("-", u64::wrapping_sub)],
    &[
        ("*", u64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
];

/// The index of the form for `count`, or `None` if `rule` cannot be read.
pub(super) fn form(rule: &str, count: u32) -> Option<usize> {
    (|text: &mut &str| choice(text, count.into())).parse(rule).ok()?.try_into().ok()
}

fn choice(text: &mut &str, n: u64) -> Result<u64, EmptyError> {
    let inner = |text: &mut &str| choice(text, n);
    let condition = operation(text, n, 0)?;
    let branches = opt((preceded('?', inner), preceded(':', inner))).parse_next(text)?;
    Ok(branches.map_or(condition, |(yes, no)| if condition != 0 { yes } else { no }))
}

fn operation(text: &mut &str, n: u64, level: usize) -> Result<u64, EmptyError> {
    let Some(operators) = OPERATORS.get(level) else { return operand(text, n) };
    let mut value = operation(text, n, level + 1)?;
    while let Some((sign, apply)) = operators.iter().find(|(sign, _)| text.starts_with(sign)) {
        *text = &text[sign.len()..];
        value = apply(value, operation(text, n, level + 1)?);
    }
    Ok(value)
}

fn operand(text: &mut &str, n: u64) -> Result<u64, EmptyError> {
    let negated = preceded('!', |text: &mut &str| operand(text, n)).map(|value| u64::from(value == 0));
    let bracketed = delimited('(', |text: &mut &str| choice(text, n), ')');
    delimited(space0, alt(('n'.value(n), dec_uint, negated, bracketed)), space0).parse_next(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_the_forms_that_its_rule_gives() {
        let polish = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)";
        let french_with_millions = "(n == 0 || n == 1) ? 0 : n != 0 && !(n % 1000000) ? 1 : 2";
        for (rule, forms) in [
            ("0", [0, 0, 0, 0, 0, 0]),
            ("(n > 1)", [0, 0, 1, 1, 1, 1]),
            ("n != 1", [1, 0, 1, 1, 1, 1]),
            (polish, [2, 0, 1, 2, 1, 2]),
            (french_with_millions, [0, 0, 2, 2, 2, 1]),
        ] {
            assert_eq!([0, 1, 2, 12, 22, 1_000_000].map(|count| form(rule, count)), forms.map(Some), "{rule}");
        }
        assert_eq!(["", "n >", "EXPRESSION", "(n"].map(|rule| form(rule, 1)), [None; 4]);
    }
}
