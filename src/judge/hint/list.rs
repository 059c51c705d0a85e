//! The list of changes as it grows.

use std::collections::BTreeSet;
use std::ops::Range;

use super::change::{Change, Extent};
use super::scope::Variables;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node, Syntax};
use crate::words::Message;

pub(super) const INFINITIES: [&str; 6] = ["inf", "INF", "Infinity", "math.inf", "float('inf')", "float(\"inf\")"];

pub(super) struct List<'a, 'b> {
    pub syntax: &'a Syntax,
    pub variables: Variables<'a>,
    pub nodes: &'b [Node<'a>],
    pub extent: Extent,
    pub changes: Vec<Change<'a>>,
}

impl<'a> List<'a, '_> {
    pub(super) fn put_at(&mut self, node: Node<'a>, span: Range<usize>, text: String, cost: u8) {
        let old = &self.syntax.source[span.clone()];
        if old != text && !old.contains('\n') && !text.contains('\n') {
            self.put_lines(node, span, text, cost, Message::Nothing);
        }
    }

    /// For a change that moves or adds lines.
    pub(super) fn put_lines(&mut self, node: Node<'a>, span: Range<usize>, text: String, cost: u8, reason: Message) {
        self.changes.push(Change { node, span, text, cost, reason, is_of_a_trap: false, keeps_its_lines: false });
    }

    pub(super) fn put(&mut self, node: Node<'a>, text: impl Into<String>, cost: u8) {
        self.put_at(node, node.span(), text.into(), cost);
    }

    pub(super) fn put_because(&mut self, node: Node<'a>, text: String, cost: u8, reason: Message) {
        self.because(reason, |list| list.put(node, text, cost));
    }

    /// Adds `statements` after `node`, which is one too: each on a line of its own, if it may have one.
    pub(super) fn put_after(&mut self, node: Node<'a>, statements: &[&str], cost: u8, reason: Message) {
        let end = self.end_of_a_statement();
        match self.whole_line(node).filter(|line| self.extent == Extent::FewLines && self.is_in_a_block(line)) {
            Some(line) => self.add_line(node, line.end + 1, self.margin_of(&line), statements, cost, reason),
            None => {
                let (own, added) = (node.text().trim_end_matches(';'), statements.join("; "));
                self.put_because(node, format!("{own}; {added}{end}"), cost, reason)
            }
        }
    }

    /// Adds a line for each of the `statements` before the one on which `node` starts.
    pub(super) fn put_before(&mut self, node: Node<'a>, statements: &[&str], cost: u8, reason: Message) {
        let start = self.syntax.start_of_line(node.span().start);
        let line = start..node.span().end;
        if self.is_in_a_block(&line) {
            self.add_line(node, start, self.margin_of(&line), statements, cost, reason);
        }
    }

    /// `at` is the start of a line, or where one would start after the last.
    pub(super) fn add_line(
        &mut self,
        node: Node<'a>,
        at: usize,
        margin: &str,
        statements: &[&str],
        cost: u8,
        reason: Message,
    ) {
        let lines = statements.iter().map(|statement| [margin, statement, self.end_of_a_statement()].concat());
        let (lines, end) = (Vec::from_iter(lines).join("\n"), self.syntax.source.len());
        let (at, text) = if at > end { (end, format!("\n{lines}")) } else { (at, format!("{lines}\n")) };
        self.put_lines(node, at..at, text, cost, reason);
    }

    /// Replaces several parts, which are in the order of the source.
    pub(super) fn put_each(&mut self, parts: &[(Node<'a>, String)], cost: u8, reason: Message) -> Option<()> {
        let (first, last) = (parts.first()?.0, parts.last()?.0);
        let (mut text, mut done) = (String::new(), first.span().start);
        for (part, new) in parts {
            text.extend([self.syntax.source.get(done..part.span().start)?, new]);
            done = part.span().end;
        }
        self.put_lines(
            first.ancestors().find(|around| around.holds(last))?,
            first.span().start..done,
            text,
            cost,
            reason,
        );
        self.changes.last_mut()?.keeps_its_lines = true;
        Some(())
    }

    pub(super) fn end_of_a_statement(&self) -> &'static str {
        if self.is(Language::Python) { "" } else { ";" }
    }

    pub(super) fn only_if(&self, test: &str, statement: &str) -> String {
        if self.is(Language::Python) { format!("if {test}: {statement}") } else { format!("if ({test}) {statement}") }
    }

    pub(super) fn return_if_found(&self, call: &str) -> String {
        self.only_if(call, &format!("return {}{}", self.syntax.language.spelled("true"), self.end_of_a_statement()))
    }

    pub(super) fn equals(&self) -> &'static str {
        if self.is(Language::JavaScript) { "===" } else { "==" }
    }

    pub(super) fn and_or(&self) -> [&'static str; 2] {
        if self.is(Language::Python) { ["and", "or"] } else { ["&&", "||"] }
    }

    pub(super) fn put_for_a_trap(&mut self, node: Node<'a>, text: String, reason: Message) {
        let known = self.changes.len();
        self.put_because(node, text, 1, reason);
        self.changes[known..].iter_mut().for_each(|change| change.is_of_a_trap = true);
    }

    /// Gives a reason to the changes that `add` makes.
    pub(super) fn because(&mut self, reason: Message, add: impl FnOnce(&mut Self)) {
        let known = self.changes.len();
        add(self);
        self.changes[known..].iter_mut().for_each(|change| change.reason = reason.clone());
    }

    /// Puts a sum in place of `node`, in brackets if its neighbours would take it apart.
    pub(super) fn put_sum(&mut self, node: Node<'a>, sum: String, cost: u8) {
        let parent = node.parent();
        let is_tight =
            matches!(parent.kind(), Kind::Binary | Kind::Unary) && !parent.is_comparison() && !parent.is_logic();
        self.put(node, if is_tight && !parent.is_membership() { format!("({sum})") } else { sum }, cost);
    }

    pub(super) fn is(&self, language: Language) -> bool {
        self.syntax.language.runtime() == language.runtime()
    }

    /// The different texts of the source's parts of one kind.
    pub(super) fn texts_of(&self, kind: Kind, most: usize) -> Vec<&'a str> {
        let texts = BTreeSet::from_iter(self.nodes.iter().filter(|node| node.kind() == kind).map(|node| node.text()));
        texts.into_iter().filter(|text| text.len() <= 30).take(most).collect()
    }

    pub(super) fn length_of(&self, table: &str) -> String {
        match self.syntax.language {
            Language::Python => format!("len({table})"),
            Language::Cpp => format!("(int) {table}.size()"),
            _ => format!("{table}.length"),
        }
    }

    pub(super) fn infinity(&self) -> &'static str {
        match self.syntax.language {
            Language::Python => "float('inf')",
            Language::Cpp => "1e9",
            _ => "Infinity",
        }
    }

    pub(super) fn function(&self, name: &str) -> String {
        format!("{}{name}", if self.is(Language::JavaScript) { "Math." } else { "" })
    }
}
