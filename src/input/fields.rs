//! The lists of one case, from which a puzzle takes what it asks for.

use super::error::InputError;
use super::grammar::LENGTH;
use super::list::List;
use crate::words::{Message, excerpt, grouped, message, plural, units, verbatim};

/// Two lists of the same sort that a puzzle asks for.
pub struct Pair {
    pub names: [&'static str; 2],
    /// The note for when a block is read as a list to a line.
    pub read_by_line: Message,
    pub read_by_column: Message,
}

pub struct Fields<'a> {
    pub(super) lists: Vec<List<'a>>,
    pub notes: Vec<Message>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(lists: Vec<List<'a>>) -> Self {
        Self { lists, notes: Vec::new() }
    }

    /// The first list whose name passes `test`.
    pub fn find(&self, test: impl Fn(&str) -> bool) -> Option<&List<'a>> {
        self.lists.iter().find(|list| test(&list.name))
    }

    /// Takes the single value called `name`, as a list of one.
    pub fn number(&mut self, name: &str) -> Result<Option<List<'a>>, InputError> {
        let Some(at) = self.lists.iter().position(|list| list.name == name) else { return Ok(None) };
        let list = self.lists.remove(at);
        if let Some(again) = self.find(|other| other == name) {
            return Err(given_twice(again));
        }
        if list.values.len() == 1 {
            return Ok(Some(list));
        }
        let values = units::values(list.values.len());
        Err(list
            .fault(0, message!("{name} must be one number, but {values} are given.", name = verbatim(name), values)))
    }

    /// Takes a last value that stands apart from the list, and says that it was read as `name`.
    pub fn unnamed_number(&mut self, name: &str) -> Option<List<'a>> {
        let last = self.lists.pop()?;
        let count = last.values.len();
        let follows_list = !self.lists.is_empty() && last.name.len() <= 1 && last.name != LENGTH;
        // In a column the last value is just one more value, unless it is the second.
        let ends_block = count == 2 || count > last.rows.len();
        let number = match last.rows[..] {
            [1] if follows_list => last,
            [_, .., 1] if ends_block => {
                let rows = last.rows[..last.rows.len() - 1].to_vec();
                self.lists.push(List { rows, ..last.pick(&last.name, &mut (0..count - 1)) });
                last.pick(name, &mut (count - 1..count))
            }
            _ => {
                self.lists.push(last);
                return None;
            }
        };
        let (value, name) = (number.values[0], verbatim(name));
        self.notes.push(message!("Read the {value} outside the list as {name}.", value, name));
        Some(number)
    }

    /// Takes the only list that is left.
    pub fn one_list(&mut self) -> Result<List<'a>, InputError> {
        let declared = self.declared_length()?;
        if let [_, second, ..] = &self.lists[..] {
            let cause = message!("More values start here, after the list has ended. This puzzle takes one list.");
            return Err(second.fault(0, cause));
        }
        let list = self.lists.pop().ok_or_else(|| InputError::new(message!("The list of values is missing.")))?;
        if list.rows.len() > 1 && list.rows.len() < list.values.len() {
            check_column(&list)?;
            let count = grouped(list.rows.len());
            self.notes.push(plural!(
                "Read the {count} line as one list.",
                "Read the {count} lines as one list.",
                count = count
            ));
        }
        check_length(declared.as_ref(), &list)?;
        Ok(list)
    }

    /// Takes two lists: by their names, in the order given, as two lines or as two columns.
    pub fn two_lists(&mut self, wanted: Pair) -> Result<[List<'a>; 2], InputError> {
        let names = wanted.names;
        let declared = self.declared_length()?;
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
        let is_numbered_backwards =
            pair[0].name.strip_suffix('2').is_some_and(|stem| pair[1].name.strip_suffix('1') == Some(stem));
        if pair[0].name == names[1] || pair[1].name == names[0] || is_numbered_backwards {
            pair.swap(0, 1);
        }
        check_length(declared.as_ref(), &pair[0])?;
        Ok(pair)
    }

    fn declared_length(&mut self) -> Result<Option<List<'a>>, InputError> {
        if self.lists.len() > 1 { self.number(LENGTH) } else { Ok(None) }
    }
}

/// Among lines of one value each, `1 400` or `1,5` is more likely one number than two.
fn check_column(list: &List) -> Result<(), InputError> {
    let singles = list.rows.iter().take_while(|&&length| length == 1).count();
    let is_column = 2 * list.rows.iter().filter(|&&length| length == 1).count() >= list.rows.len().max(3);
    let is_wrapped = singles > 0 && list.text[list.token(0).end()..].starts_with(',');
    if !is_column || is_wrapped || list.rows[singles] > 3 {
        return Ok(());
    }
    let [first, second] = [singles, singles + 1].map(|index| list.token(index));
    let (both, between) = (&list.text[first.offset..second.end()], &list.text[first.end()..second.offset]);
    if between != "," && second.text.len() != 3 {
        return Ok(());
    }
    let cause = message!(
        "“{both}” may be one number with a thousands separator or a decimal comma, or two numbers. Put one whole number on each line.",
        both = excerpt(both)
    );
    Err(list.fault(singles, cause))
}

fn check_length(declared: Option<&List>, list: &List) -> Result<(), InputError> {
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
