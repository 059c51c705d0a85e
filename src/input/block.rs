//! Bare lines of numbers: a judge's standard input, columns beside an index, or simply values.

use std::ops::Range;

use super::columns::{self, Column};
use super::error::InputError;
use super::found::Found;
use super::grammar::{Grammar, Wanted};
use super::list::{List, counts_up};
use crate::words::{Message, grouped, message, plural, units, verbatim};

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

    let mut found = match standard_input(&block, wanted) {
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

type Cases<'a> = Vec<Vec<List<'a>>>;

/// A count of cases or none, and then cases that each open with their length, or all do not.
fn standard_input<'a>(block: &List<'a>, wanted: Wanted) -> Option<Result<(Cases<'a>, Message), InputError>> {
    // A column of one value a line has no counts.
    if block.rows.len() < 2 || block.rows.len() == block.values.len() {
        return None;
    }
    let cases = |first_row, has_lengths| Rows { block, row: first_row, at: first_row }.cases(wanted, has_lengths);
    let total = (block.rows[0] == 1).then_some(block.values[0]);
    let is_total = |cases: &Cases| total == Some(cases.len() as i64);
    let after_total = total.and_then(|_| cases(1, true));

    if after_total.as_ref().is_some_and(is_total) {
        let note = message!("Read the first number as the count of cases, and the one above each list as its length.");
        return after_total.map(|cases| Ok((cases, note)));
    }
    if let Some(cases) = cases(0, true) {
        return Some(Ok((cases, message!("Read the number above each list as its length, not as a value."))));
    }
    if let Some(cases) = total.filter(|&total| total > 1).and_then(|_| cases(1, false)).filter(is_total) {
        return Some(Ok((cases, message!("Read the first number as the count of cases."))));
    }
    if let Some(cases) = after_total {
        let cause = plural!(
            "This looks like a count of {total} cases, but {count} follows.",
            "This looks like a count of {total} cases, but {count} follow.",
            count = grouped(cases.len()),
            total = block.values[0]
        );
        return Some(Err(block.fault(0, cause)));
    }
    if let Some(fault) = wrong_length(block).filter(|_| wanted.lists == 1 && wanted.number.is_none()) {
        return Some(Err(fault));
    }

    if wanted.lists == 2
        && block.rows[0] > 2
        && counts_up(&block.values[..block.rows[0]])
        && let Some(cases) = (Rows { block, row: 1, at: block.rows[0] }).cases(wanted, false)
    {
        return Some(Ok((cases, message!("Left out the first line, which holds the indices."))));
    }
    // Lines of one list each could as well be one long list.
    let is_marked_off = wanted.number.is_some() || wanted.lists > 1 && block.rows[0] > 2;
    let cases = cases(0, false).filter(|cases| is_marked_off && cases.len() > 1)?;
    Some(Ok((cases, message!("Read the lines as several cases."))))
}

/// Lines that are shaped like a count of cases and then lengths and lists, where a length is not its list's.
fn wrong_length(block: &List) -> Option<InputError> {
    let pairs = block.rows[1..].chunks(2);
    if block.rows[0] != 1 || block.values[0] != pairs.len() as i64 || !pairs.clone().all(|pair| matches!(pair, [1, _]))
    {
        return None;
    }
    let mut at = 1;
    for pair in pairs {
        if block.values[at] != pair[1] as i64 {
            let cause = message!(
                "This looks like a length of {length}, but {values} follow.",
                length = block.values[at],
                values = units::values(pair[1])
            );
            return Some(block.fault(at, cause));
        }
        at += 1 + pair[1];
    }
    None
}

/// A place in a block.
#[derive(Clone, Copy)]
struct Rows<'b, 'a> {
    block: &'b List<'a>,
    row: usize,
    at: usize,
}

impl<'a> Rows<'_, 'a> {
    /// `None` unless they account for every line that is left.
    fn cases(mut self, wanted: Wanted, has_lengths: bool) -> Option<Cases<'a>> {
        let mut spans = Vec::new();
        while self.row < self.block.rows.len() {
            spans.push(self.case(wanted, has_lengths)?);
        }
        let is_list = |(_, span): &(&str, Range<usize>)| span.len() > 1;
        let pick = |(name, mut span): (&str, Range<usize>)| self.block.pick(name, &mut span);
        let has_list = spans.iter().flatten().any(is_list);
        has_list.then(|| spans.into_iter().map(|case| case.into_iter().map(pick).collect()).collect())
    }

    /// Where each of the next case's lists lies, with its name.
    fn case(&mut self, wanted: Wanted, has_lengths: bool) -> Option<Vec<(&'static str, Range<usize>)>> {
        let mut number = None;
        let mut length = *self.block.rows.get(self.row)?;
        if has_lengths {
            let header = self.line(1).or_else(|| wanted.number.and_then(|_| self.line(2)))?;
            length = usize::try_from(self.block.values[header.start]).ok()?;
            number = (header.len() == 2).then(|| header.start + 1..header.end);
            if wanted.number.is_some() && number.is_none() && length > 1 {
                number = self.line(1);
            }
        } else if length < 2 {
            return None;
        }

        let mut spans = Vec::new();
        for index in 0..wanted.lists {
            if index > 0 && has_lengths && length > 1 && self.block.values.get(self.at) == Some(&(length as i64)) {
                self.line(1);
            }
            spans.push(("", if has_lengths { self.lines(length) } else { self.line(length) }?));
        }
        if let Some(name) = wanted.number {
            spans.push((name, number.or_else(|| self.line(1))?));
        }
        Some(spans)
    }

    /// The next line, if it has `length` values.
    fn line(&mut self, length: usize) -> Option<Range<usize>> {
        if self.block.rows.get(self.row) != Some(&length) {
            return None;
        }
        self.row += 1;
        self.at += length;
        Some(self.at - length..self.at)
    }

    /// The next `length` values, if they fill whole lines and are no column.
    fn lines(&mut self, length: usize) -> Option<Range<usize>> {
        let start = self.at;
        if length == 0 || length > 1 && self.block.rows.get(self.row) == Some(&1) {
            return None;
        }
        while self.at - start < length {
            self.line(*self.block.rows.get(self.row)?);
        }
        (self.at - start == length).then_some(start..self.at)
    }
}

/// The columns of a tall block whose first or last one numbers its rows, and any number below them.
fn beside_an_index<'a>(
    block: &List<'a>,
    wanted: Wanted,
) -> Option<Result<(Vec<Column<'a>>, Option<List<'a>>), InputError>> {
    let (rows, last) = match (wanted.number, &block.rows[..]) {
        (Some(name), [rows @ .., 1]) if rows.len() > 2 => {
            (rows, Some(block.pick(name, &mut (block.values.len() - 1..block.values.len()))))
        }
        (_, rows) => (rows, None),
    };
    let width = rows
        .iter()
        .copied()
        .take(3)
        .find(|&width| 2 * rows.iter().filter(|&&length| length == width).count() > rows.len())?;
    if width <= wanted.lists || rows.len() <= width {
        return None;
    }
    let starts: Vec<usize> =
        rows.iter().scan(0, |start, length| Some(std::mem::replace(start, *start + length))).collect();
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
