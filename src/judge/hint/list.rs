//! The list of changes as it grows.

use std::collections::BTreeSet;
use std::ops::Range;

use super::change::Change;
use super::scope::Variables;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node, Syntax};
use crate::words::Message;

pub(super) const INFINITIES: [&str; 6] = ["inf", "INF", "Infinity", "math.inf", "float('inf')", "float(\"inf\")"];

pub(super) struct List<'a, 'b> {
    pub syntax: &'a Syntax,
    pub variables: Variables<'a>,
    pub nodes: &'b [Node<'a>],
    pub changes: Vec<Change<'a>>,
}

impl<'a> List<'a, '_> {
    pub(super) fn put_at(&mut self, node: Node<'a>, span: Range<usize>, text: String, cost: u8) {
        let old = &self.syntax.source[span.clone()];
        if old != text && !old.contains('\n') && !text.contains('\n') {
            self.changes.push(Change { node, span, text, cost, reason: Message::Nothing, is_of_a_trap: false });
        }
    }

    pub(super) fn put(&mut self, node: Node<'a>, text: impl Into<String>, cost: u8) {
        self.put_at(node, node.span(), text.into(), cost);
    }

    pub(super) fn put_because(&mut self, node: Node<'a>, text: String, cost: u8, reason: Message) {
        self.because(reason, |list| list.put(node, text, cost));
    }

    /// Adds a statement to the line of `node`, which is one too.
    pub(super) fn put_after(&mut self, node: Node<'a>, statement: &str, cost: u8, reason: Message) {
        let end = if self.is(Language::Python) { "" } else { ";" };
        self.put_because(node, format!("{}; {statement}{end}", node.text().trim_end_matches(';')), cost, reason);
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

    pub(super) fn function(&self, name: &str) -> String {
        format!("{}{name}", if self.is(Language::JavaScript) { "Math." } else { "" })
    }
}

/// Whether it is all that an assignment or a declaration stores.
pub(super) fn is_stored(node: Node) -> bool {
    matches!(node.parent().kind(), Kind::Value | Kind::Assignment) && !node.is_target()
}
