//! The code's reducer: the editor, the judge's work on what is in it, and stepping through it.

use super::actions::{CodeAction, CodeEffect, JudgeEvent, JudgeRequest};
use super::draft::Draft;
use super::report::Report;
use super::stepping::{StepView, Stepping};
use super::submission::{Recorded, Submission};
use super::surroundings::{BoardInput, Surroundings};
use crate::judge::{Fault, Halt, Language, Phase, Solution};
use crate::problem::Args;
use crate::state::shared::reducer::Reducer;
use crate::words::{Message, message, verbatim};

/// Shorter code may not show its language yet, so no runtime is fetched for it.
const SHORTEST_PREPARED: usize = 31;

pub struct CodeState {
    surroundings: Surroundings,
    draft: Draft,
    /// The latest code that came from a link. The editor's own Undo can bring it back after a paste.
    linked: Option<Draft>,
    may_prepare: bool,
    /// The language whose runtime was last started ahead of a run, and how far that has come.
    pub preparing: Option<(Language, Option<Phase>)>,
    pub task: Option<Task>,
    /// The latest task's number. Events of any earlier one are dropped.
    task_number: u32,
    /// With the code that it is about.
    pub report: Option<(Draft, Report)>,
    pub notice: Option<Notice>,
    /// The code and the input that are being stepped through, even before their recording has come.
    stepped: Option<(Draft, BoardInput)>,
    pub playback: Option<Playback>,
    effects: Vec<CodeEffect>,
}

/// Judging, recording or writing a kit, while that is under way.
pub struct Task {
    pub phase: Phase,
    pub submission: Submission,
    /// The code and the input as they were when it began.
    draft: Draft,
    input: BoardInput,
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
}

impl Reducer for CodeState {
    type Action = CodeAction;
    type Effect = CodeEffect;

    fn update(&mut self, action: CodeAction) -> Vec<CodeEffect> {
        match action {
            CodeAction::Observe(surroundings) => self.observe(surroundings),
            CodeAction::Edit(None) => self.notice = Some(Notice::Trouble(Solution::TOO_LONG)),
            CodeAction::Edit(Some(edit)) => {
                let (draft, is_replacement) = self.draft.after(edit);
                self.keep(draft, is_replacement);
            }
            CodeAction::ChooseLanguage(index) => {
                if let Some(&language) = Language::ALL.get(index) {
                    self.keep(self.draft.chosen(language, self.draft.problem.clone()), false);
                }
            }
            CodeAction::ChooseProblem(index) => {
                if let Some(problem) = self.draft.problems.get(index) {
                    self.keep(self.draft.chosen(self.draft.language, Some(problem.clone())), false);
                }
            }
            CodeAction::Run => self.run(false),
            CodeAction::SaveKitAnyway => self.run(true),
            CodeAction::Stop => {
                self.notice = self.task.is_some().then_some(Notice::Stopped);
                self.stop();
            }
            CodeAction::Forget => {
                self.stop();
                (self.report, self.notice) = (None, None);
            }
            CodeAction::StepThrough => {
                self.stop();
                self.record();
            }
            CodeAction::EndStepping => self.stop(),
            CodeAction::ShowStep(step) => self.playback.iter_mut().for_each(|playback| playback.show(step)),
            CodeAction::GoTo(destination) => {
                let reached = |playback: &Playback| playback.stepping.step_at(&destination, playback.step_view.step);
                self.effects.extend(self.playback.as_ref().and_then(reached).map(CodeEffect::GoToStep));
            }
            CodeAction::ShowInput(text) => self.effects.push(CodeEffect::ShowInput(text)),
            CodeAction::Tree(action) => {
                let tree = self.playback.as_mut().and_then(|playback| playback.stepping.tree.as_mut());
                self.effects.extend(tree.and_then(|tree| tree.apply(action)).map(CodeEffect::GoToStep));
            }
            CodeAction::Prepared(language, phase) => {
                if self.is_preparing(language) {
                    self.preparing = Some((language, phase));
                }
            }
            CodeAction::Judge(number, event) if number == self.task_number => self.hear(event),
            CodeAction::Judge(..) => {}
        }
        std::mem::take(&mut self.effects)
    }
}

impl CodeState {
    /// Unless it `prepares_at_once`, no runtime is fetched until the code is changed or run. That suits an
    /// editor that a reader may only scroll past.
    pub fn new(surroundings: Surroundings, prepares_at_once: bool) -> Self {
        Self {
            draft: draft_in(&surroundings),
            surroundings,
            linked: None,
            may_prepare: prepares_at_once,
            preparing: None,
            task: None,
            task_number: 0,
            report: None,
            notice: None,
            stepped: None,
            playback: None,
            effects: Vec::new(),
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

    fn request(&mut self, request: JudgeRequest) {
        self.effects.push(CodeEffect::Judge(request));
    }

    /// The code may have changed by an edit, a link or Undo. That ends any stepping, and a new input is recorded anew.
    fn observe(&mut self, now: Surroundings) {
        if now.code != self.surroundings.code || now.problems != self.surroundings.problems {
            self.draft = draft_in(&now);
            self.notice = None;
            self.may_prepare = true;
        }
        self.surroundings = now;
        self.prepare();
        match &self.stepped {
            Some((draft, _)) if *draft != self.draft => self.stop(),
            Some((_, input)) if !input.has_values_of(&self.surroundings.input) => self.record(),
            _ => {}
        }
    }

    fn is_preparing(&self, language: Language) -> bool {
        self.preparing.is_some_and(|(wanted, _)| wanted == language)
    }

    fn prepare(&mut self) {
        let Draft { language, ref source, .. } = self.draft;
        // A compiler is too large to fetch unasked.
        let is_due = self.may_prepare && !language.is_compiled() && !self.is_preparing(language);
        if is_due && source.len() >= SHORTEST_PREPARED && !self.draft.is_blank() {
            self.preparing = Some((language, None));
            self.request(JudgeRequest::Prepare(language));
        }
    }

    fn keep(&mut self, mut draft: Draft, is_replacement: bool) {
        if self.draft.is_from_a_link {
            self.linked = Some(self.draft.clone());
        }
        draft.is_from_a_link |= self.linked.as_ref().is_some_and(|linked| linked.source == draft.source);
        self.effects.push(CodeEffect::Keep { code: draft.code(), is_own: !draft.is_blank(), is_replacement });
    }

    fn stop(&mut self) {
        self.stepped = None;
        self.playback = None;
        if self.task.take().is_some() {
            self.request(JudgeRequest::Stop);
        }
    }

    fn refuse(&mut self, draft: Draft, cause: Message, line: Option<usize>) {
        self.stop();
        self.report = Some((draft, Report::unreadable(cause, line)));
    }

    /// The code as it stands, or why it cannot be run.
    pub fn submission(&self) -> Result<Submission, Message> {
        let no_problem = || self.surroundings.problems.clone().err().unwrap_or_default();
        let problem = self.draft.problem.clone().ok_or_else(no_problem)?;
        let solution = Solution::new(&self.draft.source, self.draft.language, &problem);
        solution.refusal(&problem).map_or(Ok(Submission { problem, solution }), Err)
    }

    /// `None`, with a report that says why, if the code cannot be run.
    fn begin_task(&mut self) -> Option<Submission> {
        let draft = self.draft.clone();
        self.notice = None;
        let submission = self.submission().map_err(|cause| self.refuse(draft.clone(), cause, None)).ok()?;
        let input = self.surroundings.input.clone();
        self.task_number += 1;
        self.task = Some(Task { phase: Phase::Starting, submission: submission.clone(), draft, input });
        Some(submission)
    }

    fn run(&mut self, is_trusted: bool) {
        let is_being_judged = !self.is_stepping() && self.task.as_ref().is_some_and(|task| task.draft == self.draft);
        if is_being_judged {
            return;
        }
        self.stop();
        self.report = None;
        let Some(submission) = self.begin_task() else { return };
        if self.draft.language.runtime().is_some() {
            self.request(JudgeRequest::Judge(self.task_number, submission, self.surroundings.input.clone()));
        } else if self.draft.is_from_a_link && !is_trusted {
            (self.task, self.notice) = (None, Some(Notice::KitOfALink));
        } else {
            self.request(JudgeRequest::SaveKit(self.task_number, submission));
        }
    }

    /// The case that the code was found to need before it fails. Stepping runs that first.
    fn earlier_case(&self) -> Option<Args> {
        self.current_report()?.earlier.clone()
    }

    fn record(&mut self) {
        self.stepped = Some((self.draft.clone(), self.surroundings.input.clone()));
        self.playback = None;
        let Some(submission) = self.begin_task() else { return };
        match self.surroundings.input.args(&submission.problem) {
            Some(args) => self.request(JudgeRequest::Record(self.task_number, submission, self.earlier_case(), args)),
            None => {
                self.task = None;
                self.notice = Some(Notice::Trouble(message!(
                    "The puzzle on the board cannot be given to this function. {constraints}",
                    constraints = submission.problem.constraints()
                )));
            }
        }
    }

    fn hear(&mut self, event: JudgeEvent) {
        let Some(task) = self.task.take() else { return };
        match event {
            JudgeEvent::Progress(phase) => self.task = Some(Task { phase, ..task }),
            JudgeEvent::Judged(judgement) => {
                let report = Report::of(&judgement, &task.submission);
                // The failing input must not replace one that the person has edited meanwhile.
                if self.surroundings.input == task.input {
                    self.effects.extend(report.failing.clone().map(CodeEffect::ShowInput));
                }
                let judged = Draft { problem: Some(judgement.problem.clone()), ..task.draft.clone() };
                if self.draft == task.draft && judged != task.draft {
                    self.keep(judged.clone(), false);
                }
                self.report = Some((judged, report));
            }
            JudgeEvent::Recorded(Recorded { recording, .. }) if recording.steps.is_empty() => {
                let Fault { line, message, .. } = recording.result.fault.clone().unwrap_or_default();
                self.refuse(task.draft, verbatim(message), line);
            }
            JudgeEvent::Recorded(recorded) => {
                let Some(args) = task.input.args(&task.submission.problem) else { return };
                let stepping = Stepping::new(&task.submission, task.input.puzzle(), &args, &recorded);
                self.playback = Some(Playback { step_view: stepping.step_view(0), stepping });
            }
            JudgeEvent::KitSaved(name) => self.notice = Some(Notice::KitSaved(name)),
            JudgeEvent::Halted(Halt::Unreadable { line, message }) => self.refuse(task.draft, message, line),
            JudgeEvent::Halted(Halt::Trouble(cause)) => self.notice = Some(Notice::Trouble(cause)),
            JudgeEvent::Halted(Halt::Stopped) | JudgeEvent::Answered(_) => {}
        }
    }
}

fn draft_in(Surroundings { problems, code, .. }: &Surroundings) -> Draft {
    Draft::of(problems.clone().unwrap_or_default(), code.as_ref())
}

impl Playback {
    fn show(&mut self, step: usize) {
        if self.step_view.step != step {
            self.step_view = self.stepping.step_view(step);
        }
        if let Some(tree) = &mut self.stepping.tree {
            tree.show(step);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;
    use crate::state::code::{Assignment, Edit};
    use crate::state::shared::kept_code::Code;

    const PYTHON: &str = "def canJump(nums):\n    at = 0\n    return at > len(nums)";
    const JAVA: &str = "class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}";

    fn with_code(source: &str) -> Surroundings {
        let kind = Kind::named("jump").unwrap();
        let code = Some(Code { source: source.into(), ..Code::default() });
        Surroundings {
            problems: Ok(Assignment::all_of(kind)),
            code,
            input: BoardInput::Puzzle(kind.first_example(), None),
        }
    }

    #[test]
    fn an_edit_is_given_to_the_host_and_shown_once_that_has_kept_it() {
        let mut state = CodeState::new(with_code(PYTHON), true);
        let effects = state.update(CodeAction::Edit(Some(Edit { source: JAVA.into(), inserted: JAVA.into() })));
        let [CodeEffect::Keep { code, is_own: true, is_replacement: true }] = &effects[..] else { panic!("not kept") };
        assert_eq!(state.draft().language, Language::Python);
        state.update(CodeAction::Observe(Surroundings { code: Some(code.clone()), ..with_code("") }));
        assert_eq!((&*state.draft().source, state.draft().language), (JAVA, Language::Java));
    }

    #[test]
    fn a_whole_solution_takes_the_place_of_a_starter_and_a_body_goes_into_it() {
        let kept = |inserted: &str| {
            let mut state = CodeState::new(Surroundings { code: None, ..with_code("") }, false);
            let source = format!("{}{inserted}", state.draft().source).into();
            let effects = state.update(CodeAction::Edit(Some(Edit { source, inserted: inserted.into() })));
            let [CodeEffect::Keep { code, .. }] = &effects[..] else { panic!("not kept") };
            code.source.to_string()
        };
        assert_eq!([kept(PYTHON), kept(JAVA)], [PYTHON, JAVA]);
        assert!(kept("at = 0\n        return at > 1").starts_with("class Solution:"));
    }

    #[test]
    fn a_kit_of_code_from_a_link_is_saved_only_after_a_warning() {
        let saves = |state: &mut CodeState, action| {
            matches!(state.update(action)[..], [CodeEffect::Judge(JudgeRequest::SaveKit(..))])
        };
        assert!(saves(&mut CodeState::new(with_code(JAVA), false), CodeAction::Run));
        let code = Some(Code { source: JAVA.into(), is_from_a_link: true, ..Code::default() });
        let mut state = CodeState::new(Surroundings { code, ..with_code("") }, false);
        assert!(state.draft().edited(format!("{JAVA} ").into()).code().is_from_a_link);
        assert!(!saves(&mut state, CodeAction::Run) && matches!(state.notice, Some(Notice::KitOfALink)));
        assert!(saves(&mut state, CodeAction::SaveKitAnyway));
    }

    #[test]
    fn code_from_a_link_is_still_that_when_the_editor_brings_it_back() {
        let code = Some(Code { source: JAVA.into(), is_from_a_link: true, ..Code::default() });
        let mut state = CodeState::new(Surroundings { code, ..with_code("") }, false);
        let marks = [PYTHON, JAVA].map(|source| {
            let effects = state.update(CodeAction::Edit(Some(Edit { source: source.into(), inserted: source.into() })));
            let [CodeEffect::Keep { code, .. }] = &effects[..] else { panic!("an edit is kept") };
            state.update(CodeAction::Observe(Surroundings { code: Some(code.clone()), ..with_code("") }));
            code.is_from_a_link
        });
        assert_eq!(marks, [false, true]);
    }

    #[test]
    fn a_runtime_is_prepared_once_and_for_a_passing_reader_only_after_an_edit() {
        let prepares = |state: &mut CodeState, source: &str| {
            let effects = state.update(CodeAction::Observe(with_code(source)));
            matches!(effects[..], [CodeEffect::Judge(JudgeRequest::Prepare(Language::Python))])
        };
        let edited = format!("{PYTHON} ");
        for (at_once, wanted) in [(true, [true, false, false]), (false, [false, false, true])] {
            let mut state = CodeState::new(with_code(PYTHON), at_once);
            assert_eq!([PYTHON, PYTHON, &edited].map(|source| prepares(&mut state, source)), wanted);
        }
    }
}
