//! A search, recorded as a tree whose nodes know when they were found, tried and cancelled.
//!
//! The tree at any step is read off those times, so seeking costs nothing, and nodes can be given
//! their final places before the first is drawn.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::block::{self, Block};
use crate::model::{Entry, Frame, Marks, Move, Sheet};
use crate::words::{Message, message};

const NEVER: usize = usize::MAX;

/// A puzzle whose search can be watched as a tree.
pub trait Searchable {
    /// Whether the search is over too soon for a worker to be worth it.
    fn is_searched_quickly(&self, options: SearchOptions) -> bool;

    fn record(&self, options: SearchOptions) -> SearchLog;

    /// Gives words and pictures to a search log of this puzzle.
    fn illustrate(&self, search_log: Rc<SearchLog>) -> Rc<dyn RecordedSearch>;
}

/// All that happened in a search, in a form that a worker can send back.
#[derive(Serialize, Deserialize)]
pub struct SearchLog {
    pub tree: Tree,
    /// The move that leads to each node after the root.
    #[serde(with = "block::of_moves")]
    pub moves: Vec<Move>,
    /// The dead ends and the solutions that have been met by each step. The solutions take two words.
    pub tallies: Block<[u64; 3]>,
    pub options: SearchOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SearchOptions {
    pub finds_all: bool,
    pub remembers: bool,
}

/// A tree, and what is written on its nodes.
pub trait Labelled {
    fn tree(&self) -> &Tree;

    fn label(&self, node: usize) -> Message;

    /// The same in a few characters.
    fn short_label(&self, node: usize) -> Message;

    /// What scripts call the move that leads to `node`.
    fn id(&self, node: usize) -> String;

    /// The values of up to `most` neighbouring cells at `node`, among them those that its move changed.
    fn cells_around(&self, _node: usize, _most: usize) -> Vec<i64> {
        Vec::new()
    }

    /// Nodes that are the same call share a number.
    fn twins(&self, _node: usize) -> Option<usize> {
        None
    }

    /// What stands under the label of a node that has been left.
    fn result(&self, _node: usize) -> Message {
        Message::Nothing
    }
}

pub trait RecordedSearch: Labelled {
    fn listing(&self) -> Message;

    /// The position at `node`.
    fn marks(&self, node: usize) -> Marks;

    /// Its variables are the search's running counts.
    fn frame(&self, step: usize) -> Frame;

    /// The calls that lead to `node`.
    fn call_stack(&self, node: usize) -> Rc<dyn Sheet>;

    /// A step as one line of an outline.
    fn log_line(&self, step: usize) -> Entry;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeState {
    Untried,
    Taken,
    Cancelled,
}

impl NodeState {
    pub fn spoken(self) -> Message {
        match self {
            Self::Untried => message!("untried"),
            Self::Taken => message!("taken"),
            Self::Cancelled => message!("cancelled"),
        }
    }
}

/// Why the search went no deeper than a node that is no dead end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Goal,
    Seen,
}

pub struct Node {
    /// The root is its own parent.
    pub parent: usize,
    pub depth: usize,
    pub children: Range<usize>,
    pub ending: Option<Ending>,
    found_at: usize,
    tried_at: usize,
    cancelled_at: usize,
}

impl Node {
    /// `None` before the search has found it.
    #[inline(always)]
    pub fn state(&self, step: usize) -> Option<NodeState> {
        match step {
            _ if step >= self.cancelled_at => Some(NodeState::Cancelled),
            _ if step >= self.tried_at => Some(NodeState::Taken),
            _ if step >= self.found_at => Some(NodeState::Untried),
            _ => None,
        }
    }

    fn found(parent: usize, depth: usize, found_at: usize) -> Self {
        Self { parent, depth, children: 0..0, ending: None, found_at, tried_at: NEVER, cancelled_at: NEVER }
    }

    fn packed(&self) -> [usize; 8] {
        let Self { parent, depth, ref children, ending, found_at, tried_at, cancelled_at } = *self;
        let ending = ending.map_or(NEVER, |ending| ending as usize);
        [parent, depth, children.start, children.end, ending, found_at, tried_at, cancelled_at]
    }

    fn unpacked([parent, depth, first, end, ending, found_at, tried_at, cancelled_at]: [usize; 8]) -> Self {
        let ending = [Ending::Goal, Ending::Seen].get(ending).copied();
        Self { parent, depth, children: first..end, ending, found_at, tried_at, cancelled_at }
    }
}

pub struct Tree {
    /// Every node comes after its parent, and they are in the order found.
    pub nodes: Vec<Node>,
    /// The node that the search stands on after each step.
    pub visits: Vec<usize>,
    /// The budget of nodes, if the search was cut short by it.
    pub cut_at: Option<usize>,
}

impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = Block(self.nodes.iter().map(Node::packed).collect());
        (nodes, Block(self.visits.clone()), self.cut_at).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (Block(nodes), Block(visits), cut_at) = Deserialize::deserialize(deserializer)?;
        Ok(Self { nodes: nodes.into_iter().map(Node::unpacked).collect(), visits, cut_at })
    }
}

impl Tree {
    /// A search at its first step, with `children` ways on from the root.
    pub fn new(children: usize) -> Self {
        let mut tree = Self { nodes: vec![Node::found(0, 0, 0)], visits: Vec::new(), cut_at: None };
        tree.enter(0, children, None);
        tree
    }

    /// A step down to `node`, from which there are `children` ways on.
    pub fn enter(&mut self, node: usize, children: usize, ending: Option<Ending>) {
        let now = self.visits.len();
        let first_child = self.nodes.len();
        let entered = &mut self.nodes[node];
        entered.tried_at = now;
        entered.ending = ending;
        entered.children = first_child..first_child + children;
        let depth = entered.depth + 1;
        self.nodes.extend((0..children).map(|_| Node::found(node, depth, now)));
        self.visits.push(node);
    }

    /// A step back up from the current node.
    pub fn leave(&mut self, is_cancelled: bool) {
        let current = self.current();
        if is_cancelled {
            self.nodes[current].cancelled_at = self.visits.len();
        }
        self.visits.push(self.nodes[current].parent);
    }

    pub fn current(&self) -> usize {
        self.visits[self.last_step()]
    }

    pub fn last_step(&self) -> usize {
        self.visits.len() - 1
    }

    /// How many nodes have been entered by `step`, the root among them.
    pub fn entered_by(&self, step: usize) -> usize {
        // Each step goes down or up, and the depth is the excess of those that went down.
        1 + (step + self.nodes[self.visits[step]].depth) / 2
    }

    /// The nodes that have been found by `step`.
    pub fn found_by(&self, step: usize) -> &[Node] {
        &self.nodes[..self.nodes.partition_point(|node| node.found_at <= step)]
    }

    /// The nodes below the root on the way down to `node`.
    pub fn path_to(&self, mut node: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while node > 0 {
            path.push(node);
            node = self.nodes[node].parent;
        }
        path.reverse();
        path
    }

    /// The row of each node: a first child shares its parent's, and each leaf has its own.
    ///
    /// With `folded_at`, the layout is that of one step, and whatever lies below a move cancelled
    /// by then has no row.
    pub fn rows(&self, folded_at: Option<usize>) -> Vec<Option<u32>> {
        let nodes = folded_at.map_or(&self.nodes[..], |step| self.found_by(step));
        let is_open = |node: &Node| folded_at.is_none_or(|step| node.state(step) == Some(NodeState::Taken));
        let mut heights = vec![1; nodes.len()];
        for (index, node) in nodes.iter().enumerate().rev().filter(|(_, node)| is_open(node)) {
            heights[index] = node.children.clone().map(|child| heights[child]).sum::<u32>().max(1);
        }
        let mut rows = vec![None; self.nodes.len()];
        rows[0] = Some(0);
        for (index, node) in nodes.iter().enumerate().filter(|(_, node)| is_open(node)) {
            let Some(mut row) = rows[index] else { continue };
            for child in node.children.clone() {
                rows[child] = Some(row);
                row += heights[child];
            }
        }
        rows
    }
}
