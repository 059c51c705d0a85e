//! What is known of the code in the editor, and the judge's work on it.

use std::ops::Range;
use std::rc::Rc;

use super::actions::{CodeEffect, JudgeRequest};
use super::draft::Draft;
use super::help::Help;
use super::report::Report;
use super::stepping::{Destination, StepView, Stepping};
use super::submission::Submission;
use super::surroundings::{BoardInput, Surroundings};
use super::test_list::TestList;
use crate::judge::{Language, Phase, Solution};
use crate::state::shared::kept_code::Code;
use crate::state::shared::kit_run::KitRun;
use crate::state::shared::player::Opening;
use crate::words::Message;

pub struct CodeState {
    pub(super) surroundings: Surroundings,
    pub(super) draft: Draft,
    /// The latest code that came from a link. The editor's own Undo can bring it back after a paste.
    pub(super) linked: Option<Draft>,
    /// Whether the draft is our solution, shown in place of the code that is kept.
    pub shows_ours: bool,
    /// Rises whenever another problem's code is opened, so that the editor's Undo does not reach across.
    pub editor_number: u32,
    pub(super) may_prepare: bool,
    /// The language whose runtime was last started ahead of a run, and how far that has come.
    pub preparing: Option<(Language, Option<Phase>)>,
    pub task: Option<Task>,
    /// The latest task's number. Events of any earlier one are dropped.
    pub(super) task_number: u32,
    /// What to start once the host has carried out the effects, and so changed the code or the board.
    pub(super) due: Option<Job>,
    /// With the code that it is about.
    pub report: Option<(Draft, Report)>,
    /// With that report's failure.
    pub(super) help: Option<Help>,
    /// The source before and after the last change that the help applied.
    pub(super) applied: Option<[Rc<str>; 2]>,
    pub tests: TestList,
    pub notice: Option<Notice>,
    /// The code and the input that are being stepped through, even before their recording has come.
    pub(super) stepped: Option<(Draft, BoardInput)>,
    pub playback: Option<Playback>,
    pub(super) kit_run: Option<Rc<KitRun>>,
    pub(super) effects: Vec<CodeEffect>,
}

/// What the judge has found out about some code. It can outlast its page.
#[derive(Clone)]
pub struct Findings {
    report: (Draft, Report),
    help: Option<Help>,
    tests: TestList,
    stepped: Option<(Draft, BoardInput)>,
}

/// The judge's work, while that is under way.
pub struct Task {
    pub job: Job,
    pub phase: Phase,
    pub submission: Submission,
    /// The code and the input as they were when it began.
    pub(super) draft: Draft,
    pub(super) input: BoardInput,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Or writing a kit.
    Judging,
    /// Running tests that the ruling's own run did not have.
    Testing,
    Hinting,
    Recording,
}

pub enum Notice {
    Stopped,
    /// A kit is not saved until the person has heard that it has no sandbox.
    KitOfALink,
    /// With the name of its file.
    KitSaved(String),
    Trouble(Message),
}

/// A recording, and the step of it that is shown.
pub struct Playback {
    pub stepping: Stepping,
    pub step_view: StepView,
    pub opening: Opening,
    /// A line that was chosen at this step, and has no step of its own.
    pub idle_line: Option<usize>,
    /// What went wrong in a run that a kit has recorded, since the page has no ruling of its own then.
    pub headline: Option<Message>,
}

impl CodeState {
    /// Unless it `prepares_at_once`, no runtime is fetched until the code is changed or run. That suits an
    /// editor that a reader may only scroll past.
    pub fn new(surroundings: Surroundings, prepares_at_once: bool) -> Self {
        Self {
            draft: surroundings.draft(),
            surroundings,
            linked: None,
            shows_ours: false,
            editor_number: 0,
            may_prepare: prepares_at_once,
            preparing: None,
            task: None,
            task_number: 0,
            due: None,
            report: None,
            help: None,
            applied: None,
            tests: TestList::default(),
            notice: None,
            stepped: None,
            playback: None,
            kit_run: None,
            effects: Vec::new(),
        }
    }

    pub fn findings(&self) -> Option<Findings> {
        let Self { report, help, tests, stepped, .. } = self;
        Some(Findings { report: report.clone()?, help: help.clone(), tests: tests.clone(), stepped: stepped.clone() })
    }

    /// Unless they are about other code.
    pub fn take_up(&mut self, findings: &Findings) {
        if findings.report.0 == self.draft {
            let Findings { report, help, tests, stepped } = findings.clone();
            (self.report, self.help, self.tests) = (Some(report), help, tests);
            self.due =
                stepped.filter(|(_, input)| input.has_values_of(&self.surroundings.input)).map(|_| Job::Recording);
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn is_stepping(&self) -> bool {
        self.stepped.is_some()
    }

    /// The report, if it is about the code as it stands.
    pub fn current_report(&self) -> Option<&Report> {
        self.report.as_ref().filter(|(about, _)| *about == self.draft).map(|(_, report)| report)
    }

    pub fn current_help(&self) -> Option<&Help> {
        self.current_report().and(self.help.as_ref())
    }

    /// Those that the help blames, or else the one on which the code failed. No one line is to blame for a missing memo.
    pub fn faulty_lines(&self) -> Option<Range<usize>> {
        let help = self.current_help();
        let reported = self.current_report()?.line.filter(|_| help.and_then(Help::small_case).is_none());
        help.and_then(Help::lines).or(reported.map(|line| line..line + 1))
    }

    /// The source as it was, if the help's change is all that has been done to it since.
    pub fn before_the_change(&self) -> Option<&Rc<str>> {
        self.applied.as_ref().filter(|[_, after]| *after == self.draft.source).map(|[before, _]| before)
    }

    /// The code as it stands, or why it cannot be run.
    pub fn submission(&self) -> Result<Submission, Message> {
        let no_problem = || self.surroundings.problems.clone().err().unwrap_or_default();
        let problem = self.draft.problem.clone().ok_or_else(no_problem)?;
        let solution = Solution::new(&self.draft.source, self.draft.language, &problem);
        solution.refusal(&problem).map_or(Ok(Submission { problem, solution }), Err)
    }

    pub(super) fn request(&mut self, request: JudgeRequest) {
        self.effects.push(CodeEffect::Judge(request));
    }

    pub(super) fn code_of(&self, draft: &Draft) -> Code {
        Code { tests: self.tests.kept.clone(), ..draft.code() }
    }

    pub(super) fn keep(&mut self, mut draft: Draft, is_replacement: bool) {
        if self.draft.is_from_a_link {
            self.linked = Some(self.draft.clone());
        }
        draft.is_from_a_link |= self.linked.as_ref().is_some_and(|linked| linked.source == draft.source);
        self.effects.push(CodeEffect::Keep { code: self.code_of(&draft), is_own: !draft.is_blank(), is_replacement });
    }

    pub(super) fn stop(&mut self) {
        (self.stepped, self.playback) = (None, None);
        if self.task.take().is_some() {
            self.request(JudgeRequest::Stop);
        }
    }

    pub(super) fn refuse(&mut self, draft: Draft, cause: Message, line: Option<usize>) {
        self.stop();
        (self.report, self.help) = (Some((draft, Report::unreadable(cause, line))), None);
    }

    /// `None`, with a report that says why, if the code cannot be run.
    pub(super) fn begin_task(&mut self, job: Job) -> Option<Submission> {
        let draft = self.draft.clone();
        self.notice = self.notice.take().filter(|_| job == Job::Testing);
        let submission = self.submission().map_err(|cause| self.refuse(draft.clone(), cause, None)).ok()?;
        let input = self.surroundings.input.clone();
        self.task_number += 1;
        self.task = Some(Task { job, phase: Phase::Starting, submission: submission.clone(), draft, input });
        Some(submission)
    }
}

impl Playback {
    pub(super) fn look_for(&mut self, destination: &Destination) -> Option<usize> {
        let reached = self.stepping.step_at(destination, self.step_view.step);
        self.idle_line = match *destination {
            Destination::Line { line, .. } if reached.is_none() && line != self.step_view.line => Some(line),
            _ => None,
        };
        reached
    }

    pub(super) fn show(&mut self, step: usize) {
        if self.step_view.step != step {
            (self.step_view, self.idle_line) = (self.stepping.step_view(step), None);
        }
        if let Some(tree) = &mut self.stepping.tree {
            tree.show(step);
        }
    }
}
