//! A recording, with which call each step belongs to, and so what each step changed.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::{Deref, Range};
use std::rc::Rc;

use crate::judge::{Access, Calls, Recording, Shape, Sites};
use crate::trace::{Call, CallLog};

pub struct Run {
    recording: Rc<Recording>,
    /// In the order in which they began.
    pub calls: Vec<Call>,
    /// By step: the one before it in the same call, and the one at which that call began.
    before: Vec<Option<usize>>,
    began: Vec<usize>,
    /// The index of the access that each note completes.
    accesses: BTreeMap<usize, usize>,
}

impl Deref for Run {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl Run {
    pub fn new(recording: Rc<Recording>) -> Self {
        let (mut log, mut before, mut began) = (CallLog::default(), Vec::new(), Vec::new());
        // The latest step at each depth.
        let mut latest: Vec<Option<usize>> = Vec::new();
        let (calls, mut returned) = (Calls::of(&recording), None);
        for (index, step) in recording.steps.iter().enumerate() {
            while log.depth() > step.depth - usize::from(step.call.is_some()) {
                log.leave(index, returned.take());
            }
            if let Some(label) = calls.label(index) {
                log.enter(index, label, calls.state(index), [0, 0]);
            }
            returned = step.returned.map(|value| recording.values.text(value));
            latest.resize(step.depth + 1, None);
            let earlier = latest[step.depth].replace(index).filter(|_| step.call.is_none());
            before.push(earlier);
            began.push(earlier.map_or(index, |earlier| began[earlier]));
        }
        let Sites { accesses, notes, .. } = &recording.sites;
        let accesses =
            accesses.iter().zip(0..).filter_map(|(access, index)| Some((access.last_note(notes)?, index))).collect();
        Self { calls: log.calls, recording, before, began, accesses }
    }

    /// The index of the call that begins at `step`.
    fn call_at(&self, step: usize) -> Option<usize> {
        self.calls.binary_search_by_key(&step, |call| call.first_step).ok()
    }

    /// The index of the call that `step` belongs to.
    pub fn call_of(&self, step: usize) -> Option<usize> {
        self.call_at(self.call_start(step))
    }

    pub fn label(&self, step: usize) -> Option<&str> {
        Some(&self.calls[self.call_at(step)?].label)
    }

    pub fn access_ending_in(&self, note: usize) -> Option<&Access> {
        self.sites.accesses.get(*self.accesses.get(&note)?)
    }

    pub fn step_before(&self, step: usize) -> Option<usize> {
        self.before[step]
    }

    pub fn step_after(&self, step: usize) -> Option<usize> {
        let next = (step + 1..self.steps.len()).find(|&later| self.steps[later].depth <= self.steps[step].depth)?;
        (self.before[next] == Some(step)).then_some(next)
    }

    /// Whether no statement comes before this step's on its line.
    pub fn opens_its_line(&self, step: usize) -> bool {
        let this = &self.steps[step];
        self.steps
            .iter()
            .all(|other| other.line != this.line || other.start >= this.start || other.call.is_some() || other.is_back)
    }

    /// Its lines.
    pub fn loop_headed_by(&self, step: usize) -> Option<&Range<usize>> {
        let mut loops = self.sites.loops.iter().map(|each| &each.lines);
        loops.find(|lines| lines.start == self.steps[step].line).filter(|_| self.opens_its_line(step))
    }

    /// Every language words that fault so.
    pub fn ends_out_of_bounds(&self, step: usize) -> bool {
        let is_last = step + 1 == self.steps.len() && !self.is_cut;
        is_last && self.result.fault.as_ref().is_some_and(|fault| fault.message.contains("out of"))
    }

    pub fn call_start(&self, step: usize) -> usize {
        self.began[step]
    }

    /// A line that makes calls takes a step before the first and one after each. These are those up to `step`.
    pub fn turn(&self, step: usize) -> Vec<usize> {
        const MOST: usize = 20;
        let parts = successors(Some(step), |&at| {
            // The step before may be a callback's, on a line of its own.
            self.before[at].filter(|&before| self.steps[at].is_back && self.steps[before].line == self.steps[at].line)
        });
        let mut turn = Vec::from_iter(parts.take(MOST));
        turn.reverse();
        turn
    }

    /// What is at `keys` in a variable.
    pub fn at(&self, step: usize, name: &str, keys: &[usize]) -> Option<usize> {
        self.values.at(self.steps[step].held(name)?, keys)
    }

    /// The variable that the source calls `table`. A field may be listed under its object, its class or neither.
    pub fn variable(&self, step: usize, table: &str) -> Option<(&str, usize)> {
        let field = |name: &str| name.rsplit(['.', '>']).next().map(str::to_owned);
        let mut variables = self.steps[step].variables.iter().map(|(name, value)| (name.as_str(), *value));
        variables
            .clone()
            .find(|&(name, _)| name == table)
            .or_else(|| variables.find(|(name, _)| field(name) == field(table)))
    }

    /// Whether the step's line gives `name` a whole new value, as a loop does with each row in turn.
    fn assigns(&self, step: usize, name: &str) -> bool {
        let line = self.steps[step].line;
        let mut assigned = self.sites.assignments.range((line, String::new())..(line + 1, String::new()));
        assigned.any(|(_, target)| self.variable(step, target).is_some_and(|(other, _)| other == name))
    }

    /// Whether a call's `name` is the one that its caller has, and not a variable of its own.
    fn is_shared(&self, call: usize, name: &str) -> bool {
        let (own, callers) =
            (self.steps[call].held(name), call.checked_sub(1).and_then(|at| self.steps[at].held(name)));
        let is_parameter = self.steps[call].parameters.iter().any(|parameter| parameter == name);
        own.is_some_and(|own| callers == Some(own) && !(is_parameter && self.values[own].shape == Shape::Plain))
    }

    /// The step before `step` that has the same variable, which may be in another call.
    pub fn previous(&self, step: usize, name: &str) -> Option<usize> {
        let last = step.checked_sub(1)?;
        let call = match &self.steps[step] {
            this if this.call.is_some() => step,
            this if this.is_back && self.steps[last].depth > this.depth => self.began[last],
            _ => return self.before[step],
        };
        if self.is_shared(call, name) { Some(last) } else { self.before[step] }
    }

    /// Whether the step's own line changed what is at `keys`, as opposed to a call that it made.
    pub fn changes(&self, step: usize, name: &str, keys: &[usize]) -> bool {
        let differs = |earlier: usize| self.at(earlier, name, keys) != self.at(step, name, keys);
        self.before[step].is_some_and(differs) && self.previous(step, name).is_some_and(differs)
    }

    /// Whether the step's own line changed the items of what `name` already held.
    pub fn changes_in_place(&self, step: usize, name: &str) -> bool {
        let is_there = |at: usize| self.steps[at].held(name).is_some();
        is_there(step)
            && self.previous(step, name).is_some_and(is_there)
            && self.changes(step, name, &[])
            && !self.assigns(step, name)
    }

    /// Whether some function calls itself, perhaps through a few others.
    pub fn recurses(&self) -> bool {
        (0..self.calls.len()).any(|call| self.is_recursive(call))
    }

    pub fn is_recursive(&self, call: usize) -> bool {
        let function = |call: usize| &self.steps[self.calls[call].first_step].call;
        let mut callers = successors(self.calls[call].caller, |&caller| self.calls[caller].caller).take(4);
        callers.any(|caller| function(caller) == function(call))
    }
}
