//! What a step points out on the board. That shows the input as it was given, so a list that has been changed is not on it.

use std::collections::{BTreeMap, BTreeSet};

use super::run::Run;
use super::touches::Touches;
use crate::judge::{Held, Pointer, Shape, Sites};
use crate::problem::{Args, Value};
use crate::words::{Message, code, message};

/// An item is known by the index of its argument, and its own.
#[derive(Clone, Default, PartialEq)]
pub struct ItemMarks {
    pub read: Vec<(usize, usize)>,
    /// The names of the variables that point at each.
    pub pointers: BTreeMap<(usize, usize), BTreeSet<String>>,
}

/// How the run's variables stand for the input.
pub struct Input {
    /// For each list or string among the arguments: its index and length, the entry's name for it, and its value.
    arguments: Vec<(usize, usize, String, usize)>,
    /// The lengths of a table that has an entry for each number up to one of the other arguments.
    other_lengths: Vec<usize>,
    /// The variables that hold more than one value in the run.
    varying: BTreeSet<String>,
    /// Where the first list holds positions: the index of each, by its text.
    positions: BTreeMap<String, usize>,
    /// Each recursive function's first parameter, if that is always one of those positions.
    walkers: BTreeMap<String, String>,
}

impl Input {
    pub fn new(run: &Run, args: &Args, lists_positions: bool) -> Self {
        let fits = |held: &Held, arg: &Value| match arg {
            Value::Text(_) => held.is_string(),
            _ => held.has_indices() && Some(held.length()) == arg.length(),
        };
        let mut given = run.steps[0].given();
        let argument = |(index, arg): (usize, &Value)| {
            let length = arg.length()?;
            let (name, value) = given.find(|&(_, value)| fits(&run.values[value], arg))?;
            Some((index, length, name.to_owned(), value))
        };
        let arguments = args.0.iter().enumerate().filter_map(argument).collect();
        let (mut first_values, mut varying) = (BTreeMap::new(), BTreeSet::new());
        for (name, value) in run.steps.iter().flat_map(|step| &step.variables) {
            if *first_values.entry(name).or_insert(value) != value && !varying.contains(name) {
                varying.insert(name.clone());
            }
        }
        let listed = args.0.first().filter(|_| lists_positions).map_or(&[][..], Value::items);
        let positions = BTreeMap::from_iter(listed.iter().map(Value::to_string).zip(0..));
        let numbers = args.0.iter().filter_map(|arg| usize::try_from(arg.integer()?).ok()?.checked_add(1));
        Self { arguments, other_lengths: numbers.collect(), varying, walkers: walkers(run, &positions), positions }
    }

    /// The argument that a variable holds, with its length. A table may start as a copy of one, and is not that.
    fn argument(&self, sites: &Sites, name: &str, value: usize) -> Option<(usize, usize)> {
        let is_written = || sites.accesses.iter().any(|access| access.writes && access.table == name);
        let is_alias = || !self.varying.contains(name) && !is_written();
        let equal = || self.arguments.iter().filter(|(.., given)| *given == value);
        let found = equal().find(|(_, _, own, _)| own == name).or_else(|| equal().next().filter(|_| is_alias()));
        found.map(|&(index, length, ..)| (index, length))
    }

    /// The first step that changes an argument's items, which the board does not follow, and what is said of it.
    pub fn first_change(&self, run: &Run) -> Option<(usize, Message)> {
        (1..run.steps.len()).find_map(|step| {
            let is_changed = |(.., name, given): &&(usize, usize, String, usize)| {
                let was_as_given = |before: usize| run.steps[before].held(name) == Some(*given);
                run.step_before(step).is_some_and(was_as_given) && run.changes_in_place(step, name)
            };
            let (.., name, _) = self.arguments.iter().find(is_changed)?;
            Some((step, message!("The board still shows {name} as it was given.", name = code(name))))
        })
    }

    pub fn marks(&self, run: &Run, step: usize, touches: &Touches) -> ItemMarks {
        let this = &run.steps[step];
        let mut marks = ItemMarks::default();
        for touch in touches.all.iter().filter(|touch| !touch.writes) {
            let (Some(value), Some(&key)) = (this.held(touch.name), touch.keys.first()) else { continue };
            marks.read.extend(match self.argument(&run.sites, touch.name, value) {
                Some((argument, length)) => (key < length).then_some((argument, key)),
                None if self.is_keyed_by_position(run, &run.values[value]) => {
                    self.positions.get(&run.values[key].text).map(|&index| (0, index))
                }
                None => None,
            });
        }
        let mut point = |item, name: &str| marks.pointers.entry(item).or_default().insert(name.to_owned());
        for pointer in run.sites.pointers.iter().filter(|pointer| self.is_shown(pointer, &run.sites)) {
            let Some((name, value)) = run.variable(step, &pointer.table) else { continue };
            // A table of its own with an entry for each item is as good as the input.
            let is_table =
                self.arguments.iter().all(|(_, _, own, _)| own != name) && run.values[value].shape == Shape::List;
            let is_as_long = |length| length == run.values[value].length() && !self.other_lengths.contains(&length);
            let beside = self.arguments.first().filter(|&&(_, length, ..)| is_table && is_as_long(length));
            let argument =
                self.argument(&run.sites, name, value).or(beside.map(|&(index, length, ..)| (index, length)));
            let index = this.held(&pointer.name).and_then(|index| run.values[index].text.parse::<i32>().ok());
            let index = index.and_then(|index| usize::try_from(index.checked_add(pointer.offset)?).ok());
            if let Some(((argument, _), index)) = argument.zip(index).filter(|((_, length), index)| index < length) {
                let offset = if pointer.offset == 0 { String::new() } else { format!("{:+}", pointer.offset) };
                let key = [&*pointer.name, &offset].concat();
                // Under a position, a bare index would seem to be that position.
                let is_a_position = argument == 0 && !self.positions.is_empty();
                point((argument, index), &if is_a_position { format!("{}[{key}]", self.arguments[0].2) } else { key });
            }
        }
        let walker = run.steps[run.call_start(step)].call.as_ref().and_then(|function| self.walkers.get(function));
        let at = walker.and_then(|name| Some((name, self.positions.get(&run.values[this.held(name)?].text)?)));
        if let Some((name, &index)) = at {
            point((0, index), name);
        }
        marks
    }

    /// `i - 1` is shown only where `i` itself is no index of that table.
    fn is_shown(&self, pointer: &Pointer, sites: &Sites) -> bool {
        let is_plain =
            |other: &Pointer| other.offset == 0 && other.name == pointer.name && other.table == pointer.table;
        let is_wanted = pointer.offset == 0 || !sites.pointers.iter().any(is_plain);
        pointer.is_exact || is_wanted && self.varying.contains(&pointer.name)
    }

    fn is_keyed_by_position(&self, run: &Run, held: &Held) -> bool {
        let mut keys = held.entries().into_iter().map(|(key, _)| &run.values[key].text);
        matches!(held.shape, Shape::Set | Shape::Map)
            && held.length() == self.positions.len()
            && keys.all(|key| self.positions.contains_key(key))
    }
}

fn walkers(run: &Run, positions: &BTreeMap<String, usize>) -> BTreeMap<String, String> {
    let first_number =
        |step: usize| run.steps[step].given().find(|&(_, value)| run.values[value].shape == Shape::Plain);
    let is_an_index = |name: &str| {
        let mut pointers = run.sites.pointers.iter().filter(|pointer| pointer.name == name);
        pointers.any(|pointer| {
            (0..run.steps.len())
                .find_map(|step| run.variable(step, &pointer.table))
                .is_some_and(|(_, table)| run.values[table].has_indices())
        })
    };
    let mut walkers = BTreeMap::new();
    for step in (0..run.calls.len()).filter(|&call| run.is_recursive(call)).map(|call| run.calls[call].first_step) {
        walkers.extend(run.steps[step].call.clone().zip(first_number(step).map(|(name, _)| name.to_owned())));
    }
    walkers.retain(|function, name| {
        let calls = run.steps.iter().filter(|step| step.call.as_ref() == Some(function));
        // A search may try a place that is not listed, and come straight back.
        calls.filter_map(|step| step.held(name)).any(|value| positions.contains_key(&run.values[value].text))
            && !is_an_index(name)
    });
    walkers
}
