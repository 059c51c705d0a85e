//! Which variables could stand in a place, going by where and how the source uses them.

use std::collections::BTreeSet;
use std::iter::successors;

use crate::judge::syntax::{Kind, Node, Syntax};

pub(super) struct Variables<'a> {
    /// Each place at which a variable is given a value, with the part of the source that can see it from there on.
    definitions: Vec<(Node<'a>, Node<'a>)>,
    collections: BTreeSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let variables = syntax.nodes().filter(|node| node.is_variable());
        let called = BTreeSet::from_iter(syntax.nodes().filter_map(Node::called));
        let is_set = |node: &Node| {
            (node.kind() == Kind::Definition || node.is_target())
                && !called.contains(node.text())
                && !names_a_function(*node)
        };
        let seen_in = |node: Node<'a>| {
            // A field is seen by every method, and a Python variable outside its loop.
            let kinds: &[Kind] = match node.kind() {
                Kind::Member => &[],
                Kind::Definition if node.parent().kind() == Kind::Other => &[Kind::Other],
                Kind::Definition => &[Kind::Function, Kind::Block, Kind::Loop],
                _ => &[Kind::Function, Kind::Block],
            };
            Some((node, node.nearest(kinds).or(node.ancestors().last())?))
        };
        let collections = variables.clone().filter(|&node| is_used_as_a_collection(node)).map(Node::text).collect();
        Self { definitions: variables.filter(is_set).filter_map(seen_in).collect(), collections }
    }

    pub fn is_collection(&self, node: Node) -> bool {
        self.collections.contains(node.text())
    }

    pub fn is_defined(&self, node: Node) -> bool {
        self.definitions.iter().any(|(definition, _)| definition.text() == node.text())
    }

    /// Whether the function around `place` gives a value to `name` itself.
    pub fn is_set_beside(&self, name: &str, place: Node) -> bool {
        let function = |node: Node| node.nearest(&[Kind::Function]).map(Node::span);
        self.definitions.iter().any(|&(other, _)| other.text() == name && function(other) == function(place))
    }

    /// Whether Python's `new` lines, in place of the `old` ones at `place`, assign to an outer variable. That hides it
    /// from the whole function even if they never run, and so from every other change in a trial.
    pub fn hides_one(&self, place: Node, old: &str, new: &str) -> bool {
        let is_outer = |name: &str| {
            self.definitions.iter().any(|(other, _)| other.text() == name) && !self.is_set_beside(name, place)
        };
        assigned_in(new).any(|name| is_outer(name) && assigned_in(old).all(|other| other != name))
    }

    /// The collections or else the other variables that `place` can see, the latest first.
    pub fn seen_from(&self, place: Node, are_collections: bool) -> Vec<&'a str> {
        const MOST: usize = 10;
        let is_seen = |(definition, scope): &&(Node, Node)| {
            let is_earlier = definition.span().end <= place.span().start || scope.kind() == Kind::Other;
            scope.holds(place)
                && (is_earlier
                    || !scope.ancestors().any(|outer| outer.kind() == Kind::Function) && scope.kind() == Kind::Block)
        };
        let mut seen = Vec::new();
        for &(definition, _) in self.definitions.iter().rev().filter(is_seen) {
            if self.is_collection(definition) == are_collections
                && !seen.contains(&definition.text())
                && definition.text() != "_"
            {
                seen.push(definition.text());
            }
        }
        seen.truncate(MOST);
        seen
    }
}

/// What stands before the `=` of Python's statements, but for any object's fields.
fn assigned_in(lines: &str) -> impl Iterator<Item = &str> {
    let sides = lines.split(['\n', ';', ':']).filter_map(|statement| statement.split_once('='));
    let targets = sides.filter(|(_, value)| !value.starts_with('=')).flat_map(|(targets, _)| targets.split(','));
    targets
        .map(|target| target.trim_end_matches(|sign| "+-*/%|&^".contains(sign)).trim())
        .filter(|name| !name.contains('.'))
}

/// What a name is given, where it is declared or assigned.
pub(super) fn value_after(name: Node) -> Option<Node> {
    name.parent().children().into_iter().skip(name.place() + 1).find(|next| next.kind() != Kind::Operator)
}

/// A script would add its whole text to a number, and a recursion that did so would fill all memory.
fn names_a_function(name: Node) -> bool {
    let given =
        value_after(name).and_then(|value| if value.kind() == Kind::Value { value.child(0) } else { Some(value) });
    name.parent().kind() != Kind::Function && given.is_some_and(|given| given.kind() == Kind::Function)
}

fn is_used_as_a_collection(node: Node) -> bool {
    const TAKERS: [&str; 8] = ["len", "sum", "sorted", "enumerate", "set", "zip", "reversed", "Counter"];
    let parent = node.parent();
    match parent.kind() {
        Kind::Index | Kind::Slice | Kind::Member => node.place() == 0,
        Kind::Items => true,
        Kind::Binary => parent.is_membership() && node.place() == 2,
        _ => parent.called().is_some_and(|called| TAKERS.contains(&called)) && node.place() > 0,
    }
}

/// Whether it is a variable that is assigned to, in whole or in part, or that a method adds to or takes from.
pub(super) fn is_changed(node: Node) -> bool {
    const CHANGERS: [&str; 11] =
        ["add", "emplace", "update", "append", "push", "pop", "insert", "remove", "set", "sort", "shift"];
    let is_an_object = |part: &Node| matches!(part.parent().kind(), Kind::Index | Kind::Member) && part.place() == 0;
    let whole = successors(Some(node), |part| is_an_object(part).then(|| part.parent())).last().unwrap_or(node);
    let method = whole.parent().called().filter(|_| whole.kind() == Kind::Member && whole.place() == 0);
    node.is_variable()
        && (whole.is_target() || method.is_some_and(|method| CHANGERS.iter().any(|start| method.starts_with(start))))
}

pub(super) fn parameters(function: Node<'_>) -> Vec<&str> {
    let parts = function.children().into_iter();
    parts.filter(|part| part.kind() == Kind::Definition && part.is_variable()).map(Node::text).collect()
}

/// Whether it is all that an assignment or a declaration stores.
pub(super) fn is_stored(node: Node) -> bool {
    matches!(node.parent().kind(), Kind::Value | Kind::Assignment) && !node.is_target()
}

/// The loop around it, unless a function is nearer.
pub(super) fn loop_around(node: Node) -> Option<Node> {
    node.nearest(&[Kind::Loop, Kind::Function]).filter(|around| around.kind() == Kind::Loop)
}
