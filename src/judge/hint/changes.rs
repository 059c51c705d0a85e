//! The list of small changes, for every language. Each has a cost, from 1 for the commonest slips to 9.

use std::collections::BTreeSet;
use std::ops::Range;

use super::change::Change;
use super::scope::Variables;
use crate::judge::language::Language;
use crate::judge::pasted::indent;
use crate::judge::syntax::{Kind, Node, Syntax};

/// Of a longer source, only the end is looked at, where the version that runs is.
const MOST_NODES: usize = 2_500;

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
    (&["=", "+=", "*=", "//=", "/=", "%="], 4),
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

/// The likeliest first. Those on the `suspect` line come a little sooner.
pub(super) fn changes(syntax: &Syntax, suspect: Option<usize>) -> Vec<Change<'_>> {
    let mut nodes = Vec::from_iter(syntax.nodes_in_functions());
    nodes.drain(..nodes.len().saturating_sub(MOST_NODES));
    let mut list = List { syntax, variables: Variables::of(syntax), nodes: &nodes, changes: Vec::new() };
    for &node in &nodes {
        list.swap_a_word(node);
        list.change_a_literal(node);
        list.swap_a_variable(node);
        list.drop_or_turn_a_part(node);
        list.add_to_a_value(node);
        list.change_a_statement(node);
        list.mend_a_python_slip(node);
    }
    let mut changes = list.changes;
    changes.sort_by_cached_key(|change| 2 * change.cost - u8::from(Some(syntax.line_at(change.span.start)) == suspect));
    let mut made = BTreeSet::new();
    changes.retain(|change| {
        let start = change.span.start - syntax.line_before(change.span.start).len();
        let end = syntax.source[change.span.end..].find('\n').map_or(syntax.source.len(), |end| change.span.end + end);
        made.insert((start, change.made_in(&syntax.source, start..end)))
    });
    changes
}

struct List<'a, 'b> {
    syntax: &'a Syntax,
    variables: Variables<'a>,
    nodes: &'b [Node<'a>],
    changes: Vec<Change<'a>>,
}

impl<'a> List<'a, '_> {
    fn put_at(&mut self, node: Node<'a>, span: Range<usize>, text: String, cost: u8) {
        let old = &self.syntax.source[span.clone()];
        if old != text && !old.contains('\n') && !text.contains('\n') {
            self.changes.push(Change { node, span, text, cost });
        }
    }

    fn put(&mut self, node: Node<'a>, text: impl Into<String>, cost: u8) {
        self.put_at(node, node.span(), text.into(), cost);
    }

    /// Puts a sum in place of `node`, in brackets if its neighbours would take it apart.
    fn put_sum(&mut self, node: Node<'a>, sum: String, cost: u8) {
        let parent = node.parent();
        let is_tight =
            matches!(parent.kind(), Kind::Binary | Kind::Unary) && !parent.is_comparison() && !parent.is_logic();
        self.put(node, if is_tight && !parent.is_membership() { format!("({sum})") } else { sum }, cost);
    }

    fn is(&self, language: Language) -> bool {
        self.syntax.language.runtime() == language.runtime()
    }

    /// The different texts of the source's parts of one kind.
    fn texts_of(&self, kind: Kind, most: usize) -> Vec<&'a str> {
        let texts = BTreeSet::from_iter(self.nodes.iter().filter(|node| node.kind() == kind).map(|node| node.text()));
        texts.into_iter().filter(|text| text.len() <= 30).take(most).collect()
    }

    fn swap_a_word(&mut self, node: Node<'a>) {
        let word = node.text();
        let is_infix = node.parent().kind() != Kind::Unary || ["++", "--"].contains(&word);
        let is_declared = node.parent().parent().kind() == Kind::Declaration;
        if matches!(node.kind(), Kind::Operator | Kind::Keyword) && is_infix && !is_declared {
            // In a script, `==` only differs from `===` by turning one type into another.
            let is_known = |other: &str| match other {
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
                self.put(node, format!("{path}{other}"), 2);
            }
        }
        match (node.kind(), word) {
            (Kind::Keyword, "if") if !self.syntax.line_before(node.span().start).contains("else") => {
                self.put(node, "while", 4);
                self.put(node, if self.is(Language::Python) { "elif" } else { "else if" }, 6);
            }
            (Kind::Keyword, "while" | "elif") => self.put(node, "if", 5),
            (Kind::Type, "int") => self.put(node, "long long", 7),
            _ => {}
        }
    }

    fn change_a_literal(&mut self, node: Node<'a>) {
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
                if other < 0 {
                    self.put_sum(node, other.to_string(), cost + 1)
                } else {
                    self.put(node, other.to_string(), cost)
                }
            }
            let extremes = match self.syntax.language {
                Language::Python => ["float('inf')", "float('-inf')"],
                Language::Cpp => ["INT_MAX", "INT_MIN"],
                _ => ["Infinity", "-Infinity"],
            };
            for extreme in extremes
                .into_iter()
                .filter(|_| node.parent().kind() != Kind::Binary && node.parent().kind() != Kind::Index)
            {
                self.put(node, extreme, 4);
            }
            for variable in self.variables.seen_from(node, false) {
                self.put(node, variable, 5);
            }
            for first in self.variables.seen_from(node, true).into_iter().filter(|_| is_stored(node)) {
                self.put(node, format!("{first}[0]"), 3);
            }
        }
        let is_infinite =
            ["inf", "INF", "Infinity", "math.inf", "float('inf')", "float(\"inf\")"].contains(&node.text());
        if is_infinite && !is_inside_a_negative && !node.is_target() && node.kind() != Kind::Definition {
            self.put_sum(node, format!("-{}", node.text()), 3);
            self.put(node, "0", 3);
        }
        match (node.kind(), node.text()) {
            (Kind::Truth, word) => {
                let opposites = [("True", "False"), ("False", "True"), ("true", "false"), ("false", "true")];
                opposites.into_iter().filter(|&(own, _)| own == word).for_each(|(_, other)| self.put(node, other, 2));
            }
            (Kind::Text, _) => self.texts_of(Kind::Text, 8).into_iter().for_each(|other| self.put(node, other, 5)),
            (Kind::Number, decimal) if decimal.contains('.') => {
                ["0", "1", "0.5", "2"].into_iter().for_each(|other| self.put(node, other, 3))
            }
            _ => {}
        }
    }

    fn swap_a_variable(&mut self, node: Node<'a>) {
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
        if !is_known || is_collection || node.is_target() {
            return;
        }
        for other in ["0", "1"] {
            self.put(node, other, 5);
        }
        for table in self.variables.seen_from(node, true) {
            self.put(node, format!("{table}[{}]", node.text()), 5);
        }
    }

    fn drop_or_turn_a_part(&mut self, node: Node<'a>) {
        let parts = node.children();
        match (node.kind(), &parts[..]) {
            (Kind::Binary, &[left, sign, right]) if !node.is_comparison() && !node.is_membership() => {
                self.put(node, left.text(), if right.text() == "1" { 1 } else { 3 });
                self.put(node, right.text(), 3);
                if !node.is_logic() {
                    self.put(node, [right.text(), " ", sign.text(), " ", left.text()].concat(), 4);
                }
                // Brackets that were forgotten, as in `a + b / 2`.
                if let (true, &[first, _, _]) = (right.is_arithmetic(), &right.children()[..]) {
                    let (start, end) = (node.span().start, first.span().end);
                    self.put_at(node, start..end, format!("({})", &self.syntax.source[start..end]), 4);
                }
            }
            (Kind::Unary, &[sign, operand]) if ["-", "!", "not", "~"].contains(&sign.text()) => {
                self.put(node, operand.text(), 2)
            }
            (Kind::Index, &[table, key]) if !node.is_target() => {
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
            (Kind::Call, [callee, arguments @ ..]) if node.parent().kind() != Kind::Statement => {
                let object = callee.child(0).filter(|_| callee.kind() == Kind::Member && arguments.is_empty());
                for kept in arguments.iter().copied().chain(object) {
                    self.put(node, kept.text(), 4);
                }
            }
            _ => {}
        }
        for pair in parts.get(1..).unwrap_or_default().windows(2).filter(|_| node.kind() == Kind::Call) {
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

    fn add_to_a_value(&mut self, node: Node<'a>) {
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
            Kind::Value => parent.parent().kind() != Kind::Loop,
            Kind::Assignment | Kind::Other => !node.is_target(),
            _ => false,
        };
        if !is_number || !is_used {
            return;
        }
        let text = node.text();
        let is_bound = matches!(parent.kind(), Kind::Index | Kind::Slice)
            || parent.is_comparison()
            || parent.called() == Some("range");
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
        for item in self.texts_of(Kind::Index, 6).into_iter().filter(|_| !is_bound) {
            self.put_sum(node, format!("{text} + {item}"), 7);
        }
        self.put(node, format!("{}({text})", self.function("abs")), 5);
        self.put_sum(node, format!("-{}", bracketed(node)), 7);
        self.put_sum(node, format!("{} * 2", bracketed(node)), 8);
        match self.syntax.language {
            Language::Cpp if node.operator() == "*" => self.put(node, format!("1LL * {text}"), 4),
            Language::JavaScript | Language::TypeScript if node.operator() == "/" => {
                self.put(node, format!("Math.floor({text})"), 2)
            }
            _ => {}
        }
    }

    fn function(&self, name: &str) -> String {
        format!("{}{name}", if self.is(Language::JavaScript) { "Math." } else { "" })
    }

    fn change_a_statement(&mut self, node: Node<'a>) {
        let Some(first) = node.child(0) else { return };
        if node.kind() == Kind::Statement && first.kind() != Kind::Text {
            self.put(node, if self.is(Language::Python) { "pass" } else { ";" }, 4);
            if !matches!(first.kind(), Kind::Keyword | Kind::Assignment | Kind::Unary) {
                self.put(node, format!("return {}", node.text()), 6);
            }
            if first.is_comparison() && first.operator().starts_with("==") {
                first.child(1).into_iter().for_each(|sign| self.put(sign, "=", 1));
            }
        }
        if let (Kind::Assignment, &[target, sign, value]) = (node.kind(), &node.children()[..]) {
            if node.parent().kind() == Kind::Test {
                self.put(sign, "==", 1);
            } else if sign.text() == "="
                && !self.variables.is_collection(target)
                && !["min", "max"].contains(&value.called().unwrap_or_default())
            {
                for extreme in ["max", "min"] {
                    self.put(value, format!("{}({}, {})", self.function(extreme), target.text(), value.text()), 4);
                }
                self.put(
                    value,
                    format!(
                        "{} {} {}",
                        target.text(),
                        if self.is(Language::Python) { "or" } else { "||" },
                        value.text()
                    ),
                    5,
                );
            }
        }
        if self.is(Language::JavaScript) && node.called() == Some("sort") && node.child(1).is_none() {
            self.put(node, format!("{}((a, b) => a - b)", first.text()), 1);
        }
        let stored = node.child(1).filter(|_| matches!(node.called(), Some("append" | "push")));
        match stored.filter(|&stored| self.variables.is_collection(stored)) {
            Some(list) if self.is(Language::Python) => self.put(list, format!("{}[:]", list.text()), 2),
            Some(list) if self.is(Language::JavaScript) => self.put(list, format!("[...{}]", list.text()), 2),
            _ => {}
        }
    }

    fn mend_a_python_slip(&mut self, node: Node<'a>) {
        if !self.is(Language::Python) {
            return;
        }
        let text = node.text();
        if let (&[rows, _, count], "*", true) = (&node.children()[..], node.operator(), text.starts_with("[[")) {
            let row = rows.text().strip_suffix(']').unwrap_or_default();
            self.put(node, format!("{row} for _ in range({})]", count.text()), 1);
        }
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
        if matches!(node.called(), Some("sort" | "sorted")) && !text.contains("reverse") {
            let comma = if node.child(1).is_some() || text.contains('=') { ", " } else { "" };
            self.put_at(node, node.span().end - 1..node.span().end - 1, format!("{comma}reverse=True"), 4);
        }
        let margin = self.syntax.line_before(node.span().start);
        if node.kind() == Kind::Statement && margin.trim().is_empty() {
            let (start, source) = (node.span().start - margin.len(), &self.syntax.source);
            let mut above = source[..start].lines().rev().filter(|line| !line.trim().is_empty()).peekable();
            let opens_a_block = above.peek().is_none_or(|line| line.trim_end().ends_with(':'));
            // It may line up with the line above, or with any that opened a block around that one.
            let mut least = usize::MAX;
            for line in above.take_while(|line| !line.trim_start().starts_with("def ") && !opens_a_block) {
                if indent(line) < least {
                    least = indent(line);
                    self.put_at(node.parent(), start..node.span().start, line[..least].to_owned(), 3);
                }
            }
        }
    }
}

/// Whether it is all that an assignment or a declaration stores.
fn is_stored(node: Node) -> bool {
    matches!(node.parent().kind(), Kind::Value | Kind::Assignment) && !node.is_target()
}

fn bracketed(node: Node) -> String {
    if node.kind() == Kind::Binary { format!("({})", node.text()) } else { node.text().to_owned() }
}
