//! Changes for a line that its language reads in another way than it was meant.

use super::list::List;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{code, message};

impl<'a> List<'a, '_> {
    pub(super) fn quote_a_digit(&mut self, node: Node<'a>, letters: &[char]) -> Option<()> {
        let is_compared = node.parent().is_comparison() && node.parent().operator().starts_with(['=', '!']);
        let is_in_the_input = node.text().parse().is_ok_and(|digit| letters.contains(&digit));
        let digit = Some(node.text()).filter(|_| is_compared && node.kind() == Kind::Number && is_in_the_input)?;
        let quoted = format!("'{digit}'");
        let reason = message!(
            "{digit} is a number, but a string holds characters, such as {quoted}.",
            digit = code(digit),
            quoted = code(&quoted)
        );
        // A script would also pass with `<=`, which turns the character into a number.
        self.put_because(node, quoted, 0, reason);
        Some(())
    }

    pub(super) fn look_for_a_value(&mut self, node: Node<'a>) -> Option<()> {
        let reason = message!("In JavaScript, in goes by an array's indices, not by its values.");
        match (node.kind(), &node.children()[..]) {
            _ if !self.is(Language::JavaScript) => {}
            (Kind::Binary, &[item, _, list]) if node.is_membership() => {
                let item = item.child(0).filter(|_| item.kind() == Kind::Group).unwrap_or(item);
                self.put_for_a_trap(node, format!("{}.includes({})", list.text(), item.text()), reason)
            }
            (Kind::Items, _) => {
                let start = self.syntax.source[..node.span().start].strip_suffix(" in ")?.len();
                self.because(reason, |list| list.put_at(node, start..node.span().start, " of ".to_owned(), 1));
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn read_a_sign_as_meant(&mut self, node: Node<'a>) {
        match (node.text(), node.parent().kind()) {
            ("Number.MIN_VALUE", _) => {
                let reason = message!(
                    "Number.MIN_VALUE is the smallest number above 0, so it is larger than every negative one."
                );
                self.put_for_a_trap(node, "-Infinity".to_owned(), reason)
            }
            ("^", Kind::Binary) if !self.is(Language::Cpp) => {
                self.put_because(node, "**".to_owned(), 1, message!("^ is exclusive or. A power is written with **."))
            }
            _ => {}
        }
    }

    /// Only Python reads `low <= x <= high` as a mathematician does.
    pub(super) fn split_a_chain(&mut self, node: Node<'a>) -> Option<()> {
        let orders = |part: Node| part.is_comparison() && part.operator().starts_with(['<', '>']);
        let first = node.child(0).filter(|&first| orders(node) && orders(first))?;
        let rest =
            &self.syntax.source[first.child(2).filter(|_| !self.is(Language::Python))?.span().start..node.span().end];
        let reason = message!(
            "This does not test a range. {first} gives true or false, and it is that, as 1 or 0, which is compared next.",
            first = code(first.text())
        );
        self.put_for_a_trap(node, format!("{} && {rest}", first.text()), reason);
        Some(())
    }

    pub(super) fn measure_it_by_its_own_word(&mut self, node: Node<'a>) -> Option<()> {
        let (_, other) = [("length", "size"), ("size", "length")].into_iter().find(|&(word, _)| word == node.text())?;
        let reason = message!("An array has a length, and a Set or a Map has a size. The other word gives undefined.");
        (node.kind() == Kind::Field && self.is(Language::JavaScript))
            .then(|| self.put_because(node, other.to_owned(), 3, reason))
    }

    pub(super) fn give_substr_a_length(&mut self, node: Node<'a>) -> Option<()> {
        let (Some("substr"), &[_, start, end]) = (node.called(), &node.children()[..]) else { return None };
        (start.is_variable() && !end.text().contains(start.text()))
            .then(|| self.put(end, format!("{} - {}", end.text(), start.text()), 1))
    }

    /// With no semicolon before it, a bracket at the start of a line is an index into the line above.
    pub(super) fn end_the_line_above(&mut self, node: Node<'a>) -> Option<()> {
        let above = node.child(0).filter(|_| node.kind() == Kind::Index && self.is(Language::JavaScript))?.span().end;
        let gap = self.syntax.source[above..node.span().end].split('[').next()?;
        let reason = message!(
            "This line has no semicolon, and the next one starts with a bracket. So JavaScript reads the two as one line."
        );
        (gap.contains('\n') && !gap.trim_start().starts_with(')'))
            .then(|| self.put_lines(node.ancestors().last().unwrap_or(node), above..above, ";".to_owned(), 0, reason))
    }
}
