//! What is said of one step.

use std::ops::Range;

use super::run::Run;
use super::touches::{Touch, Touches};
use super::variables::{Cell, CellMark, Contents, Variable};
use crate::judge::{NoteRole, Reach, Shape};
use crate::words::{Message, all_of, code, message, sentences};

const MOST_CHANGES: usize = 3;
const LONGEST_VALUE: usize = 24;

pub fn sentence(run: &Run, source: &str, step: usize, touches: &Touches, variables: &[Variable]) -> Message {
    let this = &run.steps[step];
    let line = this.line;
    if let Some(call) = run.label(step) {
        return message!("{call} is called.", call = code(call));
    }
    let changes = Vec::from_iter(variables.iter().flat_map(|variable| changes(run, step, variable)).take(MOST_CHANGES));
    let outside = touches.outside.map(|(table, index)| {
        message!("{table} has no item at {index}.", table = code(table), index = code(&index.to_string()))
    });
    let working = working(run, source, step);
    let ends_a_loop = || {
        let next = run.step_after(step).map(|next| run.steps[next].line);
        run.sites
            .loops
            .iter()
            .any(|each| each.lines.start == line && next.is_some_and(|next| !each.lines.contains(&next)))
    };
    // The head of a `for` moves its variable on before it tests it.
    let is_a_for = || source.lines().nth(line - 1).is_some_and(|text| text.trim_start().starts_with("for"));
    if !changes.is_empty() && run.outcome(step).is_some_and(|_| run.opens_its_line(step)) && is_a_for() {
        let moved = message!("On line {line}: {changes}.", line, changes = all_of(changes));
        return sentences(&[moved, working.unwrap_or_default(), outside.unwrap_or_default()]);
    }
    let changed =
        (!changes.is_empty()).then(|| message!("After line {line}: {changes}.", line, changes = all_of(changes)));
    let outcome = match this.returned {
        Some(value) => message!("Line {line} returns {value}.", line, value = code(&run.values.text(value))),
        None if this.returns => run.label(run.call_start(step)).map_or(Message::Nothing, |call| {
            message!("{call} ends on line {line}, and returns no value.", call = code(call), line)
        }),
        None if changed.is_some() || run.outcome(step).is_some() => Message::Nothing,
        None if this.is_back => {
            sentences(&[message!("Back on line {line}.", line), brought_back(run, step).unwrap_or_default()])
        }
        None if ends_a_loop() && run.opens_its_line(step) => message!("The loop on line {line} is over.", line),
        None if run.step_after(step) == Some(step + 1) => match unrecorded_write(run, step, touches)
            .as_deref()
            .map(code)
        {
            Some(cell) => message!("Line {line} writes {cell}, which is beyond the part that is recorded.", line, cell),
            None => message!("Line {line} runs, and nothing that is shown changes.", line),
        },
        None => message!("Line {line} runs.", line),
    };
    sentences(&[working.unwrap_or_default(), outside.unwrap_or_default(), changed.unwrap_or_default(), outcome])
}

/// What the call that ended just before `step` returned.
fn brought_back(run: &Run, step: usize) -> Option<Message> {
    let call = &run.calls[run.call_of(step.checked_sub(1)?)?];
    let value = call.result.as_ref().filter(|_| call.end == step)?;
    Some(message!("{call} has returned {value}.", call = code(&call.label), value = code(value)))
}

fn unrecorded_write(run: &Run, step: usize, touches: &Touches) -> Option<String> {
    touches.all.iter().filter(|touch| touch.writes).find_map(|touch @ Touch { name, keys, .. }| {
        let (_, rows) = keys.split_last()?;
        let is_unrecorded = run.values[run.at(step, name, rows)?].has_indices() && run.at(step, name, keys).is_none();
        let is_indexed = run.values[run.at(step, name, &[])?].has_indices();
        (is_unrecorded && is_indexed).then(|| touch.cell())
    })
}

/// Each cell or the one row that was written, or else the whole variable.
fn changes(run: &Run, step: usize, Variable { name, is_changed, contents }: &Variable) -> Vec<Message> {
    let is_written = |cell: &&Cell| cell.mark == Some(CellMark::Written);
    let written_in = |row: &Vec<Cell>| match row.iter().filter(is_written).count() {
        count @ 2.. if count == row.len() => {
            let whole = run.at(step, name, &row[0].keys[..1]);
            Vec::from_iter(whole.map(|whole| format!("{name}[{}] = {}", row[0].keys[0], run.values.text(whole))))
        }
        _ => {
            let written = row.iter().filter(is_written);
            written.map(|cell| format!("{name}[{}][{}] = {}", cell.keys[0], cell.heading, cell.text)).collect()
        }
    };
    let parts: Vec<String> = match contents {
        Contents::Plain(_) => Vec::new(),
        Contents::Items(cells, _) => {
            let keyed = cells.iter().filter(is_written).filter(|cell| !cell.heading.is_empty());
            keyed.map(|cell| format!("{name}[{}] = {}", cell.heading, cell.text)).collect()
        }
        Contents::Grid(rows, _) => rows.iter().flat_map(written_in).collect(),
    };
    let whole = run.steps[step].held(name).filter(|_| *is_changed);
    match parts.len() {
        1 | 2 => parts.iter().map(|part| code(part)).collect(),
        _ => Vec::from_iter(whole.map(|value| code(&format!("{name} = {}", run.values.text(value))))),
    }
}

/// The test or the value that the step has worked out: with its indices filled in, and then with its values.
pub fn worked_out(run: &Run, source: &str, step: usize) -> Option<[String; 2]> {
    let outcome = run.outcome(step);
    let is_interrupted = run.steps.get(step + 1).is_some_and(|next| next.call.is_some());
    let notes = Vec::from_iter(run.turn(step).into_iter().flat_map(|part| run.steps[part].notes.iter().copied()));
    let phrase = match outcome {
        Some((test, _)) => run.sites.notes.get(test)?.span.clone(),
        None if is_interrupted => return None,
        None => notes.iter().rev().find_map(|&(note, _)| run.sites.notes.get(note)?.phrase.clone())?,
    };
    let [asked, found] = [false, true].map(|has_values| filled(run, source, &phrase, &notes, has_values));
    Some([asked?, found?])
}

fn working(run: &Run, source: &str, step: usize) -> Option<Message> {
    let (outcome, [asked, found]) = (run.outcome(step), worked_out(run, source, step)?);
    let is_plain = outcome.is_some() && ["true", "false"].iter().any(|truth| found.eq_ignore_ascii_case(truth));
    let (is_same, asked, found) = (asked == found || is_plain, code(&asked), code(&found));
    match outcome {
        Some((_, true)) if is_same => Some(message!("{test} is true.", test = asked)),
        Some((_, false)) if is_same => Some(message!("{test} is false.", test = asked)),
        Some((_, true)) => Some(message!("{test} is {values}, which is true.", test = asked, values = found)),
        Some((_, false)) => Some(message!("{test} is {values}, which is false.", test = asked, values = found)),
        None if is_same => None,
        None => Some(message!("{expression} is {values}.", expression = asked, values = found)),
    }
}

/// The source of `phrase`, with the value of each key in its place, and of each operand too if it `has_values`.
fn filled(
    run: &Run,
    source: &str,
    phrase: &Range<usize>,
    notes: &[(usize, usize)],
    has_values: bool,
) -> Option<String> {
    let fill = |&(note, value): &(usize, usize)| {
        let noted = run.sites.notes.get(note)?;
        let is_an_index = noted.role == NoteRole::Key
            && run.access_ending_in(note).is_none_or(|access| access.reach != Reach::Member);
        let is_wanted = is_an_index || has_values && noted.role != NoteRole::Test;
        // What is worked out many times in one line has no one value.
        let is_settled = notes.iter().all(|&(other, its_value)| other != note || its_value == value);
        let text = run.values.text(value);
        let is_short =
            text.len() <= LONGEST_VALUE || run.values[value].shape == Shape::Plain && !run.values[value].is_string();
        (is_wanted && is_settled && is_short).then(|| (noted.span.clone(), text))
    };
    let mut fillings = Vec::from_iter(notes.iter().filter_map(fill));
    fillings.sort_by_key(|(span, _)| (span.start, usize::MAX - span.end));
    let (mut text, mut done) = (String::new(), phrase.start);
    for (span, value) in fillings {
        if span.start >= done && span.end <= phrase.end {
            text.extend([source.get(done..span.start)?, &value]);
            done = span.end;
        }
    }
    text.push_str(source.get(done..phrase.end)?);
    Some(Vec::from_iter(text.split_whitespace()).join(" "))
}
