//! "Your code": the editor, the judge's work on what is in it, and stepping through it.

use std::rc::Rc;

use super::answer::AnswerTab;
use super::showing::{Showing, Subject, Timeline};
use crate::judge::Args;
use crate::judge::solution::{Fault, Halt, Language, Phase, Recording, Solution};
use crate::model::{Cells, Frame, Sheet};
use crate::puzzles::{Kind, Puzzle, TabId};
use crate::state::board::{Choosing, Manner, Shot};
use crate::state::code::{Draft, Judgement, Moment, Report, Stepping, Submission};
use crate::state::document::Document;
use crate::state::jobs::Jobs;
use crate::state::kept_code::Code;
use crate::state::link::{Link, Linked};
use crate::state::player::Opening;
use crate::state::tree_window::WindowAction;
use crate::words::{Message, message, verbatim};

/// The largest that any problem allows.
const LARGEST_STEPPED: usize = 100_000;

#[derive(Default)]
pub struct CodeTab {
    /// The document's code, and what it is taken for. `None` until the tab is first shown.
    seen: Option<(Option<Code>, Draft)>,
    /// The other puzzle whose solution it seems to be.
    pub belongs_to: Option<Kind>,
    /// The language whose runtime was last got ready, and how far that has come.
    pub preparing: Option<(Language, Option<Phase>)>,
    pub task: Option<Task>,
    /// Tasks so far. A reply to any but the latest is dropped.
    tickets: u32,
    /// With the code that it is about.
    pub report: Option<(Draft, Report)>,
    pub news: Option<News>,
    /// The last input that this tab put on the board, and its text.
    exhibit: Option<(Puzzle, String)>,
    /// The code and the puzzle that are being stepped through, even before their recording has come.
    stepped: Option<(Draft, Option<Puzzle>)>,
    pub shown: Option<Shown>,
    effects: Vec<CodeEffect>,
}

pub struct Task {
    pub phase: Phase,
    pub submission: Submission,
    draft: Draft,
    /// What was on the board when it began.
    puzzle: Puzzle,
    box_text: Option<Rc<str>>,
}

pub enum News {
    Stopped,
    KitSaved,
    Trouble(Message),
}

pub struct Shown {
    pub stepping: Stepping,
    pub moment: Moment,
}

#[derive(Clone, Debug)]
pub enum CodeAction {
    /// `None` for an edit that would make it too long.
    Edit(Option<Rc<str>>),
    /// By their indices.
    ChooseLanguage(usize),
    ChooseProblem(usize),
    TakeToItsPuzzle,
    Run,
    Stop,
    StepThrough,
    EndStepping,
    /// Puts the puzzle with this text on the board.
    Exhibit(String),
    Tree(WindowAction),
    Prepared(Language, Option<Phase>),
    /// With its task's ticket.
    Heard(u32, Tidings),
}

#[derive(Clone, Debug)]
pub enum Tidings {
    Progress(Phase),
    Judged(Rc<Judgement>),
    Recorded(Rc<Recording>),
    KitSaved,
    Halted(Halt),
}

/// Each of the last three stops any that came before it, and answers with its ticket.
pub enum CodeEffect {
    Visit(Link),
    Prepare(Language),
    Stop,
    /// With the arguments that are on the board.
    Judge(u32, Submission, Option<Args>),
    Record(u32, Submission, Args),
    SaveKit(u32, Submission),
}

impl CodeTab {
    pub fn draft(&self) -> &Draft {
        &self.seen.as_ref().expect("a tab is refreshed as it opens").1
    }

    pub fn is_stepping(&self) -> bool {
        self.stepped.is_some()
    }

    /// The report, if it is about the code as it stands.
    pub fn current_report(&self) -> Option<&Report> {
        self.report.as_ref().filter(|(about, _)| about == self.draft()).map(|(_, report)| report)
    }

    /// The text of `puzzle`, if this tab put it on the board.
    pub fn exhibited(&self, puzzle: &Puzzle) -> Option<&String> {
        self.exhibit.as_ref().filter(|(exhibit, _)| exhibit == puzzle).map(|(_, text)| text)
    }

    pub fn take_effects(&mut self) -> Vec<CodeEffect> {
        std::mem::take(&mut self.effects)
    }

    /// Returns a step for the player to go to.
    pub fn apply(&mut self, action: CodeAction, document: &mut Document) -> Option<usize> {
        let draft = self.draft().clone();
        match action {
            CodeAction::Edit(None) => self.news = Some(News::Trouble(Solution::TOO_LONG)),
            CodeAction::Edit(Some(source)) if draft.is_replaced_by(&source) => {
                let other = draft.replaced(source);
                if draft.is_blank() {
                    write(document, &other)
                } else {
                    document.replace_code(other.code(), !other.is_blank())
                }
            }
            CodeAction::Edit(Some(source)) if draft.is_blank() && source.len() > draft.source.len() + 8 => {
                write(document, &draft.replaced(source));
            }
            CodeAction::Edit(Some(source)) => write(document, &draft.edited(source)),
            CodeAction::ChooseLanguage(index) => {
                write(document, &draft.chosen(*Language::ALL.get(index)?, draft.problem))
            }
            CodeAction::ChooseProblem(index) => {
                write(document, &draft.chosen(draft.language, draft.kind.problems().get(index)?))
            }
            CodeAction::TakeToItsPuzzle => {
                let mut link = Link { puzzle: Linked::Last, ..Link::to(self.belongs_to?, String::new()) };
                link.code = Some(Code { source: draft.source, ..Code::default() });
                link.view.tab = TabId::Code;
                self.effects.push(CodeEffect::Visit(link));
            }
            CodeAction::Run => self.run(document),
            CodeAction::Stop => {
                self.news = self.task.is_some().then_some(News::Stopped);
                self.stop();
            }
            CodeAction::StepThrough => {
                self.stop();
                self.news = None;
                self.stepped = Some((draft, None));
            }
            CodeAction::EndStepping => self.stop(),
            CodeAction::Exhibit(text) => self.exhibit(&text, document),
            CodeAction::Tree(action) => return self.shown.as_mut()?.stepping.tree.as_mut()?.apply(action),
            CodeAction::Prepared(language, phase) => {
                self.preparing.as_mut().filter(|(wanted, _)| *wanted == language)?.1 = phase
            }
            CodeAction::Heard(ticket, tidings) if ticket == self.tickets => self.hear(tidings, document),
            CodeAction::Heard(..) => {}
        }
        None
    }

    fn stop(&mut self) {
        self.stepped = None;
        self.shown = None;
        if self.task.take().is_some() {
            self.effects.push(CodeEffect::Stop);
        }
    }

    /// `None`, with a report that says why, if the code cannot be run.
    fn begin_task(&mut self, document: &Document) -> Option<Submission> {
        let draft = self.draft().clone();
        self.news = None;
        match Solution::new(&draft.source, draft.language, draft.problem) {
            Ok(solution) => {
                let submission = Submission::new(draft.kind, draft.problem, solution);
                self.tickets += 1;
                self.task = Some(Task {
                    phase: Phase::Starting,
                    submission: submission.clone(),
                    draft,
                    puzzle: document.puzzle().clone(),
                    box_text: box_text(document),
                });
                Some(submission)
            }
            Err(cause) => {
                self.stop();
                self.report = Some((draft, Report::unreadable(cause, None)));
                None
            }
        }
    }

    fn run(&mut self, document: &Document) {
        if !self.is_stepping() && self.task.as_ref().is_some_and(|task| task.draft == *self.draft()) {
            return;
        }
        self.stop();
        self.report = None;
        let Some(submission) = self.begin_task(document) else { return };
        self.effects.push(match submission.solution.language.runtime() {
            Some(_) => CodeEffect::Judge(self.tickets, submission.clone(), args_of(document.puzzle(), &submission)),
            None => CodeEffect::SaveKit(self.tickets, submission),
        });
    }

    fn record(&mut self, document: &Document) {
        self.shown = None;
        let Some(submission) = self.begin_task(document) else { return };
        match args_of(document.puzzle(), &submission) {
            Some(args) => self.effects.push(CodeEffect::Record(self.tickets, submission, args)),
            None => {
                self.task = None;
                self.news = Some(News::Trouble(message!(
                    "The puzzle on the board cannot be given to this function. {constraints}",
                    constraints = submission.exam.problem.constraints
                )));
            }
        }
    }

    fn hear(&mut self, tidings: Tidings, document: &mut Document) {
        let Some(task) = self.task.take() else { return };
        match tidings {
            Tidings::Progress(phase) => self.task = Some(Task { phase, ..task }),
            Tidings::Judged(judgement) => {
                let report = Report::of(&judgement, &task.submission);
                // A board or a box that has been edited meanwhile is the person's own.
                let is_untouched = *document.puzzle() == task.puzzle && box_text(document) == task.box_text;
                if let Some(text) = report.failing.as_ref().filter(|_| is_untouched) {
                    self.exhibit(text, document);
                }
                self.report = Some((task.draft, report));
            }
            Tidings::Recorded(recording) if recording.steps.is_empty() => {
                self.stop();
                let Fault { line, message, .. } = recording.ran.fault.clone().unwrap_or_default();
                self.report = Some((task.draft, Report::unreadable(verbatim(message), line)));
            }
            Tidings::Recorded(recording) => {
                let Some(args) = args_of(&task.puzzle, &task.submission) else { return };
                let stepping = Stepping::new(&task.submission, task.puzzle, args, recording);
                self.shown = Some(Shown { moment: stepping.moment(0), stepping });
            }
            Tidings::KitSaved => self.news = Some(News::KitSaved),
            Tidings::Halted(Halt::Unreadable { line, message }) => {
                self.stop();
                self.report = Some((task.draft, Report::unreadable(message, line)));
            }
            Tidings::Halted(Halt::Trouble(cause)) => self.news = Some(News::Trouble(cause)),
            Tidings::Halted(Halt::Stopped) => {}
        }
    }

    /// One exhibit takes the place of another, so that many runs do not crowd out the recent work.
    fn exhibit(&mut self, text: &str, document: &mut Document) {
        match document.kind().read(text) {
            Ok(reading) if self.exhibited(document.puzzle()).is_some() => {
                if document.differs_from(&reading.puzzle) {
                    document.remake(reading.puzzle);
                    document.edition += 1;
                }
            }
            _ => document.load(text),
        }
        self.exhibit = Some((document.puzzle().clone(), text.to_owned()));
    }

    /// Catches up with the document's code, which may have changed by an edit, a link or Undo.
    fn read_code(&mut self, document: &Document, is_embedded: bool) {
        let code = &document.work().code;
        if self.seen.as_ref().is_some_and(|(seen, _)| seen == code) {
            return;
        }
        let draft = Draft::of(document.kind(), code.as_ref());
        self.belongs_to = draft.belongs_to();
        self.news = None;
        // A compiler is too large to fetch before it is asked for, and so is anything that a reader may scroll past.
        let is_in_use = !draft.is_blank() && draft.source.len() > 30 && (!is_embedded || self.seen.is_some());
        let is_worth_preparing = draft.language.can_be_stepped() && is_in_use;
        if is_worth_preparing && self.preparing.is_none_or(|(language, _)| language != draft.language) {
            self.preparing = Some((draft.language, None));
            self.effects.push(CodeEffect::Prepare(draft.language));
        }
        self.seen = Some((code.clone(), draft));
    }
}

fn write(document: &mut Document, draft: &Draft) {
    document.edit_code(draft.code(), !draft.is_blank());
}

/// What the person has typed in the puzzle's box, if it holds that.
fn box_text(document: &Document) -> Option<Rc<str>> {
    document.work().mistake.as_ref().map(|mistake| mistake.text.clone()).or(document.typed.clone())
}

fn args_of(puzzle: &Puzzle, submission: &Submission) -> Option<Args> {
    (puzzle.size() <= LARGEST_STEPPED).then(|| puzzle.args(submission.exam.problem)).flatten()
}

impl Showing for CodeTab {
    fn refresh(&mut self, subject: Subject, jobs: &mut Jobs) -> Option<Timeline> {
        self.read_code(subject.document, subject.view.is_embedded);
        match self.stepped.clone() {
            Some((draft, _)) if draft != *self.draft() => self.stop(),
            Some((draft, puzzle)) if puzzle.as_ref() != Some(subject.puzzle()) => {
                self.stepped = Some((draft, Some(subject.puzzle().clone())));
                self.record(subject.document);
            }
            _ => {}
        }
        if !self.is_stepping() {
            return AnswerTab.refresh(subject, jobs);
        }
        Some(Timeline { last_step: self.shown.as_ref()?.stepping.last_step(), opening: Opening::AtStart })
    }

    fn shots(&mut self, subject: Subject, jobs: &Jobs, step: usize) -> Vec<Shot> {
        if !self.is_stepping() {
            return AnswerTab.shots(subject, jobs, step);
        }
        let Some(Shown { stepping, moment }) = &mut self.shown else {
            return vec![Shot { frame: Frame::new(Message::Nothing, subject.puzzle().unsolved()).into(), step: None }];
        };
        if moment.step != step {
            *moment = stepping.moment(step);
        }
        if let Some(tree) = &mut stepping.tree {
            tree.show(step);
        }
        vec![Shot { frame: moment.frame.clone(), step: Some(step) }]
    }

    fn manner(&self, _: Subject) -> Manner {
        Manner {
            choosing: Choosing::Edits,
            spoils: !self.is_stepping(),
            is_compact: true,
            has_player: true,
            follows: false,
        }
    }

    fn sheet(&self, _: usize) -> Option<Rc<dyn Sheet>> {
        self.shown.as_ref()?.moment.strips.clone()
    }

    fn captions(&self, _: Subject, _: usize) -> Vec<Message> {
        Vec::from_iter(self.shown.as_ref().map(|shown| shown.moment.frame.says.clone()))
    }
}
