//! Changes that add a missing check before a statement or a comparison.

use std::ops::Range;

use super::list::List;
use super::missing::means_no_way;
use super::scope::loop_around;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, all_of, code, message};

/// What tables are filled with to stand for "no answer".
const PLACEHOLDERS: [&str; 6] = ["INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN", "-1", "None"];
const MOST_TESTS: usize = 3;
const MOST_VARIABLES: usize = 4;

impl<'a> List<'a, '_> {
    pub(super) fn check_a_cell_first(&mut self, node: Node<'a>) -> Option<()> {
        let (Kind::Index, &[table, key]) = (node.kind(), &node.children()[..]) else { return None };
        let (guarded, index) = (guarded(node)?, key.text());
        let (length, names) = (self.length_of(table.text()), [code(index), code(table.text())]);
        let [past, before] = reasons_for_bounds(names, self.is(Language::Python));
        self.guard(guarded, &format!("{index} < {length}"), 5, &past);
        if key.kind() != Kind::Number {
            self.guard(guarded, &format!("{index} >= 0"), 6, &before);
        }
        Some(())
    }

    /// Widens a test that comes before a cell is used, for its last index or for both of a grid's.
    pub(super) fn turn_a_bad_index_away(&mut self, cell: Node<'a>) -> Option<()> {
        let (Kind::Index, &[row, key]) = (cell.kind(), &cell.children()[..]) else { return None };
        key.is_variable().then_some(())?;
        let is_earlier = |part: &Node| part.kind() == Kind::Test && part.span().start <= cell.span().start;
        let earlier = Vec::from_iter(cell.nearest(&[Kind::Function])?.descendants().filter(is_earlier));
        let mut choices = vec![(row, vec![(key, row.text().to_owned())], 5)];
        if let (Kind::Index, &[grid, first]) = (row.kind(), &row.children()[..])
            && first.is_variable()
        {
            choices.push((grid, vec![(first, grid.text().to_owned()), (key, format!("{}[0]", grid.text()))], 3));
        }
        let [and, or] = self.and_or();
        for (table, keys, cost) in choices {
            let indices = all_of(keys.iter().map(|(key, _)| code(key.text())));
            let [past, before] = reasons_for_bounds([indices, code(table.text())], self.is(Language::Python));
            for test in earlier.iter().rev().take(MOST_TESTS).filter_map(|test| test.child(0)) {
                let (joint, below, above) = if test.operator() == and { (and, ">=", "<") } else { (or, "<", ">=") };
                let (mut low, mut high) = (String::new(), String::new());
                for (key, list) in &keys {
                    low += &format!("{} {below} 0 {joint} ", key.text());
                    high += &format!("{} {above} {} {joint} ", key.text(), self.length_of(list));
                }
                self.put_because(test, low + test.text(), cost, before.clone());
                self.put_because(test, high + test.text(), cost, past.clone());
            }
        }
        Some(())
    }

    /// For a cell, or for a variable that is added to.
    pub(super) fn check_that_there_is_an_answer(&mut self, node: Node<'a>) -> Option<()> {
        let is_own = node.is_variable() && self.variables.is_defined(node) || node.is_recursive();
        let is_added_to = is_own && node.parent().operator() == "+";
        let cell = Some(node.text()).filter(|_| is_added_to || node.kind() == Kind::Index)?;
        let guarded = guarded(node)?;
        let is_stored =
            |text: &&str| self.nodes.iter().any(|other| other.text() == *text && other.parent().kind() != Kind::Index);
        for placeholder in Vec::from_iter(PLACEHOLDERS.into_iter().filter(is_stored).filter(|_| !node.is_target())) {
            let reason = message!(
                "{cell} may be {placeholder}, which stands for no answer. Nothing may be built on that.",
                cell = code(cell),
                placeholder = code(placeholder)
            );
            self.guard(guarded, &format!("{cell} != {placeholder}"), 5, &reason);
        }
        Some(())
    }

    pub(super) fn check_before_a_turn(&mut self, node: Node<'a>) -> Option<()> {
        loop_around(node).filter(|_| node.kind() == Kind::Statement)?;
        let [numbers, tables] = [false, true].map(|are_tables| {
            Vec::from_iter(self.variables.seen_from(node, are_tables).into_iter().take(MOST_VARIABLES))
        });
        let mut tests = Vec::new();
        for one in &numbers {
            tests.push(format!("{one} > 0"));
            tests.extend(tables.iter().map(|table| format!("{table}[{one}]")));
            for other in numbers.iter().filter(|&other| other != one) {
                tests.extend(["<=", "<"].map(|sign| format!("{one} {sign} {other}")));
                tests.extend(tables.iter().map(|table| format!("{table}[{one}] < {table}[{other}]")));
            }
        }
        for test in tests {
            let reason =
                message!("A check is missing. This line is only right where {test} holds.", test = code(&test));
            self.guard(node, &test, 7, &reason);
        }
        Some(())
    }

    /// For a test such as `x <= 26`.
    pub(super) fn check_the_other_end(&mut self, node: Node<'a>) -> Option<()> {
        let (true, &[value, sign, bound]) = (node.is_comparison(), &node.children()[..]) else { return None };
        let most: i64 = bound.text().parse().ok().filter(|_| sign.text().starts_with('<'))?;
        for least in [0, 1, 10].into_iter().filter(|&least| least < most) {
            let test = format!("{} >= {least}", value.text());
            self.guard(node, &test, 5, &not_enough(node.text(), &test));
        }
        Some(())
    }

    /// Where the `right` answer says that there is no way, or counts none.
    pub(super) fn check_for_a_remainder(&mut self, node: Node<'a>, right: &str) -> Option<()> {
        let (true, &[whole, _, by]) = (["/", "//"].contains(&node.operator()), &node.children()[..]) else {
            return None;
        };
        let line =
            node.nearest(&[Kind::Statement, Kind::Declaration]).filter(|&line| self.whole_line(line).is_some())?;
        (means_no_way(right) || right == "0").then_some(())?;
        let test = format!("{} % {} != 0", whole.text(), by.text());
        let reason = message!(
            "{whole} may not divide by {by}, and the code never checks. Where something is left over, the answer is {right}.",
            whole = code(whole.text()),
            by = code(by.text()),
            right = code(right)
        );
        self.put_before(line, &[&self.only_if(&test, &format!("return {right}"))], 4, reason);
        Some(())
    }

    /// Joins a test to another that the function has.
    pub(super) fn join_another_test(&mut self, test: Node<'a>) -> Option<()> {
        let own = test.child(0).filter(|own| test.kind() == Kind::Test && !own.is_logic())?;
        let others =
            test.nearest(&[Kind::Function])?.descendants().filter(|other| other.is_comparison() && !test.holds(*other));
        let [and, or] = self.and_or();
        for other in others.take(MOST_VARIABLES).map(Node::text) {
            self.put_because(own, format!("{other} {and} {}", own.text()), 6, not_enough(own.text(), other));
            let [test, other_test] = [own.text(), other].map(code);
            let either =
                message!("{test} is not the only case. The same must happen where {other_test}.", test, other_test);
            self.put_because(own, format!("{other} {or} {}", own.text()), 7, either);
        }
        Some(())
    }

    fn guard(&mut self, node: Node<'a>, test: &str, cost: u8, reason: &Message) {
        let [and, _] = self.and_or();
        let shares_its_line = !self.syntax.line_before(node.span().start).trim().is_empty();
        let (place, guarded) = match (node.kind(), self.lone_test_before(node)) {
            (Kind::Statement, Some(own)) => (own, format!("{} {and} {test}", own.text())),
            (Kind::Statement, None) if shares_its_line && self.is(Language::Python) => return,
            (Kind::Statement, None) => (node, self.only_if(test, node.text())),
            _ => (node, format!("{test} {and} {}", node.text())),
        };
        self.put_because(place, guarded, cost, reason.clone());
    }

    /// The test of an `if` that is on the line of the `statement` and has nothing else, if more can be joined to it.
    fn lone_test_before(&self, statement: Node) -> Option<Node<'a>> {
        let (source, Range { start, end }) = (&self.syntax.source, statement.span());
        let test = self.test_before(statement)?;
        let is_lone = test.follows_an_if()
            && source[test.span().end..start].trim_matches([' ', ')', ':']).is_empty()
            && !source[end..].trim_start().starts_with("el");
        test.child(0).filter(|own| is_lone && own.operator() != self.and_or()[1])
    }
}

fn not_enough(test: &str, other_test: &str) -> Message {
    message!(
        "{test} is not enough here. {other_test} must hold as well.",
        test = code(test),
        other_test = code(other_test)
    )
}

/// What a check on it is put before.
fn guarded(node: Node) -> Option<Node> {
    node.ancestors().find(|around| around.is_comparison() || around.kind() == Kind::Statement)
}

/// For an index past the end, and for one before the start.
fn reasons_for_bounds([index, table]: [Message; 2], is_python: bool) -> [Message; 2] {
    let outside = message!("{index} can lie outside {table}.", index = index.clone(), table = table.clone());
    let wraps = message!("{index} can be negative, and Python then counts from the end of {table}.", index, table);
    [outside.clone(), if is_python { wraps } else { outside }]
}
