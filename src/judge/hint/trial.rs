//! One program that holds many changes, each behind a switch, so that it is read or compiled once for them all.
//!
//! A change's *slot* is the statement or the whole expression around it. The program chooses between the slot's
//! versions by the number that each case comes with, where 0 is the source as it was. A line that is added has a
//! switch of its own.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use super::change::Change;
use crate::judge::language::Language;
use crate::judge::pasted::indent;
use crate::judge::syntax::{Kind, Node, Syntax};

pub(super) struct Trial {
    pub source: String,
    /// For each change, the lines of its version and those of its whole slot.
    lines: Vec<[Range<usize>; 2]>,
}

/// Where its slot or its added line starts. `None` for a change that has to be tried by itself.
pub(super) fn place_in_a_trial(change: &Change, syntax: &Syntax) -> Option<usize> {
    match change.added_line() {
        // These hold whether or not their line runs.
        Some(line) if ["else", "nonlocal", "global"].iter().any(|word| line.trim_start().starts_with(word)) => None,
        Some(_) => Some(change.span.start),
        None => slot(change, syntax).filter(|_| change.is_within_a_line(syntax)).map(|slot| slot.span().start),
    }
}

fn slot<'a>(change: &Change<'a>, syntax: &Syntax) -> Option<Node<'a>> {
    let is_slot = |node: Node| matches!(node.kind(), Kind::Statement | Kind::Test | Kind::Items | Kind::Value);
    let mut outwards = [change.node].into_iter().chain(change.node.ancestors());
    let slot = outwards.find(|&node| is_slot(node)).filter(|slot| slot.nearest(&[Kind::Function]).is_some())?;
    let Range { start, end } = slot.span();
    let is_possible = match (syntax.language, slot.kind()) {
        // A block cannot share its line.
        (Language::Python, Kind::Statement) => {
            !syntax.line_before(start).trim_end().ends_with(';') && !syntax.source[end..].trim_start().starts_with(';')
        }
        // A copy would not change the original, and a lambda has no type that could be named.
        (Language::Cpp, kind) => kind != Kind::Items && slot.descendants().all(|part| part.kind() != Kind::Function),
        _ => true,
    };
    (is_possible && start <= change.span.start && change.span.end <= end && !slot.descendants().any(is_slot))
        .then_some(slot)
}

impl Trial {
    /// The changes are numbered from 1. Unless there is only one, each must have a place.
    pub fn of(changes: &[Change], syntax: &Syntax) -> Self {
        let mut trial = Self { source: String::new(), lines: vec![[0..0, 0..0]; changes.len()] };
        if let [only] = changes {
            return Self { source: only.mend(syntax).source, lines: vec![[0..usize::MAX, 0..0]] };
        }
        // Of lines that are added at one place, those of an inner block come first.
        let mut places: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, change) in changes.iter().enumerate() {
            let place = (place_in_a_trial(change, syntax).unwrap_or(0), Reverse(change.added_line().map(indent)));
            places.entry(place).or_default().push(index);
        }
        let mut done = 0;
        for ((start, _), members) in places {
            // A line cannot be added inside a slot.
            trial.source.push_str(syntax.source.get(done..start).unwrap_or_default());
            done = done.max(start);
            match slot(&changes[members[0]], syntax).filter(|_| changes[members[0]].added_line().is_none()) {
                Some(slot) => {
                    let versions =
                        members.iter().map(|&index| (index, changes[index].made_in(&syntax.source, slot.span())));
                    trial.write_slot(slot, versions.collect(), syntax);
                    done = slot.span().end;
                }
                None => {
                    members.into_iter().for_each(|index| trial.write_added_line(index, &changes[index].text, syntax))
                }
            }
        }
        trial.source.push_str(&syntax.source[done..]);
        trial
    }

    fn write_added_line(&mut self, index: usize, line: &str, syntax: &Syntax) {
        let (number, (margin, text)) = (index + 1, line.trim_end().split_at(indent(line)));
        let switched = match syntax.language {
            Language::Python => format!("{margin}if __change__ == {number}:\n{margin} {}\n", text.replace('\n', "\n ")),
            Language::Cpp => format!("if (pondhop::change() == {number}) {{ {text} }};\n"),
            _ => format!("if ($$change() === {number}) {{ {text} }}\n"),
        };
        let first = 1 + self.source.matches('\n').count();
        self.lines[index][0] = first..first + switched.matches('\n').count();
        self.source.push_str(&switched);
    }

    /// Each version starts a line, so that a mistake's line tells which it is in.
    fn write_slot(&mut self, slot: Node, versions: Vec<(usize, String)>, syntax: &Syntax) {
        let (original, before) = (slot.text(), syntax.line_before(slot.span().start));
        let margin = format!("{}{}", &before[..indent(before)], if before.trim().is_empty() { "" } else { " " });
        let [opening, closing] = match (syntax.language, slot.kind()) {
            (Language::Python, Kind::Statement) => {
                [format!("\n{margin}if False: pass"), format!("{margin}else: {original}")]
            }
            (_, Kind::Statement) => ["{".to_owned(), format!("{{ {original} }} }}")],
            (Language::Cpp, Kind::Test) => ["[&]() -> bool {".to_owned(), format!("return bool({original}); }}()")],
            (Language::Cpp, _) => {
                [format!("[&]() -> std::decay_t<decltype({original})> {{"), format!("return {original}; }}()")]
            }
            _ => ["(".to_owned(), format!("({original}))")],
        };
        let first_line = 1 + self.source.matches('\n').count();
        let mut line = first_line + 1 + opening.matches('\n').count();
        writeln!(self.source, "{opening}").ok();
        for (index, text) in &versions {
            let number = index + 1;
            let version = match (syntax.language, slot.kind()) {
                (Language::Python, Kind::Statement) => format!("{margin}elif __change__ == {number}:\n{margin} {text}"),
                (Language::Python, _) => format!("({text}) if __change__ == {number} else"),
                (Language::Cpp, Kind::Statement) => format!("if (pondhop::change() == {number}) {{ {text} }} else"),
                (Language::Cpp, Kind::Test) => format!("if (pondhop::change() == {number}) return bool({text});"),
                (Language::Cpp, _) => format!("if (pondhop::change() == {number}) return {text};"),
                (_, Kind::Statement) => format!("if ($$change() === {number}) {{ {text} }} else"),
                _ => format!("$$change() === {number} ? ({text}) :"),
            };
            writeln!(self.source, "{version}").ok();
            let next = line + 1 + version.matches('\n').count();
            self.lines[*index][0] = std::mem::replace(&mut line, next)..next;
        }
        self.source.push_str(&closing);
        for (index, _) in versions {
            self.lines[index][1] = first_line..line + 1 + closing.matches('\n').count();
        }
    }

    /// Whether each change may be the cause of a mistake on `line`.
    pub fn suspects(&self, line: usize) -> Vec<bool> {
        let is_in_a_version = self.lines.iter().any(|[own, _]| own.contains(&line));
        self.lines.iter().map(|lines| lines[usize::from(!is_in_a_version)].contains(&line)).collect()
    }
}
