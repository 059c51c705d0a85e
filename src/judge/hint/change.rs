//! One small change to a source.

use std::ops::Range;

use super::reasons::{COUNTS_TWICE, plain_reason};
use crate::judge::difference::changed_lines;
use crate::judge::pasted::cleaned;
use crate::judge::syntax::{Node, Syntax};
use crate::words::Message;

/// How much of a source a mend may change.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    OneLine,
    /// It may also move a line, or add one.
    FewLines,
}

#[derive(Clone)]
pub(super) struct Change<'a> {
    /// What is changed lies in this, or is its indentation.
    pub node: Node<'a>,
    pub span: Range<usize>,
    pub text: String,
    /// The smaller and the likelier a change is, the less.
    pub cost: u8,
    /// Where the change alone would not show what was wrong.
    pub reason: Message,
    /// Whether that reason is true of the source, even if the change is not enough to mend it.
    pub is_of_a_trap: bool,
    pub keeps_its_lines: bool,
}

/// A source with a small change.
#[derive(Clone, Debug, PartialEq)]
pub struct Mend {
    /// Those of the old source that it changes. If there are none, it adds a line before their start.
    pub lines: Range<usize>,
    pub source: String,
    pub reason: Message,
    /// Whether it changes several parts, each where it stands, so that every line still has its twin.
    pub keeps_its_lines: bool,
}

impl Change<'_> {
    /// The text of `within`, which holds the change, with the change made.
    pub fn made_in(&self, source: &str, within: Range<usize>) -> String {
        [&source[within.start..self.span.start], &self.text, &source[self.span.end..within.end]].concat()
    }

    pub fn is_within_a_line(&self, syntax: &Syntax) -> bool {
        !self.text.contains('\n') && !syntax.source[self.span.clone()].contains('\n')
    }

    /// The line or two that it adds, with their margin, if that is all that it does.
    pub fn added_line(&self) -> Option<&str> {
        self.text.strip_suffix('\n').filter(|_| self.span.is_empty())
    }

    pub fn mend(&self, syntax: &Syntax) -> Mend {
        let source = self.made_in(&syntax.source, 0..syntax.source.len());
        let reason = Some(self.reason.clone()).filter(|reason| *reason != Message::Nothing);
        let [lines, _] = changed_lines([&syntax.source, &source]);
        Mend {
            lines,
            source,
            keeps_its_lines: self.keeps_its_lines,
            reason: reason
                .or_else(|| (self.span == self.node.span()).then(|| plain_reason(self.node, &self.text))?)
                .unwrap_or_default(),
        }
    }
}

impl Mend {
    /// Whether it turns a loop round that builds on what it has just written.
    pub fn ends_a_double_count(&self) -> bool {
        self.reason == COUNTS_TWICE
    }

    /// The lines that go from `source`, and those that take their place. Any that stay between two changes are left out.
    pub fn difference<'a>(&'a self, source: &'a str) -> [Vec<&'a str>; 2] {
        let [old_lines, new_lines] = changed_lines([source, &self.source]);
        let part = |text: &'a str, lines: Range<usize>| {
            Vec::from_iter(text.split('\n').skip(lines.start - 1).take(lines.len()))
        };
        let (old, new) = (part(source, old_lines), part(&self.source, new_lines));
        match old.len() == new.len() {
            true => <(Vec<_>, Vec<_>)>::from_iter(old.into_iter().zip(new).filter(|(old, new)| old != new)).into(),
            false => [old, new],
        }
    }

    /// The changed line, in this or in the source that it was made from.
    pub fn line_in<'a>(&self, source: &'a str) -> &'a str {
        source.split('\n').nth(self.lines.start - 1).unwrap_or_default()
    }

    /// The text as it was pasted, with only that line changed. Its fences and its line ends stay, if they can.
    pub fn applied_to(&self, pasted: &str) -> String {
        let (old, new) = (cleaned(pasted), self.line_in(&self.source));
        let changed = |is_whole: bool| {
            let line = |(index, line): (usize, &str)| match index + 1 == self.lines.start {
                false => line.to_owned(),
                true if is_whole => [new, if line.ends_with('\r') { "\r" } else { "" }].concat(),
                true => line.replacen(self.line_in(&old), new, 1),
            };
            Vec::from_iter(pasted.split('\n').enumerate().map(line)).join("\n")
        };
        [false, true].into_iter().map(changed).find(|text| cleaned(text) == self.source).unwrap_or(self.source.clone())
    }
}
