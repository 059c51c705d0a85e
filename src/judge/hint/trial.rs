//! One program that holds many changes, each behind a switch, so that it is read or compiled once for them all.
//!
//! A change's *slot* is the statement or the whole expression around it. The program chooses between the slot's
//! versions by the number that each case comes with, where 0 is the source as it was.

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

/// `None` for a change that has to be tried by itself.
pub(super) fn slot<'a>(change: &Change<'a>, syntax: &Syntax) -> Option<Node<'a>> {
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
    /// The changes are numbered from 1. Unless there is only one, each must have a slot.
    pub fn of(changes: &[Change], syntax: &Syntax) -> Self {
        let mut trial = Self { source: String::new(), lines: vec![[0..0, 0..0]; changes.len()] };
        if let [only] = changes {
            return Self { source: only.mend(syntax).source, lines: vec![[0..usize::MAX, 0..0]] };
        }
        let mut slots: BTreeMap<usize, (Node, Vec<usize>)> = BTreeMap::new();
        for (index, slot) in
            changes.iter().enumerate().filter_map(|(index, change)| Some((index, slot(change, syntax)?)))
        {
            slots.entry(slot.span().start).or_insert((slot, Vec::new())).1.push(index);
        }
        let mut done = 0;
        for (slot, members) in slots.into_values() {
            trial.source.push_str(&syntax.source[done..slot.span().start]);
            let versions = members.iter().map(|&index| (index, changes[index].made_in(&syntax.source, slot.span())));
            trial.write_slot(slot, versions.collect(), syntax);
            done = slot.span().end;
        }
        trial.source.push_str(&syntax.source[done..]);
        trial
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
