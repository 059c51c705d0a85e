//! One small change to a source.

use std::ops::Range;

use crate::judge::pasted::cleaned;
use crate::judge::syntax::{Node, Syntax};
use crate::words::Message;

#[derive(Clone)]
pub(super) struct Change<'a> {
    /// What is changed lies in this, or is its indentation.
    pub node: Node<'a>,
    /// It is replaced by as many lines as it has.
    pub span: Range<usize>,
    pub text: String,
    /// The smaller and the likelier a change is, the less.
    pub cost: u8,
    /// Where the change alone would not show what was wrong.
    pub reason: Message,
    /// Whether that reason is true of the source, even if the change is not enough to mend it.
    pub is_of_a_trap: bool,
}

/// A source that passes, with one line changed, or else that one and the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Mend {
    pub line: usize,
    pub source: String,
    pub reason: Message,
}

impl Change<'_> {
    /// The text of `within`, which holds the change, with the change made.
    pub fn made_in(&self, source: &str, within: Range<usize>) -> String {
        [&source[within.start..self.span.start], &self.text, &source[self.span.end..within.end]].concat()
    }

    pub fn mend(&self, syntax: &Syntax) -> Mend {
        let source = self.made_in(&syntax.source, 0..syntax.source.len());
        Mend { line: syntax.line_at(self.span.start), source, reason: self.reason.clone() }
    }
}

impl Mend {
    /// Each line that differs from `source`'s, before and after.
    pub fn changed_lines<'a>(&'a self, source: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        source.split('\n').zip(self.source.split('\n')).filter(|(old, new)| old != new)
    }

    /// The changed line, in this or in the source that it was made from.
    fn line_in<'a>(&self, source: &'a str) -> &'a str {
        source.split('\n').nth(self.line - 1).unwrap_or_default()
    }

    /// The text as it was pasted, with only that line changed. Its fences and its line ends stay, if they can.
    pub fn applied_to(&self, pasted: &str) -> String {
        let (old, new) = (cleaned(pasted), self.line_in(&self.source));
        let changed = |is_whole: bool| {
            let line = |(index, line): (usize, &str)| match index + 1 == self.line {
                false => line.to_owned(),
                true if is_whole => [new, if line.ends_with('\r') { "\r" } else { "" }].concat(),
                true => line.replacen(self.line_in(&old), new, 1),
            };
            Vec::from_iter(pasted.split('\n').enumerate().map(line)).join("\n")
        };
        [false, true].into_iter().map(changed).find(|text| cleaned(text) == self.source).unwrap_or(self.source.clone())
    }
}
