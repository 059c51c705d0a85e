//! The items that a step read and wrote.

use std::collections::BTreeMap;
use std::iter::successors;

use super::run::Run;
use crate::judge::{Access, Held, Reach};

const LONGEST_SLICE: usize = 200;

/// A use of one item. It may not be there.
#[derive(Clone)]
pub struct Touch<'a> {
    pub name: &'a str,
    pub keys: Vec<usize>,
    pub writes: bool,
    /// `None` for a turn of a loop through the variable.
    pub access: Option<&'a Access>,
}

impl Touch<'_> {
    /// For a table with indices, as the source would write it.
    pub fn cell(&self) -> String {
        self.keys.iter().fold(self.name.to_owned(), |cell, key| format!("{cell}[{key}]"))
    }
}

#[derive(Default)]
pub struct Touches<'a> {
    pub all: Vec<Touch<'a>>,
    /// A list that was read outside its ends, or could not be written there, and the index.
    pub outside: Option<(&'a str, i64)>,
}

impl<'a> Touches<'a> {
    pub fn of(run: &'a Run, step: usize) -> Self {
        let mut touches = Self { all: Vec::from_iter(turn_of_a_loop(run, step)), outside: None };
        // A key may be noted before a call whose answer is what gets written.
        let is_done = run.steps.get(step + 1).map_or(run.result.fault.is_none(), |next| next.call.is_none());
        let mut latest = BTreeMap::new();
        for part in run.turn(step) {
            for &(note, value) in &run.steps[part].notes {
                latest.insert(note, value);
                let is_due = |access: &&Access| {
                    if access.writes { is_done || run.ends_out_of_bounds(step) } else { part == step }
                };
                if let Some(access) = run.access_ending_in(note).filter(is_due) {
                    touches.add(run, step, access, &latest);
                }
            }
        }
        touches.all.retain(|touch| is_done || !touch.writes);
        touches
    }

    fn add(&mut self, run: &'a Run, step: usize, access: &'a Access, noted: &BTreeMap<usize, usize>) -> Option<()> {
        let (name, mut value) = run.variable(step, &access.table)?;
        let written = |note: &usize| run.values[*noted.get(note)?].text.parse::<i64>().ok();
        let index = |note: &usize, held: &Held| {
            let index = written(note)?;
            Some(if index < 0 && access.counts_from_end { index + held.length() as i64 } else { index })
        };
        let mut keys = Vec::new();
        for (level, note) in access.keys.iter().enumerate() {
            let (held, is_last) = (&run.values[value], level + 1 == access.keys.len());
            let key = if held.is_string() {
                let index = run.values[*noted.get(note)?].text.parse().ok();
                index.filter(|_| is_last && access.reach == Reach::Item)?
            } else if held.has_indices() {
                // Its items have moved since they were read.
                let earlier = run.previous(step, name).and_then(|before| run.at(before, name, &keys));
                let has_shrunk = earlier.is_some_and(|earlier| run.values[earlier].length() > held.length());
                let index = index(note, held).filter(|_| !(has_shrunk || is_last && access.reach == Reach::Member))?;
                if !(0..held.length() as i64).contains(&index) {
                    let is_wrong = !access.writes || run.ends_out_of_bounds(step);
                    self.outside = self.outside.or(is_wrong.then_some((&access.table, written(note)?)));
                    return None;
                }
                index as usize
            } else {
                *noted.get(note)?
            };
            keys.push(key);
            if !is_last || matches!(access.reach, Reach::Slice(..)) {
                value = held.item(key)?;
            }
        }
        let touch = Touch { name, keys, writes: access.writes, access: Some(access) };
        let Reach::Slice(from, to) = access.reach else {
            self.all.push(touch);
            return Some(());
        };
        let held = Some(&run.values[value]).filter(|held| held.has_indices())?;
        let bound = |note: Option<usize>, usual: usize| {
            note.map_or(Some(usual), |note| Some(index(&note, held)?.clamp(0, held.length() as i64) as usize))
        };
        let items = (bound(from, 0)?..bound(to, held.length())?).take(LONGEST_SLICE);
        self.all.extend(items.map(|index| Touch { keys: [&touch.keys[..], &[index]].concat(), ..touch.clone() }));
        Some(())
    }

    /// Whether the item at `keys` was written, or else read.
    pub fn has(&self, name: &str, keys: &[usize], writes: bool) -> bool {
        let is_on_the_way = |touch: &Touch| touch.keys.starts_with(keys) || !writes && keys.starts_with(&touch.keys);
        self.all.iter().any(|touch| touch.name == name && touch.writes == writes && is_on_the_way(touch))
    }
}

/// The item that a loop through a list has just taken.
fn turn_of_a_loop(run: &Run, step: usize) -> Option<Touch<'_>> {
    let this = &run.steps[step];
    let each = run.sites.loops.iter().find(|each| each.lines.start == this.line).filter(|_| !this.is_back)?;
    let (table, item) = each.walks.as_ref()?;
    let earlier = successors(run.step_before(step), |&at| run.step_before(at)).map(|at| &run.steps[at]);
    let within = earlier.take_while(|step| each.lines.contains(&step.line) && step.call.is_none());
    let turns = within.filter(|step| (step.line, step.start) == (this.line, this.start) && !step.is_back).count();
    let (name, list) = run.variable(step, table)?;
    // The count is only believed where the values bear it out.
    let is_held = |keys: &[usize]| this.held(item).is_some_and(|held| run.values.at(list, keys) == Some(held));
    let is_borne_out = run.values[list].has_indices() && (is_held(&[turns]) || is_held(&[turns, 0]));
    (is_borne_out && run.opens_its_line(step)).then(|| Touch { name, keys: vec![turns], writes: false, access: None })
}
