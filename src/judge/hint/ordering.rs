//! Changes of two lines, for things that are done in the wrong order.

use std::ops::Range;

use super::change::Change;
use super::list::List;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message};

impl<'a> List<'a, '_> {
    pub(super) fn swap_two_loops(&mut self, node: Node<'a>) -> Option<()> {
        let inner = node.descendants().find(|part| part.kind() == Kind::Loop).filter(|_| node.kind() == Kind::Loop)?;
        let [outer_head, inner_head] =
            [node, inner].map(|each| each.text().lines().next().unwrap_or_default().trim_end_matches([' ', '{']));
        let between = self.syntax.source.get(node.span().start + outer_head.len()..inner.span().start)?;
        let are_heads =
            [outer_head, inner_head].iter().all(|head| head.starts_with("for") && head.ends_with([')', ':']));
        if !are_heads || !between.trim_matches([' ', '\t', '\n', '{']).is_empty() {
            return None;
        }
        let reason = message!(
            "The loops are nested the wrong way round. With the items on the outside, each set of them is built in one \
             order only. With them on the inside, 1 + 2 and 2 + 1 both count."
        );
        let (span, text) =
            (node.span().start..inner.span().start + inner_head.len(), [inner_head, between, outer_head].concat());
        self.put_lines(node, span, text, reason);
        Some(())
    }

    /// For an assignment that is followed by a line that reads what it wrote, or by one that writes what it read.
    pub(super) fn reorder_two_lines(&mut self, node: Node<'a>) -> Option<()> {
        let next = node.parent().child(node.place() + 1)?;
        let between = self.syntax.source.get(node.span().end..next.span().start)?;
        let is_the_next_line = between.strip_prefix('\n') == Some(self.syntax.line_before(node.span().start));
        let ([first, first_value], [second, second_value]) = (assigned(node)?, assigned(next)?);
        let reads = |value: Node, name: Node| {
            [value].into_iter().chain(value.descendants()).any(|part| part.text() == name.text())
        };
        let span = Some(node.span().start..next.span().end).filter(|_| is_the_next_line)?;
        let [above, below] = [node, next].map(|each| self.syntax.line_at(each.span().start));
        let turned = [next.text(), between, node.text()].concat();
        if reads(second_value, first) {
            let reason = message!(
                "Line {below} needs the old value of {name}, which line {above} has already overwritten.",
                above,
                below,
                name = code(first.text())
            );
            let (names, values) = (
                format!("{}, {}", first.text(), second.text()),
                format!("{}, {}", first_value.text(), second_value.text()),
            );
            let together = match self.syntax.language {
                Language::Python => format!("{names} = {values}\n"),
                Language::Cpp => format!("tie({names}) = make_pair({values});\n"),
                _ => format!("[{names}] = [{values}];\n"),
            };
            self.put_lines(node, span.clone(), turned, reason.clone());
            self.put_lines(node, span, together, reason);
        } else if reads(first_value, second) {
            let reason = message!(
                "Line {above} reads {name} before line {below} has brought it up to date.",
                above,
                below,
                name = code(second.text())
            );
            self.put_lines(node, span, turned, reason);
        }
        Some(())
    }

    fn put_lines(&mut self, node: Node<'a>, span: Range<usize>, text: String, reason: Message) {
        if self.syntax.source[span.clone()].matches('\n').count() == text.matches('\n').count() {
            self.changes.push(Change { node, span, text, cost: 3, reason, is_of_a_trap: false });
        }
    }
}

/// What a statement assigns to, and the value.
fn assigned(statement: Node) -> Option<[Node; 2]> {
    let assignment = statement.child(0).filter(|_| statement.kind() == Kind::Statement)?;
    let (Kind::Assignment, &[target, sign, value]) = (assignment.kind(), &assignment.children()[..]) else {
        return None;
    };
    (sign.text() == "=").then_some([target, value])
}
