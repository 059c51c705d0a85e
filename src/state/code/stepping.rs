//! A recording of the person's code, shown a step at a time on the board.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::strips::Row;
use super::submission::Submission;
use crate::judge::{Held, Limit, Recording};
use crate::model::{Frame, Mark, Marks, Role, Sheet};
use crate::problem::{Args, Value};
use crate::puzzles::Puzzle;
use crate::state::shared::call_tree::CallTree;
use crate::trace::{Call, CallLog};
use crate::words::{Message, all_of, clipped, grouped, message, sentences, verbatim};

/// More would leave the board no room.
const MOST_LISTS_SHOWN: usize = 2;
const MOST_CALLS_SHOWN: usize = 8;

pub struct Stepping {
    pub tree: Option<CallTree>,
    /// Without one, the board shows the arguments themselves.
    puzzle: Option<Puzzle>,
    parameters: Vec<String>,
    places: usize,
    lists_positions: bool,
    recording: Rc<Recording>,
    calls: Vec<Call>,
    /// The names of the lists that lie under the board. They keep their rows throughout.
    lists: Vec<String>,
    has_pointers: bool,
    /// What is said before the first step.
    opening: Message,
    /// What is said after the last step.
    ending: Message,
}

/// One step.
pub struct StepView {
    pub step: usize,
    pub line: usize,
    pub frame: Rc<Frame>,
    pub strips: Option<Rc<dyn Sheet>>,
    pub items: ItemMarks,
    /// Each name and its value, and whether this step changed it.
    pub variables: Vec<(String, String, bool)>,
    /// The innermost calls, from the inside out, and how many more there are.
    pub stack: (Vec<String>, usize),
    pub printed: String,
}

/// What a step points out among the arguments. An item is known by the index of its argument, and its own.
#[derive(Clone, Default, PartialEq)]
pub struct ItemMarks {
    pub read: Vec<(usize, usize)>,
    /// The names of the variables that index each.
    pub pointers: BTreeMap<(usize, usize), BTreeSet<String>>,
}

impl Stepping {
    pub fn new(
        submission: &Submission,
        puzzle: Option<Puzzle>,
        earlier: Option<Args>,
        args: &Args,
        recording: Rc<Recording>,
        right: &[Value],
    ) -> Self {
        let calls = calls(&recording);
        let mut lists: Vec<String> = Vec::new();
        for (name, held) in (0..recording.steps.len()).flat_map(|step| recording.variables(step)) {
            if held.cells.is_some() && lists.len() < MOST_LISTS_SHOWN && !lists.iter().any(|known| known == name) {
                lists.push(name.to_owned());
            }
        }
        let mut stepping = Self {
            tree: CallTree::new(&calls).filter(|_| recurses(&calls)),
            opening: earlier.map_or(Message::Nothing, |earlier| {
                let input = verbatim(submission.problem.written(&earlier, |value| clipped(&value, 40)));
                message!("It has just run on {input}, and still holds what that left.", input)
            }),
            ending: ending(submission, args, &recording, right),
            lists_positions: submission.problem.lists_positions(),
            has_pointers: false,
            puzzle,
            parameters: submission.problem.parameters.iter().map(|parameter| parameter.name.clone()).collect(),
            places: submission.problem.places(args),
            recording,
            calls,
            lists,
        };
        stepping.has_pointers = (0..=stepping.last_step()).any(|step| !stepping.pointers(step).is_empty());
        stepping
    }

    /// It must have a step.
    pub fn last_step(&self) -> usize {
        self.recording.steps.len() - 1
    }

    pub fn is_cut(&self) -> bool {
        self.recording.is_cut
    }

    pub fn step_view(&self, step: usize) -> StepView {
        let recording = &self.recording;
        let before = self.step_before(step);
        let is_changed = |name: &str, held: &Held| {
            before.is_some_and(|before| recording.held(before, name).is_none_or(|earlier| !std::ptr::eq(earlier, held)))
        };
        let variables =
            recording.variables(step).map(|(name, held)| (name.to_owned(), held.text.clone(), is_changed(name, held)));
        let variables: Vec<_> = variables.collect();
        let under_way = self.calls.iter().rev().filter(|call| (call.first_step..call.end).contains(&step));
        let stack: Vec<String> = under_way.take(MOST_CALLS_SHOWN).map(|call| call.label.clone()).collect();
        let further = recording.steps[step].depth - stack.len();
        StepView {
            step,
            line: recording.steps[step].line,
            frame: self.frame(step, &variables).into(),
            strips: self.strips(step, before).map(|row| Rc::new(row) as Rc<dyn Sheet>),
            items: self.item_marks(step),
            variables,
            stack: (stack, further),
            printed: recording.steps[..=step].iter().map(|step| step.printed.as_str()).collect(),
        }
    }

    /// The one before it in the same call.
    fn step_before(&self, step: usize) -> Option<usize> {
        let steps = &self.recording.steps;
        steps[..step]
            .iter()
            .rposition(|earlier| earlier.depth <= steps[step].depth)
            .filter(|_| steps[step].call.is_none())
    }

    /// The cell of the board that an index of the input stands for.
    fn cell(&self, index: usize) -> Option<usize> {
        let positions = self.puzzle.as_ref().filter(|_| self.lists_positions);
        (index < self.places).then(|| positions.map_or(index, |puzzle| puzzle.cell_of(index)))
    }

    fn item_marks(&self, step: usize) -> ItemMarks {
        let recording = &self.recording;
        let mut marks = ItemMarks { read: recording.steps[step].reads.clone(), ..ItemMarks::default() };
        for (list, name) in &recording.indexers {
            // A string is not followed through the run, so it is known by its name.
            let named = || self.parameters.iter().position(|parameter| parameter == list);
            let argument = recording.held(step, list).and_then(|held| held.row.or_else(named));
            if let Some(item) = argument.zip(recording.held(step, name).and_then(|held| held.text.parse().ok())) {
                marks.pointers.entry(item).or_default().insert(name.clone());
            }
        }
        marks
    }

    /// Each variable that indexes the puzzle or a list as long, with its value.
    fn indices(&self, step: usize) -> impl Iterator<Item = (&str, usize)> {
        let recording = &self.recording;
        recording.variables(step).filter(|_| self.puzzle.is_some()).filter_map(move |(name, held)| {
            let lists = recording.indexers.iter().filter(|(_, index)| index == name);
            let mut lists = lists.filter_map(|(list, _)| recording.held(step, list));
            lists.any(|list| list.row.is_some() || list.cells.is_some()).then_some((name, held.text.parse().ok()?))
        })
    }

    /// The names at each cell.
    fn pointers(&self, step: usize) -> BTreeMap<usize, Vec<&str>> {
        let mut pointers: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for (name, cell) in self.indices(step).filter_map(|(name, index)| Some((name, self.cell(index)?))) {
            pointers.entry(cell).or_default().push(name);
        }
        pointers
    }

    fn strips(&self, step: usize, before: Option<usize>) -> Option<Row> {
        let items = |step: usize, name: &str| self.recording.held(step, name)?.cells.as_ref();
        let mut top = None;
        for name in self.lists.iter().rev() {
            let now = items(step, name).map_or(&[][..], Vec::as_slice);
            let earlier = before.and_then(|before| items(before, name));
            let changed = earlier.and_then(|earlier| now.iter().zip(earlier).position(|(now, earlier)| now != earlier));
            let entries = now.iter().enumerate().map_while(|(index, item)| Some((self.cell(index)?, item.clone())));
            let (changed, next) = (changed.and_then(|index| self.cell(index)), top.map(Box::new));
            top = Some(Row { title: verbatim(name), entries: entries.collect(), changed, points: false, next });
        }
        if !self.has_pointers {
            return top;
        }
        let label = |names: Vec<&str>| {
            let lines = names.chunks(names.len().div_ceil(2)).map(|line| clipped(&line.join(","), 7));
            lines.collect::<Vec<_>>().join("\n")
        };
        let entries = self.pointers(step).into_iter().map(|(cell, names)| (cell, label(names))).collect();
        Some(Row { title: message!("Pointers"), entries, changed: None, points: true, next: top.map(Box::new) })
    }

    fn frame(&self, step: usize, variables: &[(String, String, bool)]) -> Frame {
        // A frog would seem to show where the code is, which only its pointers do.
        let mut marks = Marks::default();
        let mut read: Vec<usize> =
            self.recording.steps[step].reads.iter().filter_map(|&(_, index)| self.cell(index)).collect();
        marks.focus = read.last().or(self.pointers(step).keys().next()).copied();
        read.sort_unstable();
        read.dedup();
        marks.each_cell(&read, Role::Current);
        marks.meaning(Mark::Cell(Role::Current), message!("read by this line"));
        let ending = if step == self.last_step() { self.ending.clone() } else { Message::Nothing };
        let opening = if step == 0 { self.opening.clone() } else { Message::Nothing };
        let astray = self.indices(step).find(|&(_, index)| self.cell(index).is_none());
        let astray = astray.map(|(name, _)| message!("{name} points past the end.", name = verbatim(name)));
        Frame::new(sentences(&[opening, self.sentence(step, variables), astray.unwrap_or_default(), ending]), marks)
    }

    fn sentence(&self, step: usize, variables: &[(String, String, bool)]) -> Message {
        let this = &self.recording.steps[step];
        let line = this.line;
        let brief = |text: &str| verbatim(clipped(text, 40));
        let changed = variables.iter().filter(|(.., is_changed)| *is_changed);
        let changes: Vec<Message> =
            changed.take(3).map(|(name, value, _)| brief(&format!("{name} = {value}"))).collect();
        let test = this.holds.map(|holds| match holds {
            true => message!("The test on line {line} holds.", line),
            false => message!("The test on line {line} fails.", line),
        });
        let changes =
            (!changes.is_empty()).then(|| message!("After line {line}: {changes}.", line, changes = all_of(changes)));
        match (&this.call, this.returned.as_deref()) {
            (Some(call), _) => message!("{call} is called.", call = brief(call)),
            (_, Some("None" | "undefined")) => message!("The call ends on line {line}, and returns no value.", line),
            (_, Some(value)) => message!("Line {line} returns {value}.", line, value = brief(value)),
            _ if changes.is_some() || test.is_some() => {
                sentences(&[changes.unwrap_or_default(), test.unwrap_or_default()])
            }
            _ if this.is_back => message!("Back on line {line}.", line),
            _ => message!("Line {line} runs.", line),
        }
    }
}

/// In the order in which they began.
fn calls(recording: &Recording) -> Vec<Call> {
    let mut log = CallLog::default();
    let mut returned = None;
    for (index, step) in recording.steps.iter().enumerate() {
        while log.depth() > step.depth - usize::from(step.call.is_some()) {
            log.leave(index, returned.take());
        }
        if let Some(label) = &step.call {
            log.enter(index, label.clone(), [0, 0]);
        }
        returned.clone_from(&step.returned);
    }
    log.calls
}

/// Whether some function calls itself, perhaps through a few others.
fn recurses(calls: &[Call]) -> bool {
    let function = |call: usize| calls[call].label.split('(').next();
    let callers = |call: usize| std::iter::successors(calls[call].caller, |&caller| calls[caller].caller).take(4);
    (0..calls.len()).any(|call| callers(call).any(|caller| function(caller) == function(call)))
}

fn ending(submission: &Submission, args: &Args, recording: &Recording, answers: &[Value]) -> Message {
    let (problem, result) = (&submission.problem, &recording.result);
    let brief = |text: &str| verbatim(clipped(text, 80));
    let cut = message!("Only the first {most} steps are kept.", most = grouped(Recording::MOST_STEPS));
    let end = match &result.fault {
        Some(fault) if fault.limit == Some(Limit::Fuel) => message!("It was still running long after that."),
        Some(fault) => message!("It ends in {fault}", fault = brief(&fault.message)),
        None if problem.accepts(answers, &result.answer) => message!("Its answer is right."),
        None => answers.first().map_or(Message::Nothing, |right| {
            let right = brief(submission.solution.language.spelled(&right.to_string()));
            match problem.trusted() {
                // This input may break a constraint, or have several right answers.
                Some(_) => message!("The trusted solution answers {right}.", right),
                None => message!("Its answer is wrong: the right one is {right}.", right),
            }
        }),
    };
    let outside = message!("This input is outside the constraints.");
    let remarks = [recording.is_cut.then_some(cut), Some(end), (!problem.allows(args)).then_some(outside)];
    sentences(&remarks.into_iter().flatten().collect::<Vec<_>>())
}
