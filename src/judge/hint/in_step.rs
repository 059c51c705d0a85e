//! Changes of several parts, which only help if they are all made.

use std::collections::BTreeSet;

use super::list::List;
use super::scope::{is_changed, loop_around};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{all_of, code, message};

impl<'a> List<'a, '_> {
    /// For a table with an extra row at its start.
    pub(super) fn read_the_input_one_back(&mut self, each: Node<'a>) -> Option<()> {
        let is_written =
            |table: Node| self.nodes.iter().any(|&other| other.text() == table.text() && is_changed(other));
        let key = |item: Node<'a>| match (item.kind(), &item.children()[..]) {
            (Kind::Index, &[table, key]) if table.is_variable() && !is_written(table) => {
                Some(key).filter(|key| key.is_variable())
            }
            _ => None,
        };
        let is_outermost = each.kind() == Kind::Loop && loop_around(each).is_none();
        let keys = Vec::from_iter(
            Some(each)
                .filter(|_| is_outermost)?
                .descendants()
                .filter_map(key)
                .map(|key| (key, format!("{} - 1", key.text()))),
        );
        let (first, _) = keys.first().filter(|_| keys.len() > 1)?;
        let reason = message!(
            "{index} counts the items from 1, but their indices start at 0. So {item} is one item too far.",
            index = code(first.text()),
            item = code(first.parent().text())
        );
        self.put_each(&keys, 3, reason)
    }

    pub(super) fn swap_two_variables(&mut self, node: Node<'a>) -> Option<()> {
        self.whole_line(node).filter(|_| loop_around(node).is_none())?;
        let numbers = self.variables.seen_from(node, false);
        let uses = Vec::from_iter(
            node.descendants().filter(|part| part.kind() == Kind::Name && numbers.contains(&part.text())),
        );
        let [one, other] = Vec::from_iter(BTreeSet::from_iter(uses.iter().map(|part| part.text())))[..] else {
            return None;
        };
        let swapped =
            Vec::from_iter(uses.iter().map(|&part| (part, if part.text() == one { other } else { one }.to_owned())));
        let reason = message!(
            "{one} and {other} are in each other's place here. The later lines take them the other way round.",
            one = code(one),
            other = code(other)
        );
        self.put_each(&swapped, 4, reason)
    }

    /// For a comparison such as `sum(one) > sum(other)`.
    pub(super) fn compare_the_things_themselves(&mut self, node: Node<'a>) -> Option<()> {
        let (true, &[left, _, right]) = (node.is_comparison(), &node.children()[..]) else { return None };
        let measure = left.called().filter(|_| left.called() == right.called())?;
        let bare = [(left, left.child(1)?.text().to_owned()), (right, right.child(1)?.text().to_owned())];
        let reason = message!(
            "This compares what {measure} makes of them. The problem asks to compare the two themselves.",
            measure = code(measure)
        );
        self.put_each(&bare, 4, reason)
    }

    /// For a greedy choice among places, by what is written at each.
    pub(super) fn weigh_how_far_it_leads(&mut self, each: Node<'a>) -> Option<()> {
        let is_innermost = each.kind() == Kind::Loop && each.descendants().all(|part| part.kind() != Kind::Loop);
        let first_test = each.descendants().find(|part| {
            is_innermost
                && part.kind() == Kind::Test
                && part.descendants().any(|item| item.kind() == Kind::Index)
                && self.if_around(*part).is_some()
        })?;
        let further = |item: Node<'a>| {
            let key =
                item.child(1).filter(|key| item.kind() == Kind::Index && key.is_variable() && !item.is_target())?;
            (item.span().start >= first_test.span().start).then(|| (item, format!("{} + {}", key.text(), item.text())))
        };
        let items = Vec::from_iter(each.descendants().filter_map(further));
        let (item, sum) = items.first()?;
        let reason = message!(
            "This weighs {item} alone. What counts is how far that leads, which is {sum}.",
            item = code(item.text()),
            sum = code(sum)
        );
        self.put_each(&items, 4, reason)
    }

    pub(super) fn use_what_the_calls_return(&mut self, node: Node<'a>) -> Option<()> {
        let function = node.nearest(&[Kind::Function])?;
        let is_dropped = |part: &Node| {
            part.kind() == Kind::Statement && part.child(0).is_some_and(|call| call.is_a_call_of(function))
        };
        let dropped = is_dropped(&node).then_some(function)?.descendants().filter(is_dropped);
        let used = Vec::from_iter(dropped.map(|call| (call, self.return_if_found(call.text().trim_end_matches(';')))));
        self.put_each(
            &used,
            2,
            message!("What these calls return is thrown away, so a way that one of them finds is never reported."),
        )
    }

    /// For a search that counts a step for each item that it takes from its queue.
    pub(super) fn count_a_level_at_a_time(&mut self, take: Node<'a>) -> Option<()> {
        let takes_the_oldest =
            matches!(take.called()?, "popleft" | "shift" | "front") || take.text().ends_with(".pop(0)");
        let each = loop_around(take).filter(|each| takes_the_oldest && each.text().starts_with("while"))?;
        let first = self.syntax.lines_after(each.span().start).next()?;
        let counts =
            |part: &Node| ["+= 1", "++", "+=1"].iter().any(|end| part.text().trim_end_matches(';').ends_with(end));
        let count = each
            .descendants()
            .filter(counts)
            .filter_map(|part| self.whole_line(part))
            .find(|line| self.margin_of(line) == self.margin_of(&first))?;
        let end = self.last_line_of(each)?.0 - 1;
        let (margin, source, length) =
            (self.margin_of(&first), &self.syntax.source, self.length_of(take.child(0)?.child(0)?.text()));
        let rest =
            [source.get(first.start..count.start)?, source.get(count.end..end)?.trim_start_matches('\n')].concat();
        let inner = String::from_iter(rest.lines().map(|line| format!("    {line}\n")));
        let level = match self.syntax.language {
            Language::Python => format!("{margin}for _ in range({length}):\n{inner}"),
            Language::Cpp => format!("{margin}for (int left = {length}; left > 0; left--) {{\n{inner}{margin}}}\n"),
            _ => format!("{margin}for (let left = {length}; left > 0; left--) {{\n{inner}{margin}}}\n"),
        };
        let reason = message!(
            "The count goes up for each item that is taken from the queue. But all that wait there together are equally far, so they are one step."
        );
        self.put_lines(each, first.start..end, format!("{level}{}", &source[count]), 4, reason);
        Some(())
    }

    /// For a search that queues a whole state, but marks only one part of it as seen.
    pub(super) fn mark_the_whole_state(&mut self, queued: Node<'a>) -> Option<()> {
        let is_a_tuple = |state: &Node| state.kind() == Kind::Other && state.children().len() > 1;
        let state =
            queued.child(1).filter(is_a_tuple).filter(|_| matches!(queued.called(), Some("append" | "push")))?;
        let each = queued.ancestors().find(|each| each.kind() == Kind::Loop && each.text().starts_with("while"))?;
        let mark = each.descendants().filter(|call| call.called() == Some("add")).find_map(key_in_a_set)?;
        let (seen, whole) = (mark.parent().child(0)?.child(0)?.text(), parts_of_a_state(state, each, mark.text())?);
        let text = match self.syntax.language {
            Language::Python => format!("({})", whole.join(", ")),
            _ => format!("[{}].join()", whole.join(", ")),
        };
        let keys = each.descendants().filter(|node| node.text().contains(seen)).filter_map(key_in_a_set);
        let keys = Vec::from_iter(keys.filter(|key| key.text() == mark.text()).map(|key| (key, text.clone())));
        let reason = message!(
            "{seen} holds only {part}, but what can happen next also depends on {rest}. So a second arrival is skipped, though it could go on differently.",
            seen = code(seen),
            part = code(mark.text()),
            rest = all_of(whole.into_iter().filter(|&part| part != mark.text()).map(code))
        );
        self.put_each(&keys, 0, reason)
    }

    /// Whoever falls into a trap once is likely to do so every time.
    pub(super) fn mend_each_trap_of_a_sort(&mut self) {
        let traps = Vec::from_iter(self.changes.iter().filter(|change| change.is_of_a_trap).cloned());
        for trap in &traps {
            let alike = traps.iter().filter(|other| other.reason == trap.reason && other.span == other.node.span());
            let parts = Vec::from_iter(alike.map(|other| (other.node, other.text.clone())));
            if parts.len() > 1 {
                self.put_each(&parts, 2, trap.reason.clone());
            }
        }
    }

    /// For a table of zeros that `min` is to lower.
    pub(super) fn fill_with_infinity(&mut self, zero: Node<'a>) -> Option<()> {
        let made = zero
            .nearest(&[Kind::Statement, Kind::Declaration])
            .filter(|_| zero.text() == "0" && zero.kind() == Kind::Number)?;
        let table = made
            .descendants()
            .find(|part| part.is_variable())
            .filter(|&name| self.variables.is_collection(name) && name.parent().kind() != Kind::Index)?;
        let line = self.whole_line(made).filter(|_| self.nodes.iter().any(|node| node.called() == Some("min")))?;
        let rest = &self.syntax.source[zero.span().end..line.end];
        let text = format!(
            "{}{rest}\n{}{}[0] = 0{}",
            self.infinity(),
            self.margin_of(&line),
            table.text(),
            self.end_of_a_statement()
        );
        self.put_lines(made, zero.span().start..line.end, text, 2, self.reason_for_an_extreme(zero, self.infinity()));
        Some(())
    }
}

/// What `node` adds to a set, or looks for in one.
fn key_in_a_set(node: Node) -> Option<Node> {
    match node.called() {
        Some("add" | "has") => node.child(1),
        _ => node.child(0).filter(|_| node.is_membership()),
    }
}

/// As it is `queued`, or as the loop takes it apart: whichever has the part that is `marked`.
fn parts_of_a_state<'a>(queued: Node<'a>, each: Node<'a>, marked: &str) -> Option<Vec<&'a str>> {
    let parts = Vec::from_iter(queued.children().into_iter().map(Node::text));
    let is_named = |name: &Node| name.is_variable() && name.is_target() || name.kind() == Kind::Definition;
    let taken =
        each.descendants().map(|names| Vec::from_iter(names.children().into_iter().filter(is_named).map(Node::text)));
    [parts.clone()].into_iter().chain(taken).find(|whole| whole.len() == parts.len() && whole.contains(&marked))
}
