//! The calls of a recursion, ours or a learner's, as a tree that grows from step to step.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::tree_window::{MINIATURE, TreeWindow, WindowAction};
use crate::draw::tree::Layout;
use crate::draw::{Node, Picture};
use crate::trace::Call;
use crate::trace::tree::{Labelled, Tree};
use crate::words::{Message, clipped, verbatim};

pub struct CallTree {
    pub layout: Rc<Layout>,
    pub miniature: Rc<Picture>,
    pub window: TreeWindow,
    /// The tree's own step, which goes down or up one call.
    pub step: usize,
    /// Whether the first call has returned.
    pub has_ended: bool,
    nodes: Rc<Nodes>,
}

struct Nodes {
    tree: Tree,
    /// The player's step at which each step of the tree is taken.
    times: Vec<usize>,
    /// By node.
    calls: Vec<Call>,
    /// By node: a number that the repeats of one call share.
    twins: Vec<Option<usize>>,
}

impl CallTree {
    /// `None` if there is no call.
    pub fn new(calls: &[Call]) -> Option<Self> {
        // A script's own calls may come before that of the entry, which is the last with no caller.
        let root = calls.iter().rposition(|call| call.caller.is_none())?;
        let mut callees = vec![0; calls.len()];
        for caller in calls.iter().filter_map(|call| call.caller) {
            callees[caller] += 1;
        }
        let mut tree = Tree::new(callees[root]);
        let mut times = vec![0];
        let mut by_node = calls[root..].to_vec();
        // Each call that is under way, with the node of its next callee.
        let mut stack = vec![(root, 1)];
        for call in root + 1..=calls.len() {
            let caller = calls.get(call).and_then(|call| call.caller).unwrap_or(root);
            while let Some((ended, _)) = stack.pop_if(|(open, _)| *open != caller) {
                tree.leave(true);
                times.push(calls[ended].end);
            }
            let Some((_, next)) = stack.last_mut().filter(|_| call < calls.len()) else { break };
            let node = *next;
            *next += 1;
            tree.enter(node, callees[call], None);
            times.push(calls[call].first_step);
            by_node[node] = calls[call].clone();
            stack.push((call, tree.nodes[node].children.start));
        }
        let repeats = repeats(&calls[root..]);
        let twins = by_node.iter().map(|call| repeats.get(&call.identity()?).copied()).collect();
        let nodes = Rc::new(Nodes { tree, times, calls: by_node, twins });
        let layout = Layout::new(nodes.clone(), |_| Node::optional(None), None);
        let miniature = layout.miniature(MINIATURE).into();
        Some(Self {
            layout: layout.into(),
            miniature,
            window: TreeWindow::close_up(),
            step: 0,
            has_ended: false,
            nodes,
        })
    }

    /// Goes to the player's `step`.
    pub fn show(&mut self, step: usize) {
        self.step = self.nodes.times.partition_point(|&time| time <= step) - 1;
        self.has_ended = step >= self.nodes.calls[0].end;
        self.window.frame(&self.layout, self.current());
    }

    pub fn has_repeats(&self) -> bool {
        self.nodes.twins.iter().any(Option::is_some)
    }

    pub fn current(&self) -> usize {
        self.nodes.tree.visits[self.step]
    }

    /// If it is a click on a call that has begun, returns the player's step at which it did.
    pub fn apply(&mut self, action: WindowAction) -> Option<usize> {
        let node = self.layout.node_at(self.window.apply(action)?, self.step)?;
        self.nodes.tree.visits[..=self.step].contains(&node).then(|| self.nodes.calls[node].first_step)
    }
}

/// A number for each call that is made more than once.
fn repeats(calls: &[Call]) -> BTreeMap<(&str, &[usize]), usize> {
    let (mut seen, mut twins) = (BTreeSet::new(), BTreeMap::new());
    for repeat in calls.iter().filter_map(Call::identity).filter_map(|call| seen.replace(call)) {
        let number = twins.len();
        twins.entry(repeat).or_insert(number);
    }
    twins
}

impl Labelled for Nodes {
    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn label(&self, node: usize) -> Message {
        verbatim(clipped(&self.calls[node].label, 15))
    }

    fn short_label(&self, node: usize) -> Message {
        verbatim(clipped(&self.calls[node].arguments(), 6))
    }

    fn id(&self, node: usize) -> String {
        self.calls[node].label.clone()
    }

    fn twins(&self, node: usize) -> Option<usize> {
        self.twins[node]
    }

    fn result(&self, node: usize) -> Message {
        self.calls[node].result.as_ref().map_or(Message::Nothing, |value| verbatim(format!("→ {}", clipped(value, 12))))
    }
}
