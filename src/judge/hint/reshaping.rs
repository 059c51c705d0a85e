//! Changes that drop a part of a line, turn two parts round, or add a little.

use super::list::List;
use super::scope::{is_stored, loop_around};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{code, message};

impl<'a> List<'a, '_> {
    pub(super) fn drop_or_turn_a_part(&mut self, node: Node<'a>) {
        let parts = node.children();
        match (node.kind(), &parts[..]) {
            (Kind::Binary, &[left, sign, right]) if !node.is_comparison() && !node.is_membership() => {
                self.put(node, left.text(), if right.text() == "1" { 1 } else { 3 });
                self.put(node, right.text(), 3);
                if !node.is_logic() {
                    self.put(node, [right.text(), " ", sign.text(), " ", left.text()].concat(), 4);
                }
                if let Some(first) =
                    left.child(0).filter(|_| left.kind() == Kind::Binary && left.operator() == sign.text())
                {
                    self.put(node, first.text(), 5);
                    // A whole chain may have the wrong joint.
                    for pair in [["and", "or"], ["&&", "||"]].into_iter().filter(|pair| pair.contains(&sign.text())) {
                        let other = pair[usize::from(pair[0] == sign.text())];
                        self.put(node, node.text().replace(&format!(" {} ", sign.text()), &format!(" {other} ")), 4);
                    }
                }
                if self.is(Language::Python) && sign.text() == "*" && ["2", "3"].contains(&right.text()) {
                    self.put(sign, "**", 3);
                }
                // Brackets that were forgotten, as in `a + b / 2`.
                if let (true, &[first, _, _]) = (right.is_arithmetic(), &right.children()[..]) {
                    let (start, end) = (node.span().start, first.span().end);
                    self.put_at(node, start..end, format!("({})", &self.syntax.source[start..end]), 4);
                }
            }
            (Kind::Binary, &[left, sign, right]) if node.is_membership() => {
                self.put(node, [right.text(), sign.text(), left.text()].join(" "), 4)
            }
            (Kind::Binary, &[left, sign, right]) if sign.text() == "<=" => {
                self.put(node, format!("{} < {} - 1", left.text(), right.text()), 4)
            }
            (Kind::Unary, &[sign, operand]) if ["-", "!", "not", "~"].contains(&sign.text()) => {
                self.put(node, operand.text(), 2)
            }
            (Kind::Index, &[table, key]) if !node.is_target() && !is_an_object(node) => {
                self.put(node, key.text(), 4);
                if let (Kind::Index, &[grid, row]) = (table.kind(), &table.children()[..]) {
                    self.put(node, format!("{}[{}][{}]", grid.text(), key.text(), row.text()), 4);
                }
                for other in self.texts_of(Kind::Index, 8).into_iter().chain(self.variables.seen_from(node, false)) {
                    self.put(node, other, 6);
                }
            }
            (Kind::Slice, &[table, from, to]) => {
                self.put(node, table.text(), 4);
                [from, to].into_iter().for_each(|bound| self.put(bound, "", 4));
                for (bound, limit) in
                    [(from, "1"), (to, "-1")].into_iter().filter(|(bound, _)| bound.kind() == Kind::Absent)
                {
                    self.put(bound, limit, 3);
                }
            }
            (Kind::Call, [callee, arguments @ ..])
                if (node.parent().kind() != Kind::Statement || node.place() > 0) && !is_an_object(node) =>
            {
                let object = callee.child(0).filter(|_| callee.kind() == Kind::Member);
                for kept in arguments.iter().copied().chain(object) {
                    self.put(node, kept.text(), 4);
                }
            }
            _ => {}
        }
        let listed = &parts[parts.len().min(usize::from(node.kind() == Kind::Call))..];
        let is_a_pair = |pair: &&[Node]| {
            self.syntax.source.get(pair[0].span().end..pair[1].span().start).is_some_and(|gap| gap.trim() == ",")
        };
        for pair in Vec::from_iter(listed.windows(2).filter(is_a_pair)) {
            let span = pair[0].span().start..pair[1].span().end;
            self.put_at(node, span.clone(), format!("{}, {}", pair[1].text(), pair[0].text()), 5);
            if self.is(Language::Python) {
                self.put_at(node, span.clone(), pair[0].text().to_owned(), 5);
                self.put_at(node, span, pair[1].text().to_owned(), 4);
            }
        }
        let is_tested = node.parent().kind() == Kind::Test || node.parent().is_logic() && node.kind() != Kind::Operator;
        if is_tested && !matches!(node.kind(), Kind::Binary | Kind::Unary) {
            self.put(node, format!("{}{}", if self.is(Language::Python) { "not " } else { "!" }, node.text()), 3);
        }
    }

    pub(super) fn add_to_a_value(&mut self, node: Node<'a>) {
        let parent = node.parent();
        let is_number = match node.kind() {
            Kind::Name | Kind::Member => {
                !self.variables.is_collection(node) && (!node.is_variable() || self.variables.is_defined(node))
            }
            kind => matches!(kind, Kind::Index | Kind::Call | Kind::Group) || node.is_arithmetic(),
        };
        let is_used = match parent.kind() {
            Kind::Index | Kind::Slice | Kind::Call => node.place() > 0,
            Kind::Binary => !parent.is_logic() && !["+", "-"].contains(&parent.operator()),
            Kind::Statement => parent.text().starts_with("return"),
            Kind::Value => true,
            Kind::Assignment | Kind::Other => !node.is_target(),
            _ => false,
        };
        if !is_number || !is_used {
            return;
        }
        let text = node.text();
        let is_bound = matches!(parent.kind(), Kind::Index | Kind::Slice)
            || parent.is_comparison()
            || parent.called() == Some("range")
            || parent.kind() == Kind::Value && parent.parent().kind() == Kind::Loop;
        let ends_in_a_number =
            ["+", "-"].contains(&node.operator()) && node.child(2).is_some_and(|last| last.kind() == Kind::Number);
        for sign in ["+", "-"].into_iter().filter(|_| !ends_in_a_number) {
            self.put_sum(node, format!("{text} {sign} 1"), if is_bound { 2 } else { 3 });
        }
        for variable in self.variables.seen_from(node, false) {
            self.put_sum(node, format!("{variable} + {text}"), 6);
            self.put_sum(node, format!("{text} - {variable}"), 7);
            if is_stored(node) {
                self.put_sum(node, format!("{} % {variable}", bracketed(node)), 8);
            }
        }
        let keys = node
            .descendants()
            .filter(|part| part.parent().kind() == Kind::Index && part.place() == 1 && is_stored(node));
        let tables = self.variables.seen_from(node, true);
        let cells =
            keys.take(2).flat_map(|key| tables.iter().take(3).map(move |table| format!("{table}[{}]", key.text())));
        for item in self.texts_of(Kind::Index, 6).into_iter().map(String::from).chain(cells).filter(|_| !is_bound) {
            self.put_sum(node, format!("{text} + {item}"), 7);
        }
        self.put(node, format!("{}({text})", self.function("abs")), 5);
        self.put_sum(node, format!("-{}", bracketed(node)), 7);
        for sign in ["*", "/", "//"].into_iter().take(if self.is(Language::Python) { 3 } else { 2 }) {
            self.put_sum(node, format!("{} {sign} 2", bracketed(node)), if is_stored(node) { 6 } else { 8 });
        }
        match self.syntax.language {
            Language::Cpp if node.operator() == "*" => {
                self.put_because(node, format!("1LL * {text}"), 4, message!("The product is too large for an int."))
            }
            Language::JavaScript | Language::TypeScript if node.operator() == "/" => {
                self.put(node, format!("Math.floor({text})"), 2)
            }
            _ => {}
        }
    }

    pub(super) fn change_a_statement(&mut self, node: Node<'a>) {
        let Some(first) = node.child(0) else { return };
        if node.kind() == Kind::Statement && first.kind() != Kind::Text {
            self.put(node, if self.is(Language::Python) { "pass" } else { ";" }, 4);
            if first.is_comparison() && first.operator().starts_with("==") {
                let reason =
                    message!("This only compares the two sides, and stores nothing. It takes one = to assign a value.");
                first.child(1).into_iter().for_each(|sign| self.put_because(sign, "=".to_owned(), 1, reason.clone()));
            }
        }
        if let (Kind::Assignment, &[target, sign, value]) = (node.kind(), &node.children()[..]) {
            if node.parent().kind() == Kind::Test {
                self.put_for_a_trap(sign, "==".to_owned(), message!("One = assigns a value. It takes == to compare."));
            } else if sign.text() == "=" && matches!(value.called(), Some("min" | "max")) && loop_around(node).is_some()
            {
                let reason = message!(
                    "This never looks at what {name} already holds, so a better value from an earlier turn is lost.",
                    name = code(target.text())
                );
                let choice = value.child(0).map_or("", Node::text);
                if !value.text().contains(target.text()) {
                    self.put_because(value, format!("{choice}({}, {})", target.text(), value.text()), 4, reason);
                }
            } else if sign.text() == "="
                && !self.variables.is_collection(target)
                && !["min", "max"].contains(&value.called().unwrap_or_default())
            {
                let (old, new, [_, or]) = (target.text(), value.text(), self.and_or());
                let reason = message!("The new value replaces the old one even where the old one is better.");
                let extremes = ["max", "min"].map(|extreme| format!("{}({old}, {new})", self.function(extreme)));
                let is_of_truths =
                    self.nodes.iter().any(|node| node.kind() == Kind::Truth) && target.kind() == Kind::Index;
                self.put_because(value, format!("{old} {or} {new}"), if is_of_truths { 4 } else { 5 }, reason.clone());
                extremes.into_iter().for_each(|best| self.put_because(value, best, 4, reason.clone()));
            }
        }
    }

    pub(super) fn mend_a_python_slip(&mut self, node: Node<'a>) {
        if !self.is(Language::Python) {
            return;
        }
        let text = node.text();
        if let (Some("range"), Some(end), None) = (node.called(), node.child(1), node.child(2)) {
            self.put(end, format!("1, {}", end.text()), 2);
        }
        let is_returned = node.parent().kind() == Kind::Statement && node.place() > 0;
        let is_whole = node.parent().kind() == Kind::Items || is_returned || is_stored(node);
        let is_many = node.parent().kind() == Kind::Items
            || self.variables.is_collection(node)
            || matches!(node.kind(), Kind::Call | Kind::Other);
        if is_whole && is_many {
            for wrapped in ["sorted({})", "reversed({})", "sorted(set({}))", "set({})", "len({})"] {
                self.put(node, wrapped.replace("{}", text), 6);
            }
        }
        let is_passed = node.parent().kind() == Kind::Call && node.place() > 0 || node.parent().kind() == Kind::Other;
        if is_whole && is_many || is_passed && node.kind() == Kind::Name {
            let ends = self
                .variables
                .seen_from(node, false)
                .into_iter()
                .flat_map(|end| [format!("[:{end}]"), format!("[{end}:]")]);
            let cost = if is_whole || self.variables.is_collection(node) { 5 } else { 8 };
            for part in ["[1:]", "[:-1]", "[::-1]", ".lower()"].map(String::from).into_iter().chain(ends) {
                self.put(node, format!("{text}{part}"), cost + u8::from(part.contains(char::is_alphabetic)));
            }
        }
        if matches!(node.called(), Some("sort" | "sorted")) && !text.contains("reverse") {
            let comma = if node.child(1).is_some() || text.contains('=') { ", " } else { "" };
            self.put_at(node, node.span().end - 1..node.span().end - 1, format!("{comma}reverse=True"), 4);
        }
    }
}

fn is_an_object(node: Node) -> bool {
    matches!(node.parent().kind(), Kind::Member | Kind::Index | Kind::Slice) && node.place() == 0
}

fn bracketed(node: Node) -> String {
    if node.kind() == Kind::Binary { format!("({})", node.text()) } else { node.text().to_owned() }
}
