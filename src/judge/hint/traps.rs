//! Changes for code that does not do what it seems to. Each can say why, even where it is not the only mistake.

use super::list::List;
use super::scope::value_after;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message};

const SHARED_ROW: Message = message!("Every row is one and the same object, so a write to one shows in all.");

impl<'a> List<'a, '_> {
    pub(super) fn sort_as_numbers(&mut self, node: Node<'a>) -> Option<()> {
        let is_bare = self.is(Language::JavaScript) && node.called()? == "sort" && node.child(1).is_none();
        let sort = node.child(0).filter(|_| is_bare)?.text();
        let reason = message!(
            "Unless it is told otherwise, sort compares numbers as text, so 10 comes before 2, and -1 before -2. It needs (a, b) => a - b."
        );
        self.put_for_a_trap(node, format!("{sort}((a, b) => a - b)"), reason);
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
        let reason =
            message!("This stores {name} itself, and no copy. So a change to either shows in both.", name = code(name));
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
        self.put_because(node, quoted, 3, reason);
        Some(())
    }

    pub(super) fn go_on_after_a_failure(&mut self, node: Node<'a>) -> Option<()> {
        let call = node.child(1).filter(|call| node.text().starts_with("return") && call.kind() == Kind::Call)?;
        node.nearest(&[Kind::Loop, Kind::Function]).filter(|around| around.kind() == Kind::Loop)?;
        let text = match call.text() {
            call if self.is(Language::Python) => format!("if {call}: return True"),
            call => format!("if ({call}) return true;"),
        };
        let reason = message!("This returns whatever the first choice gives, so the loop never tries another.");
        (node.kind() == Kind::Statement).then(|| self.put_for_a_trap(node, text, reason))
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
