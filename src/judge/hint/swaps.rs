//! Changes that put one word in the place of another: an operator, a name, a literal or a variable.

use super::list::{INFINITIES, List};
use super::scope::{is_stored, loop_around};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message};

/// Any operator of a group may stand for any other, at that cost.
const OPERATORS: [(&[&str], u8); 18] = [
    (&["<", "<="], 1),
    (&[">", ">="], 1),
    (&["<", "<=", ">", ">=", "==", "!="], 2),
    (&["<", "<=", ">", ">=", "===", "!=="], 2),
    (&["+", "-"], 2),
    (&["/", "//"], 2),
    (&["+", "-", "*", "/", "//", "%"], 4),
    (&["and", "or"], 2),
    (&["&&", "||"], 2),
    (&["in", "not in"], 2),
    (&["is", "is not"], 2),
    (&["&", "|", "^"], 3),
    (&["<<", ">>"], 3),
    (&["++", "--"], 2),
    (&["=", "+=", "-="], 2),
    (&["=", "+=", "-=", "*=", "//=", "/=", "%="], 4),
    (&["=", "|=", "&=", "^="], 4),
    (&["break", "continue"], 3),
];
/// Functions, methods and constants that are taken for one another.
const NAMES: [&[&str]; 24] = [
    &["min", "max"],
    &["min_element", "max_element"],
    &["any", "all"],
    &["some", "every"],
    &["floor", "ceil", "round", "trunc"],
    &["int", "round", "float"],
    &["pop", "popleft"],
    &["pop", "shift"],
    &["push", "unshift"],
    &["append", "appendleft", "extend"],
    &["front", "back"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["first", "second"],
    &["lower_bound", "upper_bound"],
    &["bisect_left", "bisect_right"],
    &["lower", "upper", "swapcase"],
    &["islower", "isupper", "isalpha", "isdigit"],
    &["startswith", "endswith"],
    &["find", "rfind"],
    &["indexOf", "lastIndexOf"],
    &["keys", "values"],
    &["INT_MAX", "INT_MIN"],
    &["LLONG_MAX", "LLONG_MIN"],
];

const BOTH_MAY_BE_NEEDED: Message = message!("This is skipped whenever the test above holds, but both can be needed.");

impl<'a> List<'a, '_> {
    pub(super) fn swap_a_word(&mut self, node: Node<'a>) {
        let word = node.text();
        let is_infix = node.parent().kind() != Kind::Unary || ["++", "--"].contains(&word);
        // `a = b = 0` and `a, b = b, a` take no other operator.
        let is_shared = node.parent().kind() == Kind::Assignment && node.parent().child(3).is_some();
        // No order holds with these, so such a change would only switch the test off.
        let has_no_order = node.parent().children().iter().any(|side| ["undefined", "null"].contains(&side.text()));
        if matches!(node.kind(), Kind::Operator | Kind::Keyword) && is_infix && !is_shared {
            // In a script, `==` only differs from `===` by turning one type into another.
            let is_known = |other: &str| match other {
                "<" | "<=" | ">" | ">=" => !has_no_order,
                "//" | "//=" => self.is(Language::Python),
                "===" | "!==" => self.is(Language::JavaScript),
                "==" | "!=" => !self.is(Language::JavaScript) || ["==", "!="].contains(&word),
                _ => true,
            };
            let groups = OPERATORS.iter().filter(|(group, _)| group.contains(&word));
            let others = groups.flat_map(|&(group, cost)| group.iter().map(move |&other| (other, cost)));
            for (other, cost) in Vec::from_iter(others.filter(|(other, _)| is_known(other))) {
                self.put(node, other, cost);
            }
        }
        let (path, name) = word.split_at(word.rfind("::").map_or(0, |at| at + 2));
        if matches!(node.kind(), Kind::Name | Kind::Field) && !self.variables.is_defined(node) {
            for other in NAMES.iter().filter(|group| group.contains(&name)).flat_map(|group| group.iter()) {
                self.put_because(node, format!("{path}{other}"), 2, reason_for_a_name(name, other));
            }
        }
        match (node.kind(), word) {
            (Kind::Keyword, "if") if !self.syntax.line_before(node.span().start).contains("else") => {
                self.put(node, "while", 4);
                self.put(node, if self.is(Language::Python) { "elif" } else { "else if" }, 6);
            }
            (Kind::Keyword, "if") => {
                let start = self.syntax.source[..node.span().start].strip_suffix("else ").map(str::len);
                let span = start.unwrap_or(node.span().start)..node.span().end;
                self.because(BOTH_MAY_BE_NEEDED, |list| list.put_at(node, span, "if".to_owned(), 3));
            }
            (Kind::Keyword, "while") => self.put(node, "if", 5),
            (Kind::Keyword, "elif") => self.put_because(node, "if".to_owned(), 2, BOTH_MAY_BE_NEEDED),
            (Kind::Type, "int") => self.put(node, "long long", 7),
            _ => {}
        }
    }

    pub(super) fn change_a_literal(&mut self, node: Node<'a>) {
        let is_negative = node.kind() == Kind::Unary && node.operator() == "-";
        let is_inside_a_negative = node.parent().kind() == Kind::Unary && node.parent().operator() == "-";
        if let Some(number) = node
            .text()
            .parse::<i64>()
            .ok()
            .filter(|_| !is_inside_a_negative && (is_negative || node.kind() == Kind::Number))
        {
            let near = [(1, 1), (-1, 1), (2, 4), (-2, 4)].map(|(step, cost)| (number.saturating_add(step), cost));
            let others = [
                (0, 2),
                (1, 2),
                (-1, 3),
                (number.saturating_neg(), 3),
                (number.saturating_mul(10), 6),
                (number / 10, 6),
            ];
            let listed = Vec::from_iter(
                self.texts_of(Kind::Number, 8).into_iter().filter_map(|text| Some((text.parse().ok()?, 5))),
            );
            let further = (2..=10).map(|other| (other, 7));
            for (other, cost) in near.into_iter().chain(others).chain(listed).chain(further) {
                // Where either would pass, the value that is stored is likelier to be wrong than its place.
                let cost = cost + u8::from(node.parent().kind() == Kind::Index);
                if other < 0 {
                    self.put_sum(node, other.to_string(), cost + 1)
                } else {
                    self.put(node, other.to_string(), cost)
                }
            }
            let extremes: &[&str] = match self.syntax.language {
                Language::Python => &["float('inf')", "float('-inf')"],
                Language::Cpp => &["INT_MAX", "INT_MIN", "1e9", "-1e9"],
                _ => &["Infinity", "-Infinity"],
            };
            for &extreme in
                extremes.iter().filter(|_| node.parent().kind() != Kind::Binary && node.parent().kind() != Kind::Index)
            {
                self.put_because(node, extreme.to_owned(), 4, self.reason_for_an_extreme(node, extreme));
            }
            for variable in self.variables.seen_from(node, false) {
                self.put(node, variable, 5);
            }
            for first in self.variables.seen_from(node, true).into_iter().filter(|_| is_stored(node)) {
                let reason = message!(
                    "It starts with {start}, which does not come from the input. Where every real value is worse than that, {start} stays. It must start with a real one, such as {first}.",
                    start = code(node.text()),
                    first = code(&format!("{first}[0]"))
                );
                let is_a_cell = node.parent().child(0).is_some_and(|target| target.kind() == Kind::Index);
                self.put_because(
                    node,
                    format!("{first}[0]"),
                    3,
                    if is_a_cell || loop_around(node).is_some() { Message::Nothing } else { reason },
                );
            }
        }
        let is_infinite = INFINITIES.contains(&node.text());
        if is_infinite && !is_inside_a_negative && !node.is_target() && node.kind() != Kind::Definition {
            self.put_sum(node, format!("-{}", node.text()), 3);
            self.put(node, "0", 3);
        }
        match (node.kind(), node.text()) {
            (Kind::Truth, word) => {
                let opposites = [("True", "False"), ("False", "True"), ("true", "false"), ("false", "true")];
                opposites.into_iter().filter(|&(own, _)| own == word).for_each(|(_, other)| self.put(node, other, 2));
            }
            (Kind::Name, extreme @ ("INT_MAX" | "INT_MIN")) => {
                let reason = message!(
                    "{extreme} stands for no answer, but it is at the very end of an int's range, so adding to it overflows.",
                    extreme = code(extreme)
                );
                self.put_because(node, if extreme == "INT_MAX" { "1e9" } else { "-1e9" }.to_owned(), 3, reason);
            }
            (Kind::Number, decimal) if decimal.contains('.') => {
                ["0", "1", "0.5", "2"].into_iter().for_each(|other| self.put(node, other, 3))
            }
            _ => {}
        }
    }

    pub(super) fn reason_for_an_extreme(&self, start: Node, extreme: &str) -> Message {
        let choice = if extreme.contains('-') || extreme.ends_with("MIN") { "max" } else { "min" };
        if !self.nodes.iter().any(|node| node.called() == Some(choice)) {
            return Message::Nothing;
        }
        message!(
            "Here {start} only stands for “no answer yet”, but {choice} takes it for a real answer, and prefers it to the right one. It must start as {extreme}, which any real answer beats.",
            start = code(start.text()),
            choice = code(choice),
            extreme = code(extreme)
        )
    }

    pub(super) fn change_a_string(&mut self, node: Node<'a>, letters: &[char]) {
        if node.kind() != Kind::Text || node.parent().kind() == Kind::Statement && node.place() == 0 {
            return;
        }
        self.texts_of(Kind::Text, 8).into_iter().for_each(|other| self.put(node, other, 5));
        let mut inside = node.text().chars();
        let quote = inside.next().filter(|&quote| "'\"".contains(quote) && inside.next_back() == Some(quote));
        let (Some(quote), old) = (quote, inside.as_str()) else { return };
        if old.contains(['\\', quote]) {
            return;
        }
        let shorter =
            [old.chars().skip(1).collect(), old.chars().take(old.chars().count().saturating_sub(1)).collect()];
        let others =
            [String::new(), " ".to_owned(), old.to_lowercase(), old.to_uppercase(), old.chars().rev().collect()];
        let lone =
            letters.iter().filter(|letter| old.len() <= 1 && !letter.is_control() && !['\\', quote].contains(letter));
        for new in others.into_iter().chain(shorter).chain(lone.map(char::to_string)) {
            self.put(node, format!("{quote}{new}{quote}"), 5);
        }
    }

    /// Both sides of a comparison may look in the wrong table.
    pub(super) fn swap_a_table_on_both_sides(&mut self, node: Node<'a>) -> Option<()> {
        let [left, _, right] = node.children()[..] else { return None };
        let table = |side: Node<'a>| side.child(0).filter(|_| side.kind() == Kind::Index && node.is_comparison());
        let (first, second) = (table(left)?, table(right)?);
        let between =
            self.syntax.source.get(first.span().end..second.span().start).filter(|_| first.text() == second.text())?;
        for other in self.variables.seen_from(node, true) {
            let reason = message!(
                "This compares items of {old}, but those of {new} are what counts.",
                old = code(first.text()),
                new = code(other)
            );
            let (span, text) = (first.span().start..second.span().end, [other, between, other].concat());
            self.because(reason, |list| list.put_at(node, span, text, 4));
        }
        Some(())
    }

    pub(super) fn swap_a_variable(&mut self, node: Node<'a>) {
        let is_called = node.parent().kind() == Kind::Call && node.place() == 0;
        if !node.is_variable() || node.kind() == Kind::Definition || is_called {
            return;
        }
        let is_collection = self.variables.is_collection(node);
        let is_known = self.variables.is_defined(node);
        // An object that is not the solution's is the language's, such as `Math`.
        if !is_known && node.parent().kind() == Kind::Member {
            return;
        }
        for other in self.variables.seen_from(node, is_collection) {
            self.put(node, other, if is_known { 3 } else { 5 });
        }
        if node.parent().kind() == Kind::Statement {
            self.variables.seen_from(node, !is_collection).into_iter().for_each(|other| self.put(node, other, 4));
        }
        if !is_known || is_collection || node.is_target() {
            return;
        }
        for other in ["0", "1"] {
            self.put(node, other, 5);
        }
        for table in self.variables.seen_from(node, true) {
            self.put(node, format!("{table}[{}]", node.text()), 5);
            self.put(node, self.length_of(table), 6);
            for index in self.variables.seen_from(node, false).into_iter().take(3) {
                self.put(node, format!("{table}[{index}]"), 7);
            }
        }
    }
}

fn reason_for_a_name(old: &str, new: &str) -> Message {
    match (old, new) {
        ("pop", "popleft" | "shift") => {
            message!(
                "This takes the newest item, as a stack does. A queue takes the oldest, so that the nearest come first."
            )
        }
        _ => Message::Nothing,
    }
}
