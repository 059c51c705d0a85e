//! A judge's standard input: lines of values with their counts above them.

use std::ops::Range;

use super::error::InputError;
use super::grammar::Wanted;
use super::list::{List, counts_up};
use crate::words::{Message, grouped, message, plural, units};

pub type Cases<'a> = Vec<Vec<List<'a>>>;

/// The cases of `block` and a note on how they were read. `None` if it is not laid out as cases.
pub fn read<'a>(block: &List<'a>, wanted: Wanted) -> Option<Result<(Cases<'a>, Message), InputError>> {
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
    if let Some(lists) = counted_rows(block, wanted) {
        return Some(Ok((
            vec![lists],
            message!("Read the first number as the count of rows, and each column as a list."),
        )));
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
    if let [1, length @ (3..), 1] = block.rows[..]
        && total == Some(length as i64)
        && wanted.lists == 1
    {
        let last = block.values[length + 1];
        let note = message!("Read the first number as the length, and left out the {last} below the list.", last);
        return Some(Ok((vec![vec![block.pick("", &mut (1..=length))]], note)));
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

/// Two lists side by side, below their length.
fn counted_rows<'a>(block: &List<'a>, wanted: Wanted) -> Option<Vec<List<'a>>> {
    let [1, rows @ ..] = &block.rows[..] else { return None };
    let fits = wanted.lists == 2
        && rows.len() > 2
        && block.values[0] == rows.len() as i64
        && rows.iter().all(|&length| length == 2);
    fits.then(|| [1, 2].map(|first| block.pick("", &mut (first..block.values.len()).step_by(2))).into())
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
