//! Changes of a few lines, for things that are done in the wrong order.

use std::iter::successors;
use std::ops::Range;

use super::list::List;
use super::scope::is_changed;
use crate::judge::language::Language;
use crate::judge::pasted::indent;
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
        self.put_lines(node, span, text, 3, reason);
        Some(())
    }

    /// Swaps a statement or an `if` with the one below it, which may have a block, if one writes what the other reads.
    pub(super) fn reorder_two_lines(&mut self, node: Node<'a>) -> Option<()> {
        let own = self.whole_line(node).or_else(|| self.if_around(node))?;
        // A way out may have to wait for several lines.
        let most = if self.leaves(&own) { 3 } else { 1 };
        let later = Vec::from_iter(successors(self.piece_after(&own), |piece| self.piece_after(piece)).take(most));
        for (first, second) in later.iter().map(|last| (own.clone(), later[0].start..last.end)) {
            let [above, below] = [&first, &second].map(|piece| self.syntax.line_at(piece.start));
            let restored = self.restored_by(&second, node).filter(|_| self.leaves(&first));
            let reason = match (self.passed_on(&first, &second), self.passed_on(&second, &first)) {
                _ if restored.is_some() => message!(
                    "Line {above} can leave before line {below} has put {name} back as it was. So the change is still there when the next choice is tried.",
                    above,
                    below,
                    name = code(restored?)
                ),
                (Some((name, above, below)), _) => message!(
                    "Line {below} needs the old value of {name}, which line {above} has already changed.",
                    above,
                    below,
                    name = code(name)
                ),
                (_, Some((name, below, above))) => message!(
                    "Line {above} reads {name} before line {below} has brought it up to date.",
                    above,
                    below,
                    name = code(name)
                ),
                _ if self.leaves(&first) => {
                    message!("Line {below} comes too late: line {above} can skip it.", above, below)
                }
                _ if self.leaves(&second) => {
                    message!("Line {above} comes too soon: the check on line {below} must be first.", above, below)
                }
                _ => continue,
            };
            let text = |span: Range<usize>| &self.syntax.source[span];
            let turned = [text(second.clone()), text(first.end..second.start), text(first.clone())].concat();
            // A change within a line is easier to see, and is more often what was meant.
            let is_a_block = |piece: &Range<usize>| {
                text(piece.clone()).trim_start().starts_with("if") || text(piece.clone()).contains('\n')
            };
            let cost = match (is_a_block(&first), is_a_block(&second)) {
                (_, true) => 6,
                _ if restored.is_some() => 0,
                (true, _) => 5,
                _ => 3,
            };
            self.put_lines(node, first.start..second.end, turned, cost, reason.clone());
            self.assign_together(node, &second, reason);
        }
        Some(())
    }

    /// For two assignments that each need the other's old value.
    fn assign_together(&mut self, node: Node<'a>, below: &Range<usize>, reason: Message) -> Option<()> {
        let next =
            node.parent().child(node.place() + 1).filter(|&next| self.whole_line(next).as_ref() == Some(below))?;
        let ([first, first_value], [second, second_value]) = (assigned(node)?, assigned(next)?);
        let [first, first_value, second, second_value] = [first, first_value, second, second_value].map(Node::text);
        let margin = self.syntax.line_before(node.span().start);
        let together = match self.syntax.language {
            Language::Python => format!("{first}, {second} = {first_value}, {second_value}"),
            Language::Cpp => {
                format!("auto new_value = {second_value};\n{margin}{}\n{margin}{second} = new_value;", node.text())
            }
            _ => format!("[{first}, {second}] = [{first_value}, {second_value}];"),
        };
        self.put_lines(node, node.span().start..next.span().end, together, 3, reason);
        Some(())
    }

    /// Moves a statement across the line that opens a block, or the brace that closes one.
    pub(super) fn move_into_or_out_of_a_block(&mut self, node: Node<'a>) -> Option<()> {
        let (own, source) = (self.whole_line(node)?, &self.syntax.source);
        let (statement, margin) = (source[own.clone()].trim_start(), indent(&source[own.clone()]));
        let is_a_loop = |line: &str| ["for", "while"].iter().any(|word| line.trim_start().starts_with(word));
        let (line, mut moves) = (self.syntax.line_at(own.start), Vec::new());
        let (above, below) = (self.syntax.lines_before(own.start).next()?, self.syntax.lines_after(own.end).next());
        let head = &source[above.clone()];
        if indent(head) < margin && is_a_loop(head) {
            let reason = message!(
                "Line {line} runs again at every turn of the loop, and undoes what the earlier turns did. It belongs before the loop.",
                line
            );
            moves.push((above.start..own.end, format!("{}{statement}\n{head}", &head[..indent(head)]), reason));
        }
        let next = below.clone().map_or("", |below| &source[below]);
        let inside = below
            .clone()
            .and_then(|below| self.syntax.lines_after(below.end).next())
            .map_or("", |inside| &source[inside]);
        let span = own.start..below?.end;
        if is_a_loop(next) && indent(next) == margin && indent(inside) > margin {
            let reason = message!(
                "Line {line} runs only once, so each turn of the loop starts with what the last one left. It belongs inside the loop.",
                line
            );
            moves.push((span, format!("{next}\n{}{statement}", &inside[..indent(inside)]), reason));
        } else if next.trim() == "}" && indent(next) < margin && node.parent().parent().kind() != Kind::Function {
            let reason = message!("Line {line} runs inside the block above, and should wait until that is over.", line);
            moves.push((span, format!("{next}\n{}{statement}", &next[..indent(next)]), reason));
        }
        if head.trim() == "}" && indent(head) == margin {
            let inside = &source[self.syntax.lines_before(above.start).next()?];
            let reason = message!("Line {line} runs after the block above, and belongs inside it.", line);
            moves.push((above.start..own.end, format!("{}{statement}\n{head}", &inside[..indent(inside)]), reason));
        }
        moves.into_iter().for_each(|(span, text, reason)| self.put_lines(node, span, text, 5, reason));
        Some(())
    }

    fn parts_in(&self, piece: &Range<usize>) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied().filter(|node| piece.contains(&node.span().start))
    }

    /// Whether it may return, or leave a loop's turn.
    fn leaves(&self, piece: &Range<usize>) -> bool {
        let is_a_way_out = |node: Node| ["return", "continue", "break"].contains(&node.text());
        self.syntax.source[piece.clone()].trim_start().starts_with("if") && self.parts_in(piece).any(is_a_way_out)
    }

    /// A collection that `piece` changes, and that was also changed before a recursive call which comes before `node`.
    fn restored_by(&self, piece: &Range<usize>, node: Node<'a>) -> Option<&'a str> {
        let is_written = |part: &Node| is_changed(*part) && self.variables.is_collection(*part);
        let name = self.parts_in(piece).find(is_written)?.text();
        let earlier = node.nearest(&[Kind::Function])?.descendants().take_while(|part| part.span().start < piece.start);
        let mut after_the_choice = earlier.skip_while(|part| !(is_written(part) && part.text() == name));
        after_the_choice.any(Node::is_recursive).then_some(name)
    }

    /// A variable that `writer` changes and `reader` uses, with the line of each.
    fn passed_on(&self, writer: &Range<usize>, reader: &Range<usize>) -> Option<(&'a str, usize, usize)> {
        let line = |node: Node| self.syntax.line_at(node.span().start);
        self.parts_in(writer).filter(|&node| is_changed(node)).find_map(|written| {
            let is_read = |node: Node| {
                node.is_variable()
                    && node.text() == written.text()
                    && !(node.is_target() && node.parent().operator() == "=")
            };
            let read = self
                .parts_in(reader)
                .find(|&node| is_read(node) || node.is_recursive() && self.variables.is_collection(written))?;
            Some((written.text(), line(written), line(read)))
        })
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
