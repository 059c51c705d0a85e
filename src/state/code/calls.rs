//! The calls of a recording, as a tree that grows from step to step.

use std::rc::Rc;

use crate::draw::tree::Layout;
use crate::draw::{Node, Pair};
use crate::judge::solution::{Call, Recording};
use crate::trace::tree::{Labelled, Tree};
use crate::words::{Message, clipped, verbatim};

pub struct CallTree {
    pub layout: Rc<Layout>,
    calls: Rc<Calls>,
}

struct Calls {
    tree: Tree,
    recording: Rc<Recording>,
    /// The step of the recording at which each step of the tree is taken.
    times: Vec<usize>,
    /// By node, the steps at which its call begins and is last under way.
    spans: Vec<[usize; 2]>,
}

impl CallTree {
    /// `None` unless some function calls itself.
    pub fn of(recording: &Rc<Recording>, calls: &[Call]) -> Option<Self> {
        let function = |call: usize| recording.steps[calls[call].first_step].call.as_deref()?.split('(').next();
        let callers = |call: usize| std::iter::successors(calls[call].caller, |&caller| calls[caller].caller).take(4);
        (0..calls.len()).find(|&call| callers(call).any(|caller| function(caller) == function(call)))?;
        // A script's own calls may come before that of the entry, which is the last with no caller.
        let root = calls.iter().rposition(|call| call.caller.is_none())?;

        let mut callees = vec![0; calls.len()];
        for caller in calls.iter().filter_map(|call| call.caller) {
            callees[caller] += 1;
        }
        let span = |call: usize| [calls[call].first_step, calls[call].end - 1];
        let mut tree = Tree::new(callees[root]);
        let mut times = vec![0];
        let mut spans = vec![span(root); calls.len()];
        // Each call that is under way, with the node of its next callee.
        let mut stack = vec![(root, 1)];
        for call in root + 1..=calls.len() {
            let caller = calls.get(call).and_then(|call| call.caller).unwrap_or(root);
            while let Some((ended, _)) = stack.pop_if(|(open, _)| *open != caller) {
                tree.leave(true);
                times.push(calls[ended].end);
            }
            let Some((_, next)) = stack.last_mut().filter(|_| call < calls.len()) else { break };
            let node = std::mem::replace(next, *next + 1);
            tree.enter(node, callees[call], None);
            times.push(calls[call].first_step);
            spans[node] = span(call);
            stack.push((call, tree.nodes[node].children.start));
        }
        let calls = Rc::new(Calls { tree, recording: recording.clone(), times, spans });
        Some(Self { layout: Layout::new(calls.clone(), |_| Node::optional(None), None).into(), calls })
    }

    /// The tree's own step, at a `step` of the recording.
    pub fn step_at(&self, step: usize) -> usize {
        self.calls.times.partition_point(|&time| time <= step) - 1
    }

    /// The step at which the call at `point` begins, if it has by `step`.
    pub fn call_at(&self, point: Pair, step: usize) -> Option<usize> {
        let [first, _] = self.calls.spans[self.layout.node_at(point, self.step_at(step))?];
        (first <= step).then_some(first)
    }
}

impl Calls {
    fn call(&self, node: usize) -> &str {
        self.recording.steps[self.spans[node][0]].call.as_deref().unwrap_or_default()
    }
}

impl Labelled for Calls {
    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn label(&self, node: usize) -> Message {
        verbatim(clipped(self.call(node), 15))
    }

    fn short_label(&self, node: usize) -> Message {
        let call = self.call(node);
        let arguments =
            call.split_once('(').map(|(_, rest)| rest.trim_end_matches(')')).filter(|rest| !rest.is_empty());
        verbatim(clipped(&arguments.unwrap_or(call).replace(' ', ""), 6))
    }

    fn id(&self, node: usize) -> String {
        self.call(node).to_owned()
    }

    fn result(&self, node: usize) -> Message {
        let returned = self.recording.steps[self.spans[node][1]].returned.as_deref();
        returned.map_or(Message::Nothing, |value| verbatim(format!("→ {}", clipped(value, 12))))
    }
}
