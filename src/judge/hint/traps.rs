//! Changes for code that does not do what it seems to. Each can say why, even where it is not the only mistake.

use super::list::List;
use super::scope::{is_changed, loop_around, parameters, value_after};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message};

const SHARED_ROW: Message = message!("Every row is one and the same object, so a write to one shows in all.");

impl<'a> List<'a, '_> {
    pub(super) fn sort_as_numbers(&mut self, node: Node<'a>) -> Option<()> {
        let is_bare = self.is(Language::JavaScript) && node.called()? == "sort" && node.child(1).is_none();
        let sort = node.child(0).filter(|_| is_bare)?.text();
        for order in ["(a, b) => a - b", "(a, b) => a[0] - b[0]"] {
            let reason = message!(
                "Unless it is told otherwise, sort compares numbers as text, so 10 comes before 2, and -1 before -2. It needs {order}.",
                order = code(order)
            );
            self.put_for_a_trap(node, format!("{sort}({order})"), reason);
        }
        Some(())
    }

    pub(super) fn make_each_row_anew(&mut self, node: Node<'a>) -> Option<()> {
        let rows = match (node.called(), &node.children()[..]) {
            (Some("fill"), &[fill, row]) if self.is(Language::JavaScript) && is_a_container(row.text()) => {
                format!("{}().map(() => ({}))", fill.text(), row.text())
            }
            (Some("fromkeys"), &[_, keys, row]) if is_a_container(row.text()) => {
                format!("{{key: {} for key in {}}}", row.text(), keys.text())
            }
            (None, &[rows, _, count]) if self.is(Language::Python) && node.operator() == "*" => {
                let row = rows.text().strip_prefix('[')?.strip_suffix(']').filter(|row| is_a_container(row))?;
                let count = count.child(0).filter(|_| count.kind() == Kind::Group).unwrap_or(count);
                format!("[{row} for _ in range({})]", count.text())
            }
            _ => return None,
        };
        self.put_for_a_trap(node, rows, SHARED_ROW);
        Some(())
    }

    /// C++ copies what it stores.
    pub(super) fn store_a_copy(&mut self, node: Node<'a>) -> Option<()> {
        let parent = node.parent();
        let is_kept = match parent.called() {
            Some(method) => ["append", "push", "set"].contains(&method) && parent.child(node.place() + 1).is_none(),
            None => parent.kind() == Kind::Assignment && !node.is_target(),
        };
        if node.kind() != Kind::Name || node.place() == 0 || !is_kept || self.is(Language::Cpp) {
            return None;
        }
        let name = node.text();
        let made = self.nodes.iter().find_map(|&other| first_value(other, name)).filter(|made| is_a_container(made));
        let copy = match (self.is(Language::Python), made.and_then(|made| made.split('(').next())) {
            _ if made.is_none() && !self.variables.is_collection(node) => return None,
            (true, _) => format!("{name}.copy()"),
            (false, Some(maker @ ("new Set" | "new Map"))) => format!("{maker}({name})"),
            (false, _) => format!("[...{name}]"),
        };
        let reason = message!(
            "This stores {name} itself, and no copy. So whenever {name} changes later, what was stored changes with it.",
            name = code(name)
        );
        self.put_for_a_trap(node, copy, reason);
        Some(())
    }

    pub(super) fn shorten_the_list_itself(&mut self, node: Node<'a>) -> Option<()> {
        let (Kind::Assignment, &[list, _, value]) = (node.kind(), &node.children()[..]) else { return None };
        let cut = value.text().strip_prefix(list.text())?.replace(' ', "");
        let reason = message!("This makes a new, shorter list. The one that the caller holds keeps its last item.");
        ["[:-1]", ".slice(0,-1)"]
            .contains(&&*cut)
            .then(|| self.put_for_a_trap(node, format!("{}.pop()", list.text()), reason))
    }

    pub(super) fn measure_a_queue_once(&mut self, node: Node<'a>) -> Option<()> {
        let (Kind::Loop, &[opening, test, ..]) = (node.kind(), &node.children()[..]) else { return None };
        let start = opening.descendants().find(|part| part.kind() == Kind::Value)?;
        let bound = test.child(0).filter(|_| test.kind() == Kind::Test)?.child(2)?;
        let queue = bound.text().strip_suffix(".length").or(bound.text().strip_suffix(".size()"))?;
        let takes = |call: Node| call.called().is_some_and(|name| name == "shift" || name.starts_with("pop"));
        node.descendants().find(|&call| takes(call) && call.text().starts_with(&format!("{queue}.")))?;
        let is_free = |name: &&str| !self.nodes.iter().any(|other| other.is_variable() && other.text() == *name);
        let count = ["count", "waiting", "turns"].into_iter().find(is_free)?;
        let span = start.span().end..bound.span().start;
        let head = format!(", {count} = {}{}{count}", bound.text(), self.syntax.source.get(span.clone())?);
        let reason = message!(
            "{length} is read again at every turn, and the loop changes it. So the loop does not take just the items that were there when it began.",
            length = code(bound.text())
        );
        self.because(reason, |list| list.put_at(node, span.start..bound.span().end, head, 1));
        Some(())
    }

    pub(super) fn loop_without_a_callback(&mut self, node: Node<'a>) -> Option<()> {
        let (Some("forEach"), &[method, callback]) = (node.called(), &node.children()[..]) else { return None };
        let body =
            callback.children().pop().filter(|body| body.kind() == Kind::Block && body.text().contains("return"))?;
        let list = method.child(0)?.text();
        let head = match parameters(callback)[..] {
            [item] => format!("{item} of {list}"),
            [item, index] => format!("[{index}, {item}] of {list}.entries()"),
            _ => return None,
        };
        let reason =
            message!("A return inside forEach only ends that one turn. It does not return from your function.");
        self.put_lines(node, node.parent().span(), format!("for (const {head}) {}", body.text()), 1, reason);
        Some(())
    }

    pub(super) fn pass_a_reference(&mut self, name: Node<'a>) -> Option<()> {
        let function =
            Some(name.parent()).filter(|around| around.kind() == Kind::Function && name.kind() == Kind::Definition)?;
        let is_a_copy =
            self.is(Language::Cpp) && !self.syntax.line_before(name.span().start).trim_end().ends_with(['&', '*']);
        function.descendants().find(|&part| is_a_copy && part.text() == name.text() && is_changed(part))?;
        let reason = message!(
            "Without &, each call gets its own copy of {name}. What it changes there, its caller never sees.",
            name = code(name.text())
        );
        self.put_for_a_trap(name, format!("&{}", name.text()), reason);
        Some(())
    }

    pub(super) fn reach_an_outer_variable(&mut self, name: Node<'a>) -> Option<()> {
        let inner = name
            .nearest(&[Kind::Function])
            .filter(|_| self.is(Language::Python) && name.kind() == Kind::Name && name.is_target())?;
        let is_outer = inner.nearest(&[Kind::Function]).is_some() && self.variables.is_set_beside(name.text(), inner);
        let first = self
            .first_in(inner)
            .filter(|_| is_outer && !parameters(inner).contains(&name.text()) && !inner.text().contains("nonlocal"))?;
        let reason = message!(
            "Assigning to {name} in an inner function makes a new variable there. To change the outer one, it needs nonlocal.",
            name = code(name.text())
        );
        self.put_before(first, &[&format!("nonlocal {}", name.text())], 1, reason);
        Some(())
    }

    pub(super) fn keep_what_was_sorted(&mut self, node: Node<'a>) -> Option<()> {
        let statement = node.nearest(&[Kind::Statement])?;
        match node.called()? {
            "sorted" | "toSorted" if statement.child(0)?.index == node.index => {
                let list = node.descendants().find(|&part| self.variables.is_collection(part))?.text();
                let reason =
                    message!("This makes a sorted copy, which is thrown away. The list itself stays as it was.");
                self.put_for_a_trap(node, format!("{list} = {}", node.text()), reason);
            }
            "sort" | "append" | "reverse" if self.is(Language::Python) && node.parent().kind() == Kind::Assignment => {
                let reason =
                    message!("This method changes the list itself, and returns None. So it is None that is assigned.");
                self.put_for_a_trap(statement, node.text().to_owned(), reason);
            }
            _ => {}
        }
        Some(())
    }

    pub(super) fn give_each_call_its_counter(&mut self, each: Node<'a>) -> Option<()> {
        let start = each.child(0).filter(|start| each.kind() == Kind::Loop && start.kind() == Kind::Value)?;
        let counter = start.descendants().find(|part| part.is_target())?.text();
        let reason = message!(
            "{counter} is not declared in this loop, so every call shares it, and an inner call moves the outer loop on.",
            counter = code(counter)
        );
        let declared = format!("{} {}", if self.is(Language::Cpp) { "int" } else { "let" }, start.text());
        self.put_lines(each, start.span(), declared, 3, reason);
        Some(())
    }

    pub(super) fn go_on_after_a_failure(&mut self, node: Node<'a>) -> Option<()> {
        let call = node.child(1).filter(|call| node.text().starts_with("return") && call.kind() == Kind::Call)?;
        let function = node.nearest(&[Kind::Function])?;
        let is_a_later_call = |part: Node| part.span().start > node.span().end && part.is_a_call_of(function);
        let has_a_rival = call.is_a_call_of(function) && function.descendants().any(is_a_later_call);
        (has_a_rival || loop_around(node).is_some()).then_some(())?;
        let reason = message!("This returns whatever the first choice gives, so no other is ever tried.");
        (node.kind() == Kind::Statement).then(|| self.put_for_a_trap(node, self.return_if_found(call.text()), reason))
    }
}

fn is_a_container(text: &str) -> bool {
    ["[", "{", "new ", "Array(", "set(", "list(", "dict(", "deque("].iter().any(|start| text.starts_with(start))
}

/// What `node` gives to `name`, if it is where that is declared or assigned.
fn first_value<'a>(node: Node<'a>, name: &str) -> Option<&'a str> {
    if node.text() != name || node.kind() != Kind::Definition && !node.is_target() {
        return None;
    }
    value_after(node).map(Node::text)
}
