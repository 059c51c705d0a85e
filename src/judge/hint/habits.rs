//! Changes for slips that belong to a method: in how a table is filled or read, in the order that a greedy choice
//! relies on, and in taking a choice back.

use std::collections::BTreeSet;

use super::list::{INFINITIES, List};
use super::reasons::COUNTS_TWICE;
use super::scope::{is_stored, loop_around};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message, sentences};

const LAST_ITEM_TOO: Message =
    message!("The loop also takes a turn for the last item, where nothing lies ahead. It must stop before that one.");

impl<'a> List<'a, '_> {
    pub(super) fn turn_a_loop(&mut self, node: Node<'a>) -> Option<()> {
        let (Kind::Loop, &[opening, test, update, ..]) = (node.kind(), &node.children()[..]) else { return None };
        let start = opening.descendants().find(|part| part.kind() == Kind::Value)?;
        let [counter, sign, bound] = test.child(0)?.children()[..] else { return None };
        let (name, first, bound) = (counter.text(), start.text(), bound.text());
        let is_by_one = update.text().trim_matches(['+', '-']) == name;
        if test.kind() != Kind::Test || !is_by_one {
            return None;
        }
        let head = match sign.text() {
            "<=" => format!("{bound}; {name} >= {first}; {name}--"),
            "<" => format!("{bound} - 1; {name} >= {first}; {name}--"),
            ">=" => format!("{bound}; {name} <= {first}; {name}++"),
            ">" => format!("{bound} + 1; {name} <= {first}; {name}++"),
            _ => return None,
        };
        let reason = wrong_way(node, name, sign.text().starts_with('<'))?;
        self.because(reason, |list| list.put_at(node, start.span().start..update.span().end, head, 3));
        Some(())
    }

    pub(super) fn turn_a_range(&mut self, node: Node<'a>) -> Option<()> {
        let each = node.parent().parent();
        let is_a_range = node.parent().kind() == Kind::Items && each.kind() == Kind::Loop && node.called()? == "range";
        let counter = each.child(0).filter(|_| is_a_range)?.text();
        let reason = wrong_way(each, counter, node.child(3).is_none_or(|step| !step.text().starts_with('-')))?;
        self.put_because(node, format!("reversed({})", node.text()), 3, reason);
        Some(())
    }

    pub(super) fn stop_before_the_last_item(&mut self, node: Node<'a>) -> Option<()> {
        let is_a_length =
            |text: &str| text.starts_with("len(") || text.ends_with(".length") || text.ends_with(".size()");
        let names_a_length = |other: &Node| {
            is_stored(*other)
                && is_a_length(other.text())
                && self.syntax.line_before(other.span().start).ends_with(&format!(" {} = ", node.text()))
        };
        let parent = node.parent();
        let is_the_end =
            parent.called() == Some("range") && node.place() < 3 || parent.is_comparison() && parent.operator() == "<";
        let heads_a_loop =
            parent.parent().parent().kind() == Kind::Loop && matches!(parent.parent().kind(), Kind::Test | Kind::Items);
        let is_last = parent.child(node.place() + 1).is_none() && node.kind() != Kind::Binary;
        (is_the_end && heads_a_loop && is_last && (is_a_length(node.text()) || self.nodes.iter().any(names_a_length)))
            .then(|| self.put_because(node, format!("{} - 1", node.text()), 1, LAST_ITEM_TOO))
    }

    /// For a script's loop that has no bound to change.
    pub(super) fn leave_out_the_last_item(&mut self, list: Node<'a>) {
        let around = list.parent();
        let method = around.parent().called().filter(|_| around.kind() == Kind::Member && around.place() == 0);
        let is_gone_through = around.kind() == Kind::Items
            || around.called() == Some("enumerate") && list.place() == 1
            || matches!(method, Some("forEach" | "entries" | "reduce"));
        if !self.is(Language::Cpp) && list.is_variable() && is_gone_through {
            let cut = if self.is(Language::Python) { "[:-1]" } else { ".slice(0, -1)" };
            self.put_because(list, [list.text(), cut].concat(), 4, LAST_ITEM_TOO);
        }
    }

    pub(super) fn look_at_the_whole_table(&mut self, node: Node<'a>) -> Option<()> {
        let is_returned = node.nearest(&[Kind::Statement])?.text().starts_with("return");
        let table = match node.called() {
            Some("back" | "at" | "pop") => node.child(0)?.child(0),
            _ => node.child(0).filter(|_| node.kind() == Kind::Index),
        };
        let table = table.filter(|_| is_returned)?.text();
        let reason = message!("This is the answer for one place only. The best of all may be anywhere in the table.");
        for extreme in ["max", "min"] {
            let whole = match self.syntax.language {
                Language::Python => format!("{extreme}({table})"),
                Language::Cpp => format!("*{extreme}_element({table}.begin(), {table}.end())"),
                _ => format!("{table}.reduce((a, b) => Math.{extreme}(a, b))"),
            };
            self.put_because(node, whole, 3, reason.clone());
        }
        Some(())
    }

    pub(super) fn weigh_a_neighbour_too(&mut self, node: Node<'a>) -> Option<()> {
        let key = node.child(1).filter(|_| {
            matches!(node.kind(), Kind::Index | Kind::Call) && !matches!(node.called(), Some("min" | "max"))
        })?;
        let is_listed = node.kind() == Kind::Index && (is_stored(node) || node.parent().kind() == Kind::Other);
        if node.is_target() || !is_listed && (node.parent().kind() != Kind::Statement || node.place() == 0) {
            return None;
        }
        let neighbour = match (key.text().parse::<i64>(), key.text().strip_suffix('1')) {
            (Ok(0), _) => "1".to_owned(),
            (Ok(index), _) => index.saturating_sub(1).to_string(),
            (_, Some(less)) if key.operator() == "-" => format!("{less}2"),
            _ => format!("{} - 1", key.text()),
        };
        let other = node.text_with(key, &neighbour);
        let cell = node.parent().child(0).filter(|cell| cell.is_target() && cell.kind() == Kind::Index);
        let role = cell.map_or(Message::Nothing, |cell| {
            message!(
                "{cell} must hold the best answer so far, but this line always takes {own}.",
                cell = code(cell.text()),
                own = code(node.text())
            )
        });
        let choice = message!("{other} may be the better choice, and it was never weighed.", other = code(&other));
        let reason = sentences(&[role, choice]);
        // Starting the loop a turn sooner may pass too, but only by the luck of what lies before the table.
        let cost = if cell.is_some() && key.kind() == Kind::Number { 0 } else { 4 };
        // The person's own call comes first, or it would seem to be the wrong one.
        let both = if node.kind() == Kind::Call { [node.text(), &other] } else { [&other, node.text()] }.join(", ");
        for extreme in ["max", "min"] {
            self.put_because(node, format!("{}({both})", self.function(extreme)), cost, reason.clone());
        }
        Some(())
    }

    pub(super) fn give_the_table_a_start(&mut self, node: Node<'a>) -> Option<()> {
        let is_once = loop_around(node).is_none();
        let table = match node.kind() {
            Kind::Declaration => node.descendants().find(|part| part.kind() == Kind::Definition)?,
            Kind::Statement => node.child(0)?.child(0).filter(|first| first.is_variable() && first.is_target())?,
            _ => return None,
        };
        let is_filled = |cell: &Node| {
            cell.kind() == Kind::Index && cell.is_target() && cell.text().starts_with(&format!("{}[", table.text()))
        };
        let filled = self.nodes.iter().copied().find(is_filled).filter(|_| is_once)?;
        let first =
            format!("{}{}", table.text(), if filled.child(0)?.kind() == Kind::Index { "[0][0]" } else { "[0]" });
        let reason = message!(
            "{first} is never given its own answer, and all the others are built on it.",
            first = code(&first)
        );
        for value in ["0", "1", self.syntax.language.spelled("true")] {
            self.put_after(node, &[&format!("{first} = {value}")], 5, reason.clone());
        }
        Some(())
    }

    /// For a C++ table that is given only its length, and so holds zeros.
    pub(super) fn fill_a_bare_table(&mut self, made: Node<'a>) -> Option<()> {
        let is_a_table = made.kind() == Kind::Declaration && made.text().starts_with("vector<");
        let length = made.descendants().find(|part| is_a_table && part.kind() == Kind::Value)?;
        let is_alone = made.text().trim_end_matches(';').ends_with(&format!("({})", length.text()));
        for extreme in ["1e9", "-1e9"].into_iter().filter(|_| is_alone) {
            let reason = message!(
                "A table that is given only its length is filled with 0, and that is then preferred to the right answer. It must be filled with a value that is never preferred."
            );
            self.put_lines(made, length.span().end..length.span().end, format!(", {extreme}"), 4, reason);
        }
        Some(())
    }

    pub(super) fn ask_what_is_left(&mut self, node: Node<'a>) -> Option<()> {
        let is_returned = node.parent().text().starts_with("return") && loop_around(node).is_none();
        (is_returned && node.text().eq_ignore_ascii_case("true")).then_some(())?;
        let lengths = self.variables.seen_from(node, true).into_iter().map(|table| (table, self.length_of(table)));
        let numbers = self.variables.seen_from(node, false).into_iter().map(|name| (name, name.to_owned()));
        for (name, amount) in Vec::from_iter(lengths.chain(numbers)) {
            let reason = message!(
                "This says yes without a look at {name}. If anything is left there, the answer is no.",
                name = code(name)
            );
            self.put_because(node, format!("{amount} {} 0", self.equals()), 4, reason);
        }
        Some(())
    }

    pub(super) fn return_the_answer(&mut self, node: Node<'a>) -> Option<()> {
        let first = node.child(0).filter(|_| node.kind() == Kind::Statement)?;
        let reason = message!("This works the answer out, but does not return it, so the caller gets nothing.");
        match first.kind() {
            Kind::Assignment => self.put_after(node, &[&format!("return {}", first.child(0)?.text())], 6, reason),
            Kind::Keyword | Kind::Unary | Kind::Text => {}
            Kind::Binary => self.put_because(node, format!("return {}", node.text()), 2, reason),
            _ => self.put_because(node, format!("return {}", node.text()), 6, reason),
        }
        Some(())
    }

    /// In `total + a - b`, the difference is no part of the tree.
    pub(super) fn take_the_size_of_a_difference(&mut self, node: Node<'a>) -> Option<()> {
        let left = node.child(0).filter(|_| node.kind() == Kind::Binary && node.operator() == "-")?;
        let first = left.child(2).filter(|_| left.kind() == Kind::Binary && left.operator() == "+").unwrap_or(left);
        let span = first.span().start..node.span().end;
        let size = format!("{}({})", self.function("abs"), &self.syntax.source[span.clone()]);
        let reason = message!("This difference can be negative. What counts is its size, whichever side is larger.");
        self.because(reason, |list| list.put_at(node, span, size, 4));
        Some(())
    }

    pub(super) fn answer_that_there_is_none(&mut self, node: Node<'a>) -> Option<()> {
        let is_unreached = |other: &&Node| {
            let (text, around) = (other.text(), other.parent());
            let fills = around.kind() == Kind::Other && around.parent().operator() == "*"
                || around.called() == Some("fill") && other.place() == 1
                || other.kind() == Kind::Value && other.place() == 2;
            INFINITIES.contains(&text)
                || ["INT_MAX", "1e9"].contains(&text)
                || fills && text.len() > 2 && !text.ends_with(['e', ']', ')'])
        };
        let is_returned = node.parent().kind() == Kind::Statement && node.parent().text().starts_with("return");
        let own = Some(node.text()).filter(|_| is_returned && node.kind() != Kind::Keyword)?;
        let mark = self.nodes.iter().find(is_unreached)?.text();
        for none in ["-1", "0"] {
            let answer = match self.is(Language::Python) {
                true => format!("{own} if {own} != {mark} else {none}"),
                false => format!("{own} == {mark} ? {none} : {own}"),
            };
            let reason = message!(
                "Where there is no answer, this is still {mark}. The problem asks for {none} then.",
                mark = code(mark),
                none = code(none)
            );
            self.put_because(node, answer, 4, reason);
        }
        Some(())
    }

    pub(super) fn sort_by_the_other_end(&mut self, node: Node<'a>, has_spans: bool) -> Option<()> {
        let open = node.text().strip_suffix(')').filter(|_| matches!(node.called(), Some("sort" | "sorted")))?;
        let sorting = match self.syntax.language {
            _ if open.contains("[0]") => node.text().replace("[0]", "[1]"),
            _ if open.contains("[1]") => node.text().replace("[1]", "[0]"),
            Language::Python => format!("{open}{}key=lambda x: x[1])", if open.ends_with('(') { "" } else { ", " }),
            Language::Cpp => format!("{open}, [](auto& a, auto& b) {{ return a[1] < b[1]; }})"),
            _ => format!("{open}(a, b) => a[1] - b[1])"),
        };
        let reason = match (has_spans && sorts_upwards(node), sorting.contains("[1]")) {
            (true, true) => message!(
                "This sorts the spans by their start. So a long one that starts early is taken first, and crowds out shorter ones. They must be sorted by their end: the one that ends first leaves the most room for the rest."
            ),
            (true, false) => message!(
                "This sorts the spans by their end. So one that starts early can come after others that it covers. They must be sorted by their start."
            ),
            (false, true) => message!("This sorts the items by their first part, where it needs their second."),
            (false, false) => message!("This sorts the items by their second part, where it needs their first."),
        };
        // The same change of a digit would come with no word of why.
        self.put_because(node, sorting, if open.contains('[') { 1 } else { 3 }, reason);
        Some(())
    }

    /// The undoing joins the line of the call that follows the choice, or the line after that.
    pub(super) fn take_back_a_choice(&mut self, node: Node<'a>) -> Option<()> {
        let undoing = self.undoing(node.child(0).filter(|_| node.kind() == Kind::Statement)?)?;
        let function = node.nearest(&[Kind::Function])?;
        let is_later = |other: &Node| other.span().start >= node.span().end;
        let is_own_call = |call: &Node| {
            let callee = call.child(0).filter(|_| call.kind() == Kind::Call);
            callee.is_some_and(|callee| callee.kind() == Kind::Name || callee.is_variable())
        };
        let call = function.descendants().filter(is_later).find(is_own_call)?;
        let margin = self.syntax.line_before(node.span().start);
        let is_in_line = |other: &Node| {
            other.kind() == Kind::Statement
                && other.span().end >= call.span().end
                && self.syntax.line_before(other.span().start) == margin
        };
        for later in Vec::from_iter(function.descendants().filter(is_in_line).take(2)) {
            let reason = message!("A choice is never taken back, so it is still there when the next one is tried.");
            self.put_after(later, &[&undoing], 2, reason);
        }
        Some(())
    }

    fn undoing(&self, choice: Node) -> Option<String> {
        let names =
            |side: &str| BTreeSet::from_iter(side.split(',').map(|name| name.trim_matches([' ', '[', ']']).to_owned()));
        let is_a_swap = choice
            .text()
            .split_once('=')
            .is_some_and(|(left, right)| left.contains(',') && names(left) == names(right));
        if is_a_swap || choice.called() == Some("swap") {
            return Some(choice.text().to_owned());
        }
        if let (Kind::Assignment, &[cell, sign, value]) = (choice.kind(), &choice.children()[..]) {
            let (name, is_text) = (cell.text(), self.nodes.iter().any(|node| ["\"\"", "''"].contains(&node.text())));
            match (sign.text(), self.syntax.language) {
                ("+=", Language::Python) if is_text => return Some(format!("{name} = {name}[:-1]")),
                ("+=", Language::Cpp) if is_text => return Some(format!("{name}.pop_back()")),
                ("+=", _) if is_text => return Some(format!("{name} = {name}.slice(0, -1)")),
                ("+=", _) => return Some(format!("{name} -= {}", value.text())),
                ("-=", _) => return Some(format!("{name} += {}", value.text())),
                _ => {}
            }
            let pairs = [("True", "False"), ("true", "false"), ("1", "0")];
            let (_, unset) = pairs.into_iter().find(|&(set, _)| set == value.text() && cell.kind() == Kind::Index)?;
            return Some(format!("{} = {unset}", cell.text()));
        }
        let (method, item) = (choice.called()?, choice.child(1)?.text());
        let call = match method {
            "append" | "push" => "pop()".to_owned(),
            "push_back" => "pop_back()".to_owned(),
            "insert" if self.is(Language::Cpp) => format!("erase({item})"),
            "add" if self.is(Language::Python) => format!("remove({item})"),
            "add" => format!("delete({item})"),
            _ => return None,
        };
        Some(format!("{}.{call}", choice.child(0)?.child(0)?.text()))
    }
}

/// Whether a call of a sort plainly puts the least first.
fn sorts_upwards(call: Node) -> bool {
    let first = |kind| {
        call.descendants()
            .find(|part| part.kind() == kind && part.nearest(&[Kind::Function]).is_some_and(|key| call.holds(key)))
            .map(Node::text)
    };
    let is_turned = |part: Node| part.kind() == Kind::Unary || part.operator().starts_with('>');
    first(Kind::Definition) == first(Kind::Name)
        && !call.descendants().any(is_turned)
        && !["reverse", "greater", "rbegin"].iter().any(|word| call.text().contains(word))
}

/// Why a loop over `counter` may have to go the other way. `None` unless it fills a table.
fn wrong_way(each: Node, counter: &str, goes_up: bool) -> Option<Message> {
    each.descendants().find(|part| part.kind() == Kind::Index && part.is_target())?;
    let is_lower = |key: Node| key.operator() == "-" && key.child(0).is_some_and(|first| first.text() == counter);
    let reads_below = each.descendants().any(|part| part.kind() == Kind::Index && part.child(1).is_some_and(is_lower));
    Some(match reads_below == goes_up {
        true => COUNTS_TWICE,
        false => {
            message!("Going this way, the loop reads cells before it has filled them, so it never builds on them.")
        }
    })
}
