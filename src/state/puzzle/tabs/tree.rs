//! One search shown three ways, in step: the board, the tree, and an indented list.

use std::rc::Rc;

use super::behaviour::{Request, Subject, TabBehaviour, Timeline};
use crate::draw::tree::Layout;
use crate::draw::{BoardStyle, Panel, Picture, legend};
use crate::model::{Entry, Frame, Marks, Shape, Sheet};
use crate::puzzles::Puzzle;
use crate::state::puzzle::board::{BoardMode, ShownFrame};
use crate::state::puzzle::queries::Search;
use crate::state::shared::export::{Content, Export};
use crate::state::shared::jobs::{Job, JobState};
use crate::state::shared::link::Switch;
use crate::state::shared::player::Opening;
use crate::state::shared::sheet_window::Direction;
use crate::state::shared::transcript::Transcript;
use crate::state::shared::tree_window::{MINIATURE, TreeWindow, WindowAction};
use crate::trace::tree::{RecordedSearch, SearchOptions};
use crate::words::{Message, message};

#[derive(Default)]
pub struct TreeTab {
    asked: Option<(Puzzle, SearchOptions)>,
    /// `None` while a worker is searching.
    recorded: Option<Rc<dyn RecordedSearch>>,
    pub shown: Option<ShownSearch>,
    pub window: TreeWindow,
    pub folds: bool,
    /// A node that the user chose at this step.
    chosen: Option<usize>,
    /// Whether the list was copied, once that has been tried.
    pub is_copied: Option<bool>,
    searching: Job<Search>,
}

/// The search at one step.
pub struct ShownSearch {
    pub step: usize,
    frame: Rc<Frame>,
    pub search: Rc<dyn RecordedSearch>,
    pub layout: Rc<Layout>,
    pub miniature: Rc<Picture>,
    /// The ringed node, and the calls that lead to it.
    pub call_stack: (usize, Rc<dyn Sheet>),
    pub log: Rc<dyn Sheet>,
    is_folded: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum TreeAction {
    Window(WindowAction),
    Fold(bool),
    /// To the parent, the first child or a sibling of the ringed node.
    Walk(Direction),
    BackToCurrent,
    CopyLog,
    Copied(bool),
}

impl TreeTab {
    /// Choosing a node pauses the player, whose next step would take the choice away.
    pub fn apply(&mut self, action: TreeAction) -> Option<Request> {
        let shown = self.shown.as_ref()?;
        match action {
            TreeAction::Window(action) => {
                if let Some(clicked) = self.window.apply(action) {
                    self.chosen = shown.layout.node_at(clicked, shown.step);
                    return self.chosen.map(|_| Request::Pause);
                }
            }
            TreeAction::Fold(folds) => self.folds = folds,
            TreeAction::Walk(direction) => {
                self.chosen = Some(shown.neighbour(self.ringed(), direction).unwrap_or(self.ringed()));
                self.window.follows = true;
                return Some(Request::Pause);
            }
            TreeAction::BackToCurrent => self.chosen = None,
            TreeAction::CopyLog => return self.log_transcript().map(Request::Copy),
            TreeAction::Copied(is_copied) => self.is_copied = Some(is_copied),
        }
        None
    }

    /// The node whose position is on the board.
    pub fn ringed(&self) -> usize {
        self.chosen.or(self.shown.as_ref().map(|shown| shown.layout.tree().visits[shown.step])).unwrap_or(0)
    }

    fn log_transcript(&self) -> Option<Transcript> {
        let shown = self.shown.as_ref()?;
        let search = shown.search.clone();
        Some(Transcript::of_steps(shown.step + 1, move |step| search.log_line(step).indented()))
    }

    fn show(&mut self, search: Rc<dyn RecordedSearch>, style: &BoardStyle, step: usize) {
        let earlier = self.shown.take();
        if earlier.as_ref().is_none_or(|earlier| earlier.step != step) {
            self.chosen = None;
        }
        let (layout, miniature) = match earlier {
            Some(same) if same.step == step && same.is_folded == self.folds => return self.shown = Some(same),
            Some(earlier) if !earlier.is_folded && !self.folds => (earlier.layout, earlier.miniature),
            _ => {
                let layout = Layout::new(search.clone(), style.token, self.folds.then_some(step));
                let miniature = layout.miniature(MINIATURE);
                (Rc::new(layout), Rc::new(miniature))
            }
        };
        let node = search.tree().visits[step];
        self.shown = Some(ShownSearch {
            step,
            frame: search.frame(step).into(),
            layout,
            miniature,
            call_stack: (node, search.call_stack(node)),
            log: Rc::new(Log { search: search.clone(), step }),
            search,
            is_folded: self.folds,
        });
    }
}

impl ShownSearch {
    fn neighbour(&self, node: usize, direction: Direction) -> Option<usize> {
        let nodes = &self.layout.tree().nodes;
        let siblings = &nodes[nodes[node].parent].children;
        let next = match direction {
            Direction::Left => Some(nodes[node].parent),
            Direction::Right => nodes[node].children.clone().next(),
            Direction::Up => node.checked_sub(1).filter(|above| siblings.contains(above)),
            Direction::Down => Some(node + 1).filter(|below| node > 0 && siblings.contains(below)),
        };
        next.filter(|&next| nodes[next].state(self.step).is_some() && self.layout.place(next).is_some())
    }

    /// It is no step of the search, so it lights no line.
    fn node_frame(&self, node: usize) -> Option<ShownFrame> {
        let search = &self.search;
        let found = &search.tree().nodes[node];
        let says = message!(
            "{name}, {state}, at depth {depth}. The board shows the position after it.",
            name = search.label(node),
            state = found.state(self.step)?.spoken(),
            depth = found.depth
        );
        let mut frame = Frame::new(says, search.marks(node));
        frame.tally(message!("depth"), found.depth);
        Some(ShownFrame { frame: frame.into(), step: None })
    }
}

impl TabBehaviour for TreeTab {
    fn refresh(&mut self, subject: Subject) -> Option<Timeline> {
        let puzzle = subject.puzzle();
        let options = SearchOptions {
            finds_all: subject.view.is_on(Switch::FindsAll),
            remembers: subject.view.is_on(Switch::Remembers),
        };
        if self.asked.as_ref().is_none_or(|(of, with)| of != puzzle || *with != options) {
            // The old tree is let go first, so that two are never held at once.
            self.shown = None;
            self.recorded = None;
            self.searching.stop();
            self.window.start_afresh();
            self.asked = Some((puzzle.clone(), options));
        }
        self.searching.want(puzzle, Some(Search(options)));
        if self.recorded.is_none() {
            let search_log = Option::clone(&*self.searching.fresh()?)?;
            self.recorded = Some(puzzle.searchable()?.illustrate(search_log));
        }
        let search = self.recorded.as_ref()?;
        Some(Timeline { last_step: search.tree().last_step(), opening: Opening::Playing })
    }

    fn frames(&mut self, subject: Subject, step: usize) -> Vec<ShownFrame> {
        if let Some(search) = &self.recorded {
            self.show(search.clone(), subject.puzzle().style(), step);
        }
        let ringed = self.ringed();
        let Some(shown) = &mut self.shown else {
            let frame = Frame { says: message!("The tree is drawn once the search has ended."), ..Frame::default() };
            return vec![ShownFrame { frame: frame.into(), step: None }];
        };
        if shown.call_stack.0 != ringed {
            shown.call_stack = (ringed, shown.search.call_stack(ringed));
        }
        self.window.frame(&shown.layout, ringed);
        let chosen = self.chosen.and_then(|node| shown.node_frame(node));
        vec![chosen.unwrap_or_else(|| ShownFrame { frame: shown.frame.clone(), step: Some(step) })]
    }

    fn jobs_mut(&mut self) -> Vec<&mut JobState> {
        vec![&mut self.searching.state]
    }

    fn board_jobs(&self) -> Vec<&JobState> {
        vec![&self.searching.state]
    }

    fn board_mode(&self, _: Subject) -> BoardMode {
        BoardMode { has_player: true, follows: true, ..BoardMode::default() }
    }

    fn exports(&self, _: Subject) -> Vec<Export> {
        if self.shown.is_some() { vec![Export::Tree, Export::Steps] } else { Vec::new() }
    }

    fn export(&self, export: Export, subject: Subject) -> Option<Content> {
        if export == Export::Steps {
            return self.log_transcript().map(Content::Transcript);
        }
        let shown = self.shown.as_ref()?;
        let states =
            message!("Red: taken. On black and struck out: cancelled. Faint: not yet tried. A flag: the goal.");
        let tokens = legend::table(&subject.puzzle().legend(&Marks::default(), None), subject.puzzle().style());
        Some(Content::Pictures(vec![
            Panel { captions: vec![states], picture: shown.layout.whole(shown.step) },
            Panel { captions: Vec::new(), picture: tokens },
        ]))
    }
}

/// The steps up to `step`, as an indented list.
struct Log {
    search: Rc<dyn RecordedSearch>,
    step: usize,
}

impl Sheet for Log {
    fn title(&self) -> Message {
        message!("Tries and cancellations")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.step + 1, Some(self.step))
    }

    fn entry(&self, step: usize, _: usize) -> Entry {
        self.search.log_line(step)
    }
}
