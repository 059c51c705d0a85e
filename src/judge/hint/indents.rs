//! Python lines that are indented into the wrong block.

use super::list::List;
use crate::judge::language::Language;
use crate::judge::pasted::indent;
use crate::judge::syntax::{Kind, Node, Syntax};
use crate::words::message;

impl<'a> List<'a, '_> {
    /// A statement may line up with the line above, or with any that opened a block around that one.
    pub(super) fn indent_anew(&mut self, node: Node<'a>) -> Option<()> {
        let own = self.syntax.line_before(node.span().start);
        (self.is(Language::Python) && node.kind() == Kind::Statement && own.trim().is_empty()).then_some(())?;
        let above = lines_above(node, self.syntax);
        above.first().filter(|line| !line.trim_end().ends_with(':'))?;
        let (margin, mut least) = (node.span().start - own.len()..node.span().start, usize::MAX);
        for line in above {
            if indent(line) >= least {
                continue;
            }
            least = indent(line);
            let reason = match least < own.len() {
                true if line.trim_start().starts_with("def ") => message!(
                    "This line is indented too far. It is part of the inner function, and belongs to the one around it."
                ),
                true => message!(
                    "This line is indented too far. It runs inside the block above, and should wait until that is over."
                ),
                false => {
                    message!("This line is not indented enough. It runs after the block above, and belongs inside it.")
                }
            };
            self.because(reason, |list| list.put_at(node.parent(), margin.clone(), line[..least].to_owned(), 3));
        }
        Some(())
    }
}

/// The first line that follows a `return` in its block. Not at the end of a whole solution, where people keep an
/// earlier attempt.
pub(super) fn line_that_never_runs(syntax: &Syntax) -> Option<usize> {
    let is_a_return =
        |node: &Node| node.kind() == Kind::Statement && node.child(0).is_some_and(|first| first.text() == "return");
    let returns = syntax.nodes_in_functions().filter(|_| syntax.language == Language::Python).filter(is_a_return);
    returns.into_iter().find_map(|node| {
        let (margin, next) = (syntax.line_before(node.span().start), syntax.lines_after(node.span().end).next()?);
        let is_beside = margin.trim().is_empty() && indent(&syntax.source[next.clone()]) == margin.len();
        let is_nested = || lines_above(node, syntax).iter().any(|line| indent(line) < margin.len());
        let is_idle = ["pass", "break", "continue"].contains(&syntax.source[next.clone()].trim());
        (is_beside && !is_idle && is_nested()).then(|| syntax.line_at(next.start))
    })
}

/// Those with code in the body of its outermost function, the nearest first.
fn lines_above<'a>(node: Node, syntax: &'a Syntax) -> Vec<&'a str> {
    let function = node.ancestors().filter(|around| around.kind() == Kind::Function).last().unwrap_or(node);
    let inside = syntax.lines_before(node.span().start).take_while(|line| line.start > function.span().start);
    inside.map(|line| &syntax.source[line]).collect()
}
