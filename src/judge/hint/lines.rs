//! A source as lines and blocks, which are told by their margins. The parsers' trees have no part for an `if`.

use std::ops::Range;

use super::list::List;
use crate::judge::language::Language;
use crate::judge::pasted::indent;
use crate::judge::syntax::{Kind, Node, Syntax};

impl Syntax {
    /// The lines with code on them, after the one that `byte` is in.
    pub(super) fn lines_after(&self, byte: usize) -> impl Iterator<Item = Range<usize>> {
        self.lines[self.line_at(byte)..].iter().filter(|line| self.has_code(line)).cloned()
    }

    /// And before it, the nearest first.
    pub(super) fn lines_before(&self, byte: usize) -> impl Iterator<Item = Range<usize>> {
        self.lines[..self.line_at(byte) - 1].iter().rev().filter(|line| self.has_code(line)).cloned()
    }

    fn has_code(&self, line: &Range<usize>) -> bool {
        self.source[line.clone()].trim().chars().next().is_some_and(|first| !"#/".contains(first))
    }
}

impl<'a> List<'a, '_> {
    /// `None` unless it is a statement that has one line to itself, but for a comment.
    pub(super) fn whole_line(&self, node: Node) -> Option<Range<usize>> {
        let (margin, after) = (self.syntax.line_before(node.span().start), &self.syntax.source[node.span().end..]);
        let rest = after.split('\n').next()?;
        let is_alone = margin.trim().is_empty() && rest.trim().chars().next().is_none_or(|next| "#/".contains(next));
        (matches!(node.kind(), Kind::Statement | Kind::Declaration) && is_alone && !node.text().contains('\n'))
            .then(|| node.span().start - margin.len()..node.span().end + rest.len())
    }

    /// Whether `line` goes on with a statement that began above it, with the margin of `own`.
    fn continues(&self, line: &Range<usize>, own: &Range<usize>) -> bool {
        let [line, own] = [line, own].map(|span| &self.syntax.source[span.clone()]);
        let is_a_joint = ["{", "}", "else", "elif"].iter().any(|word| line.trim_start().starts_with(word));
        indent(line) > indent(own) || indent(line) == indent(own) && is_a_joint
    }

    /// The next statement with the margin of `own`, with any block that it has.
    pub(super) fn piece_after(&self, own: &Range<usize>) -> Option<Range<usize>> {
        let first = self.syntax.lines_after(own.end).next().filter(|first| self.is_beside(first, own))?;
        Some(self.piece_at(first.start))
    }

    fn is_beside(&self, line: &Range<usize>, own: &Range<usize>) -> bool {
        let [text, own_text] = [line, own].map(|span| &self.syntax.source[span.clone()]);
        indent(text) == indent(own_text) && !self.continues(line, own) && !text.trim_start().starts_with("def ")
    }

    /// The line that `byte` is in, with any block that it opens.
    pub(super) fn piece_at(&self, byte: usize) -> Range<usize> {
        let first = &self.syntax.lines[self.syntax.line_at(byte) - 1];
        first.start
            ..self
                .syntax
                .lines_after(byte)
                .take_while(|line| self.continues(line, first))
                .last()
                .map_or(first.end, |last| last.end)
    }

    /// The last test that ends before `node` starts.
    pub(super) fn test_before(&self, node: Node) -> Option<Node<'a>> {
        self.nodes.iter().copied().rfind(|test| test.kind() == Kind::Test && test.span().end <= node.span().start)
    }

    /// An `if` that starts its line, with all its branches, if `test` is its first test.
    pub(super) fn if_around(&self, test: Node) -> Option<Range<usize>> {
        let is_an_if = self.syntax.line_before(test.span().start).trim_matches([' ', '\t', '(']) == "if";
        (test.kind() == Kind::Test && is_an_if).then(|| self.piece_at(test.span().start))
    }

    /// A statement that has a line to itself, or the test of an `if` that has just one and no `else`, as one line with
    /// no semicolon.
    pub(super) fn on_one_line(&self, node: Node) -> Option<String> {
        if node.kind() == Kind::Statement {
            let is_movable =
                !node.text().starts_with("return") && !node.text().contains(['(', '"']) || node.text().contains('=');
            return self.whole_line(node).filter(|_| is_movable).map(|_| node.text().trim_end_matches(';').to_owned());
        }
        let piece = self.if_around(node)?;
        let is_inside = |part: &&Node| {
            piece.contains(&part.span().start)
                && matches!(part.kind(), Kind::Statement | Kind::Test | Kind::Declaration)
        };
        let [_, statement] = Vec::from_iter(self.nodes.iter().filter(is_inside))[..] else { return None };
        Some(self.only_if(node.text(), statement.text().trim_end_matches(';'))).filter(|line| !line.contains('\n'))
    }

    /// Where a line would be the last in the block of a loop, and the margin that it would have.
    pub(super) fn last_line_of(&self, each: Node) -> Option<(usize, &'a str)> {
        let mut inside = self.syntax.lines_after(each.span().start).take_while(|line| line.start < each.span().end);
        let first = inside.find(|line| self.syntax.source[line.clone()].trim() != "{")?;
        let last = inside.last().unwrap_or(first.clone());
        let at = match self.is(Language::Python) {
            true => last.end + 1,
            false => {
                Some(last.start).filter(|_| self.syntax.source[last].trim() == "}" && self.is_in_a_block(&first))?
            }
        };
        Some((at, self.margin_of(&first)))
    }

    pub(super) fn margin_of(&self, line: &Range<usize>) -> &'a str {
        let text = &self.syntax.source[line.clone()];
        &text[..indent(text)]
    }

    /// Whether a line can be put beside it: it is not the lone body of an `if` or a loop that has no braces.
    pub(super) fn is_in_a_block(&self, line: &Range<usize>) -> bool {
        let above = self
            .syntax
            .lines_before(line.start)
            .next()
            .filter(|above| self.margin_of(above).len() < self.margin_of(line).len());
        self.is(Language::Python) || above.is_none_or(|above| self.syntax.source[above].contains('{'))
    }
}
