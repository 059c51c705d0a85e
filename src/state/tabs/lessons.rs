//! Stepping through one lesson, or comparing two under one player.

use std::rc::Rc;

use super::growth::Growth;
use super::lesson::Lesson;
use super::showing::{Showing, Subject, Timeline};
use crate::model::Sheet;
use crate::model::{Frame, Marks};
use crate::state::board::{Choosing, Manner, Shot};
use crate::state::document::Document;
use crate::state::export::{Content, Export};
use crate::state::jobs::Jobs;
use crate::state::jobs::queries::{FindMisstep, Shrink};
use crate::state::link::View;
use crate::state::player::Opening;
use crate::trace::{Described, MOST_STEPS, Misstep};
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
}

/// What was said of a failing input. It holds for one strategy and one revision.
struct Remark {
    strategy: usize,
    revision: u32,
    text: Message,
}

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    Choose { side: usize, algorithm: usize },
    Point(Option<[usize; 2]>),
    RunOnPiece { side: usize },
    Break { side: usize },
    Shrink { side: usize },
}

impl LessonsTab {
    pub fn single() -> Self {
        Self::default()
    }

    pub fn comparing() -> Self {
        Self { is_comparing: true, ..Self::default() }
    }

    pub fn apply(&mut self, action: LessonAction, document: &mut Document, view: &mut View, jobs: &mut Jobs) {
        match action {
            LessonAction::Choose { side, algorithm } => {
                let id = document.kind().algorithms()[algorithm].description().id.to_owned();
                if side == 0 {
                    view.algorithm = id
                } else {
                    view.rival = id
                }
                jobs.shrinking.stop();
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
                    jobs.shrinking.start(document.puzzle(), Shrink(lesson.index));
                }
            }
        }
    }

    pub fn collect_errands(&mut self, document: &mut Document, jobs: &mut Jobs) {
        let Some(shrunk) = jobs.shrinking.collect(document.puzzle()) else { return };
        let remark = if shrunk.is_minimal {
            message!("Shrunk until nothing more can go. Undo brings yours back.")
        } else {
            message!("Shrunk as far as the budget allowed. Shrink again to go on.")
        };
        self.load_failing(&shrunk.text, remark, document);
    }

    pub fn awaits_frame(&self) -> bool {
        self.lessons.iter().any(|lesson| lesson.awaited.is_some())
    }

    /// A worker that has made one frame is kept for the next.
    pub fn ask_for_frames(&self, jobs: &mut Jobs) {
        for (lesson, seeking) in self.lessons.iter().zip([&mut jobs.seeking, &mut jobs.rival_seeking]) {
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
    pub fn misstep(side: usize, jobs: &Jobs) -> Option<Misstep> {
        let job = if side == 0 { &jobs.misstep } else { &jobs.rival_misstep };
        job.fresh().and_then(|found| (*found).clone())
    }

    /// What is said of the tempting strategy on `side`, at the player's `step`.
    pub fn verdict(&self, side: usize, jobs: &Jobs, step: usize) -> Message {
        let lesson = &self.lessons[side];
        let verdict = match (lesson.is_wrong, Self::misstep(side, jobs)) {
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
        let algorithms = subject.puzzle().kind().algorithms();
        let index_of = |id: &str| algorithms.iter().position(|algorithm| algorithm.description().id == id);
        let first = index_of(&subject.view.algorithm).unwrap_or(0);
        let usual_rival = if first == 0 { algorithms.len().min(3) - 1 } else { 0 };
        if self.is_comparing { vec![first, index_of(&subject.view.rival).unwrap_or(usual_rival)] } else { vec![first] }
    }

    /// The lesson's frame, or where the entry that is pointed at came from.
    fn shot_of(&self, lesson: &Lesson) -> Shot {
        let pointed = lesson.sheet.as_ref().zip(self.pointed).filter(|(sheet, entry)| sheet.shape().contains(*entry));
        let Some(origin) = pointed.and_then(|(sheet, [row, column])| sheet.origin(row, column)) else {
            return lesson.shot.clone();
        };
        let focus = origin.hops.last().map(|(hop, _)| hop.from);
        let marks = Marks { focus, spans: Vec::new(), hops: origin.hops, ..lesson.shot.frame.marks.clone() };
        Shot { frame: Frame::new(origin.says, marks).into(), step: None }
    }
}

pub fn algorithm_name(algorithm: &dyn Described) -> Message {
    let title = &algorithm.description().title;
    if algorithm.is_tempting() { message!("Tempting, but wrong: {title}", title) } else { title.clone() }
}

impl Showing for LessonsTab {
    fn refresh(&mut self, subject: Subject, jobs: &mut Jobs) -> Option<Timeline> {
        let puzzle = subject.puzzle();
        let chosen = self.chosen_algorithms(subject);
        let mut earlier = std::mem::take(&mut self.lessons).into_iter();
        let sides = [
            (&mut jobs.measuring, &mut jobs.seeking, &mut jobs.misstep),
            (&mut jobs.rival_measuring, &mut jobs.rival_seeking, &mut jobs.rival_misstep),
        ];
        for (&index, (measuring, seeking, misstep)) in chosen.iter().zip(sides) {
            let kept = earlier.next().filter(|lesson| lesson.index == index && lesson.puzzle == *puzzle);
            let mut lesson = kept.unwrap_or_else(|| {
                seeking.stop();
                Lesson::new(puzzle, index, STEPS_ON_THE_PAGE / chosen.len())
            });
            lesson.measure(measuring);
            lesson.hold_against(subject.outcome);
            misstep.want(puzzle, (lesson.is_wrong == Some(true)).then_some(FindMisstep(index)));
            self.lessons.push(lesson);
        }
        self.remark.take_if(|remark| remark.revision != subject.document.revision);
        if self.is_comparing && self.growth.as_ref().is_none_or(|growth| growth.algorithms != chosen) {
            self.growth = Some(Growth::measure(puzzle.kind(), chosen));
        }
        let last_step = self.lessons.iter().try_fold(0, |last, lesson| Some(lesson.last_step()?.max(last)))?;
        Some(Timeline { last_step, opening: Opening::AtStart })
    }

    fn shots(&mut self, _: Subject, jobs: &Jobs, step: usize) -> Vec<Shot> {
        for (lesson, seeking) in self.lessons.iter_mut().zip([&jobs.seeking, &jobs.rival_seeking]) {
            lesson.seek(step, seeking);
        }
        self.lessons.iter().map(|lesson| self.shot_of(lesson)).collect()
    }

    fn manner(&self, _: Subject) -> Manner {
        Manner { choosing: Choosing::Edits, is_compact: true, has_player: true, ..Manner::default() }
    }

    fn sheet(&self, index: usize) -> Option<Rc<dyn Sheet>> {
        self.lessons[index].sheet.clone()
    }

    fn captions(&self, index: usize) -> Vec<Message> {
        let lesson = &self.lessons[index];
        let heading = message!("{first} · {second}", first = algorithm_name(lesson.algorithm), second = lesson.work());
        vec![heading, lesson.shot.frame.says.clone()]
    }

    fn exports(&self, _: Subject) -> Vec<Export> {
        if matches!(&self.lessons[..], [only] if only.has_run()) { vec![Export::Steps] } else { Vec::new() }
    }

    fn export(&self, _: Export, _: Subject) -> Option<Content> {
        Some(Content::Transcript(self.lessons.first()?.transcript()))
    }
}
