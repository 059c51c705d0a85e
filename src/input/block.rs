//! Bare lines of numbers: a judge's standard input, columns beside an index, or simply values.

use super::columns::{self, Column};
use super::error::InputError;
use super::found::Found;
use super::grammar::{Grammar, Wanted};
use super::list::{List, counts_up};
use super::standard_input;
use crate::words::{Message, message, units, verbatim};

/// With more lines than this, each is not offered on its own.
const MOST_LINES_OFFERED: usize = 20;
const AS_VALUES: Message = message!("Every number is a value");

/// Reads one case's `lists`, which may turn out to hold several.
pub fn read<'a>(mut lists: Vec<List<'a>>, grammar: &Grammar) -> Found<'a> {
    let is_input = |list: &List| !grammar.names_number(&list.name);
    let Some(at) = lists
        .iter()
        .position(is_input)
        .filter(|&at| !lists[at].rows.is_empty() && !lists[at + 1..].iter().any(is_input))
    else {
        return Found::of_cases(vec![lists]);
    };
    let block = lists.remove(at);
    let numbers = lists;
    let is_named = |name: &&str| numbers.iter().any(|number| number.name == *name);
    let wanted = Wanted { number: grammar.wanted.number.filter(|name| !is_named(name)), ..grammar.wanted };
    let with_numbers = |lists: Vec<List<'a>>| [numbers.clone(), lists].into_iter().flatten().collect::<Vec<_>>();

    let mut found = match standard_input::read(&block, wanted) {
        Some(Ok((cases, note))) => Found {
            taken_as: message!("A judge's input, with counts"),
            notes: vec![note],
            ..Found::of_cases(cases.into_iter().map(with_numbers).collect())
        },
        Some(Err(fault)) => Found::refused(fault),
        None => match beside_an_index(&block, wanted) {
            Some(Ok((columns, last))) => columns::choose(columns, &with_numbers(Vec::from_iter(last)), grammar),
            Some(Err(fault)) => Found::refused(fault),
            None => {
                let others = other_readings(&block, wanted);
                let taken_as = if wanted.lists == 1 { AS_VALUES } else { message!("Each line is a list") };
                let mut found = Found { taken_as, ..Found::of_cases(vec![with_numbers(vec![block])]) };
                for (name, lists) in others {
                    found.offer(name, with_numbers(lists));
                }
                return found;
            }
        },
    };
    if block.values.len() <= wanted.lists * wanted.most_values {
        found.offer(AS_VALUES, with_numbers(vec![block]));
    }
    found
}

/// With any number that stands below them.
type Columns<'a> = (Vec<Column<'a>>, Option<List<'a>>);

/// The columns of a tall block whose first or last one numbers its rows.
fn beside_an_index<'a>(block: &List<'a>, wanted: Wanted) -> Option<Result<Columns<'a>, InputError>> {
    let (rows, last) = match (wanted.number, &block.rows[..]) {
        (Some(name), [rows @ .., 1]) if rows.len() > 2 => {
            (rows, Some(block.pick(name, &mut (block.values.len() - 1..block.values.len()))))
        }
        (_, rows) => (rows, None),
    };
    // pandas calls a column with no name 0.
    let skipped = usize::from(matches!((rows, &block.values[..]), ([1, 2, ..], [0, 0, ..])));
    let rows = &rows[skipped..];
    let width = rows
        .iter()
        .copied()
        .take(3)
        .find(|&width| 2 * rows.iter().filter(|&&length| length == width).count() > rows.len())?;
    if width <= wanted.lists || rows.len() <= width {
        return None;
    }
    let starts: Vec<usize> =
        rows.iter().scan(skipped, |start, length| Some(std::mem::replace(start, *start + length))).collect();
    let counts = |place: &dyn Fn(usize) -> usize| {
        counts_up(&(0..rows.len()).map(|row| block.values[starts[row] + place(row)]).collect::<Vec<_>>())
    };
    let index = if counts(&|_| 0) { 0 } else { Some(width - 1).filter(|_| counts(&|row| rows[row] - 1))? };
    if let Some(odd) = rows.iter().position(|&length| length != width) {
        let cause = message!(
            "The rows are numbered, and this one has {values} where the others have {width}. Is a cell empty?",
            values = units::values(rows[odd]),
            width
        );
        return Some(Err(block.fault(starts[odd], cause)));
    }
    let column = |place| Column {
        is_index: place == index,
        ..Column::of(block.pick("", &mut starts.iter().map(|start| start + place)))
    };
    Some(Ok(((0..width).map(column).collect(), last)))
}

/// What else a block may be that is read as values.
fn other_readings<'a>(block: &List<'a>, wanted: Wanted) -> Vec<(Message, Vec<List<'a>>)> {
    let (values, rows) = (&block.values, &block.rows);
    let without_first = |count: usize| {
        let rows = [rows[0] - count].into_iter().filter(|&left| left > 0).chain(rows[1..].iter().copied()).collect();
        vec![List { rows, ..block.pick(&block.name, &mut (count..values.len())) }]
    };
    let mut others = Vec::new();

    let rest = values.len() - 1 - usize::from(wanted.number.is_some() && values.len() > 1);
    let stands_alone = rows[0] == 1 && rows.len() < values.len();
    if rest >= 2 && (values[0] == (rest / wanted.lists) as i64 || stands_alone) {
        others.push((
            message!("The first {value} is a count", value = verbatim(values[0].to_string())),
            without_first(1),
        ));
    }
    if rows.get(1) == Some(&rows[0]) && counts_up(&values[..rows[0]]) {
        others.push((message!("The first line holds the indices"), without_first(rows[0])));
    } else if wanted.lists == 1
        && (2..=MOST_LINES_OFFERED).contains(&rows.len())
        && rows.iter().all(|&length| length > 1)
    {
        let mut start = 0;
        for (number, length) in (1_usize..).zip(rows) {
            others.push((message!("Only line {number}", number), vec![block.pick("", &mut (start..start + length))]));
            start += length;
        }
    }
    if wanted.lists == 2 && rows == &[2, 2] {
        let columns = [0, 1].map(|first| block.pick("", &mut (first..4).step_by(2)));
        others.push((message!("Each column is a list"), columns.into()));
    }
    others
}
