//! The whole backtracking search, recorded for the tree view.

use std::rc::Rc;

use super::algorithms::backtracking::{
    ALREADY_SOLVED, CallStack, LISTING, LISTING_OF_ALL, LISTING_OF_ALL_WITH_MEMO, LISTING_WITH_MEMO, Milestone,
    event_sentence,
};
use super::backtrack::{Counts, Event, Options, Search};
use super::rules::{Board, Pad};
use super::wording::{move_id, move_name, short_move_name};
use crate::model::block::Block;
use crate::model::{Entry, Frame, Marks, Move, Sheet};
use crate::trace::tree::{Ending, Labelled, NodeState, RecordedSearch, SearchLog, SearchOptions, Searchable, Tree};
use crate::words::{Message, grouped, message, plural, sentences, units};

const MOST_NODES: usize = 250_000;

/// Each event of a search looks at every pad.
const MOST_PADS_SEEN_QUICKLY: usize = 200_000;

struct Recording {
    start: Board,
    search_log: Rc<SearchLog>,
}

fn textbook_search(start: &Board, SearchOptions { finds_all, remembers }: SearchOptions) -> Search {
    Search::new(start.clone(), Options { finds_all, remembers, foresees: false })
}

impl Searchable for Board {
    fn is_searched_quickly(&self, options: SearchOptions) -> bool {
        textbook_search(self, options).nth(MOST_PADS_SEEN_QUICKLY / self.pads().len()).is_none()
    }

    fn record(&self, options: SearchOptions) -> SearchLog {
        let budget = MOST_NODES.min(self.position_budget() / 4);
        let tally =
            |counts: Counts| [counts.dead_ends as u64, (counts.solutions >> 64) as u64, counts.solutions as u64];
        let mut search = textbook_search(self, options);
        let mut tree = Tree::new(search.untried().count());
        let mut moves: Vec<_> = search.untried().collect();
        let mut tallies = vec![tally(search.counts)];
        while let Some(event) = search.next() {
            if tree.nodes.len() > budget {
                tree.cut_at = Some(budget);
                break;
            }
            if event.goes_back() {
                tree.leave(matches!(event, Event::Cancels(_)));
            } else {
                let mut children = tree.nodes[tree.current()].children.clone();
                let child = children
                    .find(|&child| moves[child - 1] == event.motion())
                    .expect("a move is found before it is tried");
                let ending = match event {
                    Event::ReachesGoal(_) => Some(Ending::Goal),
                    Event::Recalls(_) => Some(Ending::Seen),
                    _ => None,
                };
                tree.enter(child, search.untried().count(), ending);
                moves.extend(search.untried());
            }
            tallies.push(tally(search.counts));
        }
        SearchLog { tree, moves, tallies: Block(tallies), options }
    }

    fn illustrate(&self, search_log: Rc<SearchLog>) -> Rc<dyn RecordedSearch> {
        Rc::new(Recording { start: self.clone(), search_log })
    }
}

impl Recording {
    fn move_to(&self, node: usize) -> Option<Move> {
        self.search_log.moves.get(node.checked_sub(1)?).copied()
    }

    fn path_to(&self, node: usize) -> Vec<Move> {
        self.tree().path_to(node).into_iter().filter_map(|node| self.move_to(node)).collect()
    }

    /// What happened at `step`, and to which node. Nothing has at the first.
    fn event(&self, step: usize) -> Option<(Event, usize)> {
        let Tree { nodes, visits, .. } = self.tree();
        let (before, after) = (visits[step.checked_sub(1)?], visits[step]);
        // A child comes after its parent.
        let node = before.max(after);
        let made = self.move_to(node)?;
        let event = match (nodes[node].ending, nodes[node].children.len()) {
            _ if nodes[node].state(step) == Some(NodeState::Cancelled) => Event::Cancels(made),
            _ if after < before => Event::Returns(made),
            (Some(Ending::Goal), _) => Event::ReachesGoal(made),
            (Some(Ending::Seen), _) => Event::Recalls(made),
            (None, 0) => Event::MeetsDeadEnd(made),
            (None, ways_on) => Event::Tries(made, ways_on),
        };
        Some((event, node))
    }

    fn counts(&self, step: usize) -> Counts {
        let [dead_ends, high, low] = self.search_log.tallies.0[step];
        let solutions = u128::from(high) << 64 | u128::from(low);
        Counts { nodes: self.tree().entered_by(step), dead_ends: dead_ends as usize, solutions }
    }

    fn totals(&self) -> Counts {
        self.counts(self.tree().last_step())
    }

    fn ending(&self) -> Message {
        match self.totals().solutions {
            _ if self.tree().cut_at.is_some() => message!("The search stops here, at its budget."),
            0 => message!("Every move has been cancelled: there is no solution."),
            u128::MAX => message!("The search ends with more than 10^38 solutions. The Why tab counts them."),
            solutions => plural!(
                "The search ends with {count} solution.",
                "The search ends with {count} solutions.",
                count = grouped(solutions)
            ),
        }
    }
}

impl Labelled for Recording {
    fn tree(&self) -> &Tree {
        &self.search_log.tree
    }

    fn label(&self, node: usize) -> Message {
        self.move_to(node).map_or(message!("Start"), move_name)
    }

    fn short_label(&self, node: usize) -> Message {
        self.move_to(node).map_or(message!("Start"), short_move_name)
    }

    fn id(&self, node: usize) -> String {
        self.move_to(node).map(move_id).unwrap_or_default()
    }

    fn cells_around(&self, node: usize, most: usize) -> Vec<i64> {
        let pads = self.start.pads();
        let middle = self.move_to(node).or(self.move_to(1)).map_or(0, |made| made.to);
        let first = middle.saturating_sub(most / 2).min(pads.len().saturating_sub(most));
        let mut around = pads[first..pads.len().min(first + most)].to_vec();
        for made in self.path_to(node) {
            for (cell, pad) in [(made.from, Pad::Gap), (made.to, Pad::moving(made))] {
                if let Some(seen) = around.get_mut(cell.wrapping_sub(first)) {
                    *seen = pad;
                }
            }
        }
        around.into_iter().map(|pad| pad as i64).collect()
    }
}

impl RecordedSearch for Recording {
    fn listing(&self) -> Message {
        let SearchOptions { finds_all, remembers } = self.search_log.options;
        match (finds_all, remembers) {
            (false, false) => LISTING,
            (false, true) => LISTING_WITH_MEMO,
            (true, false) => LISTING_OF_ALL,
            (true, true) => LISTING_OF_ALL_WITH_MEMO,
        }
    }

    fn marks(&self, node: usize) -> Marks {
        self.start.after(&self.path_to(node)).position_marks(self.move_to(node))
    }

    fn frame(&self, step: usize) -> Frame {
        let (event, counts) = (self.event(step).map(|(event, _)| event), self.counts(step));
        let node = self.tree().visits[step];
        let start = if self.start.is_goal() { Milestone::StartsOnGoal } else { Milestone::Starts };
        let mut says = match event {
            Some(event) => event_sentence(event),
            None if self.start.is_goal() => ALREADY_SOLVED,
            None => {
                message!(
                    "At the start, {moves} can be made.",
                    moves = units::moves(self.tree().nodes[0].children.len())
                )
            }
        };
        if step == self.tree().last_step() {
            says = sentences(&[says, self.ending()]);
        }
        let point: &'static str = event.map_or(start.into(), Into::into);
        let mut frame =
            Frame { motion: event.map(Event::motion), event: point.into(), ..Frame::new(says, self.marks(node)) };
        if event.is_some_and(Event::goes_back) {
            frame.marks.hops.clear();
        }
        let so_far =
            |count: usize, all: usize| message!("{count} of {all}", count = grouped(count), all = grouped(all));
        frame.tally(message!("nodes"), so_far(counts.nodes, self.totals().nodes));
        frame.tally(message!("dead ends"), so_far(counts.dead_ends, self.totals().dead_ends));
        frame.tally(message!("depth"), self.tree().nodes[node].depth);
        let solutions =
            if counts.solutions == u128::MAX { message!("more than 10^38") } else { grouped(counts.solutions) };
        frame.tally(message!("solutions"), solutions);
        frame
    }

    fn call_stack(&self, node: usize) -> Rc<dyn Sheet> {
        Rc::new(CallStack(self.path_to(node)))
    }

    fn log_line(&self, step: usize) -> Entry {
        let Some((event, node)) = self.event(step) else {
            return Entry::plain(message!("Start: L is a frog, R a toad"));
        };
        let name = self.label(node);
        let text = match event {
            Event::Tries(..) => message!("try {name}", name),
            Event::MeetsDeadEnd(_) => message!("try {name}: dead end", name),
            Event::ReachesGoal(_) => message!("try {name}: goal", name),
            Event::Recalls(_) => message!("try {name}: seen before", name),
            Event::Cancels(_) => message!("cancel {name}", name),
            Event::Returns(_) => message!("back over {name}", name),
        };
        Entry { depth: self.tree().nodes[node].depth - 1, ..Entry::plain(text) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL: SearchOptions = SearchOptions { finds_all: true, remembers: false };

    /// As the page has it from a worker.
    fn recorded(start: &Board, options: SearchOptions) -> Recording {
        let sent = postcard::to_allocvec(&start.record(options)).unwrap();
        Recording { start: start.clone(), search_log: postcard::from_bytes(&sent).unwrap() }
    }

    #[test]
    fn a_search_log_gives_back_every_event_and_count() {
        for (board, remembers) in [(">>>_<<", false), (">>__<<", true), (">_>><<_<", true)] {
            let (board, options) = (board.parse().unwrap(), SearchOptions { remembers, ..ALL });
            let (recording, mut search) = (recorded(&board, options), textbook_search(&board, options));
            for step in 1..=recording.tree().last_step() {
                assert_eq!(recording.event(step).map(|(event, _)| event), search.next());
                assert_eq!(recording.counts(step), search.counts);
            }
            assert_eq!(search.next(), None);
        }
    }

    #[test]
    fn whole_trees_have_their_known_sizes() {
        for (side, nodes) in [(1, 7), (2, 31), (3, 101), (4, 271), (5, 653), (6, 1473), (12, 112_313)] {
            let recording = recorded(&Board::standard(side, side).unwrap(), ALL);
            let (tree, counts) = (recording.tree(), recording.totals());
            assert_eq!((tree.nodes.len(), counts.nodes, counts.solutions, tree.cut_at), (nodes, nodes, 2, None));
        }
    }

    #[test]
    fn a_count_past_64_bits_is_exact() {
        let recording = recorded(&">>>>____<<<<".parse().unwrap(), SearchOptions { remembers: true, ..ALL });
        assert!(recording.ending().english().contains("42,557,967,308,545,571,629,744,120"));
    }

    #[test]
    fn three_a_side_opens_in_the_textbook_order() {
        let recording = recorded(&Board::standard(3, 3).unwrap(), SearchOptions::default());
        let lines: Vec<_> = (1..=6).map(|step| recording.log_line(step).indented().english()).collect();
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
    fn a_miniature_is_the_part_of_the_position_around_the_move() {
        let recording = recorded(&Board::standard(6, 5).unwrap(), ALL);
        for node in 0..recording.tree().nodes.len() {
            let position: Vec<i64> =
                recording.start.after(&recording.path_to(node)).pads().iter().map(|&pad| pad as i64).collect();
            let around = recording.cells_around(node, 5);
            let holds_move = |first: usize| {
                recording
                    .move_to(node)
                    .is_none_or(|made| [made.from, made.to].iter().all(|cell| (first..first + 5).contains(cell)))
            };
            assert!(position.windows(5).enumerate().any(|(first, window)| window == around && holds_move(first)));
        }
    }

    #[test]
    fn an_unsolvable_board_ends_wholly_cancelled() {
        let tree = ">_>><<_<".parse::<Board>().unwrap().record(SearchOptions::default()).tree;
        assert!(
            tree.nodes.len() > 1
                && tree.nodes[1..].iter().all(|node| node.state(tree.last_step()) == Some(NodeState::Cancelled))
        );
    }

    #[test]
    fn remembering_saves_nodes_and_keeps_the_count_of_solutions() {
        let board: Board = ">>__<<".parse().unwrap();
        let [plain, remembering] =
            [ALL, SearchOptions { remembers: true, ..ALL }].map(|options| recorded(&board, options).totals());
        assert!(remembering.nodes < plain.nodes);
        assert_eq!(
            [plain.solutions, remembering.solutions].map(|count| Ok(count.to_string())),
            [board.explain().solutions, board.explain().solutions]
        );
    }

    #[test]
    fn no_two_nodes_share_a_place_folded_or_not() {
        let tree = Board::standard(3, 4).unwrap().record(ALL).tree;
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
        let recording = recorded(&Board::standard(20, 20).unwrap(), ALL);
        assert!(recording.tree().cut_at.is_some());
        assert!(recording.frame(recording.tree().last_step()).says.english().contains("budget"));
    }
}
