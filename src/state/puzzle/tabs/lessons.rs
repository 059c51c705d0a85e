//! Stepping through one lesson, or comparing two under one player.

use std::rc::Rc;

use super::behaviour::{Pace, Request, Subject, TabBehaviour, Timeline};
use super::growth::Growth;
use super::ladder::Ladder;
use super::lesson::Lesson;
use super::recursion::{self, Recursion, Shape};
use crate::judge::Language;
use crate::model::Sheet;
use crate::model::{Frame, Marks};
use crate::puzzles::{Puzzle, TabId};
use crate::state::puzzle::board::{BoardMode, CellClick, ShownFrame};
use crate::state::puzzle::document::Document;
use crate::state::puzzle::queries::{CountWork, FindMisstep, FrameAt, Measure, Shrink};
use crate::state::shared::export::{Content, Export};
use crate::state::shared::jobs::{Job, JobState};
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::View;
use crate::state::shared::player::{Opening, Player};
use crate::state::shared::tree_window::WindowAction;
use crate::trace::{Described, MOST_STEPS, Misstep, Race, without_marks};
use crate::words::{Message, grouped, message, sentences};

/// How much of their budgets the lessons may use on the page's thread, between them.
const STEPS_ON_THE_PAGE: usize = MOST_STEPS / 2;

/// A *side* is a lesson's place here: 0, or 1 for the rival.
#[derive(Default)]
pub struct LessonsTab {
    is_comparing: bool,
    pub lessons: Vec<Lesson>,
    pub growth: Option<Growth>,
    /// The entry of the sheet whose origin is shown.
    pointed: Option<[usize; 2]>,
    /// The side that last asked for a failing input.
    pub asking_side: usize,
    remark: Option<Remark>,
    /// The tree of calls, the ladder and the race, which only a single lesson shows. They tell how the
    /// lesson ends, so there are none while the answer is hidden.
    pub recursion: Option<Recursion>,
    pub ladder: Ladder,
    pub race: Option<Race>,
    /// The puzzle and the algorithm that those three are of.
    accompanied: Option<(Puzzle, usize)>,
    /// A finished tree stays finished through edits, so that it is seen to grow.
    is_tree_finished: bool,
    pub is_lined_up: bool,
    /// Whether the memo has just been turned on.
    is_folding: bool,
    /// Picks the route that greedy races against.
    rival_route: u64,
    /// The step that was last shown.
    step: usize,
    pub jobs: LessonJobs,
}

/// Each array has a job for each side.
pub struct LessonJobs {
    measuring: [Job<Measure>; 2],
    seeking: [Job<FrameAt>; 2],
    misstep: [Job<FindMisstep>; 2],
    counting: Job<CountWork>,
    pub shrinking: Job<Shrink>,
}

impl Default for LessonJobs {
    fn default() -> Self {
        Self {
            measuring: [0, 1].map(Job::numbered),
            seeking: [0, 1].map(Job::numbered),
            misstep: [0, 1].map(Job::numbered),
            counting: Job::default(),
            shrinking: Job::default(),
        }
    }
}

/// What was said of a failing input. It holds for one strategy and one revision.
struct Remark {
    strategy: usize,
    revision: u32,
    text: Message,
}

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    Choose {
        side: usize,
        algorithm: usize,
    },
    Point(Option<[usize; 2]>),
    RunOnPiece {
        side: usize,
    },
    Break {
        side: usize,
    },
    Shrink {
        side: usize,
    },
    Memo(bool),
    LineUp(bool),
    Tree(WindowAction),
    AnotherRoute,
    /// Loads a puzzle on which each rung of the ladder matters.
    LoadLadderExample,
    /// Takes the listing, in this language, to "Your code".
    OpenAsCode(Language),
}

impl LessonsTab {
    pub fn single() -> Self {
        Self::default()
    }

    pub fn comparing() -> Self {
        Self { is_comparing: true, ..Self::default() }
    }

    pub fn apply(&mut self, action: LessonAction, document: &mut Document, view: &mut View) -> Option<Request> {
        match action {
            LessonAction::Choose { side, algorithm } => {
                // Each side's usual choice depends on the other's, so both are named from now on.
                for (own, (name, lesson)) in
                    [&mut view.algorithm, &mut view.rival].into_iter().zip(&self.lessons).enumerate()
                {
                    let index = if own == side { algorithm } else { lesson.index };
                    document.kind().algorithms()[index].description().id.clone_into(name);
                }
                self.remark = None;
                self.jobs.shrinking.stop();
            }
            LessonAction::Memo(is_on) => {
                let algorithm = if is_on { recursion::MEMO } else { recursion::PLAIN };
                self.is_folding = is_on;
                if view.algorithm == algorithm {
                    return Some(Request::GoToStep(usize::MAX));
                }
                algorithm.clone_into(&mut view.algorithm);
                return Some(Request::GoToStepWhenReady(usize::MAX));
            }
            LessonAction::LineUp(is_lined_up) => self.is_lined_up = is_lined_up,
            LessonAction::Tree(action) => {
                let Shape::Tree(tree) = &mut self.recursion.as_mut()?.shape else { return None };
                return tree.apply(action).map(Request::GoToStep);
            }
            LessonAction::AnotherRoute => {
                let lesson = self.lessons.first()?;
                // A short list has few routes, so several seeds may pick the same.
                let mut others =
                    (self.rival_route + 1..).take(20).map(|seed| (seed, lesson.puzzle.race(lesson.index, seed)));
                (self.rival_route, self.race) = others.find(|(_, race)| *race != self.race)?;
            }
            LessonAction::LoadLadderExample => document.load(document.kind().lesson_plan().ladder?.1),
            LessonAction::OpenAsCode(language) => {
                let lesson = self.lessons.first()?;
                let source = without_marks(lesson.source(language.id())?.1).into();
                let problem = lesson.algorithm.description().method.problem.into();
                document
                    .replace_code(Code { source, language: language.id().into(), problem, ..Code::default() }, false);
                view.tab = TabId::Code;
            }
            LessonAction::Point(entry) => self.pointed = entry,
            LessonAction::RunOnPiece { side } => {
                if let Some(piece) = self.lessons.get(side).and_then(|lesson| lesson.piece.as_ref()) {
                    document.load(&piece.to_string());
                }
            }
            LessonAction::Break { side } => {
                if let Some(smallest) =
                    self.lessons.get(side).and_then(|lesson| document.kind().smallest_defeating(lesson.index))
                {
                    self.asking_side = side;
                    let remark = message!("This is a smallest input that breaks it. Undo brings yours back.");
                    self.load_failing(&smallest.to_string(), remark, document);
                }
            }
            LessonAction::Shrink { side } => {
                if let Some(lesson) = self.lessons.get(side).filter(|lesson| lesson.is_wrong == Some(true)) {
                    self.asking_side = side;
                    self.jobs.shrinking.start(document.puzzle(), Shrink(lesson.index));
                }
            }
        }
        None
    }

    /// A worker that has made one frame is kept for the next.
    fn ask_for_frames(&mut self) {
        for (lesson, seeking) in self.lessons.iter().zip(&mut self.jobs.seeking) {
            if lesson.awaited.is_some() || seeking.fresh().is_none() {
                seeking.want(&lesson.puzzle, lesson.awaited.clone());
            }
        }
    }

    fn load_failing(&mut self, puzzle: &str, text: Message, document: &mut Document) {
        document.load(puzzle);
        self.remark =
            Some(Remark { strategy: self.lessons[self.asking_side].index, revision: document.revision, text });
    }

    /// Where the strategy on `side` goes wrong, once that is known.
    pub fn misstep(&self, side: usize) -> Option<Misstep> {
        self.jobs.misstep[side].fresh().and_then(|found| (*found).clone())
    }

    /// What is said of the tempting strategy on `side`, at the player's `step`.
    pub fn verdict(&self, side: usize, step: usize) -> Message {
        let lesson = &self.lessons[side];
        let verdict = match (lesson.is_wrong, self.misstep(side)) {
            (Some(true), Some(misstep)) if step < misstep.step => {
                message!("It fails on this input, at step {step}.", step = grouped(misstep.step))
            }
            (Some(true), Some(misstep)) => {
                sentences(&[message!("It goes wrong at step {step}.", step = grouped(misstep.step)), misstep.reason])
            }
            (Some(true), None) => message!("It fails on this input."),
            (Some(false), _) => message!("It happens to be right on this input, which is how it passes weak tests."),
            (None, _) => Message::Nothing,
        };
        let remark = self.remark.as_ref().filter(|remark| remark.strategy == lesson.index);
        sentences(&[verdict, remark.map(|remark| remark.text.clone()).unwrap_or_default()])
    }

    fn chosen_algorithms(&self, subject: Subject) -> Vec<usize> {
        let kind = subject.puzzle().kind();
        let [usual, rival] = kind.lesson_plan().usual.map(|id| kind.algorithm_index(id).unwrap_or(0));
        let first = kind.algorithm_index(&subject.view.algorithm).unwrap_or(usual);
        let second = kind.algorithm_index(&subject.view.rival).unwrap_or(if first == usual { rival } else { usual });
        if self.is_comparing { vec![first, second] } else { vec![first] }
    }

    /// Keeps the tree of calls, the ladder and the race those of the lesson.
    fn accompany(&mut self, Subject { document, view, .. }: Subject, algorithm: usize) {
        const LARGEST_RACED: usize = 100_000;
        let puzzle = document.puzzle();
        let wanted = (!self.is_comparing && !view.hides_answers).then(|| (puzzle.clone(), algorithm));
        if self.accompanied != wanted {
            let is_same_algorithm = self.accompanied.as_ref().is_some_and(|&(_, earlier)| earlier == algorithm);
            self.is_tree_finished &= is_same_algorithm;
            let earlier = self.recursion.take();
            (self.ladder, self.race) = Default::default();
            if wanted.is_some() {
                self.recursion = Recursion::of(puzzle, algorithm, std::mem::take(&mut self.is_folding), earlier);
                self.ladder = Ladder::of(puzzle);
                self.race =
                    (puzzle.size() <= LARGEST_RACED).then(|| puzzle.race(algorithm, self.rival_route)).flatten();
            }
            self.accompanied = wanted;
        }
        self.ladder.count(puzzle, &mut self.jobs.counting);
    }

    /// The lesson's frame, or where the entry that is pointed at came from.
    fn shown_frame(&self, lesson: &Lesson) -> ShownFrame {
        let pointed = lesson.sheet.as_ref().zip(self.pointed).filter(|(sheet, entry)| sheet.shape().contains(*entry));
        let Some(origin) = pointed.and_then(|(sheet, [row, column])| sheet.origin(row, column)) else {
            return lesson.shown.clone();
        };
        let focus = origin.hops.last().map(|(hop, _)| hop.from);
        let marks = Marks { focus, spans: Vec::new(), hops: origin.hops, ..lesson.shown.frame.marks.clone() };
        ShownFrame { frame: Frame::new(origin.says, marks).into(), step: None }
    }
}

pub fn algorithm_name(algorithm: &dyn Described) -> Message {
    let title = &algorithm.description().title;
    if algorithm.is_tempting() { message!("Tempting, but wrong: {title}", title) } else { title.clone() }
}

impl TabBehaviour for LessonsTab {
    fn apply_replies(&mut self, document: &mut Document) {
        let Some(shrunk) = self.jobs.shrinking.collect(document.puzzle()) else { return };
        let remark = if shrunk.is_minimal {
            message!("Shrunk until nothing more can go. Undo brings yours back.")
        } else {
            message!("Shrunk as far as the budget allowed. Shrink again to go on.")
        };
        self.load_failing(&shrunk.text, remark, document);
    }

    fn refresh(&mut self, subject: Subject) -> Option<Timeline> {
        let puzzle = subject.puzzle();
        let chosen = self.chosen_algorithms(subject);
        self.accompany(subject, chosen[0]);
        let mut earlier = std::mem::take(&mut self.lessons).into_iter();
        for (side, &index) in chosen.iter().enumerate() {
            let kept = earlier.next().filter(|lesson| lesson.index == index && lesson.puzzle == *puzzle);
            let mut lesson = kept.unwrap_or_else(|| {
                self.jobs.seeking[side].stop();
                self.pointed = None;
                Lesson::new(puzzle, index, STEPS_ON_THE_PAGE / chosen.len())
            });
            lesson.measure(&mut self.jobs.measuring[side]);
            lesson.hold_against(subject.outcome);
            self.jobs.misstep[side].want(
                puzzle,
                (lesson.is_wrong == Some(true) && !subject.view.hides_answers).then_some(FindMisstep(index)),
            );
            self.lessons.push(lesson);
        }
        self.remark.take_if(|remark| remark.revision != subject.document.revision);
        if self.is_comparing && self.growth.as_ref().is_none_or(|growth| growth.algorithms != chosen) {
            self.growth = Some(Growth::measure(puzzle.kind(), chosen));
        }
        let last_step = self.lessons.iter().try_fold(0, |last, lesson| Some(lesson.last_step()?.max(last)))?;
        if subject.view.hides_answers {
            let steps = self.lessons[0].steps_before_answer().unwrap_or(0);
            return Some(Timeline { last_step: steps.saturating_sub(1), opening: Opening::AtStart });
        }
        Some(Timeline { last_step, opening: if self.is_tree_finished { Opening::AtEnd } else { Opening::AtStart } })
    }

    fn frames(&mut self, subject: Subject, step: usize) -> Vec<ShownFrame> {
        if let [only] = &mut self.lessons[..]
            && subject.view.hides_answers
            && only.steps_before_answer() == Some(0)
        {
            (only.shown, only.sheet) = (
                ShownFrame { frame: Frame::new(Message::Nothing, subject.puzzle().unsolved()).into(), step: None },
                None,
            );
            let frames = vec![only.shown.clone()];
            self.ask_for_frames();
            return frames;
        }
        for (lesson, seeking) in self.lessons.iter_mut().zip(&self.jobs.seeking) {
            lesson.seek(step, seeking);
        }
        self.ask_for_frames();
        // A pointer that rests on the table must not hold up the sentence.
        if std::mem::replace(&mut self.step, step) != step {
            self.pointed = None;
        }
        if let Some(recursion) = &mut self.recursion {
            recursion.show(step, self.is_lined_up);
            if self.lessons[0].has_run() {
                self.is_tree_finished = self.lessons[0].last_step() == Some(step);
            }
        }
        self.lessons.iter().map(|lesson| self.shown_frame(lesson)).collect()
    }

    fn jobs_mut(&mut self) -> Vec<&mut JobState> {
        let LessonJobs { measuring, seeking, misstep, counting, shrinking } = &mut self.jobs;
        let mut jobs = vec![&mut counting.state, &mut shrinking.state];
        jobs.extend(measuring.iter_mut().map(|job| &mut job.state));
        jobs.extend(seeking.iter_mut().map(|job| &mut job.state));
        jobs.extend(misstep.iter_mut().map(|job| &mut job.state));
        jobs
    }

    fn board_jobs(&self) -> Vec<&JobState> {
        let measuring = self.jobs.measuring.iter().map(|job| &job.state);
        measuring.chain(self.jobs.seeking.iter().map(|job| &job.state)).collect()
    }

    /// It waits for a worker's frame, since playing on would outdate each one before it came.
    fn pace(&self, player: &Player, _: &Document, _: bool) -> Option<Pace> {
        Pace::of(player).filter(|_| self.lessons.iter().all(|lesson| lesson.awaited.is_none()))
    }

    fn board_mode(&self, _: Subject) -> BoardMode {
        BoardMode { click: CellClick::Edits, is_compact: true, has_player: true, ..BoardMode::default() }
    }

    fn sheet(&self, index: usize) -> Option<Rc<dyn Sheet>> {
        self.lessons[index].sheet.clone()
    }

    fn captions(&self, subject: Subject, index: usize) -> Vec<Message> {
        let lesson = &self.lessons[index];
        if subject.view.hides_answers {
            return vec![algorithm_name(lesson.algorithm), lesson.shown.frame.says.clone()];
        }
        let heading = message!("{first} · {second}", first = algorithm_name(lesson.algorithm), second = lesson.work());
        vec![heading, lesson.shown.frame.says.clone()]
    }

    fn exports(&self, subject: Subject) -> Vec<Export> {
        if matches!(&self.lessons[..], [only] if only.has_run() && !subject.view.hides_answers) {
            vec![Export::Steps]
        } else {
            Vec::new()
        }
    }

    fn export(&self, _: Export, _: Subject) -> Option<Content> {
        Some(Content::Transcript(self.lessons.first()?.transcript()))
    }
}
