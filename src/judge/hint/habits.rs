//! Changes for two slips that belong to a method: a table that is filled the wrong way round, and a choice that
//! backtracking never takes back.

use super::list::List;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::message;

impl<'a> List<'a, '_> {
    /// Python's loops are turned by `reversed`, like any other list of items.
    pub(super) fn turn_a_loop(&mut self, node: Node<'a>) -> Option<()> {
        let (Kind::Loop, &[opening, test, update, ..]) = (node.kind(), &node.children()[..]) else { return None };
        let start = opening.descendants().find(|part| part.kind() == Kind::Value)?;
        let [counter, sign, bound] = test.child(0)?.children()[..] else { return None };
        let (name, first, bound) = (counter.text(), start.text(), bound.text());
        let fills_a_table = node.descendants().any(|part| part.kind() == Kind::Index && part.is_target());
        let is_by_one = update.text().trim_matches(['+', '-']) == name;
        if test.kind() != Kind::Test || !fills_a_table || !is_by_one {
            return None;
        }
        let head = match sign.text() {
            "<=" => format!("{bound}; {name} >= {first}; {name}--"),
            "<" => format!("{bound} - 1; {name} >= {first}; {name}--"),
            ">=" => format!("{bound}; {name} <= {first}; {name}++"),
            ">" => format!("{bound} + 1; {name} <= {first}; {name}++"),
            _ => return None,
        };
        let reason = message!("The loop's direction decides whether a cell is read before or after it is overwritten.");
        self.because(reason, |list| list.put_at(node, start.span().start..update.span().end, head, 3));
        Some(())
    }

    /// The undoing joins the line of the call that follows the choice, or the line after that.
    pub(super) fn take_back_a_choice(&mut self, node: Node<'a>) -> Option<()> {
        let undoing = self.undoing(node.child(0).filter(|_| node.kind() == Kind::Statement)?)?;
        let function = node.nearest(&[Kind::Function])?;
        let is_later = |other: &Node| other.span().start >= node.span().end;
        let is_own_call = |call: &Node| {
            let callee = call.child(0).filter(|_| call.kind() == Kind::Call);
            callee.is_some_and(|callee| callee.kind() == Kind::Name || callee.is_variable())
        };
        let call = function.descendants().filter(is_later).find(is_own_call)?;
        let margin = self.syntax.line_before(node.span().start);
        let is_in_line = |other: &Node| {
            other.kind() == Kind::Statement
                && other.span().end >= call.span().end
                && self.syntax.line_before(other.span().start) == margin
        };
        for later in Vec::from_iter(function.descendants().filter(is_in_line).take(2)) {
            let end = if self.is(Language::Python) { "" } else { ";" };
            let both = format!("{}; {undoing}{end}", later.text().trim_end_matches(';'));
            let reason = message!("A choice is never taken back, so it is still there when the next one is tried.");
            self.put_because(later, both, 3, reason);
        }
        Some(())
    }

    fn undoing(&self, choice: Node) -> Option<String> {
        if let (Kind::Assignment, &[cell, _, value]) = (choice.kind(), &choice.children()[..]) {
            let pairs = [("True", "False"), ("true", "false"), ("1", "0")];
            let (_, unset) = pairs.into_iter().find(|&(set, _)| set == value.text() && cell.kind() == Kind::Index)?;
            return Some(format!("{} = {unset}", cell.text()));
        }
        let (method, item) = (choice.called()?, choice.child(1)?.text());
        let call = match method {
            "append" | "push" => "pop()".to_owned(),
            "push_back" => "pop_back()".to_owned(),
            "insert" if self.is(Language::Cpp) => format!("erase({item})"),
            "add" if self.is(Language::Python) => format!("remove({item})"),
            "add" => format!("delete({item})"),
            _ => return None,
        };
        Some(format!("{}.{call}", choice.child(0)?.child(0)?.text()))
    }
}
