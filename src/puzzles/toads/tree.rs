//! The whole search, recorded as a tree whose nodes know when they were found, tried and left.
//!
//! The tree at any step is read off those times, so seeking costs nothing, and nodes can be given
//! their final places before the first is drawn.

use std::ops::Range;

use super::backtrack::{Counts, Event, Finding, Options, Search};
use super::{Board, move_text};
use crate::trace::Move;

const MOST_NODES: usize = 250_000;
const NEVER: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Untried,
    Taken,
    Cancelled,
}

impl State {
    pub fn name(self) -> &'static str {
        ["untried", "taken", "cancelled"][self as usize]
    }
}

pub struct Node {
    /// The root is its own parent, and has no move.
    pub parent: usize,
    pub played: Option<Move>,
    pub depth: usize,
    pub children: Range<usize>,
    pub finding: Option<Finding>,
    found_at: usize,
    tried_at: usize,
    cancelled_at: usize,
}

impl Node {
    /// `None` before the search has found it.
    #[inline(always)]
    pub fn state(&self, step: usize) -> Option<State> {
        match step {
            _ if step >= self.cancelled_at => Some(State::Cancelled),
            _ if step >= self.tried_at => Some(State::Taken),
            _ if step >= self.found_at => Some(State::Untried),
            _ => None,
        }
    }

    pub fn label(&self) -> String {
        self.played.map_or("Start".to_owned(), move_text)
    }
}

pub struct Step {
    /// `None` for the start.
    pub event: Option<Event>,
    /// The node whose move was tried or taken back.
    pub subject: usize,
    /// The node that the search stands on afterwards.
    pub current: usize,
    pub counts: Counts,
}

pub struct Tree {
    start: Board,
    /// Every node comes after its parent, and they are in the order found.
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// The budget of nodes, if the search was cut short by it.
    pub cut_at: Option<usize>,
}

impl Tree {
    pub fn grow(start: &Board, options: Options) -> Self {
        let budget = MOST_NODES.min(start.position_budget() / 4);
        let mut search = Search::new(start.clone(), options);
        let root = Node {
            parent: 0,
            played: None,
            depth: 0,
            children: 0..0,
            finding: None,
            found_at: 0,
            tried_at: 0,
            cancelled_at: NEVER,
        };
        let first = Step { event: None, subject: 0, current: 0, counts: search.counts };
        let mut tree = Self { start: start.clone(), nodes: vec![root], steps: vec![first], cut_at: None };
        tree.add_children(0, &search);
        let mut current = 0;
        while let Some(event) = search.next() {
            if tree.nodes.len() > budget {
                tree.cut_at = Some(budget);
                break;
            }
            let now = tree.steps.len();
            let mut subject = current;
            if let Event::Tries(tried, finding) = event {
                subject = tree.nodes[current]
                    .children
                    .clone()
                    .find(|&child| tree.nodes[child].played == Some(tried))
                    .unwrap_or(current);
                (tree.nodes[subject].tried_at, tree.nodes[subject].finding) = (now, Some(finding));
                tree.add_children(subject, &search);
                current = subject;
            } else {
                tree.nodes[subject].cancelled_at = if matches!(event, Event::Cancels(_)) { now } else { NEVER };
                current = tree.nodes[subject].parent;
            }
            tree.steps.push(Step { event: Some(event), subject, current, counts: search.counts });
        }
        tree
    }

    fn add_children(&mut self, parent: usize, search: &Search) {
        let (first, depth, found_at) = (self.nodes.len(), self.nodes[parent].depth + 1, self.nodes[parent].tried_at);
        let child = |played| Node {
            parent,
            played: Some(played),
            depth,
            children: 0..0,
            finding: None,
            found_at,
            tried_at: NEVER,
            cancelled_at: NEVER,
        };
        self.nodes.extend(search.untried().map(child));
        self.nodes[parent].children = first..self.nodes.len();
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// The nodes that have been found by `step`.
    pub fn found_by(&self, step: usize) -> &[Node] {
        &self.nodes[..self.nodes.partition_point(|node| node.found_at <= step)]
    }

    /// The moves from the root to `node`.
    pub fn path_to(&self, node: usize) -> Vec<Move> {
        let ancestors = std::iter::successors(Some(&self.nodes[node]), |node| Some(&self.nodes[node.parent]));
        let mut path: Vec<Move> = ancestors.map_while(|node| node.played).collect();
        path.reverse();
        path
    }

    pub fn board_at(&self, node: usize) -> Board {
        self.start.after(&self.path_to(node))
    }

    /// The row of each node: a first child shares its parent's, and each leaf has its own.
    ///
    /// With `folded_at`, the layout is that of one step, and whatever lies below a move cancelled
    /// by then has no row.
    pub fn rows(&self, folded_at: Option<usize>) -> Vec<Option<u32>> {
        let nodes = folded_at.map_or(&self.nodes[..], |step| self.found_by(step));
        let is_open = |node: &Node| folded_at.is_none_or(|step| node.state(step) == Some(State::Taken));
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

    pub fn sentence(&self, step: usize) -> String {
        let Step { event, counts, .. } = &self.steps[step];
        let event = event.map_or_else(
            || format!("At the start, {} can be made.", crate::words::counted(self.nodes[0].children.len(), "move")),
            Event::sentence,
        );
        let ending = match self.cut_at {
            _ if step < self.last_step() => String::new(),
            Some(_) => " The search stops here, at its budget.".to_owned(),
            None if counts.solutions == 0 => " Every move has been cancelled: there is no solution.".to_owned(),
            None => format!(
                " The search ends with {}.",
                crate::words::counted_decimal(&counts.solutions.to_string(), "solution")
            ),
        };
        event + &ending
    }

    /// A step as one line of an indented list. Past a depth of 30 the indent is written as a number.
    pub fn list_line(&self, step: usize) -> String {
        let Step { event, subject, .. } = &self.steps[step];
        let node = &self.nodes[*subject];
        let indent = if node.depth > 30 {
            format!("{:58}[{}] ", "", node.depth)
        } else {
            "  ".repeat(node.depth.saturating_sub(1))
        };
        let (verb, remark) = match event {
            None => ("", ""),
            Some(Event::Tries(_, Finding::Goal)) => ("try ", ": goal"),
            Some(Event::Tries(_, Finding::DeadEnd)) => ("try ", ": dead end"),
            Some(Event::Tries(_, Finding::Seen)) => ("try ", ": seen before"),
            Some(Event::Tries(..)) => ("try ", ""),
            Some(Event::Cancels(_)) => ("cancel ", ""),
            Some(Event::Returns(_)) => ("back over ", ""),
        };
        format!("{indent}{verb}{}{remark}", node.label())
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: Options = Options { finds_all: true, remembers: false, foresees: false };

    #[test]
    fn whole_trees_have_their_known_sizes() {
        for (side, nodes) in [(1, 7), (2, 31), (3, 101), (4, 271), (5, 653), (6, 1473), (12, 112_313)] {
            let tree = Tree::grow(&Board::standard(side, side).unwrap(), ALL);
            let counts = tree.steps[tree.last_step()].counts;
            assert_eq!((tree.nodes.len(), counts.nodes, counts.solutions, tree.cut_at), (nodes, nodes, 2, None));
        }
    }

    #[test]
    fn three_a_side_opens_in_the_textbook_order() {
        let tree = Tree::grow(&Board::standard(3, 3).unwrap(), Options::default());
        let lines: Vec<_> = (1..=6).map(|step| tree.list_line(step)).collect();
        let opening = [
            "try L from 2 to 3",
            "  try L from 1 to 2",
            "    try L from 0 to 1: dead end",
            "    cancel L from 0 to 1",
            "  cancel L from 1 to 2",
            "  try R from 4 to 2",
        ];
        assert_eq!(lines, opening);
    }

    #[test]
    fn an_unsolvable_board_ends_wholly_cancelled() {
        let tree = Tree::grow(&">_>><<_<".parse().unwrap(), Options::default());
        assert!(
            tree.nodes.len() > 1
                && tree.nodes[1..].iter().all(|node| node.state(tree.last_step()) == Some(State::Cancelled))
        );
    }

    #[test]
    fn remembering_saves_nodes_and_keeps_the_count_of_solutions() {
        let board: Board = ">>__<<".parse().unwrap();
        let [plain, remembering] = [ALL, Options { remembers: true, ..ALL }]
            .map(|options| Tree::grow(&board, options).steps.pop().unwrap().counts);
        assert!(remembering.nodes < plain.nodes);
        assert_eq!(
            [plain.solutions, remembering.solutions].map(|count| Ok(count.to_string())),
            [board.explain().solutions, board.explain().solutions]
        );
    }

    #[test]
    fn no_two_nodes_share_a_place_folded_or_not() {
        let tree = Tree::grow(&Board::standard(3, 4).unwrap(), ALL);
        for folded_at in (0..=tree.last_step()).map(Some).chain([None]) {
            let places: Vec<_> = tree
                .nodes
                .iter()
                .zip(tree.rows(folded_at))
                .filter_map(|(node, row)| Some((node.depth, row?)))
                .collect();
            assert_eq!(places.iter().collect::<std::collections::HashSet<_>>().len(), places.len());
        }
    }

    #[test]
    fn a_search_past_its_budget_says_so() {
        let tree = Tree::grow(&Board::standard(20, 20).unwrap(), ALL);
        assert!(tree.cut_at.is_some() && tree.sentence(tree.last_step()).contains("budget"));
    }
}
