//! Decides which of the lists in a text are the ones that a puzzle asks for.

use super::error::InputError;
use super::grammar::Grammar;
use super::list::List;
use crate::words::{Message, grouped, message, plural, units, verbatim};

/// Two lists of the same sort that a puzzle asks for.
pub struct Pair {
    pub names: [&'static str; 2],
    /// The note for when a block is read as a list to a line.
    pub read_by_line: Message,
    pub read_by_column: Message,
}

pub struct Fields<'a> {
    pub(super) lists: Vec<List<'a>>,
    /// The column names on the last line above the values.
    pub(super) header: Vec<String>,
    pub(super) grammar: Grammar,
    pub notes: Vec<Message>,
}

impl<'a> Fields<'a> {
    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Splits a block under a header into its columns. Call it before taking anything.
    pub fn split_columns(&mut self) {
        let Some(at) = self.lists.iter().position(|list| list.rows.len() > 1 || list.rows == [self.header.len()])
        else {
            return;
        };
        let rows = &self.lists[at].rows;
        let mut names = std::mem::take(&mut self.header);
        if names.len() == rows[0] + 1 && names[0].is_empty() {
            names.remove(0);
        }
        let all_known = names.iter().all(|name| self.grammar.find(name).is_some());
        let is_table = names.len() >= 2 && names.len() == rows[0] && rows.is_sorted_by(|above, below| above >= below);
        if !is_table || !all_known && rows.len() < 2 {
            return;
        }
        let block = self.lists.remove(at);
        for (column, name) in names.iter().enumerate() {
            let starts = starts_of_rows(&block.rows, column);
            let list = block.pick(name, &mut starts.into_iter().map(|start| start + column));
            let counts_up = list.values[0] <= 1 && list.values.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
            let is_index = matches!(name.as_str(), "" | "i" | "id" | "index" | "idx" | "no" | "row") || names.len() > 2;
            if column == 0 && counts_up && is_index && self.grammar.find(name).is_none() {
                self.note(message!("Left out the first column, which numbers the rows."));
            } else {
                self.lists.push(list);
            }
        }
    }

    /// The first list whose name passes `test`.
    pub fn find(&self, test: impl Fn(&str) -> bool) -> Option<&List<'a>> {
        self.lists.iter().find(|list| test(&list.name))
    }

    /// Takes the single value called `name`, as a list of one.
    pub fn number(&mut self, name: &str) -> Result<Option<List<'a>>, InputError> {
        let Some(list) = self.take(name)? else { return Ok(None) };
        let count = list.values.len();
        if count == 1 || list.values.iter().skip(1).all(|&value| value == list.values[0]) && !list.picks.is_empty() {
            return Ok(Some(list));
        }
        Err(list.fault(
            0,
            message!(
                "{name} must be one number, but {values} are given.",
                name = verbatim(name),
                values = units::values(count)
            ),
        ))
    }

    /// Takes a last value that stands apart from the list, and says that it was read as `name`.
    pub fn unnamed_number(&mut self, name: &str) -> Option<List<'a>> {
        let last = self.lists.pop()?;
        let count = last.values.len();
        let follows_list = !self.lists.is_empty() && last.name.is_empty();
        // In a column the last value is just one more value, unless it is the second.
        let ends_block = count == 2 || count > last.rows.len();
        let (number, rest) = match last.rows[..] {
            [1] if follows_list => (last.pick(name, &mut (0..1)), None),
            [_, .., 1] if ends_block => {
                let mut rest = last.pick(&last.name, &mut (0..count - 1));
                rest.rows = last.rows[..last.rows.len() - 1].to_vec();
                (last.pick(name, &mut (count - 1..count)), Some(rest))
            }
            [2, length @ (2..)] if last.values[0] == length as i64 => {
                self.note(message!("Read the first {length} as the count of values.", length));
                (last.pick(name, &mut (1..2)), Some(last.pick(&last.name, &mut (2..count))))
            }
            _ => {
                self.lists.push(last);
                return None;
            }
        };
        self.lists.extend(rest);
        self.note(message!(
            "Read the {value} outside the list as {name}.",
            value = number.values[0],
            name = verbatim(name)
        ));
        Some(number)
    }

    /// Takes the only list that is left.
    pub fn one_list(&mut self) -> Result<List<'a>, InputError> {
        let declared = self.tidy(1)?;
        if let [_, second, ..] = &self.lists[..] {
            return Err(second
                .fault(0, message!("More values start here, after the list has ended. This puzzle takes one list.")));
        }
        let list = self.lists.pop().ok_or_else(|| InputError::new(message!("The list of values is missing.")))?;
        if list.rows.len() > 1 && list.rows.len() < list.values.len() {
            self.note(plural!(
                "Read the {count} line as one list.",
                "Read the {count} lines as one list.",
                count = grouped(list.rows.len())
            ));
        }
        check_count(declared.as_ref(), &list)?;
        Ok(list)
    }

    /// Takes two lists: by their names, in the order given, as two lines or as two columns.
    pub fn two_lists(&mut self, wanted: Pair) -> Result<[List<'a>; 2], InputError> {
        let names = wanted.names;
        let declared = self.tidy(2)?;
        if let [block] = &self.lists[..]
            && !names.contains(&block.name.as_str())
        {
            let count = block.values.len();
            let (halves, note) = match block.rows[..] {
                [first, _] => {
                    ([(0..first).step_by(1), (first..count).step_by(1)], (count == 4).then_some(wanted.read_by_line))
                }
                [_, _, _, ..] if block.rows.iter().all(|&length| length == 2) => {
                    ([(0..count).step_by(2), (1..count).step_by(2)], Some(wanted.read_by_column))
                }
                [2, _, _, ..] | [_, 2, 2, ..] => {
                    let row = block.rows.iter().take_while(|&&length| length == 2).count();
                    let cause = message!(
                        "This row has {values}, where the others have 2. The two columns must be equally long.",
                        values = units::values(block.rows[row])
                    );
                    return Err(block.fault(2 * row, cause));
                }
                _ => return Err(missing_second(block, names[1])),
            };
            self.lists = halves.into_iter().map(|mut half| block.pick("", &mut half)).collect();
            self.notes.extend(note);
        }
        let mut pair: [List; 2] =
            std::mem::take(&mut self.lists).try_into().map_err(|lists: Vec<List>| match &lists[..] {
                [] => InputError::new(message!("Both lists of values are missing.")),
                [only] => missing_second(only, names[usize::from(only.name != names[1])]),
                [.., last] => {
                    last.fault(0, message!("This puzzle takes two lists, and {count} are given.", count = lists.len()))
                }
            })?;
        if pair[0].name == pair[1].name && names.contains(&pair[0].name.as_str()) {
            return Err(given_twice(&pair[1]));
        }
        if pair[0].name == names[1] || pair[1].name == names[0] {
            pair.swap(0, 1);
        }
        check_count(declared.as_ref(), &pair[0])?;
        Ok(pair)
    }

    fn take(&mut self, name: &str) -> Result<Option<List<'a>>, InputError> {
        let Some(at) = self.lists.iter().position(|list| list.name == name) else {
            return Ok(None);
        };
        let list = self.lists.remove(at);
        self.find(|other| other == name).map_or(Ok(Some(list)), |again| Err(given_twice(again)))
    }

    /// Drops counts and unrelated named values, and returns the length declared as `N`.
    fn tidy(&mut self, wanted: usize) -> Result<Option<List<'a>>, InputError> {
        let declared = if self.lists.len() > 1 { self.number("n")? } else { None };
        let is_known = |fields: &Self, list: &List| fields.grammar.find(&list.name).is_some();
        let all_named = self.lists.iter().filter(|list| is_known(self, list)).count() >= wanted;
        let mut at = 0;
        while at < self.lists.len() && self.lists.len() > 1 {
            let list = &self.lists[at];
            let is_unrelated = !list.name.is_empty() && !is_known(self, list) && (all_named || list.values.len() == 1);
            let next_length = self.lists.get(at + 1).map_or(0, |next| next.values.len());
            let is_count = list.name.is_empty() && next_length >= 2 && list.values == [next_length as i64];
            let is_only_block = self.lists.len() == wanted && self.lists.iter().all(|list| list.rows.len() < 2);
            if !(is_unrelated || is_count) || is_only_block {
                at += 1;
                continue;
            }
            let note = if is_count {
                count_note(next_length)
            } else {
                message!("Left out “{name}”, which this puzzle does not use.", name = verbatim(&list.name))
            };
            self.note(note);
            self.lists.remove(at);
        }
        if let [block] = &mut self.lists[..]
            && let Some((rest, length)) = without_counts(block, wanted)
        {
            *block = rest;
            self.note(count_note(length));
        }
        Ok(declared)
    }
}

/// A judge's standard input: a count on a line of its own, and then `wanted` lines of that many
/// values, or a count above each.
fn without_counts<'a>(block: &List<'a>, wanted: usize) -> Option<(List<'a>, usize)> {
    let length = usize::try_from(*block.values.first()?).ok().filter(|&length| length >= 2)?;
    let (second_count, rows) = match (wanted, &block.rows[..]) {
        (1, &[1, only]) if only == length => (None, vec![only]),
        (2, &[1, first, second]) if first == length => (None, vec![first, second]),
        (2, &[1, first, 1, second]) if first == length && block.values[first + 1] == second as i64 => {
            (Some(first + 1), vec![first, second])
        }
        _ => return None,
    };
    let mut kept = (1..block.values.len()).filter(|&index| Some(index) != second_count);
    Some((List { rows, ..block.pick(&block.name, &mut kept) }, length))
}

/// Where each row starts, for as long as the rows reach `column`.
fn starts_of_rows(rows: &[usize], column: usize) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut start = 0;
    for length in rows.iter().take_while(|&&length| length > column) {
        starts.push(start);
        start += length;
    }
    starts
}

fn count_note(length: usize) -> Message {
    message!("Read the first {length} as the count of values, not as a value.", length)
}

fn check_count(declared: Option<&List>, list: &List) -> Result<(), InputError> {
    match declared {
        Some(count) if count.values[0] != list.values.len() as i64 => {
            let values = units::values(list.values.len());
            Err(count.fault(0, message!("N is {n}, but the list has {values}.", n = count.values[0], values)))
        }
        _ => Ok(()),
    }
}

fn missing_second(list: &List, name: &str) -> InputError {
    let cause = message!(
        "This puzzle takes two lists, and the second, {name}, is missing. Write them as two lines or two columns.",
        name = verbatim(name)
    );
    list.fault(0, cause)
}

fn given_twice(list: &List) -> InputError {
    list.fault(0, message!("{name} is given twice.", name = verbatim(&list.name)))
}
