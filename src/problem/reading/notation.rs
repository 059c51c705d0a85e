//! The notation of a judge's statement: a signature, and chains such as `1 <= k <= nums.length <= 10^5`.

use std::fmt;

use winnow::Parser;
use winnow::ascii::{dec_int, dec_uint, digit1, space0};
use winnow::combinator::{
    alt, delimited, not, opt, peek, preceded, repeat, separated, separated_foldl1, separated_pair, terminated,
};
use winnow::error::EmptyError;
use winnow::token::{one_of, take_while};

use super::signature::{Returns, Signature};
use crate::problem::domain::Domain;
use crate::problem::expression::{Expression, Operator, Path, Relation, Step, Term};
use crate::problem::literal::{Parsed, quoted, word};
use crate::problem::value::Value;

/// Of lists and of brackets. No text can then exhaust the stack.
const DEEPEST: usize = 5;
const LONGEST_CHAIN: usize = 12;

pub(super) type Formula = Expression<Term>;

/// `1 <= m, n <= 8`: each of a group is compared with each of the next.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Chain {
    pub groups: Vec<Vec<Formula>>,
    pub relations: Vec<Relation>,
}

impl Chain {
    pub fn between(low: Formula, middle: Vec<Formula>, high: Formula) -> Self {
        Self { groups: vec![vec![low], middle, vec![high]], relations: vec![Relation::AtMost; 2] }
    }

    pub fn of(left: Formula, relation: Relation, right: Formula) -> Self {
        Self { groups: vec![vec![left], vec![right]], relations: vec![relation] }
    }
}

impl fmt::Display for Chain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, group) in self.groups.iter().enumerate() {
            out.write_str(&Vec::from_iter(group.iter().map(Formula::to_string)).join(", "))?;
            self.relations.get(index).iter().try_for_each(|relation| write!(out, " {} ", relation.sign()))?;
        }
        Ok(())
    }
}

/// Python's: `def total(self, nums: List[int]) -> int:`.
pub(super) fn signature(line: &str) -> Option<Signature> {
    let typed = |text: &mut &str| domain(text, DEEPEST);
    let parameters = separated(1.., separated_pair(name, symbol(":"), typed.map(Some)), symbol(","));
    let mut signature = (
        preceded(symbol("def "), name),
        delimited((symbol("("), opt(symbol("self,"))), parameters, symbol(")")),
        delimited(
            symbol("->"),
            alt((typed.map(Returns::Type), symbol("None").value(Returns::Nothing))),
            opt(symbol(":")),
        ),
    );
    let (entry, parameters, returns) = signature.parse(line).ok()?;
    Some(Signature { entry, parameters, returns })
}

/// `None` unless the whole of `line` is chains. One that is said to hold only for some indices is kept for all.
pub(super) fn chains(line: &str) -> Option<Vec<Chain>> {
    let joint = alt((symbol(", and "), symbol("and "), symbol("&&"), symbol(";"), symbol("且"), symbol(",")));
    let qualifier = (
        opt(symbol(",")),
        opt(symbol("(")),
        alt((symbol("for "), symbol("where "), symbol("对于"), symbol("其中"), symbol("均成立"))),
        take_while(0.., |_| true),
    );
    // Chinese says for which indices first.
    let line = ["都有", "满足", ", "]
        .iter()
        .find_map(|end| line.strip_prefix('对')?.split_once(end))
        .map_or(line, |(_, chains)| chains);
    terminated(separated(1..=4, chain, joint), (opt(qualifier), space0)).parse(line).ok()
}

/// `pairs[i] = [left, right]`, which names the items of a row. It may be followed by anything.
pub(super) fn row_names(text: &mut &str) -> Parsed<(Path, Vec<String>)> {
    let subscripted = (name, opt(delimited('{', word, '}'))).map(|(name, index)| name + index.unwrap_or_default());
    let names = delimited(
        alt((symbol("["), symbol("("))),
        separated(2..=LONGEST_CHAIN, subscripted, symbol(",")),
        alt((symbol("]"), symbol(")"))),
    );
    separated_pair(path, (symbol("="), opt('=')), names).parse_next(text)
}

pub(super) fn formula(text: &mut &str) -> Parsed<Formula> {
    sum(text, DEEPEST)
}

fn symbol<'a>(text: &'static str) -> impl Parser<&'a str, &'a str, EmptyError> {
    preceded(space0, text)
}

fn name(text: &mut &str) -> Parsed<String> {
    preceded(space0, word).map(str::to_owned).parse_next(text)
}

fn domain(text: &mut &str, depth: usize) -> Parsed<Domain> {
    let opening = alt((symbol("List["), symbol("list["))).verify(|_: &str| depth > 0);
    alt((
        symbol("int").value(Domain::INTEGER),
        symbol("float").value(Domain::DECIMAL),
        symbol("bool").value(Domain::Boolean),
        symbol("str").value(Domain::text()),
        delimited(opening, |text: &mut &str| domain(text, depth - 1), symbol("]")).map(Domain::list_of),
    ))
    .parse_next(text)
}

fn step(text: &mut &str) -> Parsed<Step> {
    let offset = || opt((preceded(space0, one_of(['+', '-'])), preceded(space0, dec_uint::<_, u8, _>)));
    let signed = |offset: Option<(char, u8)>| {
        offset.map_or(0, |(sign, size)| if sign == '-' { -i64::from(size) } else { size.into() })
    };
    let named = (word, opt(".length"), offset().map(signed)).verify_map(|(name, length, plus)| match name {
        _ if length.is_some() || ["n", "m", "rows", "cols"].contains(&name) => (plus < 0).then_some(Step::At(plus)),
        "row" | "col" => name.chars().next().map(|letter| Step::Each(letter, plus)),
        _ => name.parse().ok().map(|letter| Step::Each(letter, plus)),
    });
    delimited(('[', space0), alt((dec_int::<_, i16, _>.map(|index| Step::At(index.into())), named)), symbol("]"))
        .parse_next(text)
}

fn path(text: &mut &str) -> Parsed<Path> {
    let length = alt((".length()", ".length", ".size()", ".size", ".len()", "'s length"));
    let mut name = name(text)?;
    // The next item's `left_{i+1}` is copied as `lefti+1`.
    if name.len() > 1 && name.ends_with('i') {
        name += opt(alt(("+1", "-1"))).parse_next(text)?.unwrap_or_default();
    }
    let (_, steps, length) = (opt("[]"), repeat(0..=DEEPEST, step), opt(length)).parse_next(text)?;
    Ok(Path { name, parameter: 0, steps, is_length: length.is_some() })
}

/// `100,000`, `10^5`, `1e9` or `0.25`.
pub(super) fn number(text: &mut &str) -> Parsed<Formula> {
    let thousands = repeat::<_, _, (), _, _>(0.., (',', take_while(3, '0'..='9'), not(digit1)));
    let whole = (digit1, thousands).take().verify_map(|digits: &str| digits.replace(',', "").parse::<i128>().ok());
    let (whole, fraction): (i128, Option<&str>) = (whole, opt(preceded('.', digit1))).parse_next(text)?;
    let exponent = || alt((dec_int::<_, i8, _>, delimited(one_of(['{', '(']), dec_int, one_of(['}', ')']))));
    let (power, tens) =
        (opt(preceded((symbol("^"), space0), exponent())), opt(preceded('e', exponent()))).parse_next(text)?;
    let (power, tens) = (power.unwrap_or(1), tens.unwrap_or(0));
    if let (None, Ok(power), Ok(tens)) = (fraction, power.try_into(), tens.try_into()) {
        return Ok(Formula::Number(whole.saturating_pow(power).saturating_mul(10_i128.saturating_pow(tens))));
    }
    let base: f64 = format!("{whole}.{}", fraction.unwrap_or("0")).parse().map_err(|_| EmptyError)?;
    Ok(decimal(base.powi(power.into()) * 10_f64.powi(tens.into())))
}

fn decimal(value: f64) -> Formula {
    if value.fract() == 0.0 || !value.is_finite() {
        Formula::Number(value as i128)
    } else {
        Formula::Leaf(Term::Literal(Value::Decimal(value)))
    }
}

fn operation(left: Formula, operator: Operator, right: Formula) -> Formula {
    match (&left, operator, &right) {
        (Formula::Leaf(Term::Literal(Value::Decimal(one))), Operator::Multiply, Formula::Number(other)) => {
            decimal(one * *other as f64)
        }
        (Formula::Number(0), Operator::Subtract, Formula::Leaf(Term::Literal(Value::Decimal(value)))) => {
            decimal(-value)
        }
        _ => left.with(operator, right),
    }
}

fn factor(text: &mut &str, depth: usize) -> Parsed<Formula> {
    let depth = depth.checked_sub(1).ok_or(EmptyError)?;
    let inner = |text: &mut &str| sum(text, depth);
    let called = |function| preceded(function, symbol("("));
    let extreme = |function, operator| {
        let arguments = separated_foldl1(inner, symbol(","), move |left: Formula, _, right| left.with(operator, right));
        delimited(called(function), arguments, symbol(")"))
    };
    let length = alt((delimited(called("len"), path, symbol(")")), delimited('|', path, symbol("|"))));
    // As in `2n`.
    let multiple = (number, opt(preceded(peek((one_of(['n', 'm', 'k']), not(one_of('a'..='z')))), path)));
    let squared = (path, opt("^2")).map(|(path, square)| match square {
        Some(_) => Formula::from(path.clone()).with(Operator::Multiply, path.into()),
        None => path.into(),
    });
    preceded(
        space0,
        alt((
            multiple.map(|(number, path)| {
                path.into_iter().fold(number, |number, path| number.with(Operator::Multiply, path.into()))
            }),
            preceded('-', |text: &mut &str| factor(text, depth))
                .map(|value| operation(Formula::Number(0), Operator::Subtract, value)),
            delimited(alt(("(", called("floor"))), inner, symbol(")")),
            extreme("min", Operator::Least),
            extreme("max", Operator::Greatest),
            delimited(called("sum"), path, symbol(")")).map(|path| Formula::Leaf(Term::Sum(path))),
            length.map(|path| path.length().into()),
            quoted.map(|text| Formula::Leaf(Term::Literal(Value::Text(text)))),
            squared,
        )),
    )
    .parse_next(text)
}

/// A few of `part`, with any of the operators between them.
fn series(
    text: &mut &str,
    part: &dyn Fn(&mut &str) -> Parsed<Formula>,
    operator: fn(&mut &str) -> Parsed<Operator>,
) -> Parsed<Formula> {
    let first = part(text)?;
    let rest: Vec<_> = repeat(0..=LONGEST_CHAIN, (preceded(space0, operator), part)).parse_next(text)?;
    Ok(rest.into_iter().fold(first, |left, (operator, right)| operation(left, operator, right)))
}

fn sum(text: &mut &str, depth: usize) -> Parsed<Formula> {
    let product = |text: &mut &str| {
        series(text, &|text| factor(text, depth), |text| {
            let times = alt(('*', terminated('x', peek(one_of((' ', '0'..='9'))))));
            alt((times.value(Operator::Multiply), '/'.value(Operator::Divide), '%'.value(Operator::Remainder)))
                .parse_next(text)
        })
    };
    series(text, &product, |text| alt(('+'.value(Operator::Add), '-'.value(Operator::Subtract))).parse_next(text))
}

fn chain(text: &mut &str) -> Parsed<Chain> {
    // With whether it points down.
    let relation = alt((
        alt(("<=", "< =")).value((Relation::AtMost, Some(false))),
        ">=".value((Relation::AtMost, Some(true))),
        "<".value((Relation::Less, Some(false))),
        ">".value((Relation::Less, Some(true))),
        "!=".value((Relation::Unequal, None)),
        take_while(1..=3, '=').value((Relation::Equal, None)),
    ));
    let mut relation = preceded(space0, relation);
    let group = || separated::<_, _, Vec<Formula>, _, _, _, _>(1..=LONGEST_CHAIN, formula, symbol(","));
    let (mut groups, mut relations, mut directions) = (vec![group().parse_next(text)?], Vec::new(), Vec::new());
    while groups.len() < LONGEST_CHAIN
        && let Some((own, direction)) = opt(relation.by_ref()).parse_next(text)?
    {
        // After a number or an equality, a comma starts another chain.
        let constant =
            terminated(formula.verify(|next| next.leaves().is_empty() || own == Relation::Equal), peek(symbol(",")));
        groups.push(alt((constant.map(|last| vec![last]), group())).parse_next(text)?);
        relations.push(own);
        directions.extend(direction);
    }
    directions.dedup();
    if directions == [true] {
        groups.reverse();
        relations.reverse();
    }
    (!relations.is_empty() && directions.len() < 2).then_some(Chain { groups, relations }).ok_or(EmptyError)
}
