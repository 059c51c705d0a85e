//! Changes that add a line at the start of a function, for what is too small for the rest of it.

use super::list::List;
use super::scope::parameters;
use crate::judge::ruling::Failure;
use crate::judge::syntax::{Kind, Node};
use crate::words::{code, message};

const LARGEST: usize = 2;

impl<'a> List<'a, '_> {
    /// `right` is the answer to the `failure`.
    pub(super) fn answer_the_smallest_input(&mut self, entry: &str, failure: &Failure, right: &str) -> Option<()> {
        let functions = Vec::from_iter(self.syntax.nodes().filter(|node| node.kind() == Kind::Function));
        let function =
            *functions.iter().rfind(|function| function.first_line().contains(entry)).or(functions.first())?;
        let first = self.first_in(function)?;
        let has_no_answer =
            failure.result.fault.is_some() || ["NaN", "undefined", "null"].contains(&&*failure.result.answer);
        for (name, value) in parameters(function).into_iter().zip(&failure.args.0) {
            let (measure, size, own) = match (value.length(), value.integer().map(usize::try_from)) {
                (Some(length), _) => (self.length_of(name), length, format!("{name}[0]")),
                (_, Some(Ok(number))) => (name.to_owned(), number, name.to_owned()),
                _ => continue,
            };
            let tests =
                [format!("{measure} {} {size}", self.equals()), format!("{measure} <= {}", size.saturating_add(1))];
            for test in tests.iter().filter(|_| size <= LARGEST) {
                let reason = message!(
                    "The code takes a larger input for granted. Where {test}, it needs an answer of its own.",
                    test = code(test)
                );
                for answer in [right, &own] {
                    let line = self.only_if(test, &format!("return {answer}"));
                    self.put_before(first, &[&line], if has_no_answer { 1 } else { 5 }, reason.clone());
                }
            }
        }
        Some(())
    }

    pub(super) fn end_a_recursion(&mut self, call: Node<'a>) -> Option<()> {
        let function = call.nearest(&[Kind::Function]).filter(|_| call.is_recursive())?;
        let (first, tables) = (self.first_in(function)?, self.variables.seen_from(call, true));
        let answers =
            ["0", "1", self.infinity(), self.syntax.language.spelled("false"), self.syntax.language.spelled("true")];
        let numbers = Vec::from_iter(parameters(function).into_iter().filter(|name| !tables.contains(name)));
        for (place, name) in numbers.iter().enumerate() {
            // Two of them may be the ends of a stretch.
            let meetings = numbers.get(place + 1).map(|other| format!("{name} {} {other}", self.equals()));
            let ends = tables.iter().rev().take(2).map(|table| format!("{name} >= {}", self.length_of(table)));
            for test in [format!("{name} < 0"), format!("{name} {} 0", self.equals())]
                .into_iter()
                .chain(Vec::from_iter(ends.chain(meetings)))
            {
                for answer in answers {
                    let reason = message!(
                        "A call can be made where {test}, and that has no answer of its own. The recursion must end there, with {answer}.",
                        test = code(&test),
                        answer = code(answer)
                    );
                    self.put_before(first, &[&self.only_if(&test, &format!("return {answer}"))], 5, reason);
                }
            }
        }
        Some(())
    }

    /// The first part of its body, if that starts on a later line.
    pub(super) fn first_in(&self, function: Node<'a>) -> Option<Node<'a>> {
        let line = |node: Node| self.syntax.line_at(node.span().start);
        let is_of_the_head = |part: &Node| {
            part.kind() == Kind::Block || part.kind() == Kind::Definition && part.parent().index == function.index
        };
        function.descendants().find(|part| !is_of_the_head(part)).filter(|&first| line(first) > line(function))
    }
}
